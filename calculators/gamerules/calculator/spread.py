"""The values that something can take, with their chances, as a player is shown them."""

from fractions import Fraction
from functools import reduce
from operator import add
from typing import Any, NamedTuple

from gamerules.calculator.outcomes import Found
from gamerules.calculator.shapes import Chart, Measures
from gamerules.calculator.working import chart_of
from gamerules.dice import Dice
from gamerules.formula import as_number, describe, is_number
from gamerules.language import _
from gamerules.numbers import Number, Range, percent, show

_MOST_BARS = 40
# An explosion's chart ends once what is left is this unlikely.
_TAIL = Fraction(1, 200)
# A total this unlikely is where an explosion was cut, and not where it ends.
_CUT = Fraction(1, 10**7)


class Spread(NamedTuple):
    chances: dict[Any, Number]
    is_cut: bool = False

    @property
    def is_of_numbers(self) -> bool:
        return all(map(is_number, self.chances))

    @property
    def mean(self) -> Number:
        """A test counts as 1 where it holds, so its mean is the chance that it does."""
        return sum(chance * as_number(value) for value, chance in self.chances.items())

    @property
    def span(self) -> Range:
        ends = (min(self.chances), max(self.chances))
        return Range(*(None if self.is_cut and self.chances[e] < _CUT else e for e in ends))

    @property
    def summary(self) -> Any:
        """The value if the dice cannot change it; else its span, or its likeliest value."""
        if len(self.chances) == 1:
            return next(iter(self.chances))
        if self.is_of_numbers:
            return str(self.span)
        likeliest = max(self.chances, key=self.chances.__getitem__)
        return f"{describe(likeliest)} ({percent(self.chances[likeliest])})"

    @property
    def measures(self) -> Measures:
        span = self.span
        low, high = (_("no limit") if end is None else show(end) for end in span)
        return {"mean": show(self.mean), "lowest": low, "highest": high, "span": str(span)}

    def chart(self, title: str) -> Chart:
        chart = chart_of(title, self._bars())
        if self.is_of_numbers:
            chart["measures"] = self.measures
        return chart

    def _bars(self) -> dict[str, Number]:
        if not self.is_of_numbers:
            return {describe(value): chance for value, chance in self.chances.items()}
        totals, span = sorted(self.chances), self.span
        under = self._tail(totals) if span.low is None else []
        over = self._tail(totals[::-1]) if span.high is None else []
        totals = totals[len(under) : len(totals) - len(over)]
        width = max(-(-len(totals) // _MOST_BARS), 1)
        groups = [totals[start : start + width] for start in range(0, len(totals), width)]
        labelled = [(Range(None, under[-1]), under)] if under else []
        labelled += [(Range(group[0], group[-1]), group) for group in groups]
        labelled += [(Range(over[-1], None), over)] if over else []
        return {str(ends): reduce(add, map(self.chances.__getitem__, ts)) for ends, ts in labelled}

    def _tail(self, totals: list[Number]) -> list[Number]:
        left: Number = _TAIL
        for at, total in enumerate(totals):
            if (left := left - self.chances[total]) < 0:
                return totals[:at]
        return []


def spread_of_dice(dice: Dice) -> Spread:
    return Spread(dict(dice.chances()), dice.is_cut)


def spread_of(found: list[Found]) -> Spread:
    if len(found) == 1 and not isinstance(found[0][1], (Dice, list)):
        only, value = found[0]
        return Spread({value: only.chance}, only.is_cut)
    # Adding fractions is slow, so those with one denominator are first added as whole numbers.
    tops: dict[tuple[Any, int], int] = {}
    is_cut = False
    for outcome, value in found:
        (top, bottom), was_cut = outcome.chance.as_integer_ratio(), outcome.is_cut
        if isinstance(value, Dice):
            shares: dict[Any, int] = value.ways
            bottom, was_cut = bottom * value.all_ways, was_cut or value.is_cut
        else:
            shares = {describe(value) if isinstance(value, list) else value: 1}
        is_cut |= was_cut
        for each, ways in shares.items():
            tops[each, bottom] = tops.get((each, bottom), 0) + top * ways
    chances: dict[Any, Number] = {}
    for (each, bottom), top in tops.items():
        chance = top if bottom == 1 else Fraction(top, bottom)
        chances[each] = chances[each] + chance if each in chances else chance
    return Spread(chances, is_cut)
