"""Spells out a sheet's rolls and a fight's actions as the engines' `Job`s."""

from collections.abc import Iterator, Mapping

from gamerules import Calculator, Game, RuleError
from gamerules.calculator.inputs import Input
from gamerules.names import identifier
from gamerules.sheet.acting import FORECAST, RESULT
from gamerules.sheet.rules import Job, Rule
from rulesite.model.keys import label_for
from rulesite.model.play_values import YES_NO, Rules, effects_of, named, rule_of
from rulesite.model.validation import Data

_BEFORE_THE_OUTCOME = ("steps", "unless", "remarks", "goes_on_when")
_AS_WRITTEN = ("when", "due_when", "unless", "remarks", "goes_on_when", "ends_turn_when")


def jobs_of(game: Game, fields: Mapping[str, Rule], declared: Data) -> dict[str, Job]:
    """`fields` are the sheet's."""
    specs: Data = {}
    for name, spec in named(declared):
        model = specs.get(identifier(spec.get("like", "")), {})
        own = {key: v for key, v in spec.items() if v not in ("", [], {}) or key not in model}
        specs[name] = model | own | {"steps": model.get("steps", {}) | spec["steps"]}
    return {name: _job(game, fields, name, spec) for name, spec in specs.items()}


def _lists(fields: Mapping[str, Rule], name: str, spec: Data) -> list[str]:
    """Those whose members each get the roll."""
    written = [identifier(each) for each in spec.get("for_each", ())]
    return written or ([name] if "for_each" in spec and _has_members(fields.get(name)) else [])


def _job(game: Game, fields: Mapping[str, Rule], name: str, spec: Data) -> Job:
    for_each = _lists(fields, name, spec)
    has_level = for_each and not any(_is_of_rows(fields[n]) for n in for_each if n in fields)
    written: Data = {k: YES_NO.get(str(v), v) for k, v in spec.items() if k in _AS_WRITTEN}
    return Job(
        label=spec["label"],
        steps=_steps(game, fields, name, spec),
        say={text: YES_NO.get(when, when) for text, when in spec["say"].items()},
        then=effects_of(spec["then"]),
        for_each=for_each,
        title=spec.get("title") or ("{name}" if for_each else spec["label"]),
        note=spec.get("note", "{it}" if has_level else ""),
        **written,
    )


def _steps(game: Game, fields: Mapping[str, Rule], name: str, spec: Data) -> Rules:
    declared = dict(named(spec["steps"]))
    if "calculator" in spec:
        declared[RESULT] = {key: spec[key] for key in ("calculator", "with", "ask") if key in spec}
        declared[RESULT] |= {"label": spec["label"], "when": spec.get("calculate_when")}
    mentioned = {each.partition(".")[0] for each in _names_in(game, spec)}
    steps: Rules = {}
    if "modifier" in mentioned - declared.keys() - fields.keys():
        steps["modifier"] = Rule("sum", spec["label"], counts_as=name)
    has_effect = any(key.startswith("target.") for key in spec["then"])
    if has_effect or "target" in mentioned | declared.keys():
        usual = {"over": ["fighters"], "only": "not is_gone", "keep": True, "label": "@target"}
        own = {key: value for key, value in spec["steps"].get("target", {}).items() if value}
        declared = declared if "target" in declared else {"target": {}} | declared
        declared["target"] = usual | own
    for key, step in declared.items():
        rule = rule_of(step, is_step=True)
        if rule.kind == "calculator":
            steps |= _calculator_steps(game, fields, key, rule, step, {*declared, *steps})
        elif rule.add or rule.counts_as or rule.roll or _has_dice(game, step):
            steps |= roll_steps(key, rule, rule.roll or step.get("formula", ""))
        else:
            steps[key] = rule
    lists = (fields[each] for each in _lists(fields, name, spec) if each in fields)
    taken = {*steps, *fields, *(member for rule in lists for member in rule.each)}
    steps |= _results_read(game, spec, taken) | _with_tables_behind(game, spec, steps)
    for key in steps.keys() & map(identifier, spec["keep"]):
        steps[key] = steps[key]._replace(keep=True)
    if "forecast" in spec:
        steps[FORECAST] = _forecast(game, spec["forecast"], steps)
    return steps


def _results_read(game: Game, spec: Data, taken: set[str]) -> Rules:
    """A step for each of the calculator's results that is named before the outcome is known."""
    calculator = game.calculators.get(spec.get("calculator", ""))
    read = {*_names_in(game, [spec.get(key) for key in _BEFORE_THE_OUTCOME])} - taken
    results = calculator.data["results"] if calculator else {}
    return {key: Rule("formula", formula=f"{RESULT}.{key}") for key in results if key in read}


