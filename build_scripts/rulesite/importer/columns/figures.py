"""Which cells are numbers and ranges.

`gamerules` does the reading. It trusts a column's declared type, so it would read the weapon
range `20/60` as a third; this module turns such look-alikes away first.
"""

import math
import re
from itertools import pairwise

from gamerules import Game, Range, RuleError
from gamerules.formula import Formula
from gamerules.formula.rolling import dice_in
from gamerules.numbers import Number, read_amount, read_range
from rulesite.model.bands import band_faults

_SLASHED = re.compile(r"(\d{1,9})/(\d{1,9})")
_SPAN = re.compile(r"(\d{1,9}) ?- ?(\d{1,9})")
_LISTED = re.compile(r"\d{1,3}(, ?\d{1,3})+")
# French, Spanish and German.
_RANGE_WORDS = {
    r"(?<=\d) (à|a|bis) (?=[-+]?\d+$)": " to ",
    r"(?<=\d) (ou|et|o|y|oder|und) (plus|más|mehr)$": " or more",
    r"(?<=\d) (ou|et|o|y|oder|und) (moins|menos|weniger)$": " or less",
}
FACES = (4, 6, 8, 10, 12, 20, 100)
_LARGEST_DENOMINATOR = 16


def is_pair(text: str) -> bool:
    """Whether a slash parts two figures, as in `20/60`, and is no fraction such as `1/2`."""
    found = _SLASHED.search(text)
    if not found:
        return False
    top, bottom = int(found[1]), int(found[2])
    return not (0 < top < bottom <= _LARGEST_DENOMINATOR and math.gcd(top, bottom) == 1)


def number_in(text: str, game: Game) -> Number | None:
    try:
        return read_amount(text, game.units)
    except RuleError:
        return None


def with_range_in_english(text: str) -> str:
    """YAML is the same in every language, and the page shows it in the site's."""
    if " " not in text:
        return text
    if (ends := re.findall(r"-?\d{1,9}", text))[1:] and int(ends[0]) > int(ends[1]) > 0:
        return text  # Odds, as `3 a 1`.
    for words, english in _RANGE_WORDS.items():
        text = re.sub(words, english, text)
    return text


def range_in(text: str) -> Range | None:
    ends = _SPAN.fullmatch(text)
    if ends and int(ends[1]) > int(ends[2]) and ends[2] not in ("00", "000"):
        return None  # A score or a code; or the 9-0 of a d10, which would be read as 0 to 9.
    try:
        return read_range(text)
    except RuleError:
        return None


def listed_rolls(texts: list[str]) -> dict[str, str]:
    """Rolls such as `1,2` and `11,12` as ranges, if the whole column then fits end to end."""
    spelt = {text: _run_in(text) or text for text in texts}
    bands = [band for figure in spelt.values() if (band := range_in(figure))]
    is_whole = all(end.denominator == 1 for band in bands for end in band if end is not None)
    fits = len(bands) == len(texts) > 1 and is_whole and not band_fault(bands)
    return spelt if fits and any(map(_run_in, texts)) else {}


def with_ten_for_zero(label: str, texts: list[str]) -> dict[str, str]:
    """A d10's rolls, if they end in `0` or `9-0` as the die is printed, and then fit it."""
    if not (texts and re.search(r"(?i)\b1?d10\b", label) and re.search(r"\b0$", texts[-1])):
        return {}
    spelt = {text: text for text in texts} | {texts[-1]: texts[-1][:-1] + "10"}
    bands = [band for figure in spelt.values() if (band := range_in(figure))]
    return spelt if len(bands) == len(texts) and die_for(bands) == "d10" else {}


def _run_in(text: str) -> str | None:
    if not _LISTED.fullmatch(text):
        return None
    rolls = [100 if part == "00" else int(part) for part in re.findall(r"\d+", text)]
    return f"{rolls[0]}-{rolls[-1]}" if all(b == a + 1 for a, b in pairwise(rolls)) else None


def die_for(bands: list[Range]) -> str:
    """The die whose every face, and no other number, has one of these bands."""
    ends = [end for band in bands for end in band if end is not None]
    is_closed = len(ends) == 2 * len(bands) > 0 and not band_fault(bands)
    return f"d{max(ends)}" if is_closed and min(ends) == 1 and max(ends) in FACES else ""


def band_fault(bands: list[Range], label: str = "") -> str | None:
    """The first overlap or gap, which `rulesite check` would report."""
    is_d66 = any(formula.text.lower() == "d66" for *_ends, formula in dice_in(label))
    for place, below, gap in band_faults(bands, Formula("d66").dice().ways if is_d66 else ()):
        return f"no row covers {gap}" if gap else f"'{bands[place]}' overlaps '{bands[below]}'"
    return None
