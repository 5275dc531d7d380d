"""One table's file, as the data that `gamerules.Table` reads."""

import difflib
import re
from dataclasses import dataclass, field
from typing import cast, get_args

from gamerules.names import identifier, signed_slug, slug
from gamerules.tables.shapes import NumberData, RowData, TableData
from rulesite import limits
from rulesite.model.comments import without_comments
from rulesite.model.keys import by_identifier, label_for
from rulesite.model.kinds import ColumnType
from rulesite.model.tags import tags_in
from rulesite.model.validation import validate
from rulesite.model.yaml_source import (
    Mapping,
    Node,
    Sequence,
    items_of,
    place_of,
    report_unknown_key,
    section,
)
from rulesite.problems import Place, Problems

ROW_SETTINGS = ("id", "aliases", "basis", "same_as", "roll_on", "roll_again")
_LISTED_SETTINGS = ("aliases", "roll_on")


@dataclass
class TableSource:
    """A table's data, and the YAML that each part of it came from.

    `numbers` and `units` are those that its file declares for the whole game.
    """

    data: TableData
    file: Mapping
    numbers: dict[str, NumberData]
    units: dict[str, str]
    quotes_figures: bool
    rows: dict[str, Mapping] = field(default_factory=dict)

    def place(self, row_id: str, column: str = "") -> Place:
        row = self.rows.get(row_id, self.file)
        return place_of(row, next((key for key in row if identifier(key) == column), None))

    def column_place(self, column: str) -> Place:
        return place_of(self.file, "columns", self.data["columns"][column].get("key"))


def read_table(file: Mapping, bases: list[str], problems: Problems) -> TableSource | None:
    settings = validate("table", file, problems)
    if settings is None:
        return None
    beside = [settings.pop(key) for key in ("numbers", "units", "quotes_figures")]
    data = cast(TableData, settings)
    data.setdefault("title", label_for(file.place.file.stem))
    written = data["columns"]
    data["columns"] = by_identifier(written, file, "columns", problems)
    if len(data["columns"]) < len(written):
        return None  # Each row would be blamed for having both.
    data["rows"] = []
    table = TableSource(data, file, *beside)
    if "grid" in data:
        if file.get("columns") or file.get("rows"):
            cause = "a grid makes its own columns and rows"
            problems.add(place_of(file, "grid"), cause, "Remove 'columns' and 'rows', or 'grid'.")
        return table
    if not data["columns"]:
        problems.add(file.place, "'columns' is missing", "List the columns, the row's name first.")
        return None
    _check_columns(table, bases, problems)
    reader = _RowReader(table, bases, problems)
    rows = items_of(file, "rows")
    for index, row in enumerate(rows):
        if isinstance(row, Mapping):
            reader.read(row)
        elif row != "":
            example = f"{{{next(iter(data['columns']))}: …}}"
            cause = "a row must be a set of 'column: value'"
            problems.add(place_of(rows, index), cause, f"Write it as - {example}.")
    return table


def _check_columns(table: TableSource, bases: list[str], problems: Problems) -> None:
    columns = table.data["columns"]
    for key, column in columns.items():
        place = table.column_place(key)
        if key in (*ROW_SETTINGS, *bases):
            cause = f"'{key}' is a row's own setting, so it cannot be a column"
            problems.add(
                place, cause, f"Rename the column, and give it 'label: {column['label']}'."
            )
        if column["type"] == "row" and "table" not in column:
            problems.add(
                place, f"the column '{key}' names rows, but of no table", "Add 'table: …'."
            )
        if "table" in column and column["type"] != "row":
            problems.add(place, f"'table' does nothing for the column '{key}'", "Add 'type: row'.")
        if column.get("best") and column["type"] != "formula":
            problems.add(place, "'best' chooses among formulas", "Give it 'type: formula'.")
        if column["type"] == "markdown" and (column["list"] or key == next(iter(columns))):
            cause = f"'{key}' names the row or is a list, so it cannot hold Markdown"
            problems.add(place, cause, "Give the Markdown a plain column of its own.")
        written = section(table.file, "columns")[column["key"]]
        is_bare_label = written == (label := column["label"]) and label.islower()
        if is_bare_label and (
            close := difflib.get_close_matches(label, get_args(ColumnType), 1, 0.8)
        ):
            fix = f"Did you mean '{close[0]}'? For a heading, write {{label: {label}}}."
            problems.add(place, f"'{label}' is not a column type", fix)
    others = list(columns.values())[1:]
    if not any(column["show"] == "key" for column in others):
        plain = [column for column in others if column["show"] == "column"]
        for column in [c for c in plain if c["type"] in ("number", "formula", "range")][:1]:
            column["show"] = "key"


