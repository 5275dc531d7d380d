"""Checks a sheet's rolls and a fight's actions, and their effects."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile

from gamerules import RuleError
from gamerules.formula.values import flattened
from gamerules.names import identifier
from gamerules.sheet.acting import FORECAST, RESULT
from gamerules.sheet.rules import Effect, Job, Rule, sheet_rules
from rulesite.model import yaml_source
from rulesite.model.play_places import written_at
from rulesite.model.play_reader import Reader, member_names
from rulesite.model.play_values import YES_NO
from rulesite.model.proofread_settings import proofread_settings


def proofread_job(reader: Reader, job: Job, file: yaml_source.Mapping, *path: str) -> None:
    own = written_at(file, *path)
    if like := str(own.get("like", "")):
        earlier = list(
            takewhile(lambda key: identifier(key) != path[-1], written_at(file, path[0]))
        )
        reader.at(file, *path, "like").require(like, earlier, f"there is no '{like}' above it")
    reader.at(file, *path).formulas(*job.for_each)
    reader.at(file, *path, "ends_turn_when").formulas(job.ends_turn_when)
    on_sheet = replace(reader, rules=sheet_rules(reader.game).fields).knowing(["is_foe"])
    on_sheet.at(file, *path, "due_when").formulas(job.due_when)
    _proofread_ending(on_sheet.at(file, *path, "due_when"), job)
    here = reader.knowing(member_names(reader.game) if job.for_each else (), job.steps)
    _proofread_steps(here, job, file, *path)
    calculator = reader.game.calculators.get(job.steps[RESULT].call if RESULT in job.steps else "")
    for key in ("ask", "keep"):
        for name in flattened([own.get(key) or None]):
            cause, inputs = (
                f"'{name}' is not an input",
                calculator.inputs if calculator else [name],
            )
            here.at(file, *path, key).require(identifier(name), inputs, cause)
    here.at(file, *path).formulas(job.when, job.goes_on_when)
    here.at(file, *path).words(job.title, job.note)
    here.at(file, *path, "remarks").messages(job.remarks)
    here.at(file, *path, "unless").messages(job.unless)
    if calculator or RESULT not in job.steps:
        after = here.knowing(calculator.data["results"].keys() - job.steps if calculator else ())
        after.at(file, *path, "say").messages(job.say)
        _proofread_outcomes(after.at(file, *path, "say"), job.say)
        proofread_effects(after, job.then, file, *path, "then", job=job)


def _proofread_ending(reader: Reader, job: Job) -> None:
    """A roll that is due by a switch, and leaves it on, would be asked for without end."""
    rules, name = sheet_rules(reader.game), identifier(job.due_when)
    if job.due_when and job.for_each:
        fix = "Make it one roll, which chooses an entry with 'over'."
        reader.problems.add(reader.place, "a roll for each of a list cannot be due", fix)
    if name in rules.conditions and rules.fields[name].kind in ("yes-no", "number"):
        knock_on = (e for t in rules.tracks.values() for e in (*t.when_lost, *t.when_regained))
        if not rules.fields[name].when and all(e.name != name for e in (*job.then, *knock_on)):
            fix = f"Add '{name}: no' to 'then'. For each round, switch it on in 'each_round'."
            reader.problems.add(reader.place, "this roll is due again as soon as it is made", fix)


def _proofread_outcomes(reader: Reader, say: Mapping[str, str]) -> None:
    for (text, when), (later, _when) in pairwise(say.items()):
        if when == YES_NO["yes"]:
            cause = f"'{later}' is never said, since '{text}' always holds"
            reader.problems.add(reader.place, cause, f"Put it before '{text}'.")


def _proofread_steps(reader: Reader, job: Job, file: yaml_source.Mapping, *path: str) -> None:
    for name, step in job.steps.items():
        home = {RESULT: ["with"], FORECAST: [FORECAST]}.get(name)
        reader.at(file, *path, *(home or ["steps", name.removesuffix("_bonus")])).rule(step)
    for name in map(identifier, written_at(file, *path, "steps")):
        (here := reader.at(file, *path, "steps", name)).own_names([name])
        proofread_settings(written_at(file, *path, "steps", name), job.steps[name], here.problems)
        if job.steps[name].gives:
            here.problems.add(here.place, "'gives' does nothing for a step", "Use 'add' or 'then'.")
    odds = reader.game.calculators.get(job.steps[FORECAST].call) if FORECAST in job.steps else None
    if odds and "python" not in odds.data:
        for key in written_at(file, *path, FORECAST, "with"):
            cause = f"'{key}' is not an input of the forecast"
            reader.at(file, *path, FORECAST).require(key, odds.inputs, cause)


def proofread_effects(
    outer: Reader,
    effects: Iterable[Effect],
    file: yaml_source.Mapping,
    *path: str,
    job: Job | None = None,
) -> None:
    rules = sheet_rules(outer.game)
    entries = _entry_fields(rules.fields, job) if job else {}
    for effect in effects:
        owner = effect.entry or ("target" if effect.who == "target" else "")
        reader = outer.at(file, *path, identifier(f"{owner} {effect.name}"))
        cause = f"'{effect.entry}' is neither someone in a fight nor one of the roller's entries"
        if not effect.entry or reader.require(effect.entry, [*entries, "target"], cause):
            fields = entries[effect.entry] if effect.entry else rules.fields
            names = [name for name, rule in fields.items() if rule.kind in ("number", "yes-no")]
            cause = f"'{effect.name}' is not a track, a condition or a number that can change"
            reader.require(effect.name, names if effect.entry else [*rules.tracks, *names], cause)
        if effect.who == "target" and not job:
            reader.problems.add(reader.place, "only an action has a target", "Remove 'target.'.")
        reader.formulas(effect.formula, effect.when)
        with suppress(RuleError):
            if reader.game.formula(effect.formula).has_dice:
                fix = "Roll them in a step. For each round, use a roll with 'due_when'."
                reader.problems.add(reader.place, f"the effect '{effect.formula}' rolls dice", fix)


def _entry_fields(fields: Mapping[str, Rule], job: Job) -> dict[str, Mapping[str, Rule]]:
    """The fields of each entry that a job can name: its `it`, or what a step chooses."""
    found: dict[str, Mapping[str, Rule]] = {}
    for name in ("it", *(name for name, step in job.steps.items() if not step.many)):
        for rule in filter(None, map(fields.get, job.lists_of(name))):
            # Where an entry has a level, `it` is that number.
            if rule.kind == "entries" and not (name == "it" and "it" in rule.each):
                found[name] = {**found.get(name, {}), **rule.each}
    return found
