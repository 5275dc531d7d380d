"""Unfolds a table that a book prints in several runs of columns, or on its side, to save room."""

from dataclasses import replace
from itertools import pairwise

from rulesite.importer.cells import Draft, Line
from rulesite.importer.clues import heads_rolls, is_figure
from rulesite.importer.columns.figures import band_fault, range_in
from rulesite.importer.report import Report


def unfolded(draft: Draft, report: Report) -> Draft:
    """`Animal | Cost | Animal | Cost` as two columns, with the second run under the first."""
    columns = sorted({column for line in (draft.header, *draft.rows) for column in line.cells})
    for width in (each for each in range(2, len(columns) // 2 + 1) if not len(columns) % each):
        runs = [columns[start : start + width] for start in range(0, len(columns), width)]
        if _are_one_table(draft, runs):
            remark = "Columns that repeat were read as one longer table, at"
            report.note_here(remark, draft.origin.where(draft.header.number))
            rows = (_moved(row, run, runs[0]) for run in runs for row in draft.rows)
            header = _moved(draft.header, runs[0], runs[0])
            return replace(draft, header=header, rows=[row for row in rows if row.cells])
    if not draft.header.cells and _is_in_pairs(draft.rows[0]):
        remark = (
            "If this is one list in pairs of columns, head them alike, as Name, Cost, Name, Cost"
        )
        report.note_here(remark, draft.origin.where(draft.header.number))
    return _upright(draft, report)


def _is_in_pairs(line: Line) -> bool:
    figures = [*map(is_figure, line.cells.values())]
    return len(figures) > 2 and figures == [False, True] * (len(figures) // 2)


def _upright(draft: Draft, report: Report) -> Draft:
    """A line of rolls such as `2 | 3-11 | 12`, over a line of their results, as two columns."""
    lines = [line for line in (draft.header, *draft.rows) if line.cells]
    if len(lines) != 2 or not lines[1].cells.keys() >= lines[0].cells.keys():
        return draft
    rolls, results = lines
    pairs = [{0: rolls.cells.get(at, ""), 1: text} for at, text in results.cells.items()]
    labels = {} if range_in(pairs[0][0]) else {at: t for at, t in pairs.pop(0).items() if t}
    if 0 in labels and not heads_rolls(labels[0]):
        return draft
    bands = [band for pair in pairs if (band := range_in(pair[0])) and not is_figure(pair[1])]
    if len(bands) < max(len(pairs), 3) or band_fault(bands) or all(b.low == b.high for b in bands):
        return draft
    report.note_here(
        "Rolls that ran across were turned into rows", draft.origin.where(rolls.number)
    )
    rows = [Line(results.number, pair) for pair in pairs]
    return replace(draft, header=Line(rolls.number, labels), rows=rows)


def _moved(line: Line, run: list[int], first: list[int]) -> Line:
    pairs = zip(run, first, strict=True)
    return Line(line.number, {to: line.cells[at] for at, to in pairs if at in line.cells})


def _are_one_table(draft: Draft, runs: list[list[int]]) -> bool:
    """By headers that repeat while rolls do not or, with no headers, by rolls that carry on."""
    labels = {at: text.lower().rstrip("*†‡ ") for at, text in draft.header.cells.items()}
    headers = {tuple(labels.get(at, "") for at in run) for run in runs}
    if len(headers) > 1:
        return False
    firsts = [row.cells[run[0]] for run in runs for row in draft.rows if run[0] in row.cells]
    rolls = [*map(range_in, firsts)]
    if all(headers.pop()):
        return not all(rolls) or len(set(rolls)) == len(rolls)
    return len(draft.rows) > 1 and all(
        one and other and one.high is not None and other.low == one.high + 1
        for one, other in pairwise(rolls)
    )
