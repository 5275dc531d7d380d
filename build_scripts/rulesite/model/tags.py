"""Reads `reach, piercing` as a list."""

import re

# Not the comma in `1,000`, `thrown (20, 60)` or a link.
_TAG = re.compile(r"(?:\([^()]*\)|\[\[[^][]*]]|(?<=\d),(?=\d)|[^,;、，])+")
_WORD = re.compile(r"\b[^\W\d]{2,}\b")
_MOST_WORDS = 4


def tags_in(text: str) -> list[str]:
    """There are none in a sentence, whose commas only part its clauses."""
    tags = [tag for part in _TAG.findall(text) if (tag := part.strip())]
    is_long = any(len(_WORD.findall(tag.partition("(")[0])) > _MOST_WORDS for tag in tags)
    return [] if is_long or text.endswith(".") else tags
