"""Long text, as the Markdown of a `markdown` cell and as plain words."""

import re
from collections.abc import Iterable
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulesite import limits
from rulesite.importer.cells import LIST_ITEM
from rulesite.model.comments import CODE_OR_COMMENT

_INLINE = MarkdownIt("commonmark", {"html": True})
_HAS_MARKUP = re.compile(r"[*_`\\<&\[]")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(b|i|u|em|strong)>", re.IGNORECASE)
_TIMES_SIGN = re.compile(r"(?<=[^\W_]|\))\*(?=[^\W_]|\()")
_TABLE_RULE = re.compile(r"^(?=.*\|)[ :|]*-[-: |]*$", re.MULTILINE)
_FULL_LINE = 50
# Obsidian's start with `%%`, which is also a percentile die.
_PERCENTILE = r"\b\d*[dDW]%%|\b[Rr]oll %%(?=[.,]| on | again)|[|(] *%% *(?=[|)])"
_COMMENT = re.compile(rf"{CODE_OR_COMMENT}|{_PERCENTILE}|(?P<note>%%(?s:.*?)%%)", re.MULTILINE)


def uncommented(text: str, *, keep_lines: bool = False) -> str:
    def kept(found: re.Match[str]) -> str:
        if not (found["comment"] or found["note"]):
            return found[0]
        return "\n" * found[0].count("\n") if keep_lines else ""

    return _COMMENT.sub(kept, text) if "<!--" in text or "%%" in text else text


def needs_markdown(text: str) -> bool:
    """Whether a plain cell could not show this text."""
    has_blocks = "\n" in text and ("\n\n" in text or bool(_TABLE_RULE.search(text)))
    return has_blocks or len(text) > limits.CELL_LENGTH


def as_markdown(text: str) -> str:
    """Text typed in a cell or a string: its line breaks and the stars of `2*Str*3` are meant."""
    lines = _TIMES_SIGN.sub(r"\\*", _BREAK.sub("  \n", text)).split("\n")
    ended = [line + "  " if _breaks(line, after) else line for line, after in pairwise(lines)]
    return "\n".join([*ended, lines[-1]])


def _breaks(line: str, after: str) -> bool:
    """Whether a line was ended on purpose, and not wrapped, where Markdown would run it on."""
    if not (line and after) or "|" in line or line.startswith("#") or line.endswith((" ", "\\")):
        return False
    return not LIST_ITEM.match(after) and (len(line) < _FULL_LINE or line[-1] in ".:!?)*")


def join_paragraphs(paragraphs: Iterable[str]) -> str:
    """The lines of one table or list often come as a paragraph each."""
    parts: list[str] = []
    for paragraph in filter(None, paragraphs):
        if parts:
            last = parts[-1].rpartition("\n")[2]
            is_table = last.startswith("|") and paragraph.startswith("|")
            is_list = LIST_ITEM.match(last) and LIST_ITEM.match(paragraph)
            parts.append("\n" if is_table or is_list else "\n\n")
        parts.append(paragraph)
    return "".join(parts)


def plain(markdown: str) -> str:
    """A line of Markdown without its emphasis, or the addresses of its links."""
    if not _HAS_MARKUP.search(markdown):
        return markdown
    (line,) = _INLINE.parseInline(_TIMES_SIGN.sub(r"\\*", markdown))
    return "".join(map(_words, line.children or ()))


def _words(token: Token) -> str:
    if token.type.endswith("break") or _BREAK.fullmatch(token.content):
        return "\n"
    return (
        "" if token.type == "html_inline" and _STYLE_TAG.fullmatch(token.content) else token.content
    )
