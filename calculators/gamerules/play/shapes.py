"""What a saved state may hold. One shape checks a file, and bounds the field that edits it.

States are JSON. They name rows by id and may outlive them, so no shape looks at the rules.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gamerules.numbers import Number, Range, tidy

_ID_LENGTH = 200


def exact(stored: float) -> Number:
    """A stored number, to calculate with."""
    return tidy(Fraction(stored))


class Shape:
    def fits(self, value: Any) -> bool:
        raise NotImplementedError

    def inside(self, key: str) -> "Shape":
        raise KeyError(key)


class Flag(Shape):
    def fits(self, value: Any) -> bool:
        return isinstance(value, bool)


class Text(Shape):
    def __init__(self, length: int = _ID_LENGTH) -> None:
        self.length = length

    def fits(self, value: Any) -> bool:
        return isinstance(value, str) and len(value) <= self.length


class Amount(Shape):
    def __init__(
        self, low: Number, high: Number, step: Number = 1, *, optional: bool = False
    ) -> None:
        self.range = Range(low, high)
        self.step = step
        self.optional = optional

    def fits(self, value: Any) -> bool:
        if type(value) not in (int, float):
            return value is None and self.optional
        return self.range.holds(value) and not exact(value) % self.step


class ListOf(Shape):
    """A list. If its members are records, each has an `id` by which actions find it."""

    def __init__(self, member: Shape, most: int) -> None:
        self.member = member
        self.most = most

    def fits(self, value: Any) -> bool:
        if not isinstance(value, list) or len(value) > self.most:
            return False
        if not all(map(self.member.fits, value)):
            return False
        return not isinstance(self.member, Record) or len({m["id"] for m in value}) == len(value)

    def inside(self, key: str) -> Shape:
        return self.member


class ById(Shape):
    """Values by a row's id, or by any other short name."""

    def __init__(self, member: Shape, most: int = 200) -> None:
        self.member = member
        self.most = most

    def fits(self, value: Any) -> bool:
        if not isinstance(value, dict) or len(value) > self.most:
            return False
        return all(len(key) <= _ID_LENGTH and self.member.fits(v) for key, v in value.items())

    def inside(self, key: str) -> Shape:
        return self.member


class Record(Shape):
    def __init__(self, **members: Shape) -> None:
        self.members: Mapping[str, Shape] = members

    def fits(self, value: Any) -> bool:
        if not isinstance(value, dict) or value.keys() != self.members.keys():
            return False
        return all(shape.fits(value[key]) for key, shape in self.members.items())

    def inside(self, key: str) -> Shape:
        return self.members[key]


NAME = Text(60)
IDS = ListOf(Text(), 100)
