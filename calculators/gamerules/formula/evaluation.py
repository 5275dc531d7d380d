"""Works a formula's tree out: exactly, with dice as their odds, or by rolling them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial, reduce
from typing import Any

from gamerules.dice.distribution import COMPARISONS, Dice, as_dice, check_pairs
from gamerules.dice.odds import odds
from gamerules.dice.pools import TOTAL, Modifier, Pool, Question, Test, check_face, checked_pool
from gamerules.dice.rolling import Random, RolledPool, ask_rolled, roll_pool
from gamerules.errors import RuleError
from gamerules.formula.arithmetic import (
    BINARY,
    UNARY,
    are_names,
    bounded,
    is_no,
    is_same,
    numeric,
    truth,
)
from gamerules.formula.entries import for_each_entry, lists_in, tests_each_entry
from gamerules.formula.syntax import Node, Piece
from gamerules.formula.values import Faces, NamedPool, Undecided, Values, flattened, look_up
from gamerules.language import _
from gamerules.numbers import Number

_SIGNS = BINARY.keys() - {"min", "max"}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}


class Parsed:
    """A formula as evaluation needs it: a cell may hold one."""

    text: str
    tree: Node
    pieces: list[Piece]
    has_dice: bool


class Thrown:
    """A pool that this evaluation has rolled."""

    def __init__(self, pool: Pool, rolled: RolledPool) -> None:
        self.pool, self.rolled = pool, rolled


_POOLS = (Pool, NamedPool, Thrown, Faces)


class Evaluation:
    """One working-out. With `random` it rolls its dice, and lists them in `rolled`.

    All its dice share one allowance of work, so that it ends soon.
    """

    def __init__(self, values: Values, random: Random | None = None) -> None:
        self.rolled: list[RolledPool] = []
        self._values = values
        self._random = random
        self._pairs = 0

    def value(self, node: Node) -> Any:
        """As `of`, with a pool as its total."""
        value = self.of(node)
        return value if type(value) is int else self._settled(value)

    def _settled(self, value: Any) -> Any:
        return self._ask(value, TOTAL) if isinstance(value, _POOLS) else value

    def of(self, node: Node) -> Any:
        kind = node.kind
        if kind == "name":
            found = look_up(str(node.value), self._values)
            return found if type(found) is int else self._opened(found)
        if kind == "constant":
            return node.value
        parts = node.parts
        if kind in _SIGNS:
            return self.apply(kind, self.value(parts[0]), self.value(parts[1]))
        if kind == "dice":
            return self._dice(parts, [])
        if kind == "count":
            return self._count(parts[0])
        if node.asks_of_several:
            return self._ask(self._several(parts[0]), Question(kind))  # type: ignore[arg-type]
        if kind in ("min", "max"):
            return self._best(kind, [self.of(part) for part in parts])
        first = self.value(parts[0])
        if kind in UNARY:
            number = numeric(first)
            return number.map(UNARY[kind]) if isinstance(number, Dice) else UNARY[kind](number)
        if kind == "chain":
            return self._each(first, partial(self._all_hold, str(node.value).split(), parts[1:]))
        return self._each(truth(first), partial(self._decide, kind, parts[1:]))

    def _opened(self, value: Any) -> Any:
        return self.of(value.tree) if isinstance(value, Parsed) else value

    def _each(self, value: Any, follow: Callable[[Any], Any]) -> Any:
        """What follows from a value or, for dice, from each of their totals."""
        if not isinstance(value, Dice):
            return follow(value)

        def followed(total: Number) -> Dice:
            outcome = self._settled(follow(total))
            if not isinstance(outcome, int | Fraction | Dice | None):
                raise RuleError(
                    _("dice can only choose between numbers here: give the roll a step")
                )
            dice = as_dice(numeric(outcome))
            self._spend(len(dice.ways))
            return dice

        return value.then(followed)

    def _spend(self, pairs: int) -> None:
        self._pairs += pairs
        check_pairs(self._pairs)

    def _decide(self, kind: str, others: tuple[Node, ...], holds: bool) -> Any:
        if kind == "if":
            return self.of(others[0 if holds else 1])
        if kind == "not":
            return not holds
        return holds if holds == (kind == "or") else truth(self.value(others[0]))

    def _all_hold(self, signs: list[str], parts: tuple[Node, ...], left: Any) -> Any:
        def rest_hold(right: Any) -> Any:
            holds = self.apply(signs[0], left, right)
            return self._all_hold(signs[1:], parts[1:], right) if holds and signs[1:] else holds

        return self._each(self.value(parts[0]), rest_hold)

    def _dice(self, parts: tuple[Node, ...], known: list[Any]) -> Any:
        """`known` holds the count, the die and the modifiers' numbers, as far as they are known."""
        if len(known) < len(parts):
            part = self._die_in(parts[1]) if len(known) == 1 else parts[len(known)]
            value = self.value(part if len(known) < 2 else part.parts[0])
            is_odd_die = len(known) == 1 and part.kind == "constant"
            value = value if is_odd_die else numeric(value)
            return self._each(value, lambda each: self._dice(parts, [*known, each]))
        modifiers = [
            Modifier(part.kind, number, str(part.value))
            for part, number in zip(parts[2:], known[2:], strict=True)
        ]
        pool = checked_pool(known[0], known[1], modifiers)
        if not self._random:
            return pool
        self.rolled.append(roll_pool(pool, self._random))
        return Thrown(pool, self.rolled[-1])

    def _die_in(self, size: Node) -> Node:
        """In `d(trait.die)`, a cell that reads `d8` names the die, and is not rolled for a size."""
        cell = look_up(str(size.value), self._values) if size.kind == "name" else None
        if not isinstance(cell, Parsed) or not cell.has_dice:
            return size
        kind, _value, parts = cell.tree
        if kind != "dice" or len(parts) > 2 or parts[0] != Node("constant", 1):
            raise RuleError(_("'{text}' is not one die", text=cell.text))
        return parts[1]

    def _several(self, node: Node) -> Any:
        """The dice or the list that a function is asked about."""
        if node.kind == "if" and not tests_each_entry(node, self._values):
            holds = truth(self.value(node.parts[0]))
            return self._each(holds, lambda it: self._several(node.parts[1 if it else 2]))
        if node.kind != "name":
            lists = lists_in(self._values, node)
            return self._over(node, lists) if lists else self.of(node)
        found = self._opened(look_up(str(node.value), self._values, as_list=True))
        found = list(found.values()) if isinstance(found, Mapping) else found
        if found is None or type(found) is list:
            return [self._settled(self._opened(entry)) for entry in flattened([found])]
        return found

    def _over(self, node: Node, lists: set[str]) -> list[Any]:
        """Its value for each entry."""
        outer, found = self._values, []
        try:
            for about_one, self._values in for_each_entry(node, lists, outer):
                self._spend(1)
                found.append(self.value(about_one))
        finally:
            self._values = outer
        return flattened(found)

    def _count(self, node: Node) -> Any:
        is_whole = node.kind in (*COMPARISONS, "if") and not tests_each_entry(node, self._values)
        if node.kind in COMPARISONS and Node("constant", "") in node.parts:
            is_whole = False  # A column leaves its empty cells out.
        if node.kind != "name" and not is_whole and (lists := lists_in(self._values, node)):
            return reduce(partial(self.apply, "+"), map(truth, self._over(node, lists)), 0)
        if node.kind not in COMPARISONS:
            return self._ask(self._several(node), Question("count"))
        sign, (left, right) = node.kind, node.parts
        if left.kind in _SIGNS:  # A sum is what is counted only if the other side cannot be.
            sign, left, right = _MIRRORED[sign], right, left
        if isinstance(several := self._several(left), (*_POOLS, list)):
            those = self.value(right)
        else:
            sign, those, several = _MIRRORED[sign], several, self._several(right)

        def passing(against: Any) -> Any:
            if type(several) is list:
                tests = (self.apply(sign, entry, against) for entry in several)
                return reduce(partial(self.apply, "+"), tests, 0)
            against = numeric(against)
            if sign == "=" and node.parts[1].kind == "constant":
                check_face(getattr(several, "pool", several), against)
            return self._ask(several, Question("count", Test(sign, against)))

        return self._each(those, passing)

    def _ask(self, several: Any, question: Question) -> Any:
        if isinstance(several, Pool):
            return odds(several, question)
        if isinstance(several, Thrown):
            return ask_rolled(several.rolled, question)
        if isinstance(several, NamedPool):
            if question not in (known := self._values.get(several.key, {})):
                raise Undecided(several, question)
            return known[question]
        is_list = isinstance(several, list)
        if not is_list or (question.kind == "matches" and Dice in map(type, several)):
            message = _(
                "{function}() needs one pool of like dice, or a list", function=question.kind
            )
            raise RuleError(message)
        if question.kind == "count" and not question.test:
            return sum(not is_no(entry) for entry in several)
        if question.kind in ("count", "matches") or not several:
            return question.of(several)
        join = partial(self.apply, "+" if question.kind == "sum" else question.kind)
        return reduce(join, several[1:], numeric(several[0]))

    def _best(self, kind: str, rivals: list[Any]) -> Any:
        totals = [self._settled(rival) for rival in rivals]
        best = reduce(partial(self.apply, kind), totals)
        for at, rival in enumerate(rivals):
            if isinstance(rival, Thrown) and at != [total or 0 for total in totals].index(best):
                for die in rival.rolled["dice"]:
                    die["dropped"] = True
        return best

    def apply(self, kind: str, left: Any, right: Any) -> Any:
        if type(left) is type(right) is int:
            return bounded(BINARY[kind](left, right))
        if kind in ("=", "!=") and are_names(left, right):
            return is_same(left, right) == (kind == "=")
        left, right = numeric(left), numeric(right)
        if not isinstance(left, Dice) and not isinstance(right, Dice):
            return bounded(BINARY[kind](left, right))
        left, right = as_dice(left), as_dice(right)
        if kind in COMPARISONS or kind in ("min", "max"):
            self._spend(len(left.ways) + len(right.ways))
            is_test = kind in COMPARISONS
            return left.compare(kind, right) if is_test else left.better(right, BINARY[kind])
        self._spend(len(left.ways) * len(right.ways))
        if kind in ("+", "-"):
            return BINARY[kind](left, right)
        return left.combine(right, lambda a, b: bounded(BINARY[kind](a, b)))
