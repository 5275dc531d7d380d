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
_NUMBER = r"\d+(?:,\d\d\d)*"
_TERM = rf"(?:{_POOL}|{_NUMBER})(?!{_LETTER}|%|{_GOES_ON}|\s?[x×*]\s?[A-Z(])"
_NARROW = str.maketrans("＋－．，", "+-.,")
_NUMBER_FIRST = r"(?<![,−–])(?<![-+−–x×*/÷]\s)\d+\s?\+\s?"
_IN_TEXT = (
    rf"(?=[\ddDWｄＤкд])(?<!{_LETTER}|[./#-])(?:{_NUMBER_FIRST})?(?:{_POOL})"
    rf"(?:\s?[-+−–]\s?{_TERM}|\s?[x×*]\s?{_NUMBER}(?!{_GOES_ON}))*"
    # The first, as in `1d6 x 10gp`.
    rf"(?:\s?[x×*]\s?{_NUMBER}(?=[a-z]{{2,3}}\b)|(?!{_LETTER}|[%!]))"
)
_TIMES = r"\s?[xX×*÷]\s?"
_BRACKETS = r"\([dDW]?\d[-+−–x×*÷\d dDW]*\)"
# A number that has dice in brackets after it is their mean, as in `7 (2d6)`.
_NO_MEAN = rf"(?!\s?\((?:{_POOL}))"
_FACTOR = rf"(?:{_POOL}|{_NUMBER}){_NO_MEAN}(?!{_GOES_ON})(?:(?=[a-z]{{2,3}}\b)|(?!{_LETTER}))"
_MORE_AFTER = (
    rf"{_TIMES}(?:{_FACTOR}|{_BRACKETS})|\s?[-+−–]\s?(?:{_TERM}{_NO_MEAN}|(?<=\+\s){_BRACKETS})"
)
_MORE_BEFORE = (
    rf"(?<!{_LETTER}|[.,/'’\u202f#])(?:(?<!\d\s){_NUMBER}{_TIMES}|{_BRACKETS}(?:{_TIMES}|\s?\+\s?)"
    rf"|{_NUMBER_FIRST})$"
)
# A slash is never rolled: `1d8/20` may give a critical, and `1d6/2 levels` a rate.
_SCALED_AFTER = (
    r"(?:\s?\(\d+\))?(?:\s?(?:[×÷]|[xX](?![a-z]))|\s\*\s|\*[\w(]"
    rf"|\s?/\s?\d++(?![-–]\d|[dDW]){_NO_MEAN})"
)
_SCALED_BEFORE = r"(?:[×÷]\s?|(?<![^\W\d])[xX]\s?|\s\*\s|[\w)]\*|(?<![-+\w])\d+\s?/\s?)$"
# `Dagger (1d4) - 2 gp` may give a price, and `Claw (1d4) x 2` how many there are.
_AFTER_A_REMARK = r"\s?(?:[-+−–]\s?\d|[xX×*]\s?[2-4]\b)"
# Most rolls have none of these within reach, and need no closer look.
_ANY_SIGN = r"[×*÷/]|[xX](?![a-z])|\)\s?[-+−–]|\+\s?\("
_REACH = 40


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
    A text that is all one roll is no sentence. A product is found whole, or not at all.
    """
    if text.endswith("!") and (formula := _as_roll(text)) and formula.has_dice:
        yield 0, len(text), formula
        return
    text, done = text.translate(_NARROW), 0
    for found in re.finditer(_IN_TEXT, text):
        if found.start() >= done:
            start, end = found.span()
            is_whole = True
            if re.compile(_ANY_SIGN).search(text, max(start - _REACH, 0), end + _REACH):
                start, end = _widened(text, start, end, done)
                is_whole = not _is_part(text, start, end, done)
            if is_whole and (formula := _as_roll(text[start:end])):
                yield start, end, formula
            done = end


def names_dice(text: str) -> bool:
    """Whether or not they can be rolled as they stand."""
    return any(_as_roll(found[0]) for found in re.finditer(_IN_TEXT, text.translate(_NARROW)))


def _after(pattern: str, text: str, end: int) -> re.Match[str] | None:
    return re.compile(pattern).match(text, end)


def _before(pattern: str, text: str, start: int, done: int) -> re.Match[str] | None:
    """Nothing before `done` is looked at, since it belongs to an earlier roll."""
    return re.compile(pattern).search(text, max(start - _REACH, done), start)


def _widened(text: str, start: int, end: int, done: int) -> tuple[int, int]:
    """With all the arithmetic around it. Brackets come in only with something beyond them."""
    whole = start, end
    while True:
        if more := _after(_MORE_AFTER, text, end):
            whole = start, end = start, more.end()
        elif more := _before(_MORE_BEFORE, text, start, done):
            whole = start, end = more.start(), end
        elif _is_bracketed(text, start, end) and not _is_remark(text, start - 1, end + 1):
            start, end = start - 1, end + 1
        else:
            return whole


def _is_bracketed(text: str, start: int, end: int) -> bool:
    return text[start - 1 : start] == "(" and text[end : end + 1] == ")"


def _is_remark(text: str, start: int, end: int) -> bool:
    """Whether these brackets follow a word, and it is unclear what the figure after them is."""
    follows_word = _before(r"[^\WxX]\s?$|\w[xX]\s?$", text, start, 0)
    return bool(follows_word and _after(_AFTER_A_REMARK, text, end))


def _is_part(text: str, start: int, end: int, done: int) -> bool:
    """Whether it, or a bracket that holds it, is reckoned with something that cannot be rolled."""
    if _is_bracketed(text, start, end) and _is_remark(text, start - 1, end + 1):
        return not _after(rf"\s?\+\s?\d++(?!{_NO_MEAN})", text, end + 1)
    return any(
        _before(_SCALED_BEFORE, text, first, done) or _after(_SCALED_AFTER, text, last)
        for first, last in [(start, end), *_brackets_around(text, start, end)]
    )


def _brackets_around(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    opened = []
    for found in re.compile(r"[()]").finditer(text, max(start - _REACH, 0), end + _REACH):
        if found[0] == "(":
            opened.append(found.start())
        elif opened and (first := opened.pop()) < start and found.start() >= end:
            yield first, found.end()


# A book names the same few rolls thousands of times.
@lru_cache(maxsize=4096)
def _as_roll(text: str) -> Formula | None:
    with suppress(RuleError):
        formula = Formula(text)
        Evaluation({}).of(formula.tree)
        return formula
    return None
