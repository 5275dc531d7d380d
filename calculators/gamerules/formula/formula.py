"""A formula: parsed once, then worked out for any values."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gamerules import limits
from gamerules.dice.distribution import Dice, as_dice
from gamerules.errors import AmbiguousError, LimitError, RuleError
from gamerules.formula.arithmetic import bounded, numeric
from gamerules.formula.endings import Ending, bound_inside, ended, split_endings
from gamerules.formula.evaluation import Evaluation, Parsed
from gamerules.formula.figures import in_figures
from gamerules.formula.syntax import Node, Parser
from gamerules.formula.values import Values, is_number
from gamerules.language import _
from gamerules.numbers import Number, split_unit, tidy

_MOST = 10**limits.NUMBER_DIGITS
# Books write `0/1d6` for a success's loss and a failure's, and `1d8/19-20` for a critical's range.
_TWO_OUTCOMES = re.compile(r"\b(?:\d*[dD])?\d+/\d*[dD]\d+|[dD]\d+(?: ?[-+] ?\d+)?/\d\d[-–]\d\d\b")
# In `1/2 d6` and `level/2d6`, the dice are hardly meant as the divisor.
_DIVIDED_DICE = re.compile(r"(?:/ ?\d+ +|(?<=\S)/\d+)(?:[dD][\d(%]|D\b)")


class Formula(Parsed):
    """`names` are the values that it needs; `cap` is a `(max 20)` on the whole.

    It `ends_in_amount` if its last number has a unit that multiplies, as in `Might + 2 tons`.
    """

    def __init__(
        self,
        text: str,
        spellings: Mapping[str, str] | None = None,
        units: Mapping[str, Number] | None = None,
    ) -> None:
        if len(text) > limits.FORMULA_LENGTH:
            most = limits.FORMULA_LENGTH
            raise LimitError(_("a formula has at most {most} characters", most=most))
        if pair := _TWO_OUTCOMES.search(text):
            message = _(
                "'{text}' could be two outcomes; to divide, put spaces around /", text=pair[0]
            )
            raise AmbiguousError(message)
        if _DIVIDED_DICE.search(text):
            message = _("it is unclear what is divided: write as in (n / 2)d6, d6 / 2 or n / 2d6")
            raise AmbiguousError(message)
        self.text = text
        measured, endings = split_endings(text.rstrip())
        body, unit = split_unit(measured, units or {})
        parser = Parser(body, spellings or {})
        tree, sign = parser.parse(), parser.last_sign
        # A bound that follows a unit is on the whole.
        if sign and body == measured:
            tree, endings = bound_inside(body, tree, sign, endings)
        self.tree = ended(tree, endings if unit == 1 else [*endings, Ending("*", unit)])
        self.ends_in_amount = unit != 1 and body[-1].isdecimal()
        self.cap = next((each.number for each in endings if each.function == "min"), None)
        self.pieces = sorted(parser.pieces, key=lambda piece: (piece.start, -piece.end))
        self.names = frozenset([str(p.node.value) for p in self.pieces if p.kind == "name"])
        self.has_dice = parser.has_dice

    def nodes(self) -> Iterator[Node]:
        nodes = [self.tree]
        for node in nodes:
            nodes += node.parts
            yield node

    def value(self, values: Values) -> Any:
        """A number, `Dice`, yes or no, text or a row."""
        return finished(Evaluation(values).value(self.tree))

    def pool_or_value(self, values: Values) -> Any:
        """As `value`, but a pool stays one, so that it can be named."""
        return finished(Evaluation(values).of(self.tree))

    def number(self, **values: Number) -> Number:
        result = numeric(self.value(values))
        if isinstance(result, Dice):
            raise RuleError(_("'{text}' rolls dice where one number is needed", text=self.text))
        return result

    def dice(self, **values: Number) -> Dice:
        return as_dice(numeric(self.value(values)))

    def filled(self, values: Values) -> str:
        """The text with numbers in place of names: `5 x 4`."""
        return in_figures(self, values)

    def __str__(self) -> str:
        return self.text


def finished(result: Any) -> Any:
    if type(result) is int and -_MOST < result < _MOST:
        return result
    return tidy(bounded(result, _MOST)) if is_number(result) else result


def as_number(value: object) -> Number:
    """Dice count as their mean."""
    number = numeric(value)
    return number.mean if isinstance(number, Dice) else number


def best_of(formulas: Iterable[Formula], values: Values) -> Formula | None:
    """The highest of the alternatives that these values allow."""
    known = [formula for formula in formulas if formula.names <= values.keys()]
    return max(known, key=lambda formula: as_number(formula.value(values)), default=None)
