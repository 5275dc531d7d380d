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
_CONDITION = re.compile(r"\[(<>|[<>]=?|=) ?(-?\d+(?:\.\d+)?)\]")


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


def _with_section(number: float, sections: list[str]) -> tuple[float, str]:
    """The part of a format that is for this number, and the number less a sign that it words."""
    if any(map(_CONDITION.search, sections)):
        for section in sections:
            test = _CONDITION.search(section)
            if not test or COMPARISONS[test[1].replace("<>", "!=")](
                Fraction(number), Fraction(test[2])
            ):
                return number, section
        return number, ""
    words = [re.findall(r'"([^"]*\w[^"]*)"', section) for section in sections[:2]]
    if number < 0 and words[-1] and words[0] != words[-1]:
        return number if "-" in sections[1] else -number, sections[1]
    return number, sections[0]


def _number(number: float, number_format: str) -> str:
    if number_format == "General":
        return _digits(number)
    number, section = _with_section(number, number_format.split(";"))
    pattern = before = after = ""
    for *literals, code in _FORMAT_PART.findall(section):
        if code and code not in "$€£¥+ ":
            pattern += code
        elif pattern:
            after += "".join(literals) + code
        else:
            before += "".join(literals) + code
    # Each comma after the digits counts in thousands.
    text = _digits(number / 1000 ** (len(pattern) - len(pattern.rstrip(","))))
    if "%" in pattern:
        text = _digits(number * 100) + "%"
    elif "/" in pattern and abs((part := Fraction(number).limit_denominator(16)) - number) < 1e-9:
        text = str(part) if abs(part) < 1 else text
    elif pattern in ("00", "000") and text.isdecimal():
        text = text.zfill(len(pattern))
    return (before.replace("+", "") if number <= 0 else before) + text + after
