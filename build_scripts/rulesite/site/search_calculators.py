"""A calculator as a form that a question fills in."""

import re
from collections.abc import Iterator

from gamerules import Calculator, Game, Row, Table
from gamerules.calculator.inputs import Input
from gamerules.names import identifier
from gamerules.numbers import plain, read_number, read_range
from gamerules.sheet.rules import sheet_rules
from gamerules.tables import Book
from gamerules.tables.questions import span_of
from rulesite.site.search_forms import (
    QuestionForm,
    Slot,
    SlotOption,
    Someone,
    Wanted,
    distinct,
    names_of,
    number_words,
    row_option,
    span,
)
from rulesite.site.urls import calculator_url

_AS_IT_IS = re.compile(r"(max\()?it( \+ modifier)?(, [01]\))?")


def calculator_form(game: Game, calculator: Calculator) -> QuestionForm:
    slots = [_slot(spec) for spec in calculator.inputs.values()]
    if "python" not in calculator.data and "solve" not in calculator.data:
        _trace_steps(calculator, slots)
    for name, label in _rolled_fields(game):
        for slot in (slot for slot in slots if slot["name"] == name):
            slot["words"] = distinct([*slot["words"], label])
    slots[0]["words"] += _columns_of_its_rows(next(iter(calculator.inputs.values())))
    wanted = [
        Wanted(
            name=name,
            label=result["label"],
            words=distinct([result["label"], name, *result["aliases"]]),
            isChance=result["chance"],
        )
        for name, result in calculator.data["results"].items()
    ]
    return {
        "kind": "calculator",
        "game": calculator.game.id,
        "id": calculator.id,
        "title": calculator.title,
        "url": calculator_url(calculator),
        "words": _names_of(calculator),
        "slots": slots,
        "wanted": [*wanted, *_outcomes(calculator)],
        "people": list(_people(calculator)),
    }


def _names_of(calculator: Calculator) -> list[str]:
    """Its own, and those of the rows that it is named for: each move calls `move`."""
    own = distinct([calculator.title, calculator.id, *calculator.data["aliases"]])
    read = {step.get("look_up") for step in calculator.data["steps"]}
    read.update(key for spec in calculator.inputs.values() for key in spec.data["table"])
    for table in calculator.game.tables.values():
        label = next(iter(table.columns.values()), {"label": ""})["label"]
        if identifier(label) == calculator.id and table.id not in read:
            own += (row.name for row in table)
    return own


def _columns_of_its_rows(spec: Input) -> list[str]:
    """`Daring` may name the input for a die, if it is a column of such dice."""
    columns = (c for table in spec.game.tables.values() for c in table.columns.values())
    labels = (c["label"] for c in columns if c.get("table") in spec.data["table"])
    return [label for label in distinct(labels) if " " not in label and label != spec.label]


def _rolled_fields(game: Game) -> Iterator[tuple[str, str]]:
    """Each input that a sheet fills with a field as it is, and the field's label: `sneak 45`."""
    if "sheet" not in game.data["play"]:
        return
    rules = sheet_rules(game)
    # Where `str` is a field beside `strength`, search would take one for the other.
    clear = [k for k in rules.fields if not any(k != o and k.startswith(o) for o in rules.fields)]
    for job in rules.rolls.values():
        fields = [rules.fields[key] for key in job.for_each if key in clear]
        given = (pair for step in job.steps.values() for pair in step.given.items())
        for name in (name for name, formula in given if _AS_IT_IS.fullmatch(formula)):
            yield from ((name, field.label) for field in fields if not (field.many or field.each))


def _outcomes(calculator: Calculator) -> Iterator[Wanted]:
    """The chance of each row that a result is looked up in: `odds of a miss`."""
    results = calculator.data["results"]
    for step in calculator.data["steps"]:
        result = results.get(step["let"])
        if result and "look_up" in step and "across" not in step and "formula" not in result:
            for row in calculator.game.table(step["look_up"]):
                bar = (result["label"], row.name)
                yield Wanted(name=step["let"], label=row.name, words=names_of(row), bar=bar)


def _slot(spec: Input) -> Slot:
    data = spec.data
    words = [spec.label, spec.name, *data["aliases"]]
    words += (spec.game.table(key).title for key in data["table"])
    words += number_words(spec.game, data.get("mine", spec.name))
    slot = Slot(name=spec.name, label=spec.label, type="number", words=distinct(words))
    if spec.type == "yes-no":
        slot["type"] = "yes-no"
    elif spec.options:
        slot["type"] = "option"
        slot["options"] = [
            _with_figure(key, spec.rows[key]) if spec.rows else SlotOption(id=key, names=[label])
            for key, label in spec.options.items()
        ]
    else:
        _describe_number(spec, slot)
    if spec.is_list:
        slot["isList"] = True
    if data["opposites"]:
        slot["opposites"] = data["opposites"]
    if "role" in data:
        slot["role"] = data["role"]
    if "decides" in data:
        slot["decides"] = [identifier(name) for name in data["decides"]]
    return slot


