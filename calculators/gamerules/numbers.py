"""Exact numbers and ranges, read as people type them and shown as people read them.

Showing follows the language. Reading never does, so nothing that is shown may be read back.
"""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category

from gamerules import limits
from gamerules.errors import AmbiguousError, LimitError, RuleError
from gamerules.language import _, spoken
from gamerules.names import signed_slug, slug

Number = int | Fraction

#: Typographic dashes, and the wide signs of East Asian keyboards, one letter for one.
PLAIN_SIGNS = str.maketrans("−‐‑‒–—―－＋＊／（），．＜＝＞％！～〜≦≧", "--------+*/(),.<=>%!~~≤≥")
_FRACTION_SIGNS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3"})
# Patterns are compiled on first use: a command that meets only whole numbers needs few of them.
_SPELLINGS = (
    (r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", ",", "."),
    (r"\d+\.?\d*|\.\d+", ",", "."),
    (r"\d*,\d+|[1-9]\d{0,2}(\.\d{3})+(,\d+)?", ".", ","),
    (r"[1-9]\d{0,2}( \d{3})+([.,]\d+)?", " ", ","),
)
_MIXED_FRACTION = r"(?:(\d+) )?(\d+)/(0*[1-9]\d*)"
# Nobody writes 1.25 as 1.250, yet half the world writes 1250 that way.
_AMBIGUOUS = r"[1-9]\d{0,2}\.\d\d0"
_MARKED_FIGURE = r"(?<![\d.,])(?:[1-9]\d{0,2}(,\d{3})+(\.\d+)?|\d*\.\d+)(?![.,]?\d)"
_ORDINAL = r"(?i)(?<=\d)(?:st|nd|rd|th)\b"
#: A text cell that holds one of these is as good as empty.
WORDS_FOR_NO = ("no", "non", "nein", "нет", "いいえ")
_YES_NO = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys((*WORDS_FOR_NO, "n", "false", "off", "0"), False),
}


def tidy(number: Number) -> Number:
    """A whole fraction as an int."""
    return number.numerator if number.denominator == 1 else number


def read_number(text: str) -> Number:
    """Read `12`, `+3`, `−2`, `3,5`, `1,250`, `1/2` or `3½`."""
    if text.isdecimal() and len(text) <= limits.NUMBER_DIGITS:
        return int(text)
    body = " ".join(text.translate(PLAIN_SIGNS).translate(_FRACTION_SIGNS).split())
    sign = -1 if body.startswith("-") else 1
    if body.startswith(("+", "-")):
        body = body[1:].lstrip()
    if sum(map(str.isdecimal, body)) > limits.NUMBER_DIGITS:
        raise LimitError(_("a number has at most {most} digits", most=limits.NUMBER_DIGITS))
    if body.isdecimal():
        return sign * int(body)
    if re.fullmatch(_AMBIGUOUS, body):
        one, other = body.replace(".", ""), f"{float(body):g}"
        message = _("'{text}' could mean {one} or {other}", text=text, one=one, other=other)
        raise AmbiguousError(message, one, other)
    if mixed := re.fullmatch(_MIXED_FRACTION, body):
        whole, top, bottom = (int(part) for part in mixed.groups("0"))
        return sign * tidy(whole + Fraction(top, bottom))
    for spelling, thousands, point in _SPELLINGS:
        if re.fullmatch(spelling, body):
            return sign * tidy(Fraction(body.replace(thousands, "").replace(point, ".")))
    raise RuleError(_("'{text}' is not a number", text=text))


def choice_id(text: str) -> str:
    """How links spell a choice. A number keeps its sign, which a slug would lose."""
    try:
        return str(plain(read_number(text)))
    except RuleError:
        return slug(text)


def _symbols_in(text: str) -> list[str]:
    letters = text.translate(PLAIN_SIGNS).replace("≥", ">=").replace("≤", "<=")
    return [c for c in letters if c != "+" and category(c) in ("So", "Sm")]


@lru_cache(maxsize=1024)
def is_same_name(one: str, other: str) -> bool:
    """Whether two texts are one number or one name, whatever their case and punctuation."""
    try:
        return read_number(one) == read_number(other)
    except RuleError:
        # `★` is not `★★★`, though `🔥 Fire` is `Fire`.
        marks = [_symbols_in(text) for text in (one, other)]
        is_marked_alike = marks[0] == marks[1] or (slug(one) and not all(marks))
        return signed_slug(one) == signed_slug(other) and bool(is_marked_alike)


def split_unit(text: str, units: Mapping[str, Number]) -> tuple[str, Number]:
    """Take a trailing unit off: `10 tons` gives `10` and the size of a ton."""
    lowered = text.lower().rstrip(". ")
    for unit, size in units.items():
        for ending in (unit, unit + "s"):
            rest = lowered.removesuffix(ending)
            # The `kg` of `item.kg` or `load_kg` is a part of a name.
            if rest and rest != lowered and not (rest[-1].isalpha() or rest[-1] in "._"):
                return text[: len(rest)].rstrip(), size
    return text, 1


def without_unit(text: str, unit: str) -> str:
    """Less the unit that its column or input has anyway: `25%`, `Cr250`."""
    # Under a unit of `d` for days, `d6` is still a die.
    if unit.lower() in ("", "d", "w") or text.isdecimal():
        return text
    unit = re.escape(unit)
    return re.sub(rf"(?i)^{unit} ?(?=\d)|(?<=[\d)½¼¾]) ?{unit}$", "", text, count=1)


