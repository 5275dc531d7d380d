"""The names that a calculator's formulas may use: its inputs, its steps and the game's tables."""

import re
from collections.abc import Iterator
from functools import cached_property

from gamerules.calculator.remembering import RememberingFormula
from gamerules.calculator.shapes import CalculatorData
from gamerules.formula import Formula
from gamerules.formula.syntax import Node
from gamerules.names import identifier
from gamerules.tables import Book, Table

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


class Scope:
    def __init__(self, book: Book, data: CalculatorData) -> None:
        self._book = book
        self._data = data
        labels = {identifier(spec["label"]): name for name, spec in data["inputs"].items()}
        self._own = {*data["inputs"], *(step["let"] for step in data["steps"])}
        self._spellings = book.spellings | labels | {name: name for name in self._own}
        self._formulas: dict[str, Formula] = {}

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {identifier(key): table for key, table in self._book.tables.items()}

    def formula(self, text: str) -> Formula:
        if text not in self._formulas:
            self._formulas[text] = RememberingFormula(text, self._spellings, self._book, self._own)
        return self._formulas[text]

    @cached_property
    def formulas(self) -> list[Formula]:
        """All that the steps and the results work out."""
        steps = (dict(step) for step in self._data["steps"])
        texts = [step.get(key) for step in steps for key in ("when", "formula", "by", "across")]
        texts += [result.get("formula", name) for name, result in self._data["results"].items()]
        texts += [text for step in self._data["steps"] for text in PLACEHOLDER.findall(step["say"])]
        texts += [self._data["solve"]["until"]] if "solve" in self._data else []
        return [self.formula(text) for text in texts if isinstance(text, str)]

    @cached_property
    def pools(self) -> set[str]:
        """The names that are asked about their dice, as in `count(roll = 6)`."""
        return {
            name
            for formula in self.formulas
            for node in formula.nodes()
            if node.asks_of_several
            for name in names_in(node)
        }


def names_in(node: Node) -> Iterator[str]:
    if node.kind == "name":
        yield str(node.value)
    for part in node.parts:
        yield from names_in(part)
