"""What every reader gives: lines of cleaned cells, and then drafts of tables."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gamerules.numbers import PLAIN_SIGNS
from rulesite import limits
from rulesite.importer.report import Report

Cells = dict[int, str]
# What the kind of file says about `1,250`: semicolons hint at decimal commas, and a
# workbook or JSON has typed numbers, which always come with points.
Dialect = Literal["plain", "semicolons", "typed"]

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
LIST_ITEM = re.compile(r" *([-*+]|\d{1,3}[.)]) ")
_SPLIT_IT = "Split it into several files."


class Line(NamedTuple):
    """The filled cells of one row of the source, by column."""

    number: int
    cells: Cells
    after_gap: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())


class Origin(NamedTuple):
    """`title` is for tables that have none of their own."""

    title: str
    sheet: str = ""
    dialect: Dialect = "plain"

    def where(self, number: int) -> str:
        return f"sheet '{self.sheet}' row {number}" if self.sheet else f"line {number}"


@dataclass
class Draft:
    """A table whose cells are all still text. `notes` stood above or under it."""

    origin: Origin
    header: Line
    title: str = ""
    rows: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)


def clean(text: str) -> str:
    """The text as it looks: one spelling for each accent and space, line breaks kept.

    Text of several paragraphs is Markdown, where indents and a line's last two spaces count.
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip().splitlines()
    tidy = [_SPACE.sub(" ", line).strip() for line in lines]
    if not all(tidy) or any(LIST_ITEM.match(line) for line in tidy):
        tidy = [_respaced(line, words) for line, words in zip(lines, tidy, strict=True)]
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n\n", "\n\n", "\n".join(tidy))).strip()


def _respaced(line: str, words: str) -> str:
    line = line.expandtabs(4)
    indent = " " * (len(line) - len(line.lstrip(" ")))
    return words and indent + words + ("  " if line.endswith("  ") else "")


def one_line(text: str) -> str:
    return " ".join(text.split())


def is_dash(text: str) -> bool:
    """Books print a dash in an empty cell."""
    return len(text) <= 3 and not text.translate(PLAIN_SIGNS).strip("-")


class Intake:
    """Cleans cells as they are read, and stops at the first limit passed."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._cells = 0
        self._characters = 0

    def count(self, cells: int, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > limits.IMPORT_CELLS:
            raise self._report.refusal(f"it has more than {limits.IMPORT_CELLS:,} cells", _SPLIT_IT)
        if self._characters > limits.FILE_BYTES:
            cause = f"it holds more than {limits.FILE_BYTES // 10**6} MB of text"
            raise self._report.refusal(cause, _SPLIT_IT)

    def cells(self, texts: Iterable[tuple[int, str]], origin: Origin, number: int) -> Cells:
        cells = {column: cleaned for column, text in texts if text and (cleaned := clean(text))}
        if not cells:
            return cells
        lengths = list(map(len, cells.values()))
        self.count(len(cells), sum(lengths))
        self.reach(number, max(cells) + 1, origin.where(number))
        if max(lengths) > limits.MARKDOWN_LENGTH:
            cause = f"a cell is longer than {limits.MARKDOWN_LENGTH:,} characters"
            fix = "Put long text in a page under docs/."
            raise self._report.refusal(cause, fix, origin.where(number))
        return cells

    def reach(self, rows: int, columns: int, where: str) -> None:
        fix = "Delete stray cells far from the tables, or split the file."
        if rows > limits.IMPORT_LINES:
            cause = f"the import reads only {limits.IMPORT_LINES:,} rows down"
            raise self._report.refusal(cause, fix, where)
        if columns > limits.IMPORT_WIDTH:
            cause = f"the import reads only {limits.IMPORT_WIDTH:,} columns across"
            raise self._report.refusal(cause, fix, where)
