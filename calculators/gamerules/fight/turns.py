"""Whose turn it is, and what each round and the fight's end bring.

Like all that a step calls, these change the open fight, and yield what happened in words.
"""

from gamerules.dice.rolling import Random
from gamerules.fight import initiative
from gamerules.fight.scenes import ACTION
from gamerules.fight.state import Fight
from gamerules.language import _
from gamerules.sheet.changes import changed, expired, follow
from gamerules.sheet.step import Said


def start(fight: Fight, random: Random) -> Said:
    yield from initiative.roll(fight, random)
    if not (fight.state["turn"] or initiative.must_roll(fight)):
        fight.state["fights_on"] |= len({who.state["side"] for who in fight.lineup}) < 2
        yield from advance(fight)


def close_action(fight: Fight) -> Said:
    """The one whose turn it is pays what the action has cost."""
    if fight.state["owed"] and (who := fight.current):
        yield from who.become(changed(who.sheet, fight.state["owed"]))
    fight.state["drafts"].pop(ACTION, None)
    fight.state |= {"action": "", "struck": [], "owed": [], "serial": fight.state["serial"] + 1}


def advance(fight: Fight, *, has_acted: bool = True) -> Said:
    """Pass the turn to the first who has not had one, in a new round if need be."""
    yield from close_action(fight)
    if has_acted and (last := fight.current):
        yield from last.become(follow(last.sheet, fight.rules.after_turn))
        last.state["has_acted"] = True
    if not (fight.state["turn"] and _next(fight)):
        for who in fight.fighters.values():
            who.state["has_acted"] = False
        if fight.state["turn"] and fight.rules.every_round and not is_decided(fight):
            initiative.forget(fight)
            for who in fight.fighters.values():  # What lasts a round does not reach the roll.
                yield from who.become(expired(who.sheet, "round"))
            yield _("Initiative is rolled again.")
        if _next(fight):
            yield from _begin_round(fight)
    fight.state["turn"] = _next(fight)


def _next(fight: Fight) -> str:
    """The key of the first who could act, and has not."""
    placed = (who for who in fight.lineup if who.state["place"] or not fight.rules.initiative)
    return next((who.key for who in placed if not (who.is_down or who.state["has_acted"])), "")


def _begin_round(fight: Fight) -> Said:
    number = fight.state["round"] = fight.state["round"] + 1
    if fight.rules.initiative:
        yield _("{round} {number} begins.", round=fight.rules.round or _("Round"), number=number)
    elif number == 1:
        yield _("The fight begins.")
    for who in (who for who in fight.lineup if not who.is_gone):
        yield from who.become(expired(who.sheet, "round"))
        yield from who.become(follow(who.sheet, fight.rules.each_round))


def settle(fight: Fight) -> Said:
    """The turn never rests with one who is down, or with nobody while someone could act."""
    initiative.fall_in(fight)
    if fight.current:
        is_stalled = fight.current.is_down
    else:
        can_act = any(not who.is_down for who in fight.fighters.values())
        is_stalled = fight.state["round"] > 0 and can_act and not initiative.must_roll(fight)
    if is_stalled:
        yield from advance(fight, has_acted=False)


def stop(fight: Fight) -> Said:
    """End all that lasts only as long as a fight."""
    yield from close_action(fight)
    fight.state |= {"round": 0, "turn": "", "fights_on": False}
    for who in fight.fighters.values():
        who.become(expired(who.sheet, "round", "fight"))
        who.state |= {"place": [], "has_acted": False}


def is_decided(fight: Fight) -> bool:
    sides = {who.state["side"] for who in fight.fighters.values() if not who.is_down}
    return len(sides) < 2 and not fight.state["fights_on"] and not fight.state["struck"]
