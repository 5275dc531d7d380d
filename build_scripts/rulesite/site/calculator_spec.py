"""A calculator's declaration as the page's scripts need it."""

import itertools
import math
import re
from contextlib import suppress
from typing import NotRequired, TypedDict, cast

from gamerules import Calculator, RuleError
from gamerules.calculator.inputs import Input
from gamerules.names import slug
from gamerules.numbers import plain
from gamerules.tables.readings import Reading
from rulesite.answers.results import StoredAnswers
from rulesite.site.urls import calculator_url

# What fits in half a phone's width.
_NARROW_OPTIONS = 12
_NARROW_LABEL = 23
_NARROW_NAME = 12
_MOST_OFFERS_TRIED = 20_000


class OnlyFor(TypedDict):
    input: str
    ids: list[str]


class BarredCase(TypedDict):
    """These options are left out when the other inputs hold any of `when`."""

    ids: list[str]
    when: list[list[str]]


class Bars(TypedDict):
    by: list[str]
    cases: list[BarredCase]


class InputSpec(TypedDict):
    name: str
    label: str
    type: str
    default: str
    mode: NotRequired[str]
    mine: NotRequired[str]
    more: NotRequired[bool]
    optional: NotRequired[bool]
    wide: NotRequired[bool]
    signed: NotRequired[bool]
    help: NotRequired[str]
    # The options of the first input for which this number makes no difference.
    idleFor: NotRequired[list[str]]
    unit: NotRequired[str]
    min: NotRequired[float]
    max: NotRequired[float]
    by: NotRequired[float]
    # Each option's id and label.
    options: NotRequired[list[list[str]]]
    onlyFor: NotRequired[OnlyFor]
    bars: NotRequired[Bars]
    isList: NotRequired[bool]


class GridSpec(TypedDict):
    mode: str | None
    axes: list[tuple[str, list[str]]]
    size: int


class CalculatorSpec(TypedDict):
    game: str
    id: str
    title: str
    url: str
    inputs: list[InputSpec]
    # About how many rows its form fills, so that the page can keep room for it.
    rows: int
    shards: str
    grids: list[GridSpec]


PAGE_TYPES = (CalculatorSpec,)


def shard_folder(answers: StoredAnswers) -> str:
    return f"assets/answers/{answers.key}/"


def calculator_spec(calculator: Calculator, answers: StoredAnswers) -> CalculatorSpec:
    return {
        "game": calculator.game.id,
        "id": calculator.id,
        "title": calculator.title,
        "url": calculator_url(calculator),
        "inputs": [_input_spec(calculator, spec) for spec in calculator.inputs.values()],
        "rows": _rows_of_form(calculator),
        "shards": shard_folder(answers),
        "grids": [
            {"mode": grid["mode"], "axes": grid["axes"], "size": grid["size"]}
            for grid in answers.grids.get(calculator.id, ())
        ],
    }


def _input_spec(calculator: Calculator, spec: Input) -> InputSpec:
    low, high = spec.range
    is_number = spec.type in ("number", "roll")
    described: dict[str, object] = {
        "name": spec.name,
        "label": spec.label,
        "type": spec.type,
        "default": spec.default,
        "mode": spec.mode,
        "more": spec.data["more"] or None,
        "isList": spec.is_list or None,
        "bars": _bars(calculator, spec),
        "optional": spec.optional or None,
        "wide": _is_wide(spec) or None,
        "signed": _is_signed(spec) or None,
        "help": spec.data.get("help"),
        "idleFor": _rows_that_ignore(calculator, spec),
        "mine": spec.data.get("mine"),
        "unit": spec.data.get("unit"),
        "min": None if low is None else plain(low),
        "max": None if high is None else plain(high),
        "by": plain(spec.step) if is_number and spec.step else None,
        "options": [[key, label] for key, label in spec.options.items()] or None,
    }
    if spec.only_for:
        owner = calculator.inputs[spec.only_for.partition(".")[0]]
        ids = [key for key, row in owner.rows.items() if spec.applies_to(row)]
        described["onlyFor"] = OnlyFor(input=owner.name, ids=ids)
    return cast(InputSpec, {key: value for key, value in described.items() if value is not None})


