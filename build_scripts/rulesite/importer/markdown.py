"""Reads the tables of a Markdown page, with the headings and prose around them."""

import html
import re

from rulesite.importer.cells import Cells, Draft, Intake, Line, Origin, one_line
from rulesite.importer.clues import is_figure, is_footnote, is_title
from rulesite.importer.report import Report, quoted
from rulesite.importer.side_by_side import split_side_by_side

_RULE_CELL = re.compile(r"\s*:?[-–—]+:?\s*")
_PIPE = re.compile(r"(?<!\\)\|")
_HEADING = re.compile(r"#{1,6}\s+(.*)|={2,6}([^=].*)==")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_DECORATION = re.compile(r"(```|~~~)\w*|[-*_=]{3,}")
_QUOTE_MARKS = re.compile(r"^(> ?)+(?![ =>]|[-−]?\d)")  # But not the sign of `>10`.
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)")
_LITERAL = re.compile(r"`([^`]+)`|\\([!-/:-@\[-`{-~])")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(b|i|u|em|strong)>", re.IGNORECASE)
# Only at the edges of words, so that 2*Str*3 keeps its signs.
_BOLD = re.compile(r"(?<![\w*)])(\*\*|__)(?!\s)(\*?[^*_]+(?:[*_][^*_]+){0,8}\*?)(?<!\s)\1(?![\w*])")
_ITALIC = re.compile(r"(?<![\w*)])([*_])(?!\s)([^*_]+)(?<!\s)\1(?![\w*(])")
_ENTITY = re.compile(r"&#?\w{1,30};")
# Stand-ins for literal signs while markup is removed. Decoded text never holds surrogates.
_HIDE = {code: 0xD800 + code for code in map(ord, "*_[]<&")}
_REVEAL = {hidden: code for code, hidden in _HIDE.items()}


def holds_table(text: str, suffix: str) -> bool:
    if suffix.lower() in (".md", ".markdown"):
        return "|" in text or "\t" not in text  # A browser copies a table with tabs.
    return any(map(_is_rule, text.split("\n")))


def _split(line: str) -> list[str]:
    parts = _PIPE.split(_WIKI_LINK.sub(r"\1", line).strip())
    return parts[not parts[0] : len(parts) - (not parts[-1])]


def _is_rule(line: str) -> bool:
    """Whether this is the `|---|---|` under a header."""
    return "|" in line and "-" in line and all(map(_RULE_CELL.fullmatch, _split(line)))


def read_markdown(text: str, origin: Origin, report: Report) -> list[Draft]:
    page = _Page(origin, report)
    lines = [_QUOTE_MARKS.sub("", line.strip()) for line in text.split("\n")]
    filled = [(number, line) for number, line in enumerate(lines, 1) if line]
    for index, (number, line) in enumerate(filled):
        next_number, following = filled[index + 1] if index + 1 < len(filled) else (0, "")
        if (heading := _HEADING.fullmatch(line)) and not ("|" in line and _is_rule(following)):
            page.heading(number, (heading[1] or heading[2]).rstrip("#= "))
        elif _DECORATION.fullmatch(line) or _is_rule(line):
            continue
        elif "|" in line:
            after_gap = not index or filled[index - 1][0] < number - 1
            page.piped(number, line, following, after_gap)
        elif next_number == number + 1 and _UNDERLINE.fullmatch(following):
            page.heading(number, line)
        else:
            page.prose(number, line)
    page.end_section()
    return [part for draft in page.drafts for part in _parts(draft, report)]


def _parts(draft: Draft, report: Report) -> list[Draft]:
    if not draft.header.cells and len(draft.rows) > 1:
        report.note("An empty header gave way to the row under it", _where(draft))
        draft.header = draft.rows.pop(0)
    strips = split_side_by_side([draft.header, *draft.rows])
    if len(strips) < 2 or any(strip[0].number != draft.header.number for strip in strips):
        return [draft]
    return [Draft(draft.origin, head, draft.title, rows, draft.notes) for head, *rows in strips]


def _where(draft: Draft) -> str:
    return draft.origin.where(draft.header.number)


class _Page:
    def __init__(self, origin: Origin, report: Report) -> None:
        self.drafts: list[Draft] = []
        self._origin = origin
        self._report = report
        self._intake = Intake(report)
        self._heading: Line | None = None
        self._prose: list[Line] = []
        self._last: Draft | None = None  # The latest table under the current heading.
        self._width = 0

    def _cells(self, number: int, texts: list[str]) -> Cells:
        return self._intake.cells(enumerate(map(self._plain, texts)), self._origin, number)

    def _plain(self, text: str) -> str:
        text = _LITERAL.sub(lambda m: (m[1] or m[2]).replace("\\|", "|").translate(_HIDE), text)
        text, links = _LINK.subn(r"\1", text)
        if links:
            self._report.note("Left out", "the addresses of links and pictures")
        text = _STYLE_TAG.sub("", _BREAK.sub("\n", text))
        text = _ITALIC.sub(r"\2", _BOLD.sub(r"\2", text))
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).translate(_REVEAL)

    def heading(self, number: int, text: str) -> None:
        self.end_section()
        self._heading, self._last = Line(number, self._cells(number, [text])), None

    def prose(self, number: int, text: str) -> None:
        if cells := self._cells(number, [_WIKI_LINK.sub(r"\1", text)]):
            self._prose.append(Line(number, cells))

    def piped(self, number: int, text: str, following: str, after_gap: bool) -> None:
        parts = _split(text)
        is_fenced = text.startswith("|")
        table = None if self._prose else self._last
        # In a table, `| - | - |` is a row of empty cells.
        could_head = (
            not table or after_gap or ("--" in following and not any(map(is_figure, parts)))
        )
        is_header = _is_rule(following) and could_head
        if is_header or (is_fenced and not table and following.startswith("|")):
            self._start_table(Line(number, self._cells(number, parts)))
            self._width = len(parts)
        elif table and (is_fenced or not after_gap or len(parts) == self._width):
            if cells := self._cells(number, parts):
                table.rows.append(Line(number, cells))
        else:
            self.prose(number, text)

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
            self._report.note(remark, f"{quoted(first.text)} ({span})")
        self._prose = []
