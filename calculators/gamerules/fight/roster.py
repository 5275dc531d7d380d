"""Joining a fight, and keeping its foes for another."""

from itertools import count

from gamerules import InputError, limits
from gamerules.dice.rolling import Random
from gamerules.fight import turns
from gamerules.fight.state import (
    PARTY,
    Fight,
    Fighter,
    SavedFighter,
    key_for,
    new_fight,
    new_fighter,
)
from gamerules.language import _
from gamerules.sheet.character import SavedCharacter, new_character, sheet_of
from gamerules.sheet.from_rows import new_sheet
from gamerules.sheet.step import Said
from gamerules.view.asks import find

_NUMBER_LENGTH = 4


def add_foe(fight: Fight, row: str, random: Random) -> Said:
    """With no row of the game's own foes, a blank one."""
    values = new_sheet(fight.game, fight.rules.foes, row, is_foe=True).answers
    foe = new_character(fight.game, _fresh_id(random), values, is_foe=True)
    yield _("{name} joins.", name=admit(fight, new_fighter(foe)))


def add_saved(fight: Fight, key: str, random: Random) -> Said:
    saved = find(fight.things, key)
    if saved["rulesite"] == "encounter":
        has_party = any(who.state["side"] == PARTY for who in fight.fighters.values())
        names = [str(admit(fight, each)) for each in saved["fighters"].values()]
        yield _("{encounter}: {names}.", encounter=saved["name"], names=", ".join(names))
        if has_party and not fight.is_prepared:
            yield from turns.start(fight, random)
    elif all(who.link != key for who in fight.fighters.values()):
        yield _("{name} joins.", name=admit(fight, new_fighter(saved)))


def admit(fight: Fight, fighter: SavedFighter) -> Fighter:
    """They take a number, unless they are the only one of their name."""
    if len(fight.fighters) >= limits.FIGHTERS:
        raise InputError("", _("There is room for {most} at most.", most=limits.FIGHTERS))
    sheet, taken = fighter["sheet"], {*map(str, fight.fighters.values())}
    name = str(sheet["values"].get("name", ""))
    if sheet["is_foe"]:
        fight.state["fights_on"] = False
        if not name or name in taken:
            name = _numbered(name, taken)
            fighter = fighter | {"sheet": _named(sheet, name), "numbered": name}
    elif (name := str(sheet_of(fight.game, sheet))) in taken:
        name = _numbered(name, taken)
        fighter = fighter | {"corrected": {"name": name}, "numbered": name}
    fight.state["joined"] += 1
    key = str(fight.state["joined"])
    who = fight.fighters[key] = Fighter(fight.game, key, fighter, fight.known)
    return who


def likeness(fight: Fight, who: Fighter) -> SavedFighter:
    """Another such foe. Wounds are no part of it, unless they were set before it fought."""
    is_new = fight.rules.initiative and not (who.state["place"] or fight.rules.every_round)
    has_fought = fight.state["round"] and not is_new
    sheet = who.sheet.unhurt if who.link or has_fought else who.sheet
    foe = new_character(fight.game, who.saved["id"], sheet.answers, is_foe=True)
    return new_fighter(foe, who.state["side"]) | {"numbered": who.state.get("numbered", "")}


def keep_foe(fight: Fight, who: Fighter, random: Random) -> Said:
    """It takes the place of the saved foe that it came from, unless it has a new name."""
    name, saved = _own_name(who), fight.things.get(key_for(who.saved))
    if not (is_known := saved and saved["is_foe"] and saved["values"].get("name") == name):
        who.saved = who.saved | {"id": _fresh_id(random)}
    foe = _named(likeness(fight, who)["sheet"], name)
    fight.things[key_for(foe)] = foe
    if is_known:
        yield _("{name} replaces your saved foe of that name.", name=name)
    else:
        yield _("{name} is saved among your foes.", name=name)


def keep_encounter(fight: Fight, random: Random) -> Said:
    """One that is being prepared keeps its allies too."""
    if foes := fight.foes:
        name = fight.state["name"].strip() or _own_name(foes[0])
        encounter = new_fight(fight.game)
        encounter |= {"rulesite": "encounter", "id": _fresh_id(random), "name": name}
        for number, who in enumerate(fight.lineup if fight.is_prepared else foes, 1):
            encounter["fighters"][str(number)] = likeness(fight, who)
        fight.things[key_for(encounter)] = encounter
        fight.state |= {"name": "", "serial": fight.state["serial"] + 1}
        if fight.is_prepared:
            fight.fighters.clear()
        yield _("The encounter {name} is saved.", name=name)


def _fresh_id(random: Random) -> str:
    return f"{random(2**48):012x}"


def _named(character: SavedCharacter, name: str) -> SavedCharacter:
    return character | {"values": character["values"] | {"name": name}}


def _numbered(name: str, taken: set[str]) -> str:
    stem, number = _split(name) if name else (_("Foe"), 0)
    return next(free for at in count(number + 1) if (free := f"{stem} {at}") not in taken)


def _own_name(who: Fighter) -> str:
    return _split(str(who))[0] if str(who) == who.state.get("numbered") else str(who)


def _split(name: str) -> tuple[str, int]:
    """A name with no number is the first of its kind. There is room for a longer one."""
    stem, _space, number = name.rpartition(" ")
    has_number = bool(stem) and number.isdecimal() and len(number) < _NUMBER_LENGTH
    room = limits.TEXT_LENGTH - _NUMBER_LENGTH - 1
    return (stem[:room], int(number)) if has_number else (name[:room], 1)
