"""Rolling the dice that a question asks for. A draft keeps the seed, to show each die again."""

from bisect import bisect
from contextlib import suppress
from itertools import accumulate
from operator import mul

from gamerules import Game, RuleError
from gamerules.dice import rollable
from gamerules.dice.rolling import RolledPool, seeded
from gamerules.formula.rolling import roll
from gamerules.view.asks import Answers, Ask

#: A seed is below this, so that JSON holds it exactly.
SEEDS = 2**50


def throw(game: Game, ask: Ask, seed: int) -> tuple[str, list[RolledPool]]:
    """What came up, as it would be typed, and each die of it."""
    assert ask.dice
    random, written = seeded(seed), ask.dice["dice"]
    with suppress(RuleError):
        # A Python calculator may call its dice anything. Then only their totals are known.
        if rollable(written, game.formula(written).dice()) == ask.dice:
            rolled = roll(game.formula(written), {}, random)
            return str(+rolled["total"]), rolled["pools"]
    totals, edges = ask.dice["totals"], list(accumulate(ask.dice["ways"]))
    draws = (edges[-1] * random(SEEDS) / SEEDS for _die in range(ask.dice.get("count", 1)))
    return " ".join(str(totals[bisect(edges, draw)]) for draw in draws), []


def with_seed(draft: Answers, path: str, seed: int | None) -> Answers:
    """What was typed has none."""
    others = {key: value for key, value in draft.items() if key != f"{path} seed"}
    return others if seed is None else others | {f"{path} seed": seed}


def marks_of(ask: Ask) -> Answers:
    """What a draft notes of a total's dice. A Python calculator may give others the same name."""
    if not (dice := ask.dice):
        return {}
    weighted = sum(map(mul, dice["totals"], dice["ways"])) * dice.get("count", 1)
    mean = f"{weighted / sum(dice['ways']):.6f}"
    return {f"{ask.path} thrown on": dice["dice"], f"{ask.path} thrown mean": mean}


def has_other_dice(ask: Ask, draft: Answers) -> bool:
    """Than its total was thrown on."""
    return any(draft.get(key, mark) != mark for key, mark in marks_of(ask).items())


def with_dice(game: Game, ask: Ask, draft: Answers) -> Ask:
    """With the dice that gave its answer, unless that is just what one die shows."""
    if not (ask.dice and isinstance(seed := draft.get(f"{ask.path} seed"), int)):
        return ask
    total, pools = throw(game, ask, seed)
    faces = [(die["text"], die["rerolled"]) for pool in pools for die in pool["dice"]]
    return ask._replace(pools=pools) if total == str(ask.value) and faces != [(total, [])] else ask
