"""What each action does to a fight."""

from gamerules import InputError, Range
from gamerules.dice.rolling import Random
from gamerules.fight import initiative, roster, turns
from gamerules.fight.scenes import ACTION, AIMED_BY, HARM, REST, draft_of, scene_of
from gamerules.fight.state import Fight, Fighter, Things, key_for
from gamerules.language import _
from gamerules.sheet import step as sheet_step
from gamerules.sheet.changes import changed, expired, news, set_to
from gamerules.sheet.step import Said
from gamerules.view.asks import Ask, read_answer
from gamerules.view.parts import PlayAction


def step(fight: Fight, action: PlayAction, random: Random) -> tuple[Things, list[str]]:
    """All the saved things afterwards, and what happened in words."""
    if action.get("serial", fight.state["serial"]) != fight.state["serial"]:
        return fight.things, []
    before = [*fight.fighters.values()]
    handle = _on_fighter if "who" in action else _on_fight
    said = [*handle(fight, action, random), *turns.settle(fight)]
    linked = (who for who in (*before, *fight.fighters.values()) if who.link in fight.things)
    characters = {who.link: who.saved for who in linked}
    return fight.things | characters | {key_for(fight.state): fight.saved()}, said


def place_ask(who: Fighter) -> Ask:
    return Ask("number", "place", _("Initiative"), who.state["place"][0], span=Range(-999, 999))


def name_ask(fight: Fight) -> Ask:
    return Ask("text", "name", _("Name of the encounter"), fight.state["name"])


def _on_fight(fight: Fight, action: PlayAction, random: Random) -> Said:
    state, path, value = fight.state, action.get("path", ""), action.get("value", "")
    job = action.get("job", "")
    match action["do"]:
        case "draft" if job == ACTION and state["struck"] and _is_paid_for(fight, path):
            raise InputError("", _("This one has already reached someone. Pass to end it."))
        case "draft":
            state["drafts"][draft_of(fight, job)] = scene_of(fight, job).drafted(path, value).draft
        case "roll":
            state["drafts"][draft_of(fight, job)] = scene_of(fight, job).rolled(random, path).draft
        case "choose":
            yield from turns.close_action(fight)
            state["action"] = value
        case "apply":
            yield from _apply(fight, goes_on=value == "on")
        case "pass" if state["struck"]:
            yield _("It reaches nobody else.")
            yield from _finish(fight, scene_of(fight, ACTION).job.ends_turn_when)
        case "pass":
            yield _("{name} is done.", name=fight[state["turn"]])
            yield from turns.advance(fight)
        case "harm":
            yield from _harm(fight, heals=value == "heal")
        case "rest":
            yield from _rest(fight, random)
        case "join" if "saved" in action:
            yield from roster.add_saved(fight, action["saved"], random)
        case "join":
            yield from roster.add_foe(fight, value, random)
        case "name":
            state["name"] = str(read_answer(fight.game, name_ask(fight), value))
        case "keep encounter":
            yield from roster.keep_encounter(fight, random)
        case "start":
            yield from turns.start(fight, random)
        case "reroll":
            yield from turns.close_action(fight)
            initiative.forget(fight)
            state["fights_on"] = False
            yield _("Initiative is rolled again.")
        case "option":
            rule, was_on = fight.rules.options[value], value in state["options"]
            state["options"] = sorted({*state["options"]} ^ {value})
            yield _("Off: {rule}.", rule=rule) if was_on else _("On: {rule}.", rule=rule)
        case "fight on":
            state["fights_on"] = True
            yield _("The fight goes on.")
        case "end":
            yield from _end(fight)


def _is_paid_for(fight: Fight, step: str) -> bool:
    """Whether a step chooses among the roller's weapons, spells or the like, or sets their cost."""
    job = scene_of(fight, ACTION).job
    if step == "target" or step not in job.steps or job.steps[step].by == "target":
        return False
    fields = fight[fight.state["turn"]].sheet.rules
    costs = (fight.game.formula(each.formula) for each in job.then if each.who != "target")
    return any(name in fields for name in job.lists_of(step)) or any(step in c.names for c in costs)


