"""A pool of like dice, what is done to it, and what can be asked of it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from gamerules import limits
from gamerules.dice.distribution import COMPARISONS, Dice
from gamerules.errors import LimitError, RuleError
from gamerules.language import _
from gamerules.numbers import Number, show

#: Dice whose faces are not 1 to some number, by what follows the `d`.
ODD_DICE = {
    "F": (-1, 0, 1),
    **{
        "6" * digits: tuple(int("".join(faces)) for faces in product("123456", repeat=digits))
        for digits in (2, 3)
    },
}
KEEPS = ("kh", "kl", "dh", "dl")


class Test(NamedTuple):
    """`>= 8`, asked of one die."""

    sign: str
    against: Number

    def __call__(self, face: Number) -> bool:
        return COMPARISONS[self.sign](face, self.against)


class Modifier(NamedTuple):
    """One of `KEEPS` with how many; `!`; or `ro` or `r` with the test of what is rerolled."""

    kind: str
    number: Number = 0
    sign: str = "="

    @property
    def test(self) -> Test:
        return Test(self.sign, self.number)

    def __str__(self) -> str:
        return "!" if self.kind == "!" else f"{self.kind}{self.sign.lstrip('=')}{self.number}"


class Pool(NamedTuple):
    """`die` is a number of sides, or a key of `ODD_DICE`. Modifiers apply left to right."""

    size: int
    die: int | str
    modifiers: tuple[Modifier, ...] = ()

    @property
    def faces(self) -> Sequence[int]:
        return ODD_DICE[self.die] if isinstance(self.die, str) else range(1, self.die + 1)

    def __str__(self) -> str:
        return f"{self.size}d{self.die}{''.join(map(str, self.modifiers))}"


class Question(NamedTuple):
    """Something to ask of the dice that are kept. `count` is of those that pass `test`."""

    kind: Literal["sum", "max", "min", "count", "matches"]
    test: Test | None = None

    def of(self, faces: Sequence[Number]) -> Number:
        """The answer for dice that have been rolled, or for any list of numbers."""
        if self.kind == "count":
            return sum(not self.test or self.test(face) for face in faces)
        if self.kind == "matches":
            return max(Counter(faces).values(), default=0)
        if self.kind == "sum":
            return sum(faces)
        return max(faces, default=0) if self.kind == "max" else min(faces, default=0)


TOTAL = Question("sum")


def checked_pool(size: Number, die: Number | str, modifiers: Sequence[Modifier] = ()) -> Pool:
    """The pool, if it can be rolled and is within the limits."""
    if size.denominator != 1 or not 0 <= size <= limits.DICE_IN_POOL:
        message = _(
            "cannot roll {count} dice: the count is whole, 0 to {most}",
            count=show(size),
            most=limits.DICE_IN_POOL,
        )
        raise LimitError(message)
    if not isinstance(die, str) and (die.denominator != 1 or not 1 <= die <= limits.DIE_SIDES):
        raise LimitError(_("a die has 1 to {most} sides", most=show(limits.DIE_SIDES)))
    if len(modifiers) > limits.DICE_MODIFIERS:
        raise LimitError(_("dice have at most {most} modifiers", most=limits.DICE_MODIFIERS))
    pool = Pool(int(size), die if isinstance(die, str) else int(die), tuple(modifiers))
    if size * pool.faces[-1] > limits.POOL_TOTAL:
        most = show(limits.POOL_TOTAL)
        raise LimitError(_("{dice} can total more than {most}", dice=pool, most=most))
    for kind, number, _sign in modifiers:
        if kind in KEEPS and (number < 0 or number.denominator != 1):
            raise RuleError(_("cannot keep or drop {count} dice", count=show(number)))
    if any(modifier.kind not in KEEPS for modifier in modifiers):
        one_die(pool)  # It refuses a die that would be rolled for ever.
    return pool


def check_face(pool: object, face: object) -> None:
    """Counting the sixes of `5d6!` would always give 0."""
    if isinstance(pool, Pool) and face == pool.die and "!" in str(pool):
        raise RuleError(_("a die that explodes never ends on {face}: write >= {face}", face=face))


def kept_ranks(ranks: range, modifier: Modifier) -> range:
    """Which dice a keep or a drop leaves, by their places from the highest."""
    number = min(int(modifier.number), len(ranks))
    left = number if modifier.kind in ("kh", "kl") else len(ranks) - number
    return ranks[:left] if modifier.kind in ("kh", "dl") else ranks[len(ranks) - left :]


def stages(pool: Pool) -> tuple[Pool, range, tuple[Modifier, ...]]:
    """The pool before any die is dropped, the ranks then kept, and what is done after that."""
    first: list[Modifier] = []
    ranks, has_dropped = range(pool.size), False
    later = list(pool.modifiers)
    while later and (later[0].kind in KEEPS or not has_dropped):
        modifier = later.pop(0)
        if modifier.kind in KEEPS:
            ranks, has_dropped = kept_ranks(ranks, modifier), True
        else:
            first.append(modifier)
    return Pool(pool.size, pool.die, tuple(first)), ranks, tuple(later)


@lru_cache(maxsize=256)
def one_die(pool: Pool) -> Dice:
    """One of the pool's dice, rerolled and exploded but never dropped."""
    if not pool.modifiers:
        return Dice(dict.fromkeys(pool.faces, 1))
    die, last = one_die(pool._replace(modifiers=pool.modifiers[:-1])), pool.modifiers[-1]
    if last.kind == "!":
        return _exploded(die, pool)
    if last.kind in KEEPS:
        return die
    passed = {face: ways for face, ways in die.ways.items() if not last.test(face)}
    if last.kind == "r":
        # An explosion can pass any test, but may take millions of rolls to do so.
        if not passed or (die.is_cut and 6 * sum(passed.values()) < die.all_ways):
            raise RuleError(_("{dice} would be rolled for ever", dice=pool))
        return Dice(passed, die.is_cut)
    again = die.all_ways - sum(passed.values())
    mixed = {face: passed.get(face, 0) * die.all_ways + again * w for face, w in die.ways.items()}
    return Dice(mixed, die.is_cut)


def _exploded(die: Dice, pool: Pool) -> Dice:
    if die.is_cut:
        raise RuleError(_("a die explodes only once: write one '!'"))
    *others, (top, top_ways) = die.ways.items()
    if not others:
        raise RuleError(_("{dice} would be rolled for ever", dice=pool))
    # Half of what may be cut goes here, shared by the dice, and half on their total.
    odds, depth = 2 * limits.EXPLOSION_ODDS * max(pool.size, 1), 1
    while top_ways**depth * odds >= die.all_ways**depth:
        depth += 1
    exploded = {depth * top: top_ways**depth}
    for tops in range(depth):
        share = top_ways**tops * die.all_ways ** (depth - 1 - tops)
        for face, ways in others:
            exploded[tops * top + face] = exploded.get(tops * top + face, 0) + share * ways
    return Dice(exploded, is_cut=True)
