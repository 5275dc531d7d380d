"""What each action does to a character."""

from collections.abc import Iterator

from gamerules import InputError, limits
from gamerules.dice.rolling import Random
from gamerules.language import _
from gamerules.sheet.changes import changed, set_to, settled
from gamerules.sheet.character import Character
from gamerules.sheet.modifiers import PICKED
from gamerules.sheet.sheet import Sheet
from gamerules.view.asks import exact, find, read_answer
from gamerules.view.parts import PlayAction
from gamerules.view.throws import SEEDS, throw, with_seed

#: The draft's entry for the modifier of the next roll.
NEXT = "next modifier"
#: The draft's entry for how a plain roll came out.
RESULT_SEEN = "result seen"
#: What happened, in words. An action that says nothing is no step to undo.
Said = Iterator[str]


def step(who: Character, action: PlayAction, random: Random) -> Said:
    do, path, typed = action["do"], action.get("path", ""), action.get("value", "")
    if "job" in action:
        yield from _play(who, action, random)
    elif do == "pick":
        who.take_up(who.doing["job"], who.doing["draft"] | {NEXT: typed})
    elif do == "add":
        who.become(_with_entry(who.sheet, path, typed))
        yield _("{name}: added {entry}.", name=who, entry=typed)
    elif do == "remove":
        who.become(who.sheet.without(key for key in who.sheet.answers if key.startswith(path)))
        yield _("{name}: removed {entry}.", name=who, entry=typed)
    elif do == "forget":
        who.become(who.sheet.without(who.sheet.homeless))
        yield _("{name} is changed.", name=who)
    else:
        yield from _enter(who, path, typed, random(SEEDS) if do == "roll" else None)


def _with_entry(sheet: Sheet, path: str, preset: str) -> Sheet:
    lists = {s.path + n: (s.rules[n], w.value) for s, n, w in sheet.walk() if w.value is not None}
    rule, entries = find(lists, path)
    if len(entries) >= limits.ENTRIES or len(sheet.answers) > limits.ANSWERS // 2:
        raise InputError("", _("There is room for {most} at most.", most=limits.ENTRIES))
    start = f"{path}/{max(map(int, entries), default=0) + 1}/"
    first = next(iter(rule.each))
    is_named = preset in rule.presets and rule.each[first].kind == "text"
    own = {first: preset if is_named else "", **rule.presets.get(preset, {})}
    return sheet.having({start + key: value for key, value in own.items()}).with_defaults(start)


def _enter(who: Character, path: str, typed: str, seed: int | None) -> Said:
    """With a seed, the field is rolled."""
    sheet, ask = who.sheet, find(who.sheet.asks, path)
    answer = read_answer(who.game, ask, typed if seed is None else throw(who.game, ask, seed)[0])
    who.take_up(who.doing["job"], with_seed(who.doing["draft"], path, seed))
    if path not in sheet.play.tracks:
        sheet = settled(sheet.having({path: answer}))
    elif isinstance(answer, int | float):
        sheet = set_to(sheet, path, exact(answer))
    if sheet is who.sheet:
        return
    if (news := who.become(sheet)) and sheet.is_in_play(path) and ask.kind != "text":
        yield from news
    elif (now := sheet.asks.get(path)) and now.kind != "notes":
        yield _("{label}: {value}.", label=now.label, value=now.shown or _("None"))
    else:
        yield _("{name} is changed.", name=who)


def _play(who: Character, action: PlayAction, random: Random) -> Said:
    do, key, path = action["do"], action["job"], action.get("path", "")
    scene = who.scene(key)
    if do == "apply":
        if key == who.doing["job"] or scene.job.due_when:
            yield scene.ready().report()
            yield from who.become(changed(who.sheet, scene.changes["attacker"]))
            who.take_up("", {})
        return
    if do == "begin":
        picked = who.doing["draft"].get(NEXT)
        scene = scene.stage.scene({PICKED: float(str(picked))} if picked else {})
    elif do == "draft":
        scene = scene.drafted(path, action.get("value", ""))
    # A choice that changes the dice of a plain roll has them rolled afresh.
    is_choice = do == "draft" and scene.job.for_each and not scene.asks[path].dice
    if not scene.obstacle and (do != "draft" or is_choice):
        scene = scene.rolled(random, "" if is_choice else path)
    is_made = scene.outcome and scene.dice and scene.job.for_each
    who.take_up(key, scene.draft | {RESULT_SEEN: scene.result if is_made else ""})
    if scene.outcome and scene.dice and (do == "begin" or scene.job.for_each):
        yield scene.report()
