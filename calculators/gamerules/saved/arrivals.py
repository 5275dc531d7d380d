"""Things from elsewhere: a link, a file, or this device's storage as an older Rulesite left it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NotRequired, TypedDict

from gamerules import Game, InputError
from gamerules.fight.state import Fight, Things, key_for, link_of
from gamerules.fight.view import position
from gamerules.formula import describe
from gamerules.language import _
from gamerules.names import slug
from gamerules.saved.formats import Kept, kept
from gamerules.saved.older import opened
from gamerules.saved.undo import Patch, way_back
from gamerules.sheet.character import sheet_of
from gamerules.sheet.rules import sheet_rules
from gamerules.sheet.sheet import differences


class Arrival(TypedDict):
    """If it would take another's place, `changes` says how the two differ."""

    key: str
    kept: Kept
    is_new: bool
    changes: list[tuple[str, str]]


class Arrivals(TypedDict):
    """`errors` says why any were refused."""

    arrivals: list[Arrival]
    errors: list[str]


class PastStep(TypedDict):
    """`lines` is how many lines of the log it wrote."""

    undo: Patch
    wrote: NotRequired[Patch]
    lines: int


class Past(TypedDict):
    log: list[str]
    steps: list[PastStep]


class Upgraded(TypedDict):
    kept: Kept
    past: Past


PAGE_TYPES = (Arrivals, Upgraded)
# By how long a condition lasts, and how it is shown.
_COUNTED_BY_A_FIGHT = {("round", "folded"), ("round", "never"), ("fight", "never")}


def arrivals(
    game: Game, arriving: Sequence[object], saved: Mapping[str, object], deleted: Sequence[str] = ()
) -> Arrivals:
    """Those of the `saved` that are `deleted` live on only in a fight."""
    present = {}
    for key, thing in saved.items():
        with suppress(InputError):
            present[key] = opened(game, thing)
    things, errors = [], []
    for each in arriving:
        try:
            things.append(_identified(game, each, present))
        except InputError as error:
            errors.append(str(error))
    fights = (it for it in things if it["rulesite"] == "fight")
    fighting = {link_of(each) for fight in fights for each in fight["fighters"].values()}
    things = [it if key_for(it) in fighting else _off_duty(game, it, present) for it in things]
    followed = (present.keys() - deleted) | {*map(key_for, things)}
    return {"arrivals": [_arrival(game, it, present, followed) for it in things], "errors": errors}


def _identified(game: Game, arriving: Any, present: Things) -> Any:
    original = {"rulesite": "character", "game": slug(game.data.get("extends", game.id))}
    if isinstance(arriving, dict) and arriving.items() >= original.items():
        arriving = arriving | {"game": game.id}  # A group that takes up house rules.
    thing = opened(game, arriving)
    if thing["rulesite"] == "character" and "id" not in arriving:
        characters = (each for each in present.values() if each["rulesite"] == "character")
        alike = (c for c in characters if sheet_of(game, c).unhurt.answers == thing["values"])
        return next(alike, thing)
    return thing


def _off_duty(game: Game, thing: Any, present: Things) -> Any:
    """What a fight keeps count of out of sight stays with that fight, which alone would end it."""
    if thing["rulesite"] != "character":
        return thing
    conditions = sheet_rules(game).conditions.items()
    unseen = {name for name, it in conditions if (it.lasts, it.show) in _COUNTED_BY_A_FIGHT}
    here = present.get(key_for(thing), {}).get("values", {})
    values = {name: value for name, value in thing["values"].items() if name not in unseen}
    return thing | {"values": values | {name: here[name] for name in here if name in unseen}}


def _arrival(game: Game, thing: Any, present: Things, followed: set[str]) -> Arrival:
    key, listed, changes = key_for(thing), kept(game, thing), []
    here = present.get(key)
    if here and thing["rulesite"] == "character":
        changes = differences(sheet_of(game, here), sheet_of(game, thing))
    elif here and (here["fighters"] or here["joined"]):
        if thing["fighters"]:  # One that nobody is in is no newer copy.
            changes = _fight_differences(Fight(game, here, {}), Fight(game, thing, {}), followed)
    elif here != thing:
        here = None  # A fight that nobody has joined is nothing to lose.
    return Arrival(key=key, kept=listed, is_new=not here, changes=changes)


def _fight_differences(before: Fight, after: Fight, followed: set[str]) -> list[tuple[str, str]]:
    """The own values of a character who is `followed` are left out: no fight decides them."""
    old, new = _standing(before), _standing(after)
    pairs = ((line[1], old.get(line, "–"), new.get(line, "–")) for line in old | new)
    found = [(label, f"{was} → {now}") for label, was, now in pairs if was != now]
    for who in (who for who in after.lineup if (who.key, str(who)) in old):
        was = before[who.key]
        sheet = was.own.having(who.state["corrected"]) if who.link in followed else who.sheet
        found += ((f"{who}, {label}", change) for label, change in differences(was.sheet, sheet))
    return found


def _standing(fight: Fight) -> dict[tuple[str, str], str]:
    """Its lines, each by a fighter's key and a label."""
    state, rules = fight.state, fight.rules
    acted = ", ".join(str(who) for who in fight.lineup if who.state["has_acted"])
    own = {
        _("Name"): state["name"],
        rules.round or _("Round"): f"{state['round']}, {fight.current}" if fight.current else "",
        _("Have acted"): acted,
        **{rules.options.get(name, name): describe(True) for name in state["options"]},
    }
    places = {(who.key, str(who)): " · ".join(position(who)) for who in fight.lineup}
    return {("", label): text for label, text in own.items() if text} | places


def upgraded(game: Game, stored: Mapping[str, Any]) -> dict[str, Upgraded]:
    """Format 1 kept whole states to undo to, and kept a character's wounds in the fight.

    What cannot be read is left as it is.
    """
    found: dict[str, Upgraded] = {}
    latest: Things = {}
    for key in sorted(stored):  # Characters sort before the fight.
        with suppress(InputError, LookupError, TypeError):
            old = stored[key]
            states = [*(step["state"] for step in old.get("history", ())), old["state"]]
            things = [opened(game, s, key.split(":", 2)[-1]) if s else None for s in states]
            moments = [_moment(game, key, thing, latest) for thing in things]
            log = old.get("log", [])
            marks = [*(step["logLength"] for step in old.get("history", ())), len(log)]
            steps = [
                PastStep(undo=way_back(before, after), lines=end - start)
                for (before, start), (after, end) in pairwise(zip(moments, marks, strict=True))
                if key in before or key.startswith("fight:")
            ]
            found[key] = {
                "kept": kept(game, moments[-1][key]),
                "past": {"log": log, "steps": steps},
            }
            latest |= moments[-1]
    return {key: each | {"kept": kept(game, latest[key])} for key, each in found.items()}


def _moment(game: Game, key: str, thing: Any, characters: Things) -> Things:
    """One state and, for a fight, its characters with the wounds that they had then."""
    if not thing or thing["rulesite"] != "fight":
        return characters | ({key: thing} if thing else {})
    moment = {key: thing}
    for fighter in thing["fighters"].values():
        if (link := link_of(fighter)) in characters:
            values = characters[link]["values"] | sheet_of(game, fighter["sheet"]).wounds
            moment[link] = fighter["sheet"] = characters[link] | {"values": values}
    return characters | moment
