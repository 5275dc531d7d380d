"""What the referee can open in place of the present action: a fighter, or one of the menu."""

from functools import cache

from gamerules import Game
from gamerules.fight.scenes import HARM, REST, scene_of
from gamerules.fight.state import Fight, Fighter, fight_rules, key_for, sides
from gamerules.fight.step import name_ask, place_ask
from gamerules.language import _
from gamerules.sheet import view as sheet_view
from gamerules.sheet.form import form
from gamerules.sheet.from_rows import rows_on_offer
from gamerules.sheet.sheet import differences
from gamerules.view import parts
from gamerules.view.asks import Ask, control, switches
from gamerules.view.parts import ButtonPart, Parts, PlayAction, SavedPart, ViewPart, button, group

FIGHTER, ADD, MORE = "fighter", "add", "more"
#: What stands in the middle of the page, and what in its tray.
Panel = tuple[Parts, Parts]


def once(fight: Fight, do: str) -> PlayAction:
    """An action that a second tap does not repeat."""
    return {"do": do, "serial": fight.state["serial"]}


def menu(fight: Fight) -> ViewPart | None:
    buttons = [
        button(_("Add"), {"show": ADD}, key="a"),
        button(_("Damage or heal"), {"show": HARM}, key="d"),
        button(_("Time passes"), {"show": REST}, key="t") if fight.rules.rest else None,
        button(_("This fight"), {"show": MORE}, key="f"),
    ]
    return group("buttons", "menu", buttons) if fight.fighters and not fight.is_prepared else None


def panel(fight: Fight, showing: str) -> Panel | None:
    kind, _space, key = showing.partition(" ")
    if kind == FIGHTER and key in fight.fighters:
        main, tray = _fighter(fight, fight[key])
    elif kind == ADD:
        main, tray = [joining(fight)], []
    elif kind in (HARM, REST, MORE):
        main, tray = {HARM: _harm, REST: _rest, MORE: _more}[kind](fight)
    else:
        return None
    return main, [*tray, button(_("Done"), {"show": ""}, key="Escape")]


def joining(fight: Fight) -> ViewPart | None:
    taken = [who.link for who in fight.fighters.values() if who.link]
    kinds = ["foe", "encounter"] if fight.is_prepared else ["character", "foe", "encounter"]
    bestiary = _bestiary(fight.game)
    rows = Ask("one", "", _("A foe from the rules"), options={"": _("Add…")} | bestiary)
    content = [
        group("buttons", "foe", [button(_("Add a foe"), {"do": "join"})]),
        control(rows, {"do": "join"}) if bestiary else None,
        SavedPart(part="saved", action={"do": "join"}, kinds=kinds, taken=taken),
    ]
    return group("card", ADD, content, _("Who is in the fight?"))


@cache
def _bestiary(game: Game) -> dict[str, str]:
    return rows_on_offer(game, fight_rules(game).foes)


def _harm(fight: Fight) -> Panel:
    scene, action = scene_of(fight, HARM), PlayAction(do="draft", job=HARM)
    content = [control(scene.asks["amount"], action, live=True)]
    for path, ask in scene.asks.items():
        if path == "whom":
            content.append(group("buttons", path, switches(ask, action)))
        elif len(ask.options) > 1:
            content.append(group("choice", path, switches(ask, action), ask.label))
    is_idle = not (scene.outcome and scene.scope["whom"] and scene.scope["track"])
    heal = once(fight, "harm") | {"value": "heal"}
    tray = [
        button(_("Damage"), once(fight, "harm"), disabled=is_idle, tone="primary", key="Enter"),
        button(_("Heal"), heal, disabled=is_idle, tone="primary"),
    ]
    return [group("card", HARM, content, _("Damage or heal"))], tray


def _rest(fight: Fight) -> Panel:
    asks = [ask for ask in scene_of(fight, REST).asks.values() if not ask.dice]
    fields = (control(ask, {"do": "draft", "job": REST}, live=True) for ask in asks)
    hint = parts.text(_("This stops the fight, and everyone in it rests."), "quiet")
    rest = button(_("Rest and heal"), once(fight, REST), tone="primary", key="Enter")
    rest["disabled"] = any(ask.error for ask in asks)
    return [group("card", REST, [group("fields", REST, fields), hint], _("Time passes"))], [rest]


def end_button(fight: Fight) -> ButtonPart:
    return button(_("End the fight"), once(fight, "end") | {"show": ""})


def keeping(fight: Fight) -> tuple[ViewPart | None, ButtonPart]:
    """The field for an encounter's name, and the button that saves it."""
    keep = button(_("Save these foes"), once(fight, "keep encounter"), disabled=not fight.foes)
    return control(name_ask(fight), {"do": "name"}), keep


def _more(fight: Fight) -> Panel:
    options = (
        button(label, {"do": "option", "value": name}, on=name in fight.state["options"])
        for name, label in fight.rules.options.items()
    )
    reroll = button(_("Roll initiative again"), {"do": "reroll", "show": ""})
    reroll["disabled"] = not fight.state["turn"]
    name, keep = keeping(fight)
    content = [
        group("buttons", "ends", [end_button(fight), reroll if fight.rules.initiative else None]),
        group("buttons", "options", options),
        name,
        group("buttons", "keep", [keep]),
    ]
    return [group("card", MORE, content, _("This fight"))], []


def _fighter(fight: Fight, who: Fighter) -> Panel:
    """The sheet's own controls, and those that only a fight has."""
    about = who.about
    side = Ask("one", "side", _("Side"), who.state["side"], options=sides())
    place = control(place_ask(who), about | {"do": "place"}) if who.state["place"] else None
    can_act = fight.state["turn"] not in ("", who.key) and not who.is_down
    keep = about | {"do": "keep foe", "saved": key_for(who.saved)}
    buttons = [
        button(_("Act now"), about | {"do": "act", "show": ""}, disabled=not can_act),
        None if who.link else button(_("Save this foe"), keep),
        button(_("Remove"), about | {"do": "leave", "show": ""}),
    ]
    rolls = sheet_view.rolls(who)
    sheet = form(who)
    if who.link:
        corrected = parts.facts(_("Corrected for this fight"), differences(who.own, who.sheet))
        sheet = [group("fold", "sheet", [*sheet, corrected], _("Correct the sheet"))]
    content = [
        *sheet_view.status(who),
        group("fold", "rolls", rolls, _("Rolls and healing")),
        *sheet,
        group("fields", "place", [control(side, about | {"do": "side"}), place]),
        group("buttons", "moves", buttons),
        sheet_view.faults_card(who.own),
    ]
    copy = button(_("Copy"), about | {"do": "copy"})
    return [group("card", f"{FIGHTER} {who.key}", content, str(who))], [copy]
