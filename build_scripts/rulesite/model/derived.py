"""Fills in what tables take from elsewhere, so that each figure is written once."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from gamerules import Game, Number, Range, RuleError
from gamerules.names import identifier, slug
from gamerules.numbers import in_english, read_range
from gamerules.tables.shapes import RowData
from rulesite import limits
from rulesite.model.keys import label_for
from rulesite.model.table_file import TableSource
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problems


def tell_titles_apart(tables: Mapping[str, TableSource]) -> None:
    """Tables that share a title each add what else their file's name says: Features (Wizard)."""
    shared = Counter(table.data["title"].casefold() for table in tables.values())
    titles = {}
    for key, table in tables.items():
        title = table.data["title"]
        rest = "-".join(word for word in key.split("-") if word not in slug(title).split("-"))
        is_marked = rest and shared[title.casefold()] > 1
        titles[key] = f"{title} ({label_for(rest)})" if is_marked else title
    shared = Counter(title.casefold() for title in titles.values())
    for key, table in tables.items():
        is_apart = shared[titles[key].casefold()] == 1
        table.data["title"] = titles[key] if is_apart else f"{table.data['title']} ({key})"


def fill_grid(game: Game, table: TableSource, problems: Problems) -> None:
    grid = table.data["grid"]
    down, across = grid["down"], grid["across"] = (
        identifier(grid["down"]),
        identifier(grid["across"]),
    )
    for key, name in (("down", down), ("across", across)):
        if name not in game.numbers:
            place = place_of(table.file, "grid", key)
            problems.unknown(place, f"'{name}' is not a number in game.yaml", name, game.numbers)
            return
    try:
        sides = _grid_side(read_range(grid["range"]))
        formula = game.formula(grid["formula"])
        cells = {d: {a: formula.number(**{down: d, across: a}) for a in sides} for d in sides}
    except RuleError as error:
        fix = "Give a range such as 1-10, and a formula of 'down' and 'across' alone."
        problems.add(place_of(table.file, "grid"), f"this grid cannot be made: {error}", fix)
        return
    label = game.numbers[down]["label"]
    columns = table.data["columns"]
    columns[down] = {"type": "text", "label": label, "show": "column"}
    for side in map(str, sides):
        columns[side] = {"type": "number", "label": side, "show": "column"}
    for d, values in cells.items():
        texts = {down: [str(d)]} | {str(a): [_exactly(value)] for a, value in values.items()}
        row_id = slug(f"{label} {'minus ' if d < 0 else ''}{d}")
        table.data["rows"].append({"id": row_id, "name": f"{label} {d}", "cells": texts})


def _exactly(number: Number) -> str:
    """A third is `1/3`, since a look-up reads the cell back."""
    decimal = in_english(number)
    return decimal if Fraction(decimal.replace(",", "")) == number else str(number)


def _grid_side(span: Range) -> range:
    if span.low is None or span.high is None or span.high - span.low >= limits.GRID_SIDE:
        raise RuleError(f"a side has at most {limits.GRID_SIDE} values")
    return range(int(span.low), int(span.high) + 1)


def join_twins(game: Game, table_id: str, table: TableSource, problems: Problems) -> None:
    """Rows tied by `same_as` share the cells of the columns that both tables have."""
    for row in table.data["rows"]:
        if "same_as" not in row:
            continue
        place = table.place(row["id"], "same_as")
        other_id, _, name = row.pop("same_as").partition("/")
        other = game.tables.get(other_id)
        if other is None or other_id == table_id:
            cause = (
                f"'same_as' needs another table and its row, as in weapons/axe, not '{other_id}'"
            )
            problems.unknown(place, cause, other_id, set(game.tables) - {table_id})
        elif (twin := other.find(name)) is None:
            problems.unknown(place, f"'{other_id}' has no row '{name}'", name, other.rows)
        elif twin.data.keys() & {"same_as", "also"} or "also" in row:
            problems.add(place, f"'{twin.ref}' or this row is already paired", "Pair a row once.")
        else:
            twin_data = twin.data
            row["same_as"], twin_data["also"] = twin.ref, f"{table_id}/{row['id']}"
            shared = list(table.data["columns"])[1:]
            _share(
                row, twin_data, [c for c in shared if c in list(other.columns)[1:]], place, problems
            )


def _share(
    row: RowData, twin: RowData, columns: list[str], place: Place, problems: Problems
) -> None:
    for column in columns:
        mine, theirs = row["cells"].get(column), twin["cells"].get(column)
        if mine and theirs and mine != theirs:
            cause = f"'{column}' differs from that of {row['same_as']}"
            problems.add(place, cause, "State it in one of the two rows only.")
        elif mine or theirs:
            row["cells"][column] = twin["cells"][column] = mine or theirs or []
    if notes := twin.get("notes", {}) | row.get("notes", {}):
        row["notes"], twin["notes"] = notes | row.get("notes", {}), notes | twin.get("notes", {})
