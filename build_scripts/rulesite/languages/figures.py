"""Refuses a figure that the site's readers would take for another number than the rules do."""

import re
from collections.abc import Collection, Iterator

from gamerules.language import Language
from rulesite.model.load import Rulebook
from rulesite.model.shown_cells import OF_FIGURES
from rulesite.model.table_file import TableSource
from rulesite.model.yaml_source import Mapping, Sequence, place_of
from rulesite.problems import Place, Problems

#: Each spelling that is in doubt, and why.
Doubts = dict[re.Pattern[str], str]

_FIGURE = r"(?<![\d.,])[1-9]\d{{0,2}}{}(?![.,]?\d)"
_WITH_POINT = re.compile(_FIGURE.format(r"\.\d\d\d"))
_WITH_COMMA = re.compile(_FIGURE.format(r",\d\d\d"))
# `1,250` is more likely from an English book, since a decimal needs no last 0.
_WITH_COMMA_NOT_ROUND = re.compile(_FIGURE.format(r",\d\d[1-9]"))
_OF_WORDS = {"title", "description", "label", "help", "note", "say", "words", "summary", "section"}
_OF_WORDS |= {"aliases", "examples", "choices", "unit", "none"}
_DECIMAL_COMMA = re.compile(r"[-+]?(0,\d+|\d+,(\d\d?|\d{4,}))( \D+)?")


def check_figures(books: Collection[Rulebook], language: Language, problems: Problems) -> None:
    """The rules would take `1.125` for 1⅛ and `1,125` for a whole number, in any language."""
    for source in (source for book in books for source in book.table_files.values()):
        for key, column in () if "grid" in source.data else source.data["columns"].items():
            if column["type"] in OF_FIGURES:
                _check_column(source, key, language, problems)
    if doubts := _doubts_in(language):
        files = (f for b in books for f in (*b.calculator_files.values(), *b.play_files.values()))
        for text, place in (each for file in files for each in _figures_in(file)):
            _check(text, doubts, place, problems)


def _figures_in(
    node: Mapping | Sequence, *, has_labels: bool = False
) -> Iterator[tuple[str, Place]]:
    """Each formula or number, less what it quotes."""
    for key, inner in node.items() if isinstance(node, Mapping) else enumerate(node):
        if key in _OF_WORDS:
            continue
        if not isinstance(inner, str):
            yield from _figures_in(inner, has_labels=key == "results")
        elif not has_labels:
            yield re.sub('"[^"]*"', "", inner), place_of(node, key)


def _doubts_in(language: Language) -> Doubts:
    doubts = [_WITH_POINT] if language["thousands"] == "." else []
    doubts += [_WITH_COMMA_NOT_ROUND] if language["point"] == "," else []
    return dict.fromkeys(doubts, "in this site's language")


def _check_column(source: TableSource, key: str, language: Language, problems: Problems) -> None:
    cells = ((row["id"], text) for row in source.data["rows"] for text in row["cells"].get(key, ()))
    marked = [(row, text) for row, text in cells if not text.isdecimal()]
    doubts = _doubts_in(language)
    if other := next((text for _row, text in marked if _DECIMAL_COMMA.fullmatch(text)), ""):
        doubts.pop(_WITH_COMMA_NOT_ROUND, None)
        doubts[_WITH_COMMA] = f"beside '{other}'"
    for row, text in marked if doubts else ():
        _check(text, doubts, source.place(row, key), problems)


def _check(text: str, doubts: Doubts, place: Place, problems: Problems) -> None:
    for doubt, why in doubts.items():
        if found := doubt.search(text):
            whole = re.sub(r"\D", "", found[0])
            problems.add(
                place,
                f"{why}, '{found[0]}' could be whole or have decimals",
                f"Write {whole} for the whole number, or {found[0]}0 for the other.",
            )
