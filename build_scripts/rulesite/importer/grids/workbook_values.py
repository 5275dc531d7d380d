"""A workbook cell's value as text, with what its number format adds to its meaning."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction

from openpyxl.utils.escape import unescape

from gamerules.dice.distribution import COMPARISONS
from rulesite.importer.columns.dates import MONTHS

# Padding and colours, then quoted text, an escaped sign, a currency, and any other character.
_FORMAT_PART = re.compile(r'[_*].|\[[^$\]]*\]|"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(General|.)')
_TESTS = COMPARISONS | {"<>": COMPARISONS["!="]}
_CONDITION = re.compile(r"\[(<>|[<>]=?|=) ?(-?\d+(?:\.\d+)?)\]")


def is_blanked(value: object, number_format: str) -> bool:
    """A format has parts for positive and negative numbers, zero and text. All may be empty."""
    blanks = (";;;",) if isinstance(value, str) else (";", ";;", ";;;", ";;;@")
    return number_format.replace('""', "").replace(" ", "") in blanks


def shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float) and math.isfinite(value):
        return _number(value, number_format)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(" ", "seconds")
    if isinstance(value, date):
        return _date(value, re.sub(r"\[[^\]]*\]", "", number_format.lower()))
    return unescape(str(value))


def _date(day: date, number_format: str) -> str:
    """Spelt as Excel's own CSV would, so that `dates` mends ranges in both alike."""
    month = MONTHS[day.month - 1].title()
    if "y" not in number_format:
        if "/" in number_format and "mmm" not in number_format:
            ends = (day.day, day.month) if number_format[:1] == "d" else (day.month, day.day)
            return "/".join(map(str, ends))
        return f"{day.day}-{month}"
    return day.isoformat()[:10] if "d" in number_format else f"{month}-{day:%y}"


def _digits(number: float) -> str:
    # Fourteen figures hide binary noise such as 0.30000000000000004.
    return str(int(number)) if number == int(number) else f"{Decimal(f'{number:.14g}'):f}"


def _section_for(number: float, sections: list[str]) -> str:
    """Only a part of a format that has other words than the first adds to a number's meaning."""
    if len({*map(_words_in, sections)} - {""}) < 2:
        return sections[0]
    if not any(map(_CONDITION.search, sections)):
        return sections[number < 0]
    for section in sections:
        test = _CONDITION.search(section)
        if not test or _TESTS[test[1]](Fraction(str(number)), Fraction(test[2])):
            return section
    return ""


def _words_in(section: str) -> str:
    return "".join(filter(str.isalpha, "".join(re.findall(r'"([^"]*)"', section))))


def _number(number: float, number_format: str) -> str:
    if number_format == "General":
        return _digits(number)
    sections = number_format.split(";")
    section = _section_for(number, sections)
    if section != sections[0] and not _CONDITION.search(number_format):
        number = abs(number)  # Its words, such as `down`, stand for the sign.
    pattern = before = after = ""
    for *literals, code in _FORMAT_PART.findall(section):
        if code and code not in "$€£¥+ ":
            pattern += code
        elif pattern:
            after += "".join(literals) + code
        else:
            before += "".join(literals) + code
    if before and not pattern:  # Such as `Free`, in place of any figure.
        return before
    # Each comma after the digits counts in thousands.
    text = _digits(number / 1000 ** (len(pattern) - len(pattern.rstrip(","))))
    if "%" in pattern:
        text = _digits(number * 100) + "%"
    elif "/" in pattern and abs((part := Fraction(number).limit_denominator(16)) - number) < 1e-9:
        text = str(part) if abs(part) < 1 else text
    elif pattern in ("00", "000") and text.isdecimal():
        text = text.zfill(len(pattern))
    return (before.replace("+", "") if number <= 0 else before) + text + after