def read_amount(text: str, units: Mapping[str, Number]) -> Number:
    """Read a number that may end in one of the game's units, or be a place such as `3rd`."""
    if text.isdecimal():
        return read_number(text)
    number, size = split_unit(text, units)
    return tidy(read_number(re.sub(_ORDINAL, "", number)) * size)


def read_yes_no(text: str) -> bool:
    if text.lower() not in _YES_NO:
        raise RuleError(_("'{text}' is neither yes nor no", text=text))
    return _YES_NO[text.lower()]


def is_yes(value: object) -> bool:
    """Whether it is anything but empty, 0 or a word for no."""
    return _YES_NO.get(str(value).lower(), bool(value))


def plain(number: Number) -> int | float:
    """The number as JSON holds it."""
    return number.numerator if number.denominator == 1 else float(number)


def show(number: Number) -> str:
    """`1,250` and `3.5`, or `1.250` and `3,5`; at most three decimals."""
    if type(number) is int and -1000 < number < 1000:
        return str(number)
    return _with_local_marks(in_english(number))


def in_english(number: Number) -> str:
    if number.denominator == 1:
        return f"{number.numerator:,}"
    rounded = f"{float(number):,.3f}".rstrip("0").rstrip(".")
    return f"{float(number):.3g}" if rounded in ("0", "-0") else rounded


def _with_local_marks(english: str) -> str:
    language = spoken()
    if language["thousands"] == "," and language["point"] == ".":
        return english
    return language["point"].join(
        part.replace(",", language["thousands"]) for part in english.split(".")
    )


def localised(written: str) -> str:
    """An author's number, range or formula, with the reader's marks in its figures."""
    if "." not in written and "," not in written:
        return written
    return re.sub(_MARKED_FIGURE, lambda figure: _with_local_marks(figure[0]), written)


def signed(number: Number) -> str:
    return show(number) if number < 0 else "+" + show(number)


def percent(chance: Number) -> str:
    """One decimal, and never 0% or 100% for something that is not certain."""
    top, bottom = chance.as_integer_ratio()
    text = str((top * 2000 + bottom) // (2 * bottom) / 10).removesuffix(".0")
    if text == "0" and top > 0:
        text = "<0.1"
    elif text == "100" and top < bottom:
        text = ">99.9"
    return spoken()["percent"].replace("{n}", _with_local_marks(text))


class Range(NamedTuple):
    """Both ends belong to the range; `None` is an open end."""

    low: Number | None
    high: Number | None

    def holds(self, number: Number) -> bool:
        return (self.low is None or self.low <= number) and (
            self.high is None or number <= self.high
        )

    def __str__(self) -> str:
        if self.low is None:
            return _("any number") if self.high is None else _("{n} or less", n=show(self.high))
        if self.high is None:
            return _("{n} or more", n=show(self.low))
        low, high = show(self.low), show(self.high)
        return low if self.low == self.high else _("{low} to {high}", low=low, high=high)


class Beyond(Range):
    """`<9` is shown as 8 or less, since most tables count in whole numbers, yet it holds 8.5."""

    def holds(self, number: Number) -> bool:
        return super().holds(math.floor(number) if self.low is None else math.ceil(number))


_END = r"([-+]?\d[\d,]*(?:\.\d+)?)"
_BETWEEN = rf"{_END} ?(?:-|~|to|through|\.\.) ?{_END}"
_AT_LEAST = (
    rf"{_END} ?(?:\+|(?:or|and) (?:more|better|higher|above|over|up))|(?:≥|>=|at least) ?{_END}"
)
_AT_MOST = (
    rf"{_END} ?(?:-|(?:or|and) (?:less|fewer|worse|lower|below|under))|(?:≤|<=|up to) ?{_END}"
)
_STRICT = r"([<>]) ?([-+]?\d+)"


def _read_high_end(text: str) -> Number:
    # Percentile dice print 100 as 00.
    return int("1" + text) if text in ("00", "000") else read_number(text)


def read_range(text: str) -> Range:
    """Read `9-10`, `-1 to -2`, `36+`, `8 or less`, `<9`, `96-00` or one number."""
    body = " ".join(re.sub(_ORDINAL, "", text).translate(PLAIN_SIGNS).lower().split())
    if ends := re.fullmatch(_BETWEEN, body):
        if ends[2] == "0" and re.fullmatch(r"[1-9]-0", body):
            message = _("'{text}' could end at 0 or at a d10's 10: write which", text=text)
            raise AmbiguousError(message)
        return Range(*sorted((read_number(ends[1]), _read_high_end(ends[2]))))
    if end := re.fullmatch(_AT_LEAST, body):
        return Range(read_number(end[1] or end[2]), None)
    if end := re.fullmatch(_AT_MOST, body):
        return Range(None, read_number(end[1] or end[2]))
    if end := re.fullmatch(_STRICT, body):
        bound = read_number(end[2])
        return Beyond(None, bound - 1) if end[1] == "<" else Beyond(bound + 1, None)
    if (pair := re.fullmatch(r"([2-9]|\d\d)/(\d\d?)", body)) and int(pair[1]) + 1 == int(pair[2]):
        message = _("'{text}' could be a fraction or two numbers: write which", text=text)
        raise AmbiguousError(message)
    try:
        only = _read_high_end(body)
    except RuleError:
        raise RuleError(_("'{text}' is not a range", text=text)) from None
    return Range(only, only)
