"""What a search asks of a table: a cell worked out for some numbers, and the numbers of a row."""

from collections.abc import Mapping
from fractions import Fraction

from gamerules.errors import RuleError
from gamerules.formula import Formula, describe
from gamerules.language import _
from gamerules.numbers import Number, Range, read_number, show, split_unit, without_unit
from gamerules.tables.book import Row, Table
from gamerules.tables.readings import Reading

#: Among a question's numbers, how many of the row there are.
TIMES = "×"


def formulas_in(row: Row, column: str) -> list[Formula]:
    cell = row[column]
    entries = cell if isinstance(cell, list) else [cell]
    return [entry for entry in entries if isinstance(entry, Formula)]


def span_of(row: Row, column: str) -> Range | None:
    """The numbers that find this row in a column: its range, or its one figure."""
    cell = row[column]
    if isinstance(cell, Formula) and not cell.names and not cell.has_dice:
        cell = cell.value({})
    if isinstance(cell, int | Fraction) and not isinstance(cell, bool):
        return Range(cell, cell)
    return cell if isinstance(cell, Range) else None


def several(row: Row, column: str, count: Number) -> str:
    """A figure for some of the row together, in the unit that the cell has."""
    unit = row.table.columns[column].get("unit", "")
    text = ", ".join(row.texts(column))
    figure, _size = split_unit(without_unit(text, unit), row.table.game.units)
    total = show(read_number(figure) * count)
    return f"{total} {unit}".rstrip() if figure == text else text.replace(figure, total, 1)


def worked_out(table: Table, row_id: str, column: str, numbers: Mapping[str, Number]) -> str:
    """A formula's value, as a reader sees it. A grid has one formula, and needs no row."""
    if "grid" in table.data:
        return describe(table.game.formula(table.data["grid"]["formula"]).value(numbers))
    if TIMES in numbers:
        return several(table.row(row_id), column, numbers[TIMES])
    if text := Reading(table.row(row_id), column).text(numbers):
        return text
    raise RuleError(_("the formula has no value for those numbers"))
