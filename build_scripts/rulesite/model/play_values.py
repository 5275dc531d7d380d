"""Spells out the fields, steps and effects of the play files as the engines' `Rule`s."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from gamerules import Formula, RuleError
from gamerules.names import identifier
from gamerules.numbers import read_number
from gamerules.sheet.rules import ONE_VALUE, Effect, Rule
from gamerules.tables.shapes import NumberData
from rulesite.model.keys import label_for
from rulesite.model.validation import Data

Rules = dict[str, Rule]

#: The kinds of field that hold what is typed or chosen.
ENTERED = (*ONE_VALUE, "entries")
_RENAMED = {"list": "many", "table": "tables", "with": "given", "as": "counts_as", "whose": "by"}
_TOTALS = ("sum", "mean", "highest")
# Rolls such as 3d6 x 100 and 4dF pass the usual bounds.
_MOST_ROLLED = "99999"
YES_NO = {"yes": "1", "no": "0"}


def named(entries: Data, numbers: Mapping[str, NumberData] = {}) -> Iterator[tuple[str, Data]]:
    """Each entry under the name that formulas use, with its own label or else its number's."""
    for key, spec in entries.items():
        number = numbers.get(name := identifier(key))
        yield name, {"label": number["label"] if number else label_for(key), **spec}


def _by_name(texts: Mapping[str, str]) -> dict[str, str]:
    return {key if "/" in key else identifier(key): text for key, text in texts.items()}


def rule_of(spec: Data, *, is_step: bool = False, is_derived: bool = False) -> Rule:
    settings = {_RENAMED.get(key, key): value for key, value in spec.items() if key != "by"}
    rule = Rule("formula", **{key: v for key, v in settings.items() if v and key in Rule._fields})
    rule = rule._replace(
        formula=rule.formula or spec.get("default", ""),
        each={name: rule_of(each) for name, each in named(spec.get("each", {}))},
        presets={name: _by_name(each) for name, each in rule.presets.items()},
        was=[*map(identifier, rule.was)],
        not_mine=not spec.get("mine", True),
        label=spec.get("say", rule.label),
        show="say" in spec or rule.show,
        min=spec.get("min") or (f"-{_MOST_ROLLED}" if _may_be_negative(rule.roll) else rule.min),
        max=spec.get("max") or (_MOST_ROLLED if rule.roll else rule.max),
    )
    if total := next((key for key in _TOTALS if key in spec), None):
        return rule._replace(kind="total", call=total, formula=spec[total])
    if "look_up" in spec:
        by, column = spec.get("by", ""), identifier(rule.column)
        return rule._replace(kind="look-up", call=spec["look_up"], formula=by, column=column)
    if "calculator" in spec:
        return rule._replace(kind="calculator", call=spec["calculator"], given=_by_name(rule.given))
    if "python" in spec:
        return rule._replace(kind="python", call=spec["python"])
    if "words" in spec:
        return rule._replace(kind="words", note=spec["words"])
    if "formula" in spec:
        return rule
    if "for_each" in spec:
        return _for_each(_from_its_min(rule), spec["for_each"])
    if rule.each:
        return _entries(rule)
    if rule.tables or rule.choices or rule.over:
        return rule._replace(kind="choose" if is_step else "rows" if is_derived else "pick")
    default = YES_NO.get(rule.formula, rule.formula)
    return _from_its_min(rule._replace(kind=spec.get("type", "number"), formula=default))


def _from_its_min(rule: Rule) -> Rule:
    """With no default a number is 0 or, if its `min` is higher, the least that it can be."""
    with suppress(RuleError, ZeroDivisionError):  # Proofreading names these.
        least, step = read_number(rule.min), read_number(rule.step)
        if least > 0 and not (rule.formula or rule.optional):
            return rule._replace(formula=str(-(-least // step) * step))
    return rule


def _may_be_negative(roll: str) -> bool:
    with suppress(RuleError):
        return bool(roll and (set(roll) & set("-−–F") or Formula(roll).names))
    return False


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
        formula=YES_NO.get(text, text),
        is_set="to" in spec or text == "no",
        when=spec["when"],
        entry="" if owner in ("attacker", "target") else identifier(owner),
    )
