"""What a question can ask of a table's row: a cell, a part of one, or the average of its dice."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from gamerules import Formula, Range, RuleError, Table
from gamerules.calculator.shapes import Measures
from gamerules.calculator.spread import spread_of_dice
from gamerules.formula.rolling import dice_in
from gamerules.language import _
from gamerules.numbers import show
from gamerules.tables.questions import TIMES, formulas_in
from rulesite.languages.site_language import cached_by_language
from rulesite.site.search_counts import countable_rows
from rulesite.site.search_forms import Wanted, distinct, number_words
from rulesite.site.table_view import TableView

_NAMED_FIGURE = re.compile(r"(?:^|[,;] )([^\W\d][^\d,;()]*?):? ([-+]?\d(?:[^,;]|,\d)*)")
_FEWEST_WITH_PART = 3
_AMOUNT = re.compile(r"[\d,./\u202f]+ ([^\W\d]+)\.?")
_ONE_ROW_TABLE = re.compile(r"\|([\d |]+)\|\n[-:| ]+\n\|([\w +|]+)\|")
_MOST_STEPS = 20


def column_words(table: Table, key: str) -> list[str]:
    column = table.columns[key]
    # The key `spells` is no name for a `Save vs spells`.
    keys = [] if key in column["label"].lower().split()[2:] else [key]
    words = [column["label"], *keys, *column.get("aliases", ())]
    return distinct([*words, *number_words(table.game, key)])


def wanted_columns(view: TableView, *, has_python: bool) -> Iterator[Wanted]:
    for wanted in _columns(view):
        if has_python and any(countable := countable_rows(view.table, wanted["name"])):
            wanted["uses"] = [[[TIMES]] if each else [] for each in countable]
        texts = dict.fromkeys(wanted["texts"])
        if measures := {text: found for text in texts if (found := _measures(text))}:
            wanted["measures"] = measures
        yield wanted


def _measures(text: str) -> Measures | None:
    """Of a text that is one roll, and perhaps a unit."""
    for start, end, formula in dice_in(text):
        if not start and re.fullmatch(r"( [^\W\d]+)?", unit := text[end:]):
            measures = _measures_of_roll(formula)
            return measures and cast(Measures, {name: f"{n}{unit}" for name, n in measures.items()})
    return None


# A bestiary's odds take a quarter of a second, which `serve` would spend again at each edit.
@cached_by_language(4096)
def _measures_of_roll(formula: Formula) -> Measures | None:
    with suppress(RuleError):
        return spread_of_dice(formula.dice()).measures
    return None


def _columns(view: TableView) -> Iterator[Wanted]:
    table = view.table
    for key, column in list(table.columns.items())[1:]:
        if column["show"] in ("never", "remark"):
            continue
        if key in view.prose_columns:
            yield from _steps(table, key)
            continue
        texts = [view.cell(row, key).text for row in table]
        if column["type"] == "yes-no":
            texts = [_yes_or_no(row[key], text) for row, text in zip(table, texts, strict=True)]
        words = distinct(
            [*column_words(table, key), *_units_in(texts), *column.get("unit", "").split()]
        )
        wanted = Wanted(name=key, label=column["label"], words=words, texts=texts)
        if column["show"] == "key":
            wanted["isKey"] = True
        if column["type"] == "range":
            cells = zip(texts, (row[key] for row in table), strict=True)
            wanted["measures"] = {t: _ends(t, cell) for t, cell in cells if isinstance(cell, Range)}
        if column["type"] == "formula":
            uses = [[sorted(f.names) for f in formulas_in(row, key) if f.names] for row in table]
            if any(uses):
                wanted["uses"] = uses
        yield wanted
        if column["type"] == "text":
            yield from _parts(key, column["label"], texts)


def _yes_or_no(value: object, text: str) -> str:
    """A word such as `sometimes` is neither."""
    return text if value is None and text else _("Yes") if value else _("No")


def _parts(key: str, label: str, texts: list[str]) -> Iterator[Wanted]:
    """The named figures in cells such as `walk 30 ft., swim 40 ft.`, each as a column."""
    cells = [_named_figures(text) for text in texts]
    counts = Counter(name for cell in cells if len(cell) > 1 for name in cell)
    for name in (name for name, count in counts.items() if count >= _FEWEST_WITH_PART):
        words = distinct([name, name.rpartition(": ")[2]])
        figures = [cell.get(name, "") for cell in cells]
        yield Wanted(name=key, label=f"{label}: {name}", words=words, texts=figures, isPart=True)


def _named_figures(text: str) -> dict[str, str]:
    """A heading, as in `Skill: Arcana 4, History 6`, holds until the next."""
    figures, heading = {}, ""
    for name, figure in _NAMED_FIGURE.findall(text):
        # Neither the `6)` of `a (b 4, c 6)` nor the `9: 0` of `level 9: 0` is one.
        if figure.count(")") != figure.count("(") or ":" in figure:
            continue
        own, colon, rest = name.rpartition(": ")
        heading = own + colon or heading
        figures[heading + rest] = figure
    return figures


def _steps(table: Table, key: str) -> Iterator[Wanted]:
    """Each number that heads a cell's own table of one row, such as damage by level, as a column.

    A question that names no number gets the cell's first.
    """
    cells = [_by_heading("".join(row.texts(key))) for row in table]
    headings = sorted({heading for cell in cells for heading in cell}, key=int)
    label = table.columns[key]["label"]
    for heading in headings if len(headings) <= _MOST_STEPS else ():
        each = [cell.get(heading, "") for cell in cells]
        firsts = [cell[heading] if [*cell][:1] == [heading] else "" for cell in cells]
        step = f"{label} {heading}"
        for name, texts in ((step, each), (label, firsts)):
            if any(texts):
                yield Wanted(name=key, label=step, words=[name], texts=texts, isProse=True)


def _by_heading(text: str) -> dict[str, str]:
    found = _ONE_ROW_TABLE.fullmatch(text)
    pairs = zip(found[1].split("|"), found[2].split("|"), strict=False) if found else ()
    return {head.strip(): cell.strip() for head, cell in pairs if head.strip().isdecimal()}


def _ends(text: str, numbers: Range) -> Measures:
    low, high = ("" if end is None else show(end) for end in numbers)
    return {"mean": "", "lowest": low, "highest": high, "span": text}


def _units_in(texts: list[str]) -> list[str]:
    """The unit that ends most of a column's cells asks for that column too: `rank 4 mph`."""
    units = Counter(found[1] for text in texts if (found := _AMOUNT.fullmatch(text)))
    return [unit for unit, count in units.items() if 2 * count > len(texts)]
