"""How titles, footnotes, headers and figures tend to look. Used only to find a file's layout."""

import re

from gamerules.numbers import PLAIN_SIGNS
from rulesite.importer.cells import Cells, is_dash

_FIGURE = re.compile(r"[-+<>≤≥$€£ ]*[.,]?(\d+(?!\d|st|nd|rd|th)|[½¼¾]|[dD]\d)|.*[+×*] ?\d")
_DIE = re.compile(r"\d?[dDкКдД](\d+|%)")
_ROLL = re.compile(r"\b(\d?d(\d+\b|%)|(roll|dice|die|total|level|rank|score)\b)", re.IGNORECASE)
_TAGS = re.compile(r"(\w+ )?(tags|traits|keywords|properties|qualities)", re.IGNORECASE)
_FIRST_ROLL = re.compile(r"0?[0-4](\D.*)?|11(\D.*)?")
_FOOTNOTE = re.compile(r"[*†‡§#¹²³⁴]|//|[\[(]\^?\w[\])]|(notes?|source|see|key)\b", re.IGNORECASE)
_MARKED = re.compile(r"[*†‡]+ |(note|source)s?: ", re.IGNORECASE)
_NO_FIGURE = re.compile(
    r"special|varies|variable|none|n/?a|nil|null|free|any|unknown|tbd|(see|as) .*|#.*|\W+", re.I
)
_HEADER_WORDS = re.compile(
    r"""(name|item|type|kind|class|category|weapon|armou?r|spell|skill|monster|creature|roll
    |result|effect|description|note|cost|price|weight|value|damage|range|level|rank|bonus|penalty
    |modifier|difficulty|duration|size|speed|school|condition|encounter|event|outcome|trait|term
    |meaning|ability|attribute|action|total|score|dice|die|protection|rarity|ac|hp|id)s?
    ([ ]\(.*\))?|\d?d(\d+|%)""",
    re.IGNORECASE | re.VERBOSE,
)


def is_figure(text: str) -> bool:
    return bool(_FIGURE.match(text.translate(PLAIN_SIGNS)))


def is_heading_text(text: str) -> bool:
    """Not a figure, nor what stands in for one."""
    return not (is_figure(text) or is_dash(text) or _NO_FIGURE.fullmatch(text))


def is_header_word(text: str) -> bool:
    return bool(_HEADER_WORDS.fullmatch(text))


def is_footnote(text: str) -> bool:
    return bool(_FOOTNOTE.match(text))


def is_title(text: str) -> bool:
    is_sentence = len(text) > 80 or text.count(" ") > 8 or (text.endswith(".") and " " in text)
    return not (is_sentence or is_footnote(text) or is_dash(text))


def figure_columns(cells: Cells, below: Cells) -> set[int]:
    """Where the row holds figures. The `d6` that heads a roll table is not one."""
    columns = {column for column, text in cells.items() if is_figure(text)}
    first = min(cells, default=0)
    heads_table = _DIE.fullmatch(cells.get(first, "")) and _FIRST_ROLL.fullmatch(
        below.get(first, "")
    )
    return columns - {first} if heads_table else columns


def is_split_footnote(cells: Cells) -> bool:
    """Whether commas have cut `* Heavy, and slow` into cells."""
    first, *rest = cells.values()
    is_unbroken = max(cells) - min(cells) == len(rest)
    return bool(_MARKED.match(first)) and is_unbroken and not any(map(is_figure, rest))


def counts_up(cells: Cells) -> bool:
    """Whether the row runs `Level, 1, 2, 3`, as the header of a grid does."""
    texts = [text for text in list(cells.values())[1:] if text.isdecimal() and len(text) < 5]
    numbers = list(map(int, texts))
    is_long = len(numbers) == len(cells) - 1 >= 2
    return is_long and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def is_dice(header: str) -> bool:
    return bool(_DIE.fullmatch(header))


def heads_tags(header: str) -> bool:
    return bool(_TAGS.fullmatch(header))


def heads_rolls(header: str) -> bool:
    return bool(_ROLL.search(header))