def _with_tables_behind(game: Game, job: Data, steps: Rules) -> Rules:
    """The choices that a calculator needs a row from. With none, it would take its default."""
    guards = [job.get("unless"), job.get("calculate_when"), *(s.when for s in steps.values())]
    found, guarded = {}, {*_names_in(game, guards)}
    for step in steps.values():
        calculator = game.calculators.get(step.call) if step.kind == "calculator" else None
        for key, spec in calculator.inputs.items() if calculator else ():
            name = step.given.get(key, "")
            choice = None if name in guarded else steps.get(name)
            if choice and choice.over and not (choice.tables or choice.optional or spec.optional):
                usual = _asking(spec, step.given)
                found[name] = choice._replace(tables=usual.tables, having=usual.having)
    return found


def _forecast(game: Game, spec: Data, steps: Rules) -> Rule:
    """What the player is asked for any calculator, such as advantage, bears on the odds too."""
    calculator = game.calculators.get(spec["calculator"])
    filled = {each for rule in steps.values() for each in rule.given.items()}
    asked = {key: key for key in (calculator.inputs if calculator else ()) if (key, key) in filled}
    given = {**asked, **(steps[RESULT].given if RESULT in steps else {}), **spec["with"]}
    return Rule("forecast", when=spec.get("when", ""), call=spec["calculator"], given=given)


def _has_members(rule: Rule | None) -> bool:
    return bool(rule and (rule.many or rule.each))


def _is_of_rows(rule: Rule) -> bool:
    return rule.kind in ("pick", "rows") or bool(rule.each and "it" not in rule.each)


def _names_in(game: Game, value: object) -> Iterator[str]:
    """The names in every text that reads as a formula."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _names_in(game, each)
    elif isinstance(value, str):
        try:
            yield from game.formula(value).names
        except RuleError:
            return


def _has_dice(game: Game, step: Data) -> bool:
    try:
        return "formula" in step and game.formula(step["formula"]).has_dice
    except RuleError:
        return False


def roll_steps(name: str, rule: Rule, dice: str) -> Rules:
    """A roll is two values: NAME_bonus, which is known before the dice are, and NAME."""
    added = rule._replace(kind="sum")
    roll = Rule("roll", rule.label, rule.when, roll=dice, by=rule.by)
    if not dice:
        return {name: added}
    if not (rule.add or rule.counts_as):
        return {name: roll}
    return {f"{name}_bonus": added, name: roll._replace(formula=f"{name}_bonus")}


def _calculator_steps(
    game: Game, fields: Mapping[str, Rule], name: str, rule: Rule, step: Data, taken: set[str]
) -> Rules:
    """The step that runs a calculator, after one for each input that it leaves to the player."""
    if not (calculator := game.calculators.get(rule.call)):
        return {name: rule}
    inputs, given, steps = calculator.inputs, dict(rule.given), {}
    modes = [inputs[key].mode for key in given if key in inputs and inputs[key].mode]
    mode = next(iter(modes or calculator.modes), None)
    asked = [identifier(key) for key in step["ask"]] if "ask" in step else inputs
    rolls = {key: spec.label for key, spec in inputs.items() if spec.type == "roll"}
    for key, spec in inputs.items():
        own = given.get(key, "").removeprefix("attacker.")
        if spec.type == "row" and not spec.is_list and _has_members(fields.get(own)):
            # The input's default is what its form opens on, and not something that a fighter has.
            steps[key] = _asking(spec, given)._replace(over=[own], formula="", keep=True)
            given[key] = key
        elif key not in given and spec.mode not in (None, mode):
            given[key] = ""
        elif key in given or key in rolls:
            continue
        elif key in taken and key != name:
            given[key] = key
        elif spec.data.get("mine") in fields:
            given[key] = spec.data["mine"]
        elif key in asked and not (spec.is_list and spec.type == "number"):
            steps[key] = _asking(spec, given)._replace(more=spec.data["more"] and "ask" not in step)
            given[key] = key
    rolls = {key: label for key, label in rolls.items() if key not in given}
    return steps | {name: rule._replace(given=given, rolls=rolls | _step_dice(calculator))}


def _step_dice(calculator: Calculator) -> dict[str, str]:
    """A YAML calculator's own steps may roll dice too."""
    steps = enumerate(calculator.data["steps"])
    return {f"step {at}": label_for(step["let"]) for at, step in steps if "formula" in step}


def _asking(spec: Input, given: Mapping[str, str]) -> Rule:
    data: Data = dict(spec.data)
    own = {key: data.get(key) for key in ("label", "min", "max", "table", "choices", "default")}
    own |= {"optional": spec.optional, "list": spec.is_list, "type": spec.type}
    own |= {
        "step": str(spec.step or "1/100"),
        "having": [data["having"]] if "having" in data else [],
    }
    own["min"] = own["min"] or "-999"
    if spec.only_for:
        row, _dot, column = spec.only_for.partition(".")
        own["only_for"] = f"{given.get(row, row)}.{column}"
    return rule_of({key: value for key, value in own.items() if value}, is_step=True)
