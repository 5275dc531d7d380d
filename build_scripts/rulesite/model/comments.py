"""Finds the comments in Markdown, outside its code."""

import re

CODE_OR_COMMENT = (
    r"^[ \t]*(?P<fence>`{3,}|~{3,})(?s:.*?)^[ \t]*(?P=fence)"
    r"|(?P<ticks>`+)[^`\n]+(?P=ticks)"
    r"|(?P<comment><!--(?s:.*?)-->)"
)


def without_comments(text: str, holding: str = "") -> str:
    """All of them, or those that hold some text."""
    if "<!--" not in text:
        return text

    def kept(found: re.Match[str]) -> str:
        return "" if found["comment"] and holding in found["comment"] else found[0]

    return re.sub(CODE_OR_COMMENT, kept, text, flags=re.MULTILINE)
