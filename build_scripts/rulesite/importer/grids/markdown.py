"""Reads the tables of a Markdown page, with the headings and prose around them."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from markdown_it import MarkdownIt

from rulesite.importer.cells import Draft, Intake, Line, Origin, one_line
from rulesite.importer.clues import is_dice, is_footnote, is_header_word, is_title
from rulesite.importer.grids.boxed import unboxed
from rulesite.importer.grids.pasted import is_rule, mended_lines
from rulesite.importer.grids.side_by_side import split_side_by_side
from rulesite.importer.prose import plain, uncommented
from rulesite.importer.report import Report, quoted

# Lists and quotes are prose here, and keep their marks. Cells are read one by one, by `plain`.
_BLOCKS = MarkdownIt("zero").enable(["table", "heading", "lheading", "hr"]).disable("inline")
_CAPTION = re.compile(r"Table: ([^{]+)")
_BOLD = re.compile(r"(\*\*|__).*\1")


class _Piece(NamedTuple):
    """A `heading`, a line of `prose`, a table's `header`, one of its `row`s or its `caption`."""

    kind: str
    number: int
    texts: list[str]

    @property
    def is_bold(self) -> bool:
        texts = [text for text in self.texts if text]
        return len(texts) > 1 and all(map(_BOLD.fullmatch, texts))


def holds_table(text: str) -> bool:
    return any(map(is_rule, text.split("\n")))


def read_markdown(text: str, origin: Origin, report: Report) -> list[Draft]:
    # Their line breaks stay, so that the report's line numbers are the file's.
    bare = uncommented(text, keep_lines=True)
    if bare != text:
        has_table = sum(map(is_rule, bare.split("\n"))) < sum(map(is_rule, text.split("\n")))
        report.note("Left out", "comments, with a table in them" if has_table else "comments")
    page = _Page(origin, report)
    pieces = _with_captions(list(_pieces(unboxed(bare, origin, report))))
    for piece, following in zip_longest(pieces, pieces[1:]):
        page.add(piece, following)
    page.end_section()
    return [part for draft in page.drafts for part in _parts(draft)]


def _pieces(text: str) -> Iterator[_Piece]:
    lines = mended_lines(text)
    kind, cells = "prose", list[str]()
    start = 0
    for token in _BLOCKS.parse("\n".join(line.text for line in lines)):
        match token.type:
            case "heading_open" | "paragraph_open" | "thead_open" | "tbody_open":
                kinds = {"heading": "heading", "thead": "header", "tbody": "row"}
                kind = kinds.get(token.type.removesuffix("_open"), "prose")
                start = token.map[0] if token.map else start
            case "tr_open":
                start, cells = token.map[0] if token.map else start, []
            case "tr_close":
                yield _Piece(kind, lines[start].number, cells)
            case "inline" if kind in ("header", "row"):
                cells.append(token.content)
            case "inline":
                # Only the line that is underlined is a heading.
                *above, last = token.content.split("\n")
                for offset, line in enumerate(above):
                    yield _Piece("prose", lines[start + offset].number, [line])
                yield _Piece(kind, lines[start + len(above)].number, [last])


def _with_captions(pieces: list[_Piece]) -> list[_Piece]:
    """A page has each `Table: Arms` straight under its table, or else each straight above."""
    prose = ((at, piece.texts[0]) for at, piece in enumerate(pieces) if piece.kind == "prose")
    captions = {at: found[1] for at, text in prose if (found := _CAPTION.match(text))}
    are_below = all(at and pieces[at - 1].kind == "row" for at in captions)
    are_above = all(at + 1 < len(pieces) and pieces[at + 1].kind == "header" for at in captions)
    if not (are_below or are_above):
        return pieces
    titled = [*pieces]
    for at, title in captions.items():
        titled[at] = _Piece("caption", pieces[at].number, [title])
        if are_above:
            titled[at], titled[at + 1] = titled[at + 1], titled[at]
    return titled


def _parts(draft: Draft) -> list[Draft]:
    strips = split_side_by_side([draft.header, *draft.rows])
    if len(strips) < 2 or any(strip[0].number != draft.header.number for strip in strips):
        return [draft]
    return [Draft(draft.origin, head, draft.title, rows, draft.notes) for head, *rows in strips]


class _Page:
    def __init__(self, origin: Origin, report: Report) -> None:
        self.drafts: list[Draft] = []
        self._origin = origin
        self._report = report
        self._intake = Intake(report)
        self._heading: Line | None = None
        self._prose: list[Line] = []
        self._last: Draft | None = None  # The latest table under the current heading.

    def add(self, piece: _Piece, following: _Piece | None) -> None:
        if any("](" in text for text in piece.texts):
            self._report.note("Left out", "the addresses of links and pictures")
        texts = enumerate(map(plain, piece.texts))
        line = Line(piece.number, self._intake.cells(texts, self._origin, piece.number))
        if piece.kind == "heading":
            self.end_section()
            self._heading, self._last = line, None
        elif piece.kind == "header":
            self._start_table(line)
        elif piece.kind == "caption":
            self.drafts[-1].title = one_line(line.text)
        elif line.cells and piece.kind == "row":
            is_alone = not (following and following.is_bold)
            stands_out = piece.is_bold and (is_alone or _heads_numbers(line, following))
            self._add_row(self.drafts[-1], line, stands_out=stands_out)
        elif line.cells:
            self._prose.append(line)

    def _add_row(self, table: Draft, line: Line, *, stands_out: bool) -> None:
        """Markdown has no table without a header, so people leave it empty."""
        if table.header.cells or table.rows:
            table.rows.append(line)
            return
        where = self._origin.where(line.number)
        if stands_out or all(map(is_header_word, line.cells.values())):
            self._report.note_here("An empty header gave way to the row under it", where)
            table.header = line
        else:
            remark = "The header is empty, so the columns are numbered, for the table at"
            self._report.note_here(remark, where)
            table.rows.append(line)

    def _start_table(self, header: Line) -> None:
        draft = Draft(self._origin, header, one_line(self._heading.text) if self._heading else "")
        prose, self._prose = self._prose, []
        # A caption titles a table that has no heading to itself.
        if (self._last or not draft.title) and prose and is_title(prose[-1].text):
            draft.title = one_line(prose.pop().text)
        for line in prose:
            (self._last if self._last and is_footnote(line.text) else draft).notes.append(line)
        self.drafts.append(draft)
        self._last = draft

    def end_section(self) -> None:
        if self._last:
            self._last.notes += self._prose
        elif loose := [line for line in (self._heading, *self._prose) if line and line.cells]:
            first, last = loose[0], loose[-1]
            span = self._origin.where(first.number) + (f" to {last.number}" if loose[1:] else "")
            remark = "Text with no table under its heading was left out (prose goes in docs/)"
            self._report.note_here(remark, f"{quoted(first.text)} ({span})")
        self._prose = []


def _heads_numbers(line: Line, following: _Piece | None) -> bool:
    """As `d4` does, above `1`."""
    below = plain(following.texts[0]) if following else ""
    return is_dice(next(iter(line.cells.values()))) and below[:1].isdecimal() and not is_dice(below)
