"""One game: its tables, calculators and vocabulary, from checked data."""

from functools import cached_property
from typing import Any

from gamerules.calculator import Calculator
from gamerules.errors import RuleError
from gamerules.formula import Formula
from gamerules.inputs import Input
from gamerules.names import identifier
from gamerules.numbers import read_number
from gamerules.tables import Data, Row, Table


class Game:
    def __init__(self, data: Data) -> None:
        self.data = data
        self.id: str = data["id"]
        self.name: str = data["name"]
        self.numbers: Data = data["numbers"]
        self.units = {unit.lower(): read_number(size) for unit, size in data["units"].items()}
        self.tables = {key: Table(self, key, table) for key, table in data["tables"].items()}
        self.spellings = {
            identifier(spelling): key
            for key, number in self.numbers.items()
            for spelling in (*number.get("aliases", ()), number["label"])
        }
        self._formulas: dict[str, Formula] = {}

    @cached_property
    def calculators(self) -> dict[str, Calculator]:
        return {key: Calculator(self, key, data) for key, data in self.data["calculators"].items()}

    def number(self, name: str) -> Input:
        """What one of the game's numbers accepts."""
        return Input(self, name, {**self.numbers[name], "type": "number"})

    def table(self, table_id: str) -> Table:
        if table_id not in self.tables:
            raise RuleError(f"{self.name} has no table '{table_id}'")
        return self.tables[table_id]

    def row(self, ref: str) -> Row:
        """The row at `table/row`."""
        table, _, row = ref.partition("/")
        return self.table(table).row(row)

    def figure(self, ref: str) -> Any:
        """The `value` cell of the row at `table/row`, for tables of single figures."""
        return self.row(ref)["value"]

    def formula(self, text: str) -> Formula:
        """Parse a formula that may use this game's numbers and units."""
        if text not in self._formulas:
            self._formulas[text] = Formula(text, self.spellings, self.units)
        return self._formulas[text]
