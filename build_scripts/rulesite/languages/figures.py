"""Refuses a figure that the site's readers would take for another number than the rules do."""

import re
from collections.abc import Iterable
from itertools import product

from gamerules.language import Language
from rulesite.model.load import Rulebook
from rulesite.model.shown_cells import OF_FIGURES
from rulesite.model.table_file import TableSource
from rulesite.problems import Problems

_FIGURE = r"(?<![\d.,])[1-9]\d{{0,2}}{}(?![.,]?\d)"
_WITH_POINT = re.compile(_FIGURE.format(r"\.\d\d\d"))
_WITH_COMMA = re.compile(_FIGURE.format(r",\d\d\d"))
# `1,250` is more likely from an English book, since a decimal needs no last 0.
_WITH_COMMA_NOT_ROUND = re.compile(_FIGURE.format(r",\d\d[1-9]"))
_DECIMAL_COMMA = re.compile(r"[-+]?(0,\d+|\d+,(\d\d?|\d{4,}))( \D+)?")


def check_figures(books: Iterable[Rulebook], language: Language, problems: Problems) -> None:
    """The rules would take `1.125` for 1⅛ and `1,125` for a whole number, in any language."""
    for source in (source for book in books for source in book.table_files.values()):
        for key, column in () if "grid" in source.data else source.data["columns"].items():
            if column["type"] in OF_FIGURES:
                _check_column(source, key, language, problems)


def _check_column(source: TableSource, key: str, language: Language, problems: Problems) -> None:
    cells = ((row["id"], text) for row in source.data["rows"] for text in row["cells"].get(key, ()))
    marked = [(row, text) for row, text in cells if not text.isdecimal()]
    doubts = {_WITH_POINT: "in this site's language"} if language["thousands"] == "." else {}
    if other := next((text for _row, text in marked if _DECIMAL_COMMA.fullmatch(text)), ""):
        doubts[_WITH_COMMA] = f"beside '{other}'"
    elif language["point"] == ",":
        doubts[_WITH_COMMA_NOT_ROUND] = "in this site's language"
    for (doubt, why), (row, text) in product(doubts.items(), marked):
        if found := doubt.search(text):
            whole = re.sub(r"\D", "", found[0])
            problems.add(
                source.place(row, key),
                f"{why}, '{found[0]}' could be whole or have decimals",
                f"Write {whole} for the whole number, or {found[0]}0 for the other.",
            )
