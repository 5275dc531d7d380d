"""Exact odds: the totals that dice can show, and in how many ways."""

import math
import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NotRequired, TypedDict

from gamerules import limits
from gamerules.dice.packed import digit_width, pack, unpack
from gamerules.errors import LimitError
from gamerules.language import _
from gamerules.numbers import Number, Range, plain, show, tidy

COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


class Dice:
    """An immutable distribution. `ways` maps each total, lowest first, to its count.

    `is_cut` if an explosion could carry on past the totals listed.
    """

    __slots__ = ("all_ways", "is_cut", "ways")

    def __init__(self, ways: Mapping[Number, int] | Mapping[int, int], is_cut: bool = False):
        self.ways: dict[Number, int] = dict(sorted(ways.items()))
        self.all_ways = sum(ways.values())
        self.is_cut = is_cut

    def __str__(self) -> str:
        return str(self.span)

    @property
    def span(self) -> Range:
        return Range(self.lowest, None if self.is_cut else self.highest)

    @property
    def lowest(self) -> Number:
        return next(iter(self.ways))

    @property
    def highest(self) -> Number:
        return next(reversed(self.ways))

    @property
    def mean(self) -> Number:
        mean = Fraction(sum(t * ways for t, ways in self.ways.items()), self.all_ways)
        # What was cut from an explosion must not leave 21 as 20.999999999, to be rounded down.
        is_whole = self.is_cut and not self.is_test and round(mean, 6).denominator == 1
        return round(mean) if is_whole else tidy(mean)

    @property
    def is_test(self) -> bool:
        """Whether the outcomes are yes and no."""
        return all(isinstance(total, bool) for total in self.ways)

    def chances(self) -> dict[Number, Fraction]:
        return {total: Fraction(ways, self.all_ways) for total, ways in self.ways.items()}

    def chance(self, test: Callable[[Number], bool]) -> Fraction:
        """The chance of a total that passes the test."""
        return Fraction(sum(w for total, w in self.ways.items() if test(total)), self.all_ways)

    def chance_to_beat(self, other: "Dice", by: Number = 1) -> Fraction:
        """The chance that this total exceeds the other's by `by` or more."""
        wins = self._ways_above(other, by, bisect_right)
        return Fraction(wins, self.all_ways * other.all_ways)

    def _ways_above(self, other: "Dice", by: Number, bisect: Callable[..., int]) -> int:
        totals = list(other.ways)
        under = [0, *accumulate(other.ways.values())]
        return sum([ways * under[bisect(totals, total - by)] for total, ways in self.ways.items()])

    def compare(self, sign: str, other: "Dice") -> "Dice":
        """Yes or no: whether this total stands to the other's as the sign says."""
        pairs = self.all_ways * other.all_ways
        above, not_below = (self._ways_above(other, 0, way) for way in (bisect_left, bisect_right))
        by_margin = {-1: pairs - not_below, 0: not_below - above, 1: above}
        holds = sum(ways for margin, ways in by_margin.items() if COMPARISONS[sign](margin, 0))
        tests: dict[int, int] = {False: pairs - holds, True: holds}
        return Dice({test: ways for test, ways in tests.items() if ways})

    def map(self, change: Callable[[Number], Number]) -> "Dice":
        changed: dict[Number, int] = {}
        for total, ways in self.ways.items():
            outcome = change(total)
            changed[outcome] = changed.get(outcome, 0) + ways
        return Dice(changed, self.is_cut)

    def then(self, follow: Callable[[Number], "Dice | Number"]) -> "Dice":
        """The outcomes of a second roll that depends on this one's total."""
        # The highest first: if a roll is past the limits, it is likely to be that one.
        seconds = [(ways, as_dice(follow(total))) for total, ways in reversed(self.ways.items())]
        common = math.lcm(*[second.all_ways for _ways, second in seconds])
        mixed: dict[Number, int] = {}
        for ways, second in seconds:
            share = ways * common // second.all_ways
            for total, their_ways in second.ways.items():
                mixed[total] = mixed.get(total, 0) + share * their_ways
        return Dice(mixed, self.is_cut or any(second.is_cut for _ways, second in seconds))

    def combine(self, other: "Dice | Number", how: Callable[[Number, Number], Number]) -> "Dice":
        """The outcomes of `how(this total, the other)`, the two rolled apart."""
        theirs = as_dice(other)
        check_pairs(len(self.ways) * len(theirs.ways))
        combined: dict[Number, int] = {}
        for total, ways in self.ways.items():
            for their_total, their_ways in theirs.ways.items():
                outcome = how(total, their_total)
                combined[outcome] = combined.get(outcome, 0) + ways * their_ways
        return Dice(combined, self.is_cut or theirs.is_cut)

    def better(self, other: "Dice", pick: Callable[..., Number]) -> "Dice":
        """The `max` or the `min` of two rolls, from the ways that neither goes past each total."""
        picked: dict[Number, int] = {}
        mine = theirs = 0
        for total in sorted(self.ways.keys() | other.ways.keys(), reverse=pick is min):
            before = mine * theirs
            mine, theirs = mine + self.ways.get(total, 0), theirs + other.ways.get(total, 0)
            if mine * theirs:
                picked[total] = mine * theirs - before
        return Dice(picked, self.is_cut or other.is_cut)

    def __add__(self, other: "Dice | Number") -> "Dice":
        theirs = as_dice(other)
        if len(theirs.ways) == 1 or not (self._is_dense and theirs._is_dense):
            return self.combine(theirs, operator.add)
        check_pairs(len(self.ways) * len(theirs.ways))
        width = digit_width(self.all_ways * theirs.all_ways)
        product = self.packed(width) * theirs.packed(width)
        lowest = int(self.lowest + theirs.lowest)
        return Dice(unpack(product, width, lowest), self.is_cut or theirs.is_cut)

    def __neg__(self) -> "Dice":
        return Dice({-total: ways for total, ways in self.ways.items()}, self.is_cut)

    def __sub__(self, other: "Dice | Number") -> "Dice":
        return self + -as_dice(other)

    @property
    def _is_dense(self) -> bool:
        """Whether the totals are whole numbers with few gaps."""
        is_whole = all(isinstance(total, int) for total in self.ways)
        return is_whole and self.highest - self.lowest < 2 * len(self.ways)

    def packed(self, width: int) -> int:
        """The counts of whole totals, from the lowest."""
        totals = range(int(self.lowest), int(self.highest) + 1)
        return pack([self.ways.get(total, 0) for total in totals], width)


def check_pairs(pairs: int) -> None:
    if pairs > limits.DICE_PAIRS:
        most = show(limits.DICE_PAIRS)
        raise LimitError(_("these dice have more than {most} pairs of totals", most=most))


def as_dice(value: Dice | Number) -> Dice:
    return value if isinstance(value, Dice) else Dice({value: 1})


class Rollable(TypedDict):
    """Totals for the page to draw from, each as likely as its share of `ways`.

    With `count`, they are one die's faces, and that many are drawn to make a list.
    """

    dice: str
    count: NotRequired[int]
    totals: list[float]
    ways: list[float]


def rollable(label: str, dice: Dice) -> Rollable:
    most = max(dice.ways.values())
    # Counts past what JSON holds exactly are scaled down.
    ways = [count if most < 2**53 else count / most for count in dice.ways.values()]
    return {"dice": label, "totals": [plain(total) for total in dice.ways], "ways": ways}
