"""A calculator's formulas meet the same few values again and again: in each outcome and answer."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from gamerules.formula import Formula, Values
from gamerules.tables import Book, Row, Table

_MOST_KEPT = 512
_ABSENT = ...
# Two equal values of one of these types are alike to any formula.
_PLAIN = {int, bool, Fraction, str, Row, Table, type(None), type(_ABSENT)}


class RememberingFormula(Formula):
    """`spellings` hold the calculator's own names, which are `own`."""

    def __init__(self, text: str, spellings: Mapping[str, str], book: Book, own: set[str]) -> None:
        super().__init__(text, spellings, book.units)
        roots = {name.partition(".")[0] for name in self.names}
        # A cell may be a formula of the game's numbers.
        self._read = [*roots] if roots == self.names else [*roots, *own & book.numbers.keys()]
        # An input or a step by itself, or its cell, is as soon read as remembered.
        self._alone = str(self.tree.value) if self.tree.kind == "name" and roots <= own else ""
        self._known: dict[tuple[object, ...], Any] = {}

    def value(self, values: Values) -> Any:
        if not self._alone:
            return self._remembered(Formula.value, values)
        alone = values.get(self._alone)
        return alone if type(alone) in (int, bool, str, Row) else Formula.value(self, values)

    def filled(self, values: Values) -> str:
        text: str = self._remembered(Formula.filled, values)
        return text

    def _remembered(self, work_out: Callable[[Formula, Values], Any], values: Values) -> Any:
        given = [values.get(name, _ABSENT) for name in self._read]
        if not _PLAIN.issuperset(kinds := [*map(type, given)]):
            return work_out(self, values)
        if (found := self._known.get(key := (work_out, *given, *kinds), _ABSENT)) is _ABSENT:
            if len(self._known) >= _MOST_KEPT:
                self._known.clear()
            found = self._known[key] = work_out(self, values)
        return found
