"""What a formula's signs and functions do to values that are worked out already."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from gamerules import limits
from gamerules.dice.distribution import COMPARISONS, Dice
from gamerules.errors import LimitError, RuleError
from gamerules.formula.values import as_name, describe, flattened
from gamerules.language import _
from gamerules.numbers import WORDS_FOR_NO, Number, is_same_name, tidy

# Room for the product of two numbers, which a later step may bring back down.
_MOST_ON_THE_WAY = 10 ** (2 * limits.NUMBER_DIGITS)


def _divide(top: Number, bottom: Number) -> Number:
    if bottom == 0:
        raise RuleError(_("it divides by zero"))
    return tidy(Fraction(top, bottom))


UNARY: dict[str, Callable[[Any], Number]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "abs": abs,
}
BINARY: dict[str, Callable[[Any, Any], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "min": min,
    "max": max,
    **COMPARISONS,
}


def numeric(value: object) -> Number | Dice:
    if value is None:
        return 0  # An empty cell, or no armor chosen, adds nothing.
    if isinstance(value, (int, Dice, Fraction)):
        return value
    if isinstance(value, list):
        raise RuleError(_("a list is not one number: use sum(), count(), min() or max()"))
    if isinstance(value, str) and value.lstrip("+-").isdecimal():
        raise RuleError(_("'{text}' is text: give its column 'type: number'", text=value))
    raise RuleError(_("'{text}' is not a number", text=describe(value)))


def bounded(number: Number, most: int = _MOST_ON_THE_WAY) -> Number:
    if abs(number.numerator) >= most or number.denominator >= most:
        raise LimitError(_("its value needs more than {most} digits", most=limits.NUMBER_DIGITS))
    return number


def is_no(value: object) -> bool:
    """As a switch that is off, or a choice or a cell such as `No` or `None`."""
    is_text = isinstance(value, str)
    return as_name(value).lower() in (*WORDS_FOR_NO, "none") if is_text else value is False


def truth(value: object) -> Dice | bool:
    return value.map(bool) if isinstance(value, Dice) else bool(value) and not is_no(value)


def are_names(left: object, right: object) -> bool:
    chosen = flattened((left, right))
    if any(isinstance(each, str) for each in chosen):
        return True
    return bool(chosen) and all(hasattr(side, "member") for side in chosen)


def is_same(left: object, right: object) -> bool:
    """Text against text, a number or a row. A list is whatever it holds."""
    for several, one in ((left, right), (right, left)):
        if type(several) is list and several:
            return any(is_same(each, one) for each in several)
    if isinstance(left, Dice) or isinstance(right, Dice):
        raise RuleError(_("dice cannot be compared with text"))
    for row, text in ((left, right), (right, left)):
        if isinstance(text, str) and hasattr(row, "answers_to") and row.answers_to(text):
            return True
        if text == "" and row in (None, []):
            return True
    # A choice answers to its id too.
    return left == right or is_same_name(as_name(left), as_name(right))
