"""Rolls a formula, and finds the ones that stand in a piece of text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TypedDict

from gamerules.dice.distribution import COMPARISONS
from gamerules.dice.rolling import Random, RolledPool
from gamerules.errors import RuleError
from gamerules.formula.arithmetic import numeric
from gamerules.formula.evaluation import Evaluation
from gamerules.formula.formula import Formula, finished
from gamerules.formula.values import Values, describe
from gamerules.numbers import plain

_POOL = (
    r"(?:\d*(?:(?:[dDWｄＤкд]|(?<=\d)[КД])(?:\d+|%)|dF))"
    r"(?:!(?=[kdr,.;)]|\s*[-+x×*]|\s[a-z])|[kd][hl]\d*|ro?(?:[<>]=?)?\d+)*"
    r"|\d+D(?=\s?[-+−–x×]\s?\d)|^\d+D$"
)
# The rest of a number that is not spelt as formulas are, such as `1.000` or `1 000`.
_GOES_ON = r"[.,/'’\u202f]\d|\s0\d\d\b"
# Chinese and Japanese put no space between a roll and the words around it.
_LETTER = r"[^\W\u3040-\u9fff]|[百千万億]"
_TERM = rf"(?:{_POOL}|\d+D|\d+(?:,\d\d\d)*)(?!{_LETTER}|%|{_GOES_ON}|\s?[x×*]\s?[A-Z(])"
_NARROW = str.maketrans("＋－．，", "+-.,")
_NUMBER_FIRST = r"(?<![,−–])(?<![-+−–x×*/]\s)\d+\s?\+\s?"
_IN_TEXT = (
    rf"(?=[\ddDWｄＤкд])(?<!{_LETTER}|[./#-])(?:{_NUMBER_FIRST})?(?:{_POOL})"
    rf"(?:\s?[-+−–]\s?{_TERM}|\s?[x×*]\s?\d+(?:,\d\d\d)*(?!{_GOES_ON}))*"
    # The first, as in `1d6 x 10gp`.
    rf"(?:\s?[x×*]\s?\d+(?:,\d\d\d)*(?=[a-z]{{2,3}}\b)|(?!{_LETTER}|[%!]))"
)


class Rolled(TypedDict):
    """`text` is the result as it reads. For a test, `compared` is what it came to: `17 >= 15`."""

    total: float
    text: str
    compared: str
    pools: list[RolledPool]


def roll(formula: Formula, values: Values, random: Random) -> Rolled:
    evaluation, tree, compared = Evaluation(values, random), formula.tree, ""
    if tree.kind in COMPARISONS:
        left, right = (evaluation.value(part) for part in tree.parts)
        result = evaluation.apply(tree.kind, left, right)
        compared = f"{describe(left)} {tree.kind} {describe(right)}"
    else:
        result = finished(numeric(evaluation.value(tree)))
    pools = evaluation.rolled
    return {"total": plain(result), "text": describe(result), "compared": compared, "pools": pools}


def dice_in(text: str) -> Iterator[tuple[int, int, Formula]]:
    """The start, end and formula of each roll in prose, such as `2d6 + 3`.

    Dice are passed over if a `!` after them could be an explosion, or the end of a sentence.
    A text that is all one roll is no sentence.
    """
    if text.endswith("!") and (formula := _as_roll(text)) and formula.has_dice:
        yield 0, len(text), formula
        return
    for found in re.finditer(_IN_TEXT, text.translate(_NARROW)):
        if formula := _as_roll(found[0]):
            yield found.start(), found.end(), formula


# A book names the same few rolls thousands of times.
@lru_cache(maxsize=4096)
def _as_roll(text: str) -> Formula | None:
    with suppress(RuleError):
        formula = Formula(text)
        Evaluation({}).of(formula.tree)
        return formula
    return None
