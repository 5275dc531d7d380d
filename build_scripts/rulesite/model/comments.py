"""Tells Markdown's comments and code from the rest."""

import re
from collections.abc import Callable

CODE_OR_COMMENT = (
    r"^[ \t]*(?P<fence>`{3,}|~{3,})(?s:.*?)^[ \t]*(?P=fence)"
    r"|(?P<ticks>`+)[^`\n]+(?P=ticks)"
    r"|(?P<comment><!--(?s:.*?)-->)"
)
_HOLDS_BLOCKS = re.compile(r"!!!|\?\?\?|=== |[-*+] |\d+\. ")
_LONGEST_BLOCK = 20_000
_TAB = 4


def is_indented_code(text: str, at: int) -> bool:
    """Whether the line at this place is indented further than its list, tab or admonition needs."""
    *above, own = text[max(at - _LONGEST_BLOCK, 0) : at + 1].expandtabs(_TAB).split("\n")
    depth = _depth(own)
    outer = (line for line in reversed(above) if line.strip() and _depth(line) < depth)
    opening = next(outer, "") if depth >= _TAB else own
    further = depth - _depth(opening)
    return further >= (2 * _TAB if _HOLDS_BLOCKS.match(opening.lstrip()) else _TAB)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def without_comments(text: str, left: Callable[[str], str] = lambda _comment: "") -> str:
    """`left` gives what stands in a comment's place."""
    if "<!--" not in text:
        return text

    def kept(found: re.Match[str]) -> str:
        is_comment = found["comment"] and not is_indented_code(text, found.start())
        return left(found[0]) if is_comment else found[0]

    return re.sub(CODE_OR_COMMENT, kept, text, flags=re.MULTILINE)


def without_long_comments(text: str) -> str:
    """Markdown would show one that spans paragraphs, or the items of a list."""
    return without_comments(text, lambda comment: "" if "\n" in comment else comment)
