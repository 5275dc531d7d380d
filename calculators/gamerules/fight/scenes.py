"""What the referee is asked in a fight: an action, initiative, plain damage, or rest."""

from functools import lru_cache

from gamerules import limits
from gamerules.fight.state import Fight, Fighter
from gamerules.language import _
from gamerules.sheet.acting import Scene, Stage
from gamerules.sheet.character import ALONE
from gamerules.sheet.rules import Job, Rule
from gamerules.sheet.scope import Scope
from gamerules.sheet.sheet import Sheet, blank_sheet
from gamerules.view.asks import Answers, gone

ACTION, INITIATIVE, HARM, REST = "action", "initiative", "harm", "rest"
#: The habit that says which action was last aimed at someone.
AIMED_BY = "aimed by"


def scene_of(fight: Fight, job: str) -> Scene:
    """As it has been drafted. `job` is one of the four, and then any fighter whose it is."""
    kind, _space, key = job.partition(" ")
    sheet = fight[key].sheet if key else blank_sheet(fight.game)
    if kind == INITIATIVE:
        stage = Stage(fight.rules.initiative[kind], sheet, fight.known | {"attacker": sheet})
    elif kind == REST:
        stage = Stage(sheet.play.rolls[fight.rules.rest], sheet, {**ALONE, "attacker": sheet})
    elif kind == HARM:
        stage = _harm(fight, sheet)
    else:
        return chosen_action(fight, actions_on_offer(fight))
    return stage.scene(fight.state["drafts"].get(draft_of(fight, job), {}))


def draft_of(fight: Fight, job: str) -> str:
    """Its key. Everyone rests for as long, and a side's die is its own, whoever rolls for it."""
    kind, _space, key = job.partition(" ")
    if kind == INITIATIVE:
        return f"{kind} {fight.team(fight[key])}"
    return REST if kind == REST else job


def chosen_action(fight: Fight, offered: dict[str, Stage]) -> Scene:
    if not offered:
        raise gone()
    stage = offered.get(fight.state["action"]) or next(iter(offered.values()))
    return stage.scene(fight.state["drafts"].get(ACTION, {}))


def actions_on_offer(fight: Fight) -> dict[str, Stage]:
    """Those open to the one whose turn it is."""
    if not (attacker := fight.current):
        return {}
    side, struck = attacker.state["side"], fight.state["struck"]
    reach = [who for who in fight.lineup if who.key not in struck]
    # The likeliest target, a standing foe, comes first, and the attacker last.
    reach.sort(key=lambda who: (who is attacker, who.is_down, who.state["side"] == side))
    everyone = _options(reach, attacker)
    others = [each for each in everyone if each.path != attacker.key]
    known = fight.known | {"attacker": attacker.sheet, "fighters": others}
    offered = {}
    for key, job in fight.rules.actions.items():
        # An author's own option, field or step may have this name.
        is_taken = any("everyone" in own for own in (known, attacker.sheet, job.steps))
        names = known if is_taken else known | {"everyone": everyone}
        if attacker.sheet.inner(names).holds(job.when):
            offered[key] = Stage(job, attacker.sheet, names, _habits(fight, attacker, job))
    return offered


def _habits(fight: Fight, who: Fighter, job: Job) -> Answers:
    """Those that it keeps. An ally stays the target only of the action that was aimed at them."""
    kept = who.state["habits"]
    habits = {name: kept[name] for name, step in job.steps.items() if step.keep and name in kept}
    if last := fight.fighters.get(str(habits.get("target"))):
        is_ally = last.state["side"] == who.state["side"]
        if last.is_down or (is_ally and kept.get(AIMED_BY) != job.label):
            del habits["target"]
    return habits


def _harm(fight: Fight, blank: Sheet) -> Stage:
    """Damage starts on the first track. If that is temporary points, healing passes them by."""
    tracks = {name: t for name, t in blank.play.tracks.items() if t.kind != "points" or t.overflow}
    step = next((blank.rules[f"{name}_lost"].step for name in tracks), "1")
    options = [
        {"name": track.label, "key": key, "lasts": track.kind != "points"}
        for key, track in tracks.items()
    ]
    is_alike = not options or options[0]["lasts"]
    healed = Rule("choose", _("Heal"), over=["tracks"], prefer="lasts")
    steps = {
        "amount": Rule("number", _("Amount"), formula="1", max=str(limits.TRACK), step=step),
        "track": Rule("choose", _("Of") if is_alike else _("Damage"), over=["tracks"]),
        "healed": Rule("formula", formula="track") if is_alike else healed,
        "whom": Rule("choose", _("Whom"), over=["fighters"], many=True),
    }
    return Stage(Job("", steps, ()), blank, {"tracks": options, "fighters": _options(fight.lineup)})


def _options(fighters: list[Fighter], attacker: Fighter | None = None) -> list[Scope]:
    return [_option(w.sheet, w.key, w.is_down, w.is_gone, w is attacker) for w in fighters]


@lru_cache(2 * limits.FIGHTERS)
def _option(sheet: Sheet, key: str, is_down: bool, is_gone: bool, is_self: bool) -> Scope:
    marks = {"is_down": is_down, "is_gone": is_gone, "is_self": is_self}
    return sheet.inner({"it": None, "name": sheet["name"], **marks}, path=key)
