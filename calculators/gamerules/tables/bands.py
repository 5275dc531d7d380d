"""The numbers that a column's cells stand for, and which row a number falls in."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from gamerules.errors import RuleError
from gamerules.numbers import Number, Range, read_range

Owner = TypeVar("Owner")

_FIGURE = r"[\d½¼¾⅓⅔]"
_WORDS_AROUND = r"(.*?)((?:(?<!\w)[-+−])?\d(?:.*\d)?(?:st|nd|rd|th)?\+?)(.*)"
# With these around it, a number is the very one that the row does not stand for.
_SHORT_OF = r"(?i)[<>]|\b(?:under|over|below|above|than|beyond)\b"


class Band(NamedTuple, Generic[Owner]):
    span: Range
    owner: Owner


def is_numbered(texts: Collection[str]) -> bool:
    """Whether most texts differ only in a number, even one that cannot be read, as `IV`."""
    shapes = Counter(re.sub(r"\d+(?:st|nd|rd|th)?|\b[IVX]+$", "#", text) for text in texts)
    return any("#" in shape and 2 * count > len(texts) for shape, count in shapes.items())


def bands_in_text(texts: Mapping[Owner, str]) -> list[Band[Owner]]:
    """Names that are numbers, as `1st` and `2-4` are, or all of one pattern, as `Level 3`.

    A few may have no number, as `Cantrip` has none.
    """
    figured = {owner: text for owner, text in texts.items() if re.search(_FIGURE, text)}
    texts = figured if 2 * len(figured) > len(texts) else {}
    with suppress(RuleError):
        return [Band(read_range(text), owner) for owner, text in texts.items()]
    parts = {owner: re.fullmatch(_WORDS_AROUND, text) for owner, text in texts.items()}
    patterns = {found and (found[1], found[3]) for found in parts.values()}
    with suppress(RuleError):
        if len(patterns) == 1 and not any(re.search(_SHORT_OF, each) for each in texts.values()):
            return [Band(read_range(found[2]), owner) for owner, found in parts.items() if found]
    return []


def owner_of(bands: Sequence[Band[Owner]], number: Number, nearest: str = "") -> Owner | None:
    """Whose band holds the number or, failing that, is nearest `below` or `above` it."""
    ordered = bands[::-1] if nearest == "below" else bands
    for span, owner in ordered:
        if span.holds(number):
            return _nearest_threshold(ordered, span, number) if None in span else owner
    gaps = []
    for span, owner in ordered if nearest else ():
        if nearest == "below" and span.high is not None and span.high < number:
            gaps.append((number - span.high, owner))
        elif nearest == "above" and span.low is not None and span.low > number:
            gaps.append((span.low - number, owner))
    return min(gaps, key=lambda gap: gap[0])[1] if gaps else None


def _nearest_threshold(bands: Sequence[Band[Owner]], like: Range, number: Number) -> Owner:
    """Of `1+`, `10+` and `15+`, 12 has reached the second, in whatever order they stand."""
    reached = [band for band in bands if band.span.holds(number)]
    if like.high is None:
        return max((b for b in reached if b.span.high is None), key=lambda b: b.span.low or 0).owner
    return min((b for b in reached if b.span.low is None), key=lambda b: b.span.high or 0).owner
