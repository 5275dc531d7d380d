"""Settles whether a table's commas and points mark decimals or thousands."""

import re
from collections.abc import Collection, Iterable
from decimal import Decimal

from rulesite.importer.cells import Dialect

_MARKED = re.compile(r"(?<!\d)\d+(?:[.,]\d+)+")
_WITH_UNIT = re.compile(r"(\d+(?:[.,]\d+)+)( ?[%€£]| [^\W\d]{1,3}\.?)")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_COMMA_STYLE = re.compile(r"\d+,\d+|[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_POINT_STYLE = re.compile(r"\d+\.\d+|[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_EXPONENT = re.compile(r"[-+]?\d(\.\d+)?E[-+]\d\d")  # As spreadsheets export it.
_SPACED = re.compile(r"[-+]?[1-9]\d{0,2}( \d{3})+(\.\d+)?")
_LIST = re.compile(r"\d{1,2}(,\d{1,2}){2,}")
_NEIGHBOURS = re.compile(r"(\d{1,2}),(\d{1,2})")


class Decimals:
    def __init__(self, cells: Iterable[str], dialect: Dialect, *, has_lists: bool = False) -> None:
        self._dialect, self._has_lists = dialect, has_lists
        texts = {text.lstrip("+-−") for text in cells}
        marked = {text for text in texts if _MARKED.fullmatch(text)}
        # A calibre such as `7.62 mm` is spelt alike everywhere, so for other columns a figure with
        # a unit only confirms what semicolons suggest.
        if dialect == "semicolons":
            marked |= {figure for figure in _amounts(texts) if "," in figure}
        self._marked = marked
        clear = [text for text in marked if not (_EITHER.fullmatch(text) or _could_be_two(text))]
        self._commas = any(map(_COMMA_STYLE.fullmatch, clear))
        self._points = any(map(_POINT_STYLE.fullmatch, clear))

    def within(self, column: Collection[str]) -> "Decimals":
        """With what a column's own figures say, though they have a unit, or are `5,6,8`."""
        own, has_lists = _amounts(column), any(map(_LIST.fullmatch, column))
        if not (own or has_lists):
            return self
        return Decimals(self._marked | own, self._dialect, has_lists=has_lists)

    def respell(self, text: str) -> str | None:
        """The text with plain numbers, or `None` if one of them could be read two ways."""
        if text.isdecimal():
            return text
        if any(map(self._is_doubtful, _MARKED.findall(text))):
            return None
        text = _MARKED.sub(lambda found: self._respell(found[0]), text)
        if _EXPONENT.fullmatch(text):
            return f"{Decimal(text).normalize():f}"
        return text.replace(" ", "") if _SPACED.fullmatch(text) else text

    def _is_doubtful(self, number: str) -> bool:
        if self._has_lists and self._dialect != "semicolons" and _NEIGHBOURS.fullmatch(number):
            return True
        if not _EITHER.fullmatch(number):
            return _could_be_two(number) and not self._commas and self._dialect != "semicolons"
        if self._dialect == "typed":  # Its numbers come with points; only its text is in doubt.
            return number.endswith("0") if "." in number else self._commas
        if self._commas != self._points:
            return False
        return self._commas or self._dialect == "semicolons" or bool(re.search(r"\.\d\d0", number))

    def _respell(self, number: str) -> str:
        is_either = _EITHER.fullmatch(number)
        has_commas = self._commas and self._dialect != "typed"
        if has_commas if is_either else _COMMA_STYLE.fullmatch(number):
            number = number.replace(".", "").replace(",", ".")
        elif _POINT_STYLE.fullmatch(number):
            number = number.replace(",", "")
        # 1.250 would be refused later, for being what was just settled.
        is_padded = "." in number and _EITHER.fullmatch(number)
        return number.rstrip("0").rstrip(".") if is_padded else number


def _amounts(texts: Iterable[str]) -> set[str]:
    return {found[1] for found in map(_WITH_UNIT.fullmatch, texts) if found}


def _could_be_two(text: str) -> bool:
    """`3,4` on a roll table means 3 or 4."""
    pair = _NEIGHBOURS.fullmatch(text)
    return pair is not None and int(pair[2]) == int(pair[1]) + 1