def _bars(calculator: Calculator, spec: Input) -> Bars | None:
    """What the input's `offer` bars, if that can be listed. An answer refuses it either way."""
    if "offer" not in spec.data:
        return None
    named = {name.partition(".")[0] for name in calculator.scope.formula(spec.data["offer"]).names}
    others = [other for other in calculator.inputs.values() if other.name in named - {spec.name}]
    texts = [_every_text(other) for other in others]
    if math.prod(map(len, texts)) * len(spec.options) > _MOST_OFFERS_TRIED:
        return None
    options = {key: spec.read(key)[0] if spec.is_list else spec.read(key) for key in spec.options}
    cases: dict[tuple[str, ...], list[list[str]]] = {}
    for mix in itertools.product(*texts):
        values = {other.name: other.read(text) for other, text in zip(others, mix, strict=True)}
        with suppress(RuleError):
            ids = [
                k for k, it in options.items() if not calculator.is_offered(spec.name, it, values)
            ]
            cases.setdefault(tuple(ids), []).append(list(mix))
    barred = [BarredCase(ids=list(ids), when=when) for ids, when in cases.items() if ids]
    return {"by": [other.name for other in others], "cases": barred} if barred else None


def _every_text(spec: Input) -> list[str]:
    """As far as they can be listed."""
    if spec.type == "yes-no":
        return ["no", "yes"]
    numbers = itertools.islice(spec.values_in(spec.range), _MOST_OFFERS_TRIED + 1)
    return [*([""] if spec.optional else []), *(spec.options or map(spec.spell, numbers))]


def _is_signed(spec: Input) -> bool:
    if spec.type not in ("number", "roll"):
        return False
    return "dice" not in spec.data if spec.range.low is None else spec.range.low < 0


def _is_wide(spec: Input) -> bool:
    return (
        spec.type in ("roll", "yes-no")
        or spec.is_list
        or len(spec.options) > _NARROW_OPTIONS
        or len(spec.label) > _NARROW_LABEL
        or any(len(name) > _NARROW_NAME for name in spec.options.values())
        or _is_signed(spec)
    )


def _rows_of_form(calculator: Calculator) -> int:
    inputs = calculator.inputs.values()
    modes = (None, *calculator.modes[:1])
    shown = [i for i in inputs if i.mode in modes and not i.only_for and not i.data["more"]]
    halves = sum(2 if _is_wide(spec) else 1 for spec in shown)
    extras = (len(calculator.modes) > 1, any(spec.data["more"] for spec in inputs))
    return math.ceil(halves / 2) + sum(extras)


def _rows_that_ignore(calculator: Calculator, spec: Input) -> list[str] | None:
    """The first input's rows whose formulas do without this number, if only rows use it."""
    if "mine" not in spec.data or _is_in_own_formulas(calculator, spec):
        return None
    rows = next(iter(calculator.inputs.values())).rows
    others = [row for other in list(calculator.inputs.values())[1:] for row in other.rows.values()]
    using = {
        row.ref
        for row in (*rows.values(), *others)
        for key, column in row.table.columns.items()
        if column["type"] == "formula" and spec.name in Reading(row, key).names
    }
    ignoring = [key for key, row in rows.items() if row.ref not in using]
    is_telling = 0 < len(ignoring) < len(rows) and not any(row.ref in using for row in others)
    return ignoring if is_telling else None


def _is_in_own_formulas(calculator: Calculator, spec: Input) -> bool:
    """Errs towards yes: any mention in the steps or the results counts."""
    written = slug(str([calculator.data.get(part) for part in ("steps", "results")]))
    names = (spec.name, spec.label, *spec.data["aliases"])
    return any(re.search(rf"\b{re.escape(slug(name))}\b", written) for name in names)
