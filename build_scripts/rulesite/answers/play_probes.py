"""Tries a game's sheet and fight: a new character, each sample, and every roll and action."""

from collections.abc import Iterator

from gamerules import Game, InputError, RuleError
from gamerules.calculator.calculator import errors_of
from gamerules.dice.rolling import seeded
from gamerules.fight.roster import admit
from gamerules.fight.scenes import INITIATIVE, actions_on_offer, scene_of
from gamerules.fight.state import Fight, fight_rules, new_fight, new_fighter
from gamerules.saved.desk import first_sight
from gamerules.sheet.acting import Stage
from gamerules.sheet.character import ALONE, Character, new_character
from gamerules.sheet.from_rows import new_sheet, rows_on_offer
from gamerules.sheet.sheet import Sheet, blank_sheet
from gamerules.view.asks import Answers
from rulesite.answers.probes import Fault

_MOST_OPTIONS = 200
_THROWS = 3
_FIX = "Mend the formula, or the row that it reads."


def play_faults(game: Game) -> Iterator[Fault]:
    """Each fault is at `sheet` or `fight`, and then at a path in that file."""
    sheet, has_fight = blank_sheet(game), "fight" in game.data["tools"]
    for path in sheet.play.older_saves.values():
        game.load(path)
    for is_foe in (False, True):
        yield from _sheet_faults(blank_sheet(game, is_foe=is_foe), ("sheet", "fields"))
    made = [(False, sheet.play.samples, ("sheet", "samples"))]
    made += [(True, fight_rules(game).foes, ("fight", "foes"))] if has_fight else []
    for is_foe, sources, at in made:
        for ref, name in rows_on_offer(game, sources).items():
            try:
                faults = _sheet_faults(new_sheet(game, sources, ref, is_foe=is_foe), at)
                yield from (each._replace(cause=f"for {name}: {each.cause}") for each in faults)
            except RuleError as error:
                yield Fault(f"for {name}: {error}", _FIX, at)
    who = Character(game, new_character(game, "tried", sheet.answers, is_foe=False))
    for key, stage in who.rolls().items():
        if stage.job.for_each or sheet.inner(ALONE).holds(stage.job.when):
            yield from _job_faults(stage, ("sheet", "rolls", key.split()[0]))
    if has_fight:
        yield from _fight_faults(game)
    for page in game.data["tools"]:
        first_sight(game, page)


def _sheet_faults(sheet: Sheet, at: tuple[str, ...]) -> Iterator[Fault]:
    for _scope, name, worked in sheet.walk():
        for cause in worked.errors:
            yield Fault(cause, _FIX, (*at, name))


def _fight_faults(game: Game) -> Iterator[Fault]:
    fight = Fight(game, new_fight(game), {})
    for is_foe in (False, True):
        values = blank_sheet(game, is_foe=is_foe).answers
        admit(fight, new_fighter(new_character(game, "tried", values, is_foe=is_foe)))
    for key in fight.fighters:
        if fight.rules.initiative:
            initiative = scene_of(fight, f"{INITIATIVE} {key}").stage
            yield from _job_faults(initiative, ("fight", "initiative"))
        fight.state["turn"] = key
        for action, stage in actions_on_offer(fight).items():
            yield from _job_faults(stage, ("fight", "actions", action))


def _job_faults(stage: Stage, at: tuple[str, ...]) -> Iterator[Fault]:
    """With each switch, and every option of its first choice: any weapon may read a missing row."""
    every = stage.scene({}).asks.values()
    asks = [a for a in every if a.kind == "one" and a.path != "target"]
    usual: Answers = {a.path: next(iter(a.others)) for a in asks if a.others and not a.value}
    drafts = [
        usual | {ask.path: key}
        for ask in asks[:1]
        for key in [*ask.options, *ask.others][:_MOST_OPTIONS]
    ]
    drafts += (usual | {ask.path: not ask.value} for ask in every if ask.kind == "yes-no")
    random = seeded(0)
    for draft in [Answers(), *[usual] * _THROWS, *drafts]:
        try:
            found = [scene := stage.scene(draft), scene.rolled(random)]
        except InputError:
            continue
        faults = (f for s in found for f in (*(w.fault for w in s.steps.values()), s.fault))
        if broken := next((fault for fault in faults if isinstance(fault, RuleError)), None):
            yield Fault(errors_of(broken)[""], _FIX, at)
            return
