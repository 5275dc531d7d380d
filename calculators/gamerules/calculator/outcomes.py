"""Follows each way that a calculator's dice can fall, so that a roll used twice is one roll."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any

from gamerules import limits
from gamerules.dice import Dice
from gamerules.dice.odds import odds_given
from gamerules.errors import LimitError
from gamerules.formula import Values
from gamerules.formula.values import Undecided
from gamerules.language import _
from gamerules.numbers import Number, show


class Outcome:
    """`is_cut` if an explosion on the way was cut short."""

    # Each step makes one for each outcome, and a named tuple takes twice as long to make.
    __slots__ = ("chance", "is_cut", "values")

    def __init__(self, chance: Number, values: dict[str, Any], is_cut: bool = False) -> None:
        self.chance, self.values, self.is_cut = chance, values, is_cut

    def having(self, name: str, value: Any) -> "Outcome":
        return Outcome(self.chance, {**self.values, name: value}, self.is_cut)

    def split(self, name: str, dice: Dice, keep: Callable[[Number], Any]) -> Iterator["Outcome"]:
        """One outcome for each total, which `keep` turns into the value of `name`."""
        top, bottom = self.chance.numerator, self.chance.denominator * dice.all_ways
        for total, ways in dice.ways.items():
            chance = Fraction(top * ways, bottom)
            yield Outcome(chance, {**self.values, name: keep(total)}, self.is_cut or dice.is_cut)


Found = tuple[Outcome, Any]


def across(outcomes: Iterable[Outcome], work_out: Callable[[Values], Any]) -> list[Found]:
    """A value in each outcome. One that rests on a new question of a named pool is split by it."""
    found: list[Found] = []
    for outcome in outcomes:
        try:
            found.append((outcome, work_out(outcome.values)))
        except Undecided as asked:
            found += across(_decided(outcome, asked), work_out)
            _check_count(len(found))
    return found


def _decided(outcome: Outcome, asked: Undecided) -> Iterator[Outcome]:
    (pool, key), question = asked.named, asked.question
    known = outcome.values.get(key, {})
    dice = odds_given(pool, question, known)
    return outcome.split(key, dice, lambda answer: {**known, question: answer})


def assigned(name: str, found: Iterable[Found]) -> list[Outcome]:
    """Give each outcome its value; dice split it into one outcome for each total."""
    outcomes: list[Outcome] = []
    for outcome, value in found:
        if isinstance(value, Dice):
            outcomes += outcome.split(name, value, lambda total: total)
            _check_count(len(outcomes))
        else:
            outcomes.append(outcome.having(name, value))
    return outcomes


def _check_count(outcomes: int) -> None:
    if outcomes > limits.OUTCOMES:
        most = show(limits.OUTCOMES)
        raise LimitError(_("the dice can fall in more than {most} ways", most=most))