def _describe_number(spec: Input, slot: Slot) -> None:
    data = spec.data
    slot["bounds"] = span(spec.range)
    units = {unit: read_number(size) for unit, size in data["units"].items()}
    if "unit" in data:
        known = spec.game.units if data["unit"].lower() in spec.game.units else {data["unit"]: 1}
        units = {**known, **units}
    if units:
        slot["units"] = {unit: plain(size) for unit, size in units.items()}
    if "common" in data:
        slot["usual"] = span(read_range(data["common"]))
    if "mine" in data:
        slot["mine"] = data["mine"]
    if spec.type == "roll":
        slot["isRoll"] = True
    if data.get("dice", "").startswith("count("):
        slot["isCounted"] = True
    if data["sum_of"]:
        slot["options"] = [part for key in data["sum_of"] for part in _parts(spec.game, key)]


def _people(calculator: Calculator) -> Iterator[Someone]:
    """The rows of each table that has a column for the first row, or for the other side."""
    first = next(iter(calculator.inputs.values()))
    for table in calculator.game.tables.values():
        shared = [spec for spec in calculator.inputs.values() if _is_column(spec, table)]
        is_armed = first in shared and first.type == "row"
        if is_armed or any(spec.data.get("role") == "against" for spec in shared):
            for row in table:
                inputs = {spec.name: spec.spell(row[spec.name]) for spec in shared}
                yield Someone(names=names_of(row), inputs=inputs)


def _is_column(spec: Input, table: Table) -> bool:
    column = table.columns.get(spec.name)
    if not column or column["type"] != spec.type or column["show"] == "never" or column.get("list"):
        return False
    return spec.type == "number" or column.get("table") in spec.data["table"]


def _with_figure(key: str, row: Row) -> SlotOption:
    option = row_option(key, row)
    keys = [name for name, column in row.table.columns.items() if column["show"] == "key"]
    if keys and (figure := span_of(row, keys[0])):
        option["span"] = span(figure)
    return option


def _parts(game: Book, key: str) -> Iterator[SlotOption]:
    """What can be named in a sum: each row with its figure, or to be followed by a number."""
    table = game.table(key.partition("/")[0])
    parts = [_with_figure(row.ref, row) for row in ([game.row(key)] if "/" in key else table)]
    if any("span" in part for part in parts):
        yield from (part for part in parts if "span" in part)
        return
    yield {"id": table.id, "names": [next(iter(table.columns.values()))["label"]]}
    for part in parts:
        part["names"] += number_words(table.game, identifier(part["names"][0]))[2:]
        yield part


def _trace_steps(calculator: Calculator, slots: list[Slot]) -> None:
    """Note which results each input bears on, and whether it does so only through dice."""
    rolls = {
        name: _names(calculator, spec.data["dice"])
        for name, spec in calculator.inputs.items()
        if "dice" in spec.data
    }
    sources, once_rolled = _sources(calculator, rolls), _sources(calculator, {})
    for slot in slots:
        name = slot["name"]
        slot.setdefault("decides", [result for result, names in sources.items() if name in names])
        if not any(name in names for names in once_rolled.values()):
            slot["onlyRolls"] = [roll for roll, names in rolls.items() if name in names]


def _names(calculator: Calculator, formula: str) -> set[str]:
    names = calculator.scope.formula(formula).names
    # A row's own formulas may use any of the game's numbers.
    cells = {name.rpartition(".")[2] for name in names if "." in name}
    columns = (pair for table in calculator.game.tables.values() for pair in table.columns.items())
    has_formulas = any(key in cells and column["type"] == "formula" for key, column in columns)
    through_rows = calculator.game.numbers if has_formulas else ()
    return {*(name.partition(".")[0] for name in names), *through_rows}


def _sources(calculator: Calculator, rolls: dict[str, set[str]]) -> dict[str, set[str]]:
    """The names that each result is worked out from."""
    data = calculator.data
    sources = dict(rolls)

    def behind(*formulas: str | None) -> set[str]:
        direct = {name for text in formulas if text for name in _names(calculator, text)}
        return direct.union(*(sources.get(name, ()) for name in direct))

    for step in data["steps"]:
        used = behind(step.get("formula"), step.get("by"), step.get("across"), step.get("when"))
        sources[step["let"]] = sources.get(step["let"], set()) | used
    return {name: behind(result.get("formula", name)) for name, result in data["results"].items()}
