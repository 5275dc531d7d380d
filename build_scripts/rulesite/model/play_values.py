"""Spells out the fields, steps and effects of the play files as the engines' `Rule`s and `Job`s."""

from collections.abc import Iterator, Mapping

from gamerules import Calculator, Game, RuleError
from gamerules.calculator.inputs import Input
from gamerules.names import identifier
from gamerules.sheet.acting import FORECAST, RESULT
from gamerules.sheet.rules import Effect, Job, Rule
from rulesite.model.keys import label_for
from rulesite.model.validation import Data

Rules = dict[str, Rule]

#: The kinds of field that hold what is typed or chosen.
ENTERED = ("text", "notes", "dice", "number", "yes-no", "pick", "entries")
_RENAMED = {"list": "many", "table": "tables", "with": "given", "as": "counts_as", "whose": "by"}
_TOTALS = ("sum", "mean", "highest")
_AS_WRITTEN = ("when", "due_when", "unless", "remarks", "goes_on_when", "ends_turn_when")
_YES_NO = {"yes": "1", "no": "0"}


def named(entries: Data) -> Iterator[tuple[str, Data]]:
    """Each entry under the name that formulas use, with its label."""
    return ((identifier(key), {"label": label_for(key), **spec}) for key, spec in entries.items())


def rule_of(spec: Data, *, is_step: bool = False, is_derived: bool = False) -> Rule:
    settings = {_RENAMED.get(key, key): value for key, value in spec.items() if key != "by"}
    rule = Rule("formula", **{key: v for key, v in settings.items() if v and key in Rule._fields})
    rule = rule._replace(
        formula=rule.formula or spec.get("default", ""),
        each={name: rule_of(each) for name, each in named(spec.get("each", {}))},
        not_mine=not spec.get("mine", True),
        label=spec.get("say", rule.label),
        show="say" in spec or rule.show,
    )
    if total := next((key for key in _TOTALS if key in spec), None):
        return rule._replace(kind="total", call=total, formula=spec[total])
    if "look_up" in spec:
        by, column = spec.get("by", ""), identifier(rule.column)
        return rule._replace(kind="look-up", call=spec["look_up"], formula=by, column=column)
    if "calculator" in spec:
        given = {identifier(key): formula for key, formula in rule.given.items()}
        return rule._replace(kind="calculator", call=spec["calculator"], given=given)
    if "python" in spec:
        return rule._replace(kind="python", call=spec["python"])
    if "words" in spec:
        return rule._replace(kind="words", note=spec["words"])
    if "formula" in spec:
        return rule
    if "for_each" in spec:
        return _for_each(rule, spec["for_each"])
    if rule.each:
        return _entries(rule)
    if rule.tables or rule.choices or rule.over:
        return rule._replace(kind="choose" if is_step else "rows" if is_derived else "pick")
    default = _YES_NO.get(rule.formula, rule.formula)
    if is_step and not (default or rule.optional or spec.get("min", "-").startswith("-")):
        default = rule.min
    return rule._replace(kind=spec.get("type", "number"), formula=default)


def _entries(rule: Rule) -> Rule:
    """An entry with no `name` goes by its first field."""
    each = dict(rule.each)
    each.setdefault("name", Rule("formula", formula=next(iter(each))))
    if "level" in each:
        each.setdefault("it", Rule("formula", formula="level"))
    return rule._replace(kind="entries", each=each)


def _for_each(rule: Rule, table: str) -> Rule:
    """Its number's settings belong to each row's level."""
    level = Rule("number", "{name}", formula=rule.formula, note=rule.note, roll=rule.roll)
    level = level._replace(min=rule.min, max=rule.max, step=rule.step, optional=rule.optional)
    each = {"level": level, "it": Rule("formula", formula="level + given"), **rule.each}
    return rule._replace(kind="for-each", tables=[table], each=each, formula="", note="")


def effects_of(effects: Data) -> list[Effect]:
    return [_effect(*key.rpartition(".")[::2], spec) for key, spec in effects.items()]


def _effect(owner: str, name: str, spec: Data) -> Effect:
    text: str = spec.get("to") or spec.get("by", "1")
    return Effect(
        who="target" if owner == "target" else "attacker",
        name=identifier(name),
        formula=_YES_NO.get(text, text),
        is_set="to" in spec or text == "no",
        when=spec["when"],
        entry="" if owner in ("attacker", "target") else identifier(owner),
    )


def jobs_of(game: Game, fields: Mapping[str, Rule], declared: Data) -> dict[str, Job]:
    """`fields` are the sheet's."""
    specs: Data = {}
    for name, spec in named(declared):
        model = specs.get(identifier(spec.get("like", "")), {})
        own = {key: v for key, v in spec.items() if v not in ("", [], {}) or key not in model}
        specs[name] = model | own | {"steps": model.get("steps", {}) | spec["steps"]}
    return {name: _job(game, fields, name, spec) for name, spec in specs.items()}


def _job(game: Game, fields: Mapping[str, Rule], name: str, spec: Data) -> Job:
    for_each = [identifier(each) for each in spec.get("for_each", ())]
    if "for_each" in spec and not for_each and _has_members(fields.get(name)):
        for_each = [name]
    has_level = for_each and not any(_is_of_rows(fields[n]) for n in for_each if n in fields)
    written: Data = {k: _YES_NO.get(str(v), v) for k, v in spec.items() if k in _AS_WRITTEN}
    return Job(
        label=spec["label"],
        steps=_steps(game, fields, name, spec),
        say={text: _YES_NO.get(when, when) for text, when in spec["say"].items()},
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
    if calculator := game.calculators.get(spec.get("calculator", "")):
        members = (member for rule in fields.values() for member in rule.each)
        read = {*_names_in(game, spec["steps"])} - {*steps, *fields, *members}
        for key in sorted(read & calculator.data["results"].keys()):
            steps[key] = Rule("formula", formula=f"{RESULT}.{key}")
    for key in steps.keys() & map(identifier, spec["keep"]):
        steps[key] = steps[key]._replace(keep=True)
    if forecast := spec.get("forecast"):
        given = {**(steps[RESULT].given if RESULT in steps else {}), **forecast["with"]}
        when = forecast.get("when", "")
        steps[FORECAST] = Rule("forecast", when=when, call=forecast["calculator"], given=given)
    return steps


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
