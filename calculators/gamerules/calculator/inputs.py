"""A calculator's inputs: what each accepts, and how typed text becomes its value."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from gamerules import limits
from gamerules.calculator.shapes import InputData
from gamerules.errors import AmbiguousError, InputError, LimitError, RuleError
from gamerules.formula.values import Choice, Faces
from gamerules.language import _
from gamerules.names import slug
from gamerules.numbers import (
    PLAIN_SIGNS,
    Number,
    Range,
    choice_id,
    is_same_name,
    read_amount,
    read_number,
    read_yes_no,
    show,
    tidy,
    without_unit,
)
from gamerules.tables import Book, Row

_OPTIONS_TO_LIST = 12


class Input:
    def __init__(self, game: Book, name: str, data: InputData) -> None:
        self.game = game
        self.name = name
        self.data = data
        self.label = data["label"]
        self.type = data["type"]
        self.default = data.get("default", "")
        self.optional = data.get("optional", False)
        self.is_list = data.get("list", False)
        self.mode = data.get("mode")
        self.only_for = data.get("only_for")

    @cached_property
    def range(self) -> Range:
        ends = (self.data.get("min"), self.data.get("max"))
        return Range(*(None if end is None else read_number(end) for end in ends))

    @cached_property
    def step(self) -> Number | None:
        step = self.data.get("step", "1")
        return None if step == "any" else read_number(step)

    @cached_property
    def _read(self) -> Callable[[str], Any]:
        """A form sends every field at each keystroke, and a build asks thousands of questions."""
        return lru_cache(maxsize=1024)(self._read_one)

    @cached_property
    def rows(self) -> dict[str, Row]:
        """The rows on offer, by id. A row that repeats another table's is offered once.

        Of different rows with one id, the last has it, and the others go by `table/id`.
        """
        tables = self.data.get("table", [])
        rows = [
            row
            for table in tables
            for row in self.game.table(table)
            if self.takes(row) and row.data.get("same_as", "").partition("/")[0] not in tables
        ]
        by_id = {row.id: row for row in rows}
        return {row.id if by_id[row.id] is row else row.ref: row for row in rows}

    @cached_property
    def options(self) -> dict[str, str]:
        """Each option's id and label. Rows of two tables with one name say which they are from."""
        if self.data.get("choices"):
            return {choice_id(choice): choice for choice in self.data["choices"]}
        tables = Counter(name for name, _table in {(r.name, r.table) for r in self.rows.values()})
        return {
            key: row.name if tables[row.name] == 1 else f"{row} ({row.table})"
            for key, row in self.rows.items()
        }

    def _multiples(self, span: Range) -> Sequence[int]:
        step = self.step or 1
        if span.low is None or span.high is None:
            return range(0)
        return range(-(-span.low // step), span.high // step + 1)

    def count_in(self, span: Range) -> int:
        """How many of this input's steps lie in a range; 0 if the range is open."""
        return len(self._multiples(span))

    def values_in(self, span: Range) -> Iterator[Number]:
        return (tidy(multiple * (self.step or 1)) for multiple in self._multiples(span))

    def takes(self, value: object) -> bool:
        """False for a row that lacks what `having` asks for."""
        having = self.data.get("having")
        return not having or not isinstance(value, Row) or value.has(having)

    def applies_to(self, row: Row | None) -> bool:
        """Whether the row has something in the column that `only_for` names."""
        return bool(row and self.only_for and row.has(self.only_for.partition(".")[2]))

    def spell(self, value: Any) -> str:
        """A value's plainest text, which `read` turns back into it."""
        if isinstance(value, list):
            text = ",".join(map(self.spell, value))
            return text.replace(",", ", ") if self._one_or_two(text) else text
        if isinstance(value, Row):
            return value.ref if value.ref in self.rows else value.id
        if isinstance(value, Fraction):
            decimal = str(float(value))
            return decimal if "e" not in decimal and Fraction(decimal) == value else str(value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "" if value is None else str(value)

    @property
    def accepts(self) -> str:
        """What to type, to follow the words "must be"."""
        if self.type == "yes-no":
            return _("yes or no")
        if self.type in ("row", "choice"):
            listed = ", ".join(list(self.options)[:_OPTIONS_TO_LIST])
            if (more := len(self.options) - _OPTIONS_TO_LIST) > 0:
                return _("one of {options}, and {count} more", options=listed, count=more)
            return _("one of {options}", options=listed)
        kind = _("a whole number") if self.step == 1 else _("a number")
        if None not in self.range:
            kind = _("{number} from {span}", number=kind, span=self.range)
        elif self.range != (None, None):
            kind = f"{kind}, {self.range}"
        if self.step in (1, None):
            return kind
        return _("{number}, in steps of {step}", number=kind, step=show(self.step or 1))

    def read(self, text: str) -> Any:
        """The value of typed text: a number, a row, a choice's id, a bool, a list or `None`."""
        text = text.strip()
        if not text and self.optional and not self.is_list:
            return None
        if not text and self.default in ("0", "no"):
            text = self.default
        try:
            return self._read_list(text) if self.is_list else self._read(text)
        except RuleError as error:
            fields = {"input": self.label, "wanted": self.accepts, "reason": error}
            if isinstance(error, AmbiguousError | LimitError):
                message = _("{input} must be {wanted} ({reason}).", **fields)
            elif self.is_list:
                message = _("Each of {input} must be {wanted}.", **fields)
            else:
                message = _("{input} must be {wanted}.", **fields)
            raise InputError(self.name, message) from None

    def _one_or_two(self, text: str) -> str | None:
        """The part of a list of numbers that could also be one: `1,250`, `2,5` or `1 1/2`."""
        pair = r"\d+(?:,\d{3}| 0\d\d)\b" if self.step == 1 else r"\d+(?:,\d+| 0\d\d| \d+/\d+)"
        is_of_numbers = self.type == "number" or (self.type == "roll" and self.step != 1)
        found = re.search(pair, text) if is_of_numbers else None
        return found[0] if found else None

    def _read_list(self, text: str) -> list[Any]:
        if self.type in ("row", "choice"):
            entries = re.split(r"[,;]", text)
        elif pair := self._one_or_two(text):
            raise AmbiguousError(_("'{text}' could be one number or two", text=pair))
        else:
            signed = re.sub(r"([-+])\s+", r"\1", text.translate(PLAIN_SIGNS))
            entries = re.split(r"[,;]|\s(?=[-+.\d])|(?<=\d)(?=[-+])", signed)
        entries = [entry.strip() for entry in entries if entry.strip()]
        if len(entries) > limits.LIST_ENTRIES:
            raise LimitError(_("a list has at most {most} entries", most=limits.LIST_ENTRIES))
        values = [self._read(entry) for entry in entries]
        return Faces(values) if self.type == "roll" else values

    def _read_one(self, text: str) -> Any:
        if self.type == "yes-no":
            return read_yes_no(text)
        if self.type in ("row", "choice"):
            return self._read_option(text)
        if self.type == "roll" and "+" in text.lstrip("+"):
            number = tidy(sum(read_number(die) for die in text.split("+")))
        elif self.type == "roll" and text == "00":
            number = 100  # As percentile dice show it.
        else:
            unit = self.data.get("unit", "")
            number = read_amount(without_unit(text, unit), self.game.units if unit else {})
        if not self.range.holds(number) or (self.step and number % self.step):
            raise RuleError("out of range")
        return number

    def _read_option(self, text: str) -> Row | Number | str | None:
        for key, choice in self.options.items() if self.type == "choice" else ():
            if text == key or is_same_name(text, choice):
                try:
                    return read_number(choice)
                except RuleError:
                    return Choice.of(key, choice)
        if row := self.rows.get(text) or self._row_named(text):
            return row
        if self.optional and slug(text) == "none":
            return None
        raise RuleError("not an option")

    def _row_named(self, text: str) -> Row | None:
        found = filter(
            None, (self.game.table(table).find(text) for table in self.data.get("table", []))
        )
        rows = (each for row in found for each in (row, row.twin) if each)
        offered = {self.spell(row): row for row in rows if self.rows.get(self.spell(row)) is row}
        # A name goes before another table's alias.
        keys = [key for key, row in offered.items() if is_same_name(row.name, text)] or [*offered]
        if len(keys) > 1:
            message = _(
                "'{text}' could mean {one} or {other}", text=text, one=keys[0], other=keys[1]
            )
            raise AmbiguousError(message, *keys)
        if keys:
            return offered[keys[0]]
        return next((self.rows.get(k) for k, label in self.options.items() if label == text), None)
