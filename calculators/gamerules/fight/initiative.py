"""Who must roll for a place in the order, and what they roll."""

from collections import Counter

from gamerules import Number
from gamerules.dice.rolling import Random
from gamerules.fight.scenes import INITIATIVE, draft_of, scene_of
from gamerules.fight.state import Fight, Fighter, sides
from gamerules.language import _
from gamerules.numbers import plain, show
from gamerules.sheet.step import Said
from gamerules.view.asks import exact

_MOST_REROLLS = 12


def must_roll(fight: Fight) -> list[Fighter]:
    """Newcomers, and those whose tie the rules settle with dice. A side sends its quickest."""
    teams: dict[str, list[Fighter]] = {}
    for who in (who for who in fight.lineup if fight.rules.initiative and not who.is_gone):
        teams.setdefault(fight.team(who), []).append(who)
    places = {key: tuple(team[0].state["place"]) for key, team in teams.items()}
    shared = Counter(place[:end] for place in places.values() for end in range(1, len(place) + 1))

    def is_open(place: tuple[float, ...]) -> bool:
        is_tied = fight.rules.ties == "reroll" and shared[place] > 1
        return not place or (is_tied and len(place) < _MOST_REROLLS)

    def quickest(team: list[Fighter]) -> Fighter:
        return max(team, key=lambda who: _quickness(fight, who)) if team[1:] else team[0]

    return [quickest(team) for key, team in teams.items() if is_open(places[key])]


def _quickness(fight: Fight, who: Fighter) -> tuple[bool, Number]:
    """Whether they stand, and their mean roll, turned so that more is better."""
    scene = scene_of(fight, f"{INITIATIVE} {who.key}")
    rule = scene.job.steps[INITIATIVE]
    mean = scene.scope.dice(rule.roll).mean + scene.scope.number(rule.formula)
    return not who.is_down, -mean if fight.rules.lowest_first else mean


def roller(fight: Fight, who: Fighter) -> str:
    """The name under which they roll."""
    return sides()[who.state["side"]] if fight.rules.by_side else str(who)


def roll(fight: Fight, random: Random) -> Said:
    fall_in(fight)
    # Players who roll real dice roll their own ties.
    drafts = fight.state["drafts"]
    has_real_dice = any(draft for job, draft in drafts.items() if job.startswith(INITIATIVE))
    has_rolled = False
    while (rollers := must_roll(fight)) and not (has_rolled and has_real_dice):
        are_tied, has_rolled = all(who.state["place"] for who in rollers), True
        for who in rollers:
            job = f"{INITIATIVE} {who.key}"
            total = scene_of(fight, job).rolled(random).ready().scope[INITIATIVE]
            drafts.pop(draft_of(fight, job), None)
            place(fight, who, [*who.state["place"], plain(total)])
        totals = ", ".join(
            f"{roller(fight, who)} ({show(exact(who.state['place'][-1]))})"
            for who in fight.lineup
            if who in rollers
        )
        if are_tied:
            yield _("To settle a tie: {totals}.", totals=totals)
        else:
            yield _("Initiative: {totals}.", totals=totals)


def place(fight: Fight, who: Fighter, totals: list[float]) -> None:
    for each in (who, *_mates(fight, who)):
        each.state["place"] = totals


def fall_in(fight: Fight) -> None:
    """Where a side rolls as one, whoever comes to it takes its place."""
    for who in (who for who in fight.fighters.values() if not who.state["place"]):
        who.state["place"] = max((mate.state["place"] for mate in _mates(fight, who)), default=[])


def forget(fight: Fight) -> None:
    fight.state["turn"] = ""
    for who in fight.fighters.values():
        who.state["place"] = []


def _mates(fight: Fight, who: Fighter) -> list[Fighter]:
    """The others who share their roll."""
    everyone = fight.fighters.values() if fight.rules.by_side else ()
    return [each for each in everyone if each is not who and fight.team(each) == fight.team(who)]
