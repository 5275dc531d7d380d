"""A formula that runs over a list, as in `sum(gear.weight x gear.count)`: one entry at a time."""

from collections import ChainMap
from collections.abc import Iterator
from itertools import accumulate

from gamerules.errors import RuleError
from gamerules.formula.syntax import Node
from gamerules.formula.values import Values, look_up
from gamerules.language import _

# No formula can spell this name.
_ENTRY = "#"
_EMPTY = {Node("constant", ""), Node("constant", "nothing")}


def lists_in(values: Values, *nodes: Node) -> set[str]:
    """Those whose entries are read. A pool is not run over, nor what `sum()` has taken whole."""
    found = set()
    for node in nodes:
        if node.kind == "name" and _is_list(name := str(node.value), values):
            starts = accumulate(name.split("."), "{}.{}".format)
            found.add(next(start for start in starts if _is_list(start, values)))
        elif node.kind != "dice" and not node.asks_of_several:
            # A test may only ask whether a list has something.
            found |= lists_in(values, *node.parts[node.kind == "if" :])
    return found


def tests_each_entry(node: Node, values: Values) -> bool:
    """Whether an `if` or a comparison reads one list in its first part and in another."""
    others = lists_in(values, *node.parts[1:])
    return bool(others) and _reads_entries(node.parts[0], others, values)


def _reads_entries(test: Node, lists: set[str], values: Values) -> bool:
    """`if(gear, …)` and `if(gear = "", …)` only ask whether there are any."""
    if test.kind in ("and", "or", "not") or not _EMPTY.isdisjoint(test.parts):
        return any(_reads_entries(part, lists, values) for part in test.parts)
    is_whole = test.kind == "name" and test.value in lists
    return not is_whole and not lists.isdisjoint(lists_in(values, test))


def for_each_entry(node: Node, lists: set[str], values: Values) -> Iterator[tuple[Node, Values]]:
    if len(lists) > 1:
        names = ", ".join(sorted(lists))
        raise RuleError(_("a formula runs over one list at a time, not {names}", names=names))
    (name,) = lists
    several = look_up(name, values, as_list=True)
    is_field = hasattr(several, "scopes")
    node = _of_one(node, name, f"{_ENTRY}.it" if is_field else _ENTRY)
    for entry in several.scopes.values() if is_field else several:
        yield node, ChainMap({_ENTRY: entry}, values)  # type: ignore[arg-type]


def _is_list(name: str, values: Values) -> bool:
    """A sheet's field of rows or entries is one too."""
    value = look_up(name, values, as_list=True)
    return type(value) is list or hasattr(value, "scopes")


def _of_one(node: Node, name: str, itself: str) -> Node:
    """The same formula, about one entry of the list."""
    if node.kind == "name" and f"{node.value}.".startswith(f"{name}."):
        column = str(node.value).removeprefix(name)
        return node._replace(value=_ENTRY + column if column else itself)
    if node.asks_of_several:
        return node
    return node._replace(parts=tuple(_of_one(part, name, itself) for part in node.parts))
