"""Reads a cell that lists entries, such as a monster's attacks."""

import re
from collections.abc import Container, Sequence
from functools import partial

from gamerules import RuleError
from gamerules.formula import Formula
from gamerules.formula.rolling import dice_in
from gamerules.language import _
from gamerules.names import identifier

_NAME_AND_FIGURE = re.compile(r"(.+?):? ([-+d]?\d.*)")
_BRACKETED = re.compile(
    r"(?:^|[,;]? (?:or|and) |[,;] )([^(),;]+) \((?:[^\W\d]+ )*([-+d]?\d[^()]*)\)"
)
_MORE_AFTER_REMARK = re.compile(r"\)[,;] [^\W\d][^\d]* [-+]?\d")
_LEAD_IN = re.compile(r"^\*{2,3}(.+?)[.:]?\*{2,3}(.*)", re.MULTILINE)
# What follows `(1d4)` in `(1d4) x 2` may multiply it, or count the attacks.
_TIMES = re.compile(r"(?: ?[-+] ?\d+)?\)?(?: \* | ?(?:×|[xX](?![-a-z])))")
_TIMES_BEFORE = re.compile(r"(?:(?<![^\W\d])[xX]|×| \*) ?\(?$")
_WORD_AFTER = re.compile(r"\)? ?\+ ?(?:half )?([^\W\d]+)")
_WORD_BEFORE = re.compile(r"([^\W\d]+) ?\+ ?\(?$")
_PLUS = re.compile(r",? plus (\d+ \()?")


def entries_in(text: str, label: str, names: Container[str] = ()) -> list[Sequence[str]]:
    """Each one's name and figure: `Bite 1d6`, `Bite (1d6), Claw (1d4)` or `**Bite.** Does 1d6.`"""
    if text and not _BRACKETED.sub("", text):
        return _BRACKETED.findall(text)
    if leads := _LEAD_IN.findall(text):
        # Where a text says which figures are damage, its other dice are for something else.
        figure_in = partial(_labelled, label) if label.lower() in text.lower() else _first
        return [(name, figure) for name, rest in leads if (figure := figure_in(rest, names))]
    has_more = _MORE_AFTER_REMARK.search(text)
    if (found := _NAME_AND_FIGURE.fullmatch(text)) and not has_more:
        return [found.groups()]
    if has_more or any(dice_in(text)):
        raise _no_list(text)
    return [[text]]


def _no_list(text: str) -> RuleError:
    return RuleError(_("'{text}' is not a list such as Bite (1d6), Claw (1d4)", text=text))


def _first(text: str, names: Container[str]) -> str:
    return next((_whole(text, names, *found) for found in dice_in(text)), "")


def _whole(text: str, names: Container[str], start: int, end: int, figure: Formula | str) -> str:
    """The game's `names` tell `1d6 + Might`, of which dice are a part, from `1d6 + poison`."""
    beside = (_WORD_BEFORE.search(text, 0, start), _WORD_AFTER.match(text, end))
    is_summed = any(found and identifier(found[1]) in names for found in beside)
    if is_summed or _TIMES.match(text, end) or _TIMES_BEFORE.search(text, 0, start):
        raise _no_list(text.strip())
    return str(figure)


def _labelled(label: str, text: str, names: Container[str]) -> str:
    """The `2d6 + 1d4` of `7 (2d6) cold damage plus 2 (1d4) fire damage`, or a plain number."""
    ending = re.compile(rf"\)?(?: [^\W\d]+)? {re.escape(label)}", re.IGNORECASE)
    figures = [(start, end, str(dice)) for start, end, dice in dice_in(text)]
    for start, end, figure in figures:
        if (added := _WORD_AFTER.match(text, end)) and ending.match(text, added.end()):
            _whole(text, names, start, end, figure)
    figures += ((*found.span(), found[0]) for found in re.finditer(r"(?<![-+x] )\b\d+\b", text))
    parts, reached = list[str](), 0
    for start, end, figure in sorted(figures):
        if start >= reached and (found := ending.match(text, end)):
            if parts and not _PLUS.fullmatch(text, reached, start):
                break
            parts.append(_whole(text, names, start, end, figure))
            reached = found.end()
    # `Damage: 1d6`, or dice that stand first.
    lead = re.compile(rf"(?:^|{re.escape(label)}:?) \(?$", re.IGNORECASE)
    led = (_whole(text, names, *found) for found in dice_in(text) if lead.search(text, 0, found[0]))
    return " + ".join(parts) or next(led, "")
