"""Finds the comments in Markdown.

An indented one counts too. It may be an example of code, but only the renderer could tell, and to
lose an example is better than to publish a secret.
"""

import re
from collections.abc import Callable

CODE_OR_COMMENT = (
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})(?s:.*?)^[ \t>]*(?P=fence)"
    r"|(?P<ticks>`+)[^`\n]+(?P=ticks)"
    r"|(?P<comment><!--(?s:.*?)-->)"
)
_SCRIPT = r"^<script\b(?s:.*?)</script>"


def without_comments(text: str, left: Callable[[str], str] = lambda _comment: "") -> str:
    """`left` gives what stands in a comment's place."""
    if "<!--" not in text:
        return text

    def kept(found: re.Match[str]) -> str:
        return left(found[0]) if found["comment"] else found[0]

    return re.sub(f"{CODE_OR_COMMENT}|{_SCRIPT}", kept, text, flags=re.MULTILINE)


def without_inner_comments(text: str) -> str:
    """Markdown may show any but one that is a whole line. A blog needs its `<!-- more -->`."""
    if "<!--" not in text:
        return text
    whole_lines = re.findall(r"(?m)^ {0,3}(<!--.*-->)[ \t]*$", text)
    harmless = {"<!-- more -->", *whole_lines}
    marked = without_comments(text, lambda comment: comment if comment in harmless else "\0")
    # Two spaces before one would be a line break, and an empty line would part a paragraph.
    return re.sub(r"(?m)^[ \t>]+\0[ \t]*\n|(?<=\S )[ \t]+\0$|\0", "", marked)
