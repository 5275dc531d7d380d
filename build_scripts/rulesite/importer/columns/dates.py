"""Turns back the ranges that a spreadsheet took for dates: `10-Sep` was typed as `9-10`."""

import re

# As spreadsheets shorten them in English, French, Spanish and German.
_SPELT = (
    "jan janv ene, feb févr, mar mars mär mrz, apr avr abr, may mai, jun juin, jul juil, "
    "aug août ago, sep sept, oct okt, nov, dec déc dic dez"
)
MONTHS = [names.split()[0] for names in _SPELT.split(", ")]
_NUMBERS = {name: at for at, names in enumerate(_SPELT.split(", "), 1) for name in names.split()}
_MONTH = rf"(?P<month>{'|'.join(_NUMBERS)})\.?"
_SPELLINGS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"(?P<other>\d\d?)(-|\. ?){_MONTH}",
        rf"{_MONTH}-(?P<other>\d\d?)",
        r"\d{4}-(?P<month>\d\d)-(?P<other>\d\d)",
    )
]


def as_range(text: str) -> str | None:
    """The range that would have become this date, whether days or months come first."""
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(text.lower()):
            ends = int(_NUMBERS.get(found["month"], found["month"])), int(found["other"])
            return f"{min(ends)}-{max(ends)}"
    return None
