"""A table as a form that a question fills in: a row, a number to look up, facets, a column."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from gamerules import Game, Table
from gamerules.language import _
from gamerules.numbers import Beyond, Range, plain, read_number
from gamerules.tables.questions import TIMES, span_of
from gamerules.tables.random_tables import dice_heading
from rulesite.site.facets import FEWEST_ROWS, Facet, facets_of
from rulesite.site.search_columns import column_words, wanted_columns
from rulesite.site.search_forms import (
    QuestionForm,
    Slot,
    SlotOption,
    Span,
    Wanted,
    distinct,
    number_words,
    row_option,
    span,
)
from rulesite.site.table_view import TableView
from rulesite.site.urls import table_url

_FIGURES = ("number", "range", "formula")
_MOST_NAMES = 40
_TINY = 1e-6
_NAME = re.compile(r"[^\W\d]+(?:[ -][^\W\d]+)?")


def table_form(game: Game, view: TableView) -> QuestionForm:
    table = view.table
    is_grid = "grid" in table.data
    has_python = bool(game.calculators or game.data["tools"])
    wanted = [_grid_formula(table)] if is_grid else [*wanted_columns(view, has_python=has_python)]
    slots = {} if is_grid else {slot["name"]: slot for slot in _conditions(view)}
    slots |= {slot["name"]: slot for slot in _having_parts(table, wanted)}
    used = (name for each in wanted for row in each.get("uses", ()) for f in row for name in f)
    for name in dict.fromkeys(used):
        slots[name] = _number(game, name, slots.get(name))
    rows = [] if is_grid else [row_option(row.id, row) for row in table]
    label = table.columns[view.name_column]["label"]
    form: QuestionForm = {
        "kind": "table",
        "game": game.id,
        "id": table.id,
        "title": table.title,
        "url": table_url(table),
        "words": distinct([table.title, table.id, *table.data["aliases"]]),
        "slots": [Slot(name="", label=label, type="option", words=[label], options=rows)],
        "wanted": wanted,
    }
    form["slots"] += slots.values()
    if look_up := None if is_grid else _look_up_column(table):
        form["lookUp"] = look_up
    return form


def _grid_formula(table: Table) -> Wanted:
    grid = table.data["grid"]
    return Wanted(
        name=table.id.replace("-", "_"),
        label=table.title,
        words=[],
        isKey=True,
        texts=[grid["formula"]],
        uses=[[[grid["across"], grid["down"]]]],
    )


def _look_up_column(table: Table) -> str | None:
    """The figures that name the rows, or the range column, or the number in `Rank 5`."""
    first = next(iter(table.columns))
    if table.columns[first]["type"] in ("number", "range"):
        return first
    shown = {key: column for key, column in table.columns.items() if column["show"] != "never"}
    if ranges := [key for key, column in shown.items() if column["type"] == "range"]:
        # Of several, as when each outcome has its own rolls, only the dice's will do.
        heading = dice_heading(table)
        return heading.column if heading else ranges[0] if len(ranges) == 1 else None
    numbers = (key for key, column in table.columns.items() if column["type"] in _FIGURES)
    if key := next((k for k in numbers if all(_is_in_name(r.name, r.texts(k)) for r in table)), ""):
        return key
    # A ladder: names, and a figure of its own for each.
    key, column = list(table.columns.items())[-1]
    is_ladder = len(table.columns) == 2 and column["type"] == "number" and column["show"] != "never"
    return key if is_ladder and len({row[key] for row in table}) == len(table.rows) else None


def _is_in_name(name: str, texts: list[str]) -> bool:
    return len(texts) == 1 and texts[0] in name.split()


def _conditions(view: TableView) -> Iterator[Slot]:
    """The columns that a question can find rows by."""
    table, look_up = view.table, _look_up_column(view.table)
    heading = dice_heading(table)
    # A short table's page has no facets, but its rows can be asked for all the same.
    is_short = len(table.rows) < FEWEST_ROWS
    found = facets_of(table, 0) if is_short else view.facets
    facets = {facet["column"]: facet for facet in found}
    for key, column in table.columns.items():
        slot = Slot(name=key, label=column["label"], type="number", words=column_words(table, key))
        facet = facets.get(key)
        if column["type"] in _FIGURES and (column["show"] != "never" or key == look_up):
            spans = [span_of(row, key) for row in table]
            if not any(spans):
                continue
            slot["spans"] = [_reach(each) if each else None for each in spans]
            if key == look_up:
                slot["spans"] = _unnested(slot["spans"])
            if heading and heading.column == key:
                slot["words"].append(heading.formula.text)
                slot["isRoll"] = True
            if units := _units(view, key):
                slot["units"] = units
        elif facet:
            slot["type"] = "yes-no" if facet["kind"] == "yes-no" else "option"
            slot["options"] = _facet_options(facet)
        elif (is_short or column.get("list")) and (options := _names_in(view, key)):
            slot["type"], slot["options"] = "option", options
        else:
            continue
        if facet and facet in view.facets:
            slot["facet"] = facet["key"]
        yield slot


def _reach(numbers: Range) -> Span:
    """With the fractions that `<9` or `>9` holds."""
    low, high = span(numbers)
    if not isinstance(numbers, Beyond):
        return low, high
    return (None if low is None else low - 1 + _TINY, None if high is None else high + 1 - _TINY)


def _unnested(spans: list[Span | None]) -> list[Span | None]:
    """Of `<=20` and `<=40`, a number finds only the tighter, as in a calculator.

    `1+` and `5+` stay as they are, since they may be what each row requires.
    """
    tops = sorted({high for low, high in filter(None, spans) if low is None and high is not None})
    tight: dict[Span | None, Span] = {(None, b): (a + _TINY, b) for a, b in pairwise(tops)}
    return [tight.get(each, each) for each in spans]


def _having_parts(table: Table, wanted: list[Wanted]) -> Iterator[Slot]:
    """The rows that have a named figure at all: `beasts that can swim`."""
    parts = (each for each in wanted if each.get("isPart"))
    for key, own in groupby(parts, lambda part: part["name"]):
        options = [
            SlotOption(
                id=part["words"][0],
                names=part["words"],
                rows=[
                    at
                    for at, row in enumerate(table)
                    # It may stand in brackets, where it is no figure of its own.
                    if part["texts"][at] or _is_named_in(part["words"][0], row.texts(key))
                ],
            )
            for part in own
        ]
        label = table.columns[key]["label"]
        yield Slot(
            name=f"{key} has", label=label, type="option", words=[], options=options, isOfParts=True
        )


def _is_named_in(name: str, texts: list[str]) -> bool:
    return any(re.search(rf"(?:\(|, ){re.escape(name)} [-+]?\d", text) for text in texts)


def _units(view: TableView, key: str) -> dict[str, float]:
    """A column's own unit, and those of the game's that its cells are written in."""
    table = view.table
    own = {table.columns[key]["unit"]: 1} if "unit" in table.columns[key] else {}
    used = {word for row in table for text in row.texts(key) for word in text.lower().split()}
    return {unit: plain(size) for unit, size in table.game.units.items() if unit in used} | own


def _names_in(view: TableView, key: str) -> list[SlotOption]:
    """The names in a column that is no facet, such as each weapon's skill, with their rows."""
    table, column = view.table, view.table.columns[key]
    if column["type"] != "text" or column["show"] in ("never", "remark") or key == view.name_column:
        return []
    values = distinct(text for row in table for text in row.texts(key))
    phrases = " ".join(text.lower() for text in values if not _NAME.fullmatch(text))
    if len(values) > _MOST_NAMES or (phrases and not column.get("list")):
        return []
    cells = [[text.lower() for text in row.texts(key)] for row in table]
    # A name that a longer phrase holds too would find only some of its rows.
    return [
        SlotOption(
            id=name, names=[name], rows=[at for at, has in enumerate(cells) if name.lower() in has]
        )
        for name in values
        if name.lower() not in phrases
    ]


def _facet_options(facet: Facet) -> list[SlotOption]:
    options = [SlotOption(id=o["id"], names=[o["label"]], rows=[]) for o in facet["options"]]
    for row, places in enumerate(facet["rows"]):
        for place in places:
            options[place]["rows"].append(row)
    return options


def _number(game: Game, name: str, column: Slot | None) -> Slot:
    """A number that formulas use. It may be a column too, as the Strength of a band is."""
    if name == TIMES:
        return Slot(name=name, label=_("How many"), type="number", words=[], mine=name)
    slot = column if column and column["type"] == "number" else None
    slot = slot or Slot(name=name, label=game.numbers[name]["label"], type="number", words=[])
    slot["words"] = distinct([*slot["words"], *number_words(game, name)])
    slot["mine"] = name
    if "min" in game.numbers[name]:
        slot["bounds"] = plain(read_number(game.numbers[name]["min"])), None
    return slot
