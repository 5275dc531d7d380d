"""Rewrites tables that are drawn in boxes of `+---+` as Markdown's own."""

import re
from itertools import groupby

from rulesite.importer.cells import Origin
from rulesite.importer.report import Report

_BORDER = re.compile(r"\+(?:[-=: ]+\+)+")


def unboxed(text: str, origin: Origin, report: Report) -> str:
    """Every line keeps its number."""
    lines: list[str] = []
    for _, group in groupby(text.split("\n"), lambda line: line.lstrip()[:1] in ("+", "|")):
        block = list(group)
        if len(block) > 1 and _is_border(block[0]):
            rows = _rows(block)
            if not rows:
                remark = "A boxed table with merged cells was left out (give each cell a box), at"
                report.note_here(remark, origin.where(len(lines) + 1))
            block = [rows.get(at, "") for at in range(len(block))]
        lines += block
    return "\n".join(lines)


def _is_border(line: str) -> bool:
    return bool(_BORDER.fullmatch(line.strip()))


def _rows(block: list[str]) -> dict[int, str]:
    """By their lines' places. Nothing, unless every line has every cell."""
    boxes: list[dict[int, list[str]]] = []
    for at, line in enumerate(block):
        if _is_border(line):
            boxes.append({})
        else:
            boxes[-1][at] = line.strip().split("|")[1:-1]
    boxes = [box for box in boxes if box]
    # A box of the whole width, at the top or the foot, holds a title or a note.
    wide = [box for box in boxes[:1] + boxes[-1:] if all(len(c) == 1 for c in box.values())]
    prose = {min(box): " ".join(cells[0].strip() for cells in box.values()) for box in wide}
    boxes = [box for box in boxes if box not in wide]
    if len({len(cells) for box in boxes for cells in box.values()}) != 1:
        return {}
    # With borders only under the header and at the foot, each line is a row.
    if len(boxes) < 3:
        boxes = [{at: cells} for box in boxes for at, cells in box.items()]
    columns = {min(box): zip(*box.values(), strict=True) for box in boxes}
    return prose | {at: f"|{'|'.join(map(' '.join, cells))}|" for at, cells in columns.items()}