class _RowReader:
    def __init__(self, table: TableSource, bases: list[str], problems: Problems) -> None:
        self._table = table
        self._columns = table.data["columns"]
        self._name_column = next(iter(self._columns))
        self._bases = bases
        self._row_names: dict[str, str] = {}
        self._problems = problems
        self._names = {column["key"]: key for key, column in self._columns.items()}

    def read(self, source: Mapping) -> None:
        row = cast(RowData, {"cells": {}})  # `_add` names it.
        for written, value in source.items():
            key = self._names.get(written) or identifier(written)
            is_known = key in self._columns or key in ROW_SETTINGS or key in self._bases
            if not is_known:
                known = [*self._columns, *ROW_SETTINGS, *self._bases]
                report_unknown_key(source, written, known, "a column of this table", self._problems)
            elif key in row["cells"]:
                cause = f"'{written}' is given twice in this row"
                self._problems.add(place_of(source, written), cause, "Remove one.")
            elif texts := self._texts(source, written, key, value):
                if max(map(len, texts)) > limits.CELL_LENGTH:
                    self._refuse_long_text(source, written, key)
                if key in self._columns:
                    row["cells"][key] = texts
                elif key in self._bases:
                    row.setdefault("notes", {})[key] = texts[0]
                else:
                    setting = {key: texts if key in _LISTED_SETTINGS else texts[0]}
                    row.update(cast(RowData, setting))
        self._add(row, source)

    def _refuse_long_text(self, source: Mapping, written: str, key: str) -> None:
        if key not in self._columns or self._columns[key]["type"] != "markdown":
            cause = f"this text is longer than {limits.CELL_LENGTH:,} characters"
            fix = "Put long text in a column with 'type: markdown', or in a page under docs/."
            self._problems.add(place_of(source, written), cause, fix)

    def _texts(self, source: Mapping, written: str, key: str, value: Node) -> list[str]:
        column = self._columns.get(key)
        if isinstance(value, str):
            if column and column["list"] and column["type"] == "text" and (tags := tags_in(value)):
                return tags
            is_of_numbers = column and column["list"] and column["type"] == "number"
            if is_of_numbers and re.search(r"\d,\d", value):
                cause = f"'{value}' could be one number or several"
                fix = "Write several as [30, 120], and one without a comma."
                self._problems.add(place_of(source, written), cause, fix)
                return []
            if column and column["type"] == "markdown":
                value = without_comments(value)
            return [value] if value else []
        takes_list = key in _LISTED_SETTINGS or (column and column["list"])
        if takes_list and isinstance(value, Sequence) and all(isinstance(v, str) for v in value):
            return [str(text) for text in value if text]
        fix = 'If it is text, put it in "quotes". For several entries, give the column "list: yes".'
        self._problems.add(place_of(source, written), f"'{written}' must be one value", fix)
        return []

    def _id_for(self, name: str) -> str:
        """The name's slug. If a row that differs only in its sign has that, the sign is spelt."""
        taken_by = self._row_names.get(slug(name))
        if taken_by and signed_slug(taken_by) != signed_slug(name):
            return signed_slug(name.replace("+", " plus "))
        return slug(name)

    def _add(self, row: RowData, source: Mapping) -> None:
        if self._name_column not in row["cells"]:
            cause = f"this row has no '{self._name_column}'"
            self._problems.add(source.place, cause, "The first column names the row: fill it in.")
            return
        row["name"] = row["cells"][self._name_column][0]
        row_id = row.setdefault("id", self._id_for(row["name"]))
        if not row_id or row_id != slug(row_id):
            cause = f"'{row_id or row['name']}' cannot be a row's id"
            fix = "Give the row an 'id' of lower-case letters, digits and hyphens."
            self._problems.add(place_of(source, "id"), cause, fix)
        elif first := self._table.rows.get(row_id):
            cause = f"the id '{row_id}' is taken by the row on line {first.place.line}"
            self._problems.add(source.place, cause, "Rename one, or give it its own 'id'.")
        else:
            self._table.rows[row_id] = source
            self._row_names[row_id] = row["name"]
            self._table.data["rows"].append(row)
