"""A step that finds a row of a table, or a cell of a matrix."""

import re
from typing import Any

from gamerules.calculator.shapes import StepData
from gamerules.errors import RuleError
from gamerules.formula import Values, as_number, describe, is_number
from gamerules.formula.values import as_name, flattened
from gamerules.language import _
from gamerules.numbers import Range, is_same_name
from gamerules.tables import Row, Table
from gamerules.tables.bands import Band, bands_in_text, owner_of

_RATIO = re.compile(r"(\d{1,3})[-–]([1-9])")


def find_row(table: Table, step: StepData, by: Any, values: Values) -> Row:
    """By a number, or else by name: the row's own, or what it has in the step's `column`."""
    column = step.get("column")
    kind, nearest = column and table.columns[column]["type"], step.get("nearest", "")
    if is_number(by) and kind != "formula":
        return table.look_up(by, column, nearest)
    if not is_number(by) and kind in (None, "number", "range"):
        return by if isinstance(by, Row) and by.table is table else table.row(as_name(by))
    cells = [(row, entry) for row in table for entry in flattened([row[str(column)]])]
    if is_number(by):
        ends = [(row, as_number(formula.value(values))) for row, formula in cells]
        found = owner_of([Band(Range(end, end), row) for row, end in ends], by, nearest)
    else:
        found = next(
            (row for row, entry in cells if is_same_name(as_name(entry), as_name(by))), None
        )
    if found:
        return found
    message = _("the table '{table}' has no row for {value}", table=table, value=describe(by))
    raise RuleError(message)


def find_column(table: Table, step: StepData, across: Any) -> str:
    """The column whose heading is this name or number, or is a range that holds it."""
    _first, *others = table.columns
    labels = {key: table.columns[key]["label"] for key in others if key != step.get("column")}
    if is_number(across):
        figures = {key: label for key, label in labels.items() if any(map(str.isdecimal, label))}
        bands = bands_in_text(figures)
        # Odds such as `1-2` and `2-1` would both be read as 1 to 2.
        rivals = [figures[owner] for span, owner in bands if span.holds(across)]
        for ends in filter(None, map(_RATIO.fullmatch, rivals if rivals[1:] else ())):
            if int(ends[1]) > int(ends[2]):
                message = _("the heading '{text}' is no range: write one number", text=ends[0])
                raise RuleError(message)
        key = owner_of(bands, across, step.get("nearest", ""))
    else:
        name = as_name(across)
        key = next((k for k, label in labels.items() if is_same_name(label, name)), None)
    if key is None:
        value = describe(across)
        raise RuleError(
            _("the table '{table}' has no column for {value}", table=table, value=value)
        )
    return key
