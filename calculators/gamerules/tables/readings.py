"""My numbers: what a formula cell reads as for one player."""

from collections.abc import Callable, Mapping

from gamerules.errors import RuleError
from gamerules.formula import Formula, best_of
from gamerules.numbers import Number, Range, show, signed
from gamerules.tables.book import Book, Row, Table


class Reading:
    """A cell that depends on the player. Cells with equal `key` always read the same."""

    def __init__(self, row: Row, column: str) -> None:
        kind = row.table.columns[column]
        cell = row[column]
        self._formulas: list[Formula] = cell if isinstance(cell, list) else [cell] if cell else []
        self._best = bool(kind.get("best"))
        self.names = frozenset(name for formula in self._formulas for name in formula.names)
        # A lifting band's formula means nothing outside the band's own Strengths.
        self._bands: dict[str, Range] = {
            name: band for name in sorted(self.names) if isinstance(band := row.get(name), Range)
        }
        self._unit = f" {kind['unit']}" if "unit" in kind else ""
        texts = [
            *map(str, self._formulas),
            *(f"{low}..{high}" for low, high in self._bands.values()),
        ]
        self.key = "|".join(texts) + self._unit + ("|best" if self._best else "")

    def __bool__(self) -> bool:
        return bool(self.names)

    def text(self, mine: Mapping[str, Number]) -> str:
        """The cell in figures, or nothing if `mine` lacks a number that it needs."""
        if not all(name in mine and band.holds(mine[name]) for name, band in self._bands.items()):
            return ""
        try:
            known = [best_of(self._formulas, mine)] if self._best else self._formulas
            formulas = [each for each in known if each and each.names <= mine.keys()]
            if not formulas or len(formulas) < len(known):
                return ""
            if any(formula.has_dice for formula in formulas):
                return " / ".join(formula.filled(mine) for formula in formulas)
            numbers = [formula.number(**mine) for formula in formulas]
        except RuleError:
            return ""
        return signed(numbers[0]) if self._best else " / ".join(map(show, numbers)) + self._unit


def reader_of(table: Table) -> Callable[[Row, str], Reading]:
    """Gives cells that read alike one reading, since long tables repeat the same few formulas."""
    ranges = [key for key, column in table.columns.items() if column["type"] == "range"]
    known: dict[tuple[object, ...], Reading] = {}

    def reading(row: Row, column: str) -> Reading:
        bands = (str(row.texts(key)) for key in ranges) if ranges else ()
        if (same := (column, *row.texts(column), *bands)) not in known:
            known[same] = Reading(row, column)
        return known[same]

    return reading


def all_readings(game: Book) -> dict[str, Reading]:
    """Those of every cell that is shown, and depends on the player."""
    found: dict[str, Reading] = {}
    for table in game.tables.values():
        read, columns = reader_of(table), table.columns.items()
        keys = [
            k for k, each in columns if each["type"] == "formula" and each.get("show") != "never"
        ]
        readings = (read(row, key) for row in table for key in keys)
        found |= {reading.key: reading for reading in readings if reading}
    return found
