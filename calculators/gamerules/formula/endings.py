"""What books print after a formula: a unit, `(max 20)`, `(min 1)` and `, rounded down`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gamerules.dice.distribution import COMPARISONS
from gamerules.errors import AmbiguousError, RuleError
from gamerules.formula.syntax import Node, Token
from gamerules.language import _
from gamerules.numbers import Number, read_number

TESTS = (*COMPARISONS, "chain", "and", "or", "not")
_ENDING = re.compile(
    r"(?:\(|, ?)(?P<bound>max|min)(?:imum|\.)? (?P<number>[-+−]?\d[\d,.]*)\)?$"
    r"|(?:\(|, ?| )round(?:ed)? (?P<way>down|up)\)?$",
    re.IGNORECASE,
)


class Ending(NamedTuple):
    """`function` does what the ending says: `(max 20)` is the `min` of a value and 20."""

    function: str
    number: Number | None = None
    text: str = ""

    def spelt(self, around: str) -> str:
        arguments = around if self.number is None else f"{around}, {self.number}"
        return f"{self.function}({arguments})"


def split_endings(text: str) -> tuple[str, list[Ending]]:
    endings: list[Ending] = []
    while found := _ENDING.search(text):
        rest = text[: found.start()].rstrip()
        if found["way"]:
            function, number = "floor" if found["way"].lower() == "down" else "ceil", None
        else:
            function = "min" if found["bound"].lower() == "max" else "max"
            number = read_number(found["number"])
        endings.insert(0, Ending(function, number, text[len(rest) :]))
        text = rest
    return text, endings


def ended(tree: Node, endings: Sequence[Ending]) -> Node:
    """A test has no size, so in `load > 2 tons` the ending is on what it is held against."""
    for ending in endings:
        if tree.kind in TESTS:
            *others, last = tree.parts
            is_idle = ending.function != "*" and last.kind == "constant"
            if tree.kind == "chain" or ending.function in ("min", "max") or is_idle:
                message = _("this ending cannot follow a test: work that part out in a step")
                raise RuleError(message)
            tree = tree._replace(parts=(*others, ended(last, [ending])))
        else:
            number = () if ending.number is None else (Node("constant", ending.number),)
            tree = Node(ending.function, parts=(tree, *number))
    return tree


def bound_inside(
    body: str, tree: Node, sign: Token, endings: list[Ending]
) -> tuple[Node, list[Ending]]:
    """The tree with a cap on its name, as in `14 + Dex (max 2)`, and the endings that are left.

    The cap is on the name where one on the whole would leave nothing to vary. After any other sum
    that ends in something variable, a bound in brackets could be on either.
    """
    bounds = [(at, each, each.number) for at, each in enumerate(endings) if each.number is not None]
    if not bounds or tree.kind not in ("+", "-", "*"):
        return tree, endings
    caps = (bound for bound in bounds if bound[1].function == "min")
    at, cap, most = next(caps, bounds[0])
    figure, other = sorted(tree.parts, key=lambda part: part.kind != "constant")
    is_capped_figure = figure.kind == "constant" and cap.function == "min" and tree.kind != "-"
    is_idle = is_far = False
    if is_capped_figure and not isinstance(figure.value, str) and figure.value >= most:
        # A penalty could bring `20 + Luck (max 18)` under its cap.
        is_idle = True
        is_far = figure is tree.parts[0] if tree.kind == "*" else figure.value >= 2 * most
    if is_far and other.kind == "name":
        floors = (n for n, each, least in bounds if each.function == "max" and least <= most)
        inside = max(at, *floors, 0) + 1
        return tree._replace(parts=(figure, ended(other, endings[:inside]))), endings[inside:]
    is_bracketed = endings[0].number is not None and endings[0].text.lstrip().startswith("(")
    if tree.kind == "*" or not _varies(tree.parts[1]) or not (is_bracketed or is_idle):
        return tree, endings
    last = body[sign.end :].strip()
    for ending in endings[: at + 1]:
        last = ending.spelt(last)
    whole = f"({body})" + "".join(each.text for each in endings)
    term = f"{body[: sign.end]} {last}" + "".join(each.text for each in endings[at + 1 :])
    message = _(
        "the bound could be on the whole or on its last part: write '{whole}' or '{term}'",
        whole=whole,
        term=term,
    )
    raise AmbiguousError(message, whole, term)


def _varies(node: Node) -> bool:
    return node.kind in ("name", "dice") or any(map(_varies, node.parts))