def _on_fighter(fight: Fight, action: PlayAction, random: Random) -> Said:
    who, value = fight[action["who"]], action.get("value", "")
    match action["do"]:
        case "act":
            yield from turns.close_action(fight)
            fight.state["turn"] = who.key
            yield _("{name} acts now.", name=who)
        case "side":
            who.state["side"], fight.state["fights_on"] = value, False
            if fight.rules.by_side:
                who.state["place"] = []
            yield _("{name} changes sides.", name=who)
        case "place":
            if who.state["place"]:
                total = read_answer(fight.game, place_ask(who), value)
                initiative.place(fight, who, [total] if isinstance(total, int | float) else [])
                yield _(
                    "Initiative: {totals}.", totals=f"{initiative.roller(fight, who)} ({value})"
                )
        case "copy":
            copy = roster.admit(fight, roster.likeness(fight, who))
            yield _("{name} joins.", name=copy)
        case "keep foe":
            yield from roster.keep_foe(fight, who, random)
        case "leave":
            yield _("{name} leaves the fight.", name=who)
            if who is fight.current:
                yield from turns.advance(fight)
            who.become(expired(who.sheet, "round", "fight"))
            yield from _uncorrect(who)
            del fight.fighters[who.key]
        case _:
            yield from _on_sheet(fight, who, action, random)


def _on_sheet(fight: Fight, who: Fighter, action: PlayAction, random: Random) -> Said:
    do, path, before = action["do"], action.get("path", ""), who.sheet
    is_lasting = not before.is_in_play(path)
    is_own = who.link and is_lasting and any(own.startswith(path) for own in who.own.answers)
    if do == "remove" and is_own:
        raise InputError("", _("Remove it on the character's own sheet."))
    fight.state["serial"] += do == "apply"
    for line in sheet_step.step(who, action, random):
        is_of_field = do == "set" and is_lasting
        yield _("{name}: {change}", name=before, change=line) if is_of_field else line


def _apply(fight: Fight, *, goes_on: bool) -> Said:
    scene, state = scene_of(fight, ACTION).ready(), fight.state
    attacker, steps = fight[state["turn"]], scene.job.steps
    chosen = scene.scope["target"] if "target" in steps else None
    yield scene.report()
    if target := chosen and fight[chosen.path]:
        yield from target.become(changed(target.sheet, scene.changes["target"]))
    # One throw is paid for once, however many it reaches.
    owed = {change["name"] for change in state["owed"]}
    state["owed"] = [
        *state["owed"],
        *(c for c in scene.changes["attacker"] if c["name"] not in owed),
    ]
    habits = {p: ask.value for p, ask in scene.asks.items() if p in steps and steps[p].keep}
    habits |= {AIMED_BY: scene.job.label} if "target" in habits else {}
    attacker.state["habits"] = attacker.state["habits"] | habits
    if target and goes_on:
        theirs = {"target", *(name for name, rule in steps.items() if rule.by == "target")}
        kept = {p: v for p, v in scene.draft.items() if p.partition("/")[0] not in theirs}
        state["drafts"][ACTION] = kept
        state |= {"struck": [*state["struck"], target.key], "serial": state["serial"] + 1}
    else:
        yield from _finish(fight, scene.job.ends_turn_when)


def _finish(fight: Fight, ends_turn_when: str) -> Said:
    yield from turns.close_action(fight)
    sheet = fight[fight.state["turn"]].sheet
    if fight.rules.initiative and sheet.inner(fight.known | {"attacker": sheet}).holds(
        ends_turn_when
    ):
        yield from turns.advance(fight)


def _harm(fight: Fight, *, heals: bool) -> Said:
    scope = scene_of(fight, HARM).ready().scope
    track = scope["healed" if heals else "track"]["key"]
    goes_up = heals != (scope.play.tracks[track].kind == "boxes")
    fight.state["serial"] += 1
    for who in (fight[whom.path] for whom in scope["whom"]):
        wanted = who.sheet[track] + (scope["amount"] if goes_up else -scope["amount"])
        said = who.become(set_to(who.sheet, track, wanted))
        yield from said or [_("{name}: no change.", name=who)]


def _rest(fight: Fight, random: Random) -> Said:
    yield from turns.stop(fight)
    yield _("Time passes.")
    for who in (who for who in fight.lineup if not who.is_gone):
        try:
            scene = scene_of(fight, f"{REST} {who.key}")
            if not scene.scope.holds(scene.job.when):
                continue
            scene = scene.rolled(random).ready()
        except InputError as error:
            yield _("{name} does not heal. {why}", name=who, why=error)
        else:
            yield from who.become(changed(who.sheet, scene.changes["attacker"]))


def _end(fight: Fight) -> Said:
    yield from turns.stop(fight)
    fight.state |= {"drafts": {}, "name": ""}
    for foe in fight.foes:
        del fight.fighters[foe.key]
    yield _("The fight is over, and the foes are cleared away.")
    for who in fight.fighters.values():
        yield from _uncorrect(who)


def _uncorrect(who: Fighter) -> list[str]:
    """Wounds stay, so one who had more to lose may now be worse off."""
    before = who.sheet
    who.correct({"name": str(who)} if who.link and str(who) == who.state.get("numbered") else {})
    return news(before, who.sheet)
