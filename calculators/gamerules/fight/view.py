"""A fight as the referee sees it: what must be settled now, and the order of play."""

from gamerules.fight import initiative, panels, turns
from gamerules.fight.panels import Panel, once
from gamerules.fight.scenes import ACTION, INITIATIVE, actions_on_offer, chosen_action, scene_of
from gamerules.fight.state import Fight, Fighter, sides
from gamerules.language import _, labelled
from gamerules.numbers import show
from gamerules.sheet.acting import Scene
from gamerules.sheet.card import apply_button, card_parts
from gamerules.view import parts
from gamerules.view.asks import control, dice_label
from gamerules.view.parts import ButtonPart, Parts, PlayAction, PlayView, button, group
from gamerules.view.throws import with_dice


def view(fight: Fight, showing: str) -> PlayView:
    main, tray = panels.panel(fight, showing) or _present(fight)
    lines = group("list", "fighters", (_line(fight, who) for who in fight.lineup))
    return parts.page(main, tray, [lines, panels.menu(fight)])


def _present(fight: Fight) -> Panel:
    if fight.is_prepared:
        name, keep = panels.keeping(fight)
        card = group("card", "name", [name], _("Prepare an encounter"))
        return [card, panels.joining(fight)], [keep | {"tone": "primary"}]
    if not fight.state["round"]:
        main, tray = _initiative(fight)
        return [panels.joining(fight), *main], tray
    for who in (who for who in fight.lineup if not who.is_gone):
        for key, job in who.sheet.play.rolls.items():
            if job.due_when and who.sheet.holds(job.due_when):
                return _test(fight, who, key)
    if initiative.must_roll(fight):
        return _initiative(fight)
    if turns.is_decided(fight) or not fight.current:
        return _decided(fight)
    return _action(fight, fight.current)


def _initiative(fight: Fight) -> Panel:
    fields = []
    for who in initiative.must_roll(fight):
        job, name = f"{INITIATIVE} {who.key}", initiative.roller(fight, who)
        name = _("{name}, tied", name=name) if who.state["place"] else name
        scene = scene_of(fight, job)
        for ask in (with_dice(fight.game, ask, scene.draft) for ask in scene.asks.values()):
            label = dice_label(name, ask.dice) if ask.dice else labelled(name, ask.label)
            fields.append(
                control(ask._replace(label=label), {"do": "draft", "job": job}, live=True)
            )
    hint = parts.text(_("Type any real dice. Start rolls the rest."), "quiet")
    content = [hint, group("fields", "rolls", fields)] if fields else []
    start = button(_("Start"), once(fight, "start"), tone="primary", key="Enter")
    start["disabled"] = len(fight.fighters) < 2
    return [group("card", "initiative", content, _("Initiative"))], [start]


def _test(fight: Fight, who: Fighter, due: str) -> Panel:
    """A roll that must be made before the fight goes on."""
    scene = who.scene(due)
    about = PlayAction(who=who.key, job=due, serial=fight.state["serial"])
    title = _("{name}: {test}", name=who, test=scene.job.label)
    tray = [*_roll_and_apply(scene, about), _pass(fight, is_barred=True)]
    return [group("card", "test", card_parts(scene, about), title)], tray


def _roll_and_apply(scene: Scene, about: PlayAction) -> Parts:
    can_roll = bool(scene.awaited) and not scene.obstacle
    yield button(_("Roll"), about | {"do": "roll"}, disabled=not can_roll, tone="primary", key="r")
    yield apply_button(scene, about) | ({"aside": scene.preview} if scene.preview else {})


def _pass(fight: Fight, *, is_barred: bool = False) -> ButtonPart:
    return button(_("Pass"), once(fight, "pass"), key="n", disabled=is_barred)


def _decided(fight: Fight) -> Panel:
    go_on = button(_("Fight on"), {"do": "fight on"}, disabled=not fight.current)
    # Not in the tray, where the tap that dropped the last foe may come again.
    content = [
        parts.text(_("Only one side is left.")) if fight.current else None,
        group("buttons", "ends", [panels.end_button(fight) | {"tone": "primary"}, go_on]),
    ]
    card = group("card", "decided", content, _("Is the fight over?"))
    return [card], [_pass(fight, is_barred=True)]


def _action(fight: Fight, attacker: Fighter) -> Panel:
    title, actors = str(attacker), None
    if fight.rules.initiative:
        fields = {"round": fight.rules.round or _("Round"), "number": fight.state["round"]}
        title = _("{round} {number}: {name}", name=attacker, **fields)
    else:
        able = (who for who in fight.lineup if not who.is_down)
        buttons = (button(str(w), {"do": "act", "who": w.key}, on=w is attacker) for w in able)
        actors = group("choice", "who", buttons, _("Who"))
    if not (offered := actions_on_offer(fight)):
        return [group("card", ACTION, [actors, _pass(fight)], title)], [_pass(fight)]
    scene = chosen_action(fight, offered)
    about = PlayAction(job=ACTION, serial=fight.state["serial"])
    kinds = [
        button(stage.job.label, {"do": "choose", "value": key}, on=stage.job is scene.job)
        for key, stage in offered.items()
    ]
    has_choice = len(kinds) > 1 and not fight.state["struck"]
    can_go_on = scene.outcome and scene.scope.value(scene.job.goes_on_when)
    go_on = button(_("Apply, go on"), about | {"do": "apply", "value": "on"})
    content = [
        actors,
        group("choice", "kinds", kinds, _("Does")) if has_choice else None,
        *card_parts(scene, about),
        group("buttons", "go on", [go_on]) if can_go_on else None,
    ]
    return [group("card", ACTION, content, title)], [*_roll_and_apply(scene, about), _pass(fight)]


def position(who: Fighter) -> list[str]:
    """Their side, and any initiative."""
    place = (_("Initiative {total}", total=total) for total in who.state["place"][:1])
    return [sides().get(who.state["side"], ""), *place]


def _is_named_as_down(fight: Fight, who: Fighter) -> bool:
    """By a condition of the game's own, such as Fled."""
    rules = filter(None, (fight.rules.down_when, fight.rules.gone_when))
    names = {name for text in rules for name in fight.game.formula(text).names}
    shown = {name for name, each in who.sheet.play.conditions.items() if each.show == "always"}
    return any(who.sheet[name] for name in names & shown)


def _line(fight: Fight, who: Fighter) -> ButtonPart:
    sheet = who.sheet
    marks = [*sheet.notes, *(_("Not legal. {why}", why=why) for why in who.own.faults[:1])]
    if who.link and who.link not in fight.things:
        marks.append(_("Deleted from your characters"))
    tracks = sheet.play.tracks.items()
    points = (f"{t.label} {show(sheet[n])}" for n, t in tracks if t.kind == "points" and sheet[n])
    if who.is_down:
        note = " · ".join(marks if _is_named_as_down(fight, who) else [_("Down"), *marks])
    else:
        note = " · ".join([*marks, *points, *position(who)] if marks else [*position(who), *points])
    meters = [
        parts.meter(track.label, sheet[name], sheet[f"{name}_max"] or 0, is_bad=who.is_down)
        for name, track in tracks
        if track.kind == "health" or (track.kind == "boxes" and sheet[f"{name}_max"])
    ]
    line = button(str(who), {"show": f"{panels.FIGHTER} {who.key}"}, note=note, meters=meters)
    return line | {"tone": "current" if who is fight.current else "out" if who.is_down else ""}
