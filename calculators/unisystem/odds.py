"""An attack's exact chance to hit, to hurt and to drop its target."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from gamerules import Dice, Game, Given, Number, Results, Working, show
from gamerules.dice import as_dice
from gamerules.language import _
from gamerules.numbers import signed
from unisystem.rolls import levels_against, success_levels, the_die


class Totals(NamedTuple):
    """What each roll can come to. `jump` is a Jump Kick's first roll."""

    attack: Dice
    defense: Dice | None = None
    jump: Dice | None = None


class Odds(NamedTuple):
    hit: Fraction
    #: Misses included.
    damage: Dice

    def at_least(self, amount: Number) -> Fraction:
        return self.damage.chance(lambda dealt: dealt >= amount)


def odds_of(game: Game, totals: Totals, damage: Callable[[int, int], Number]) -> Odds:
    """`damage(levels, jump_levels)` is what a hit does."""
    levels_at = partial(levels_against, game)
    if totals.defense:
        levels = totals.attack.combine(totals.defense, levels_at)
    else:
        levels = totals.attack.map(lambda total: levels_at(total, None))
    jumps = totals.jump.map(partial(success_levels, game)) if totals.jump else as_dice(0)

    def lands(earned: Number, jumped: Number) -> bool:
        return bool(earned and (jumped or not totals.jump))

    dealt = levels.combine(jumps, lambda e, j: damage(int(e), int(j)) if lands(e, j) else 0)
    return Odds(levels.combine(jumps, lands).chance(bool), dealt)


def damage_to_drop(game: Game, life: Number) -> Number:
    """The least that forces a Consciousness Test."""
    threshold: Number = game.row("wound-tests/consciousness")["at"]
    return max(life - threshold, 1)


# Another bonus or defense changes the odds of each hit, and not what it does.
@lru_cache(maxsize=256)
def _damage(game: Game, given: tuple[tuple[str, object], ...], levels: int, jumped: int) -> Number:
    calculator = game.calculators["damage"]
    dealt: Number = calculator.run(**dict(given), levels=levels, jump_levels=jumped)["damage"]
    return dealt


def attack_odds(game: Game, given: Given, work: Working) -> Results:
    name, die = the_die(game)

    def side(label: str, bonus: Number, is_fixed: bool) -> Dice:
        text = _("a score of {score}", score=show(bonus)) if is_fixed else f"{name} {signed(bonus)}"
        work.step(label, text, game.row("roll-rules/the-die"))
        return as_dice(bonus) if is_fixed else die + bonus

    totals = Totals(
        side(_("Attack"), given.bonus, given.attack_is_score),
        None
        if given.defense is None
        else side(_("Defense"), given.defense, given.defense_is_score),
        side(_("The jump"), given.jump, given.attack_is_score)
        if given.weapon.get("jump")
        else None,
    )
    inputs = game.calculators["damage"].inputs
    shared = tuple((key, value) for key, value in vars(given).items() if key in inputs)
    odds = odds_of(game, totals, partial(_damage, game, shared))
    needed = damage_to_drop(game, given.target_life)
    work.step(_("To hit, it must succeed and beat any defense"), basis="parent")
    work.step(_("Damage that drops the target"), needed, game.row("wound-tests/consciousness"))
    work.chart(_("Damage"), {show(dealt): each for dealt, each in odds.damage.chances().items()})
    return {"hit": odds.hit, "hurt": odds.at_least(1), "drop": odds.at_least(needed)}
