"""The page's one door to sheets and fights: saved things and an action in, a view out."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from gamerules import Game, InputError, RuleError
from gamerules.dice.rolling import seeded
from gamerules.fight import step as fight_step
from gamerules.fight import view as fight_view
from gamerules.fight.state import Fight, Things, key_for, link_of, new_fight
from gamerules.formula import Values
from gamerules.language import _
from gamerules.saved.formats import Kept, checked, damaged, kept
from gamerules.saved.undo import Patch, patched, way_back, written
from gamerules.sheet import step as sheet_step
from gamerules.sheet import view as sheet_view
from gamerules.sheet.character import ALONE, Character, new_character
from gamerules.sheet.from_rows import new_sheet, rows_on_offer
from gamerules.sheet.rules import sheet_rules
from gamerules.view.parts import PlayAction, PlayView

_PREPARED = "prepared"


class PlayRequest(TypedDict):
    """`things` has the one at `key`, and those that it or the action names."""

    key: str
    things: dict[str, object]
    action: PlayAction
    showing: str
    seed: int
    #: Those of the `things` that their player has deleted, and only a fight still changes.
    deleted: NotRequired[list[str]]
    #: Whether the character at `key` is in a fight that is running.
    in_fight: NotRequired[bool]
    undo: NotRequired[Patch]
    #: What the step to undo wrote, and must still stand.
    wrote: NotRequired[Patch]


class PlayReply(TypedDict):
    """With no view, `error` says why the thing cannot be opened. `None` deletes a thing."""

    view: PlayView | None
    error: str
    said: list[str]
    saves: dict[str, Kept | None]
    undo: Patch
    wrote: Patch


class FirstSight(TypedDict):
    """What comes with a page, to be shown before Python has arrived."""

    views: dict[str, PlayView]
    samples: dict[str, str]


PAGE_TYPES = (PlayReply, FirstSight)


def play(game: Game, request: PlayRequest) -> PlayReply:
    """An action that fails changes nothing."""
    key, showing = request["key"], request["showing"]
    known = {"in_fight": request.get("in_fight", False)}
    reply = PlayReply(view=None, error="", said=[], saves={}, undo=[], wrote=[])

    def view_of(things: Things) -> PlayView | None:
        listed = {k: thing for k, thing in things.items() if k not in request.get("deleted", ())}
        return _view(game, key, listed, showing, known) if key in listed else None

    try:
        before = _gathered(game, key, request["things"])
        try:
            if "undo" in request:
                after, said = _undone(game, before, request), list[str]()
            else:
                action, seed = request["action"], request["seed"]
                after, said = _stepped(game, key, before, action, seed, known)
            view = view_of(after)
        except (InputError, RuleError) as error:
            return reply | {"view": view_of(before), "error": _why(error)}
    except (InputError, RuleError) as error:
        return reply | {"error": _("{why} Nothing was changed.", why=_why(error))}
    # The open character is always listed afresh, since the rules may have changed.
    touched = [k for k in before | after if before.get(k) != after.get(k) or k == key]
    saves = {k: kept(game, after[k]) if k in after else None for k in touched}
    reply |= {"undo": way_back(before, after), "wrote": written(before, after)}
    return reply | {"view": view, "said": said, "saves": saves}


def _why(error: ValueError) -> str:
    is_plain = isinstance(error, InputError)
    return str(error) if is_plain else _("The rules cannot work this out: {cause}.", cause=error)


def _gathered(game: Game, key: str, saved: Mapping[str, object]) -> Things:
    """A fighter follows their character. One that cannot be read leaves the fight's own copy."""
    things = {}
    for name, thing in saved.items():
        try:
            if key_for(thing := checked(game, thing)) != name:
                raise damaged()
            things[name] = thing
        except InputError:
            if name == key:
                raise
    if key.startswith("fight:"):
        own = {"id": _PREPARED} if key.endswith(f"{game.id}:{_PREPARED}") else {}
        for each in things.setdefault(key, {**new_fight(game), **own})["fighters"].values():
            each["sheet"] = things.get(link_of(each), each["sheet"])
    return things


def _undone(game: Game, things: Things, request: PlayRequest) -> Things:
    if patched(things, request.get("wrote", [])) != things:
        raise InputError("", _("That has changed again since, so it cannot be undone here."))
    return _gathered(game, request["key"], patched(things, request["undo"]))


def _stepped(
    game: Game, key: str, things: Things, action: PlayAction, seed: int, known: Values = ALONE
) -> tuple[Things, list[str]]:
    if key.startswith("fight:"):
        return fight_step.step(Fight(game, things[key], things), action, seeded(seed))
    if action["do"] == "new" and key not in things:
        what = action.get("value", "")  # `character`, `foe`, or the row of a sample.
        sheet = new_sheet(game, sheet_rules(game).samples, what, is_foe=what == "foe")
        made = new_character(game, key.rpartition(":")[2], sheet.answers, is_foe=what == "foe")
        return things | {key: made}, []
    if action["do"] in ("open", "new") or key not in things:
        return things, []
    who = Character(game, things[key], known)
    said = [*sheet_step.step(who, action, seeded(seed))]
    return things | {key: who.saved}, said


def _view(game: Game, key: str, things: Things, showing: str, known: Values = ALONE) -> PlayView:
    if key.startswith("fight:"):
        return fight_view.view(Fight(game, things[key], things), showing)
    return sheet_view.view(Character(game, things[key], known), showing)


def first_sight(game: Game, page: str) -> FirstSight:
    def seen(key: str, action: PlayAction, showing: str = "") -> PlayView:
        things, _said = _stepped(game, key, _gathered(game, key, {}), action, seed=0)
        return _view(game, key, things, showing)

    if page == "fight":
        keys = (f"fight:{game.id}", f"fight:{game.id}:{_PREPARED}")
        return {"views": {key: seen(key, {"do": "open"}) for key in keys}, "samples": {}}
    kinds = ("character", "foe") if "fight" in game.data["tools"] else ("character",)
    views = {kind: seen(kind, {"do": "new", "value": kind}, "edit") for kind in kinds}
    return {"views": views, "samples": rows_on_offer(game, sheet_rules(game).samples)}
