"""One calculator's file, as the data that `gamerules.Calculator` reads."""

from typing import cast

from gamerules import Game, RuleError
from gamerules.calculator.inputs import Input
from gamerules.calculator.shapes import CalculatorData, InputData
from gamerules.names import identifier
from gamerules.numbers import choice_id, read_number, read_range
from gamerules.tables.shapes import NumberData
from rulesite.model.keys import by_identifier, label_for
from rulesite.model.proofread_search import check_search_keys
from rulesite.model.proofread_tables import check_unit
from rulesite.model.validation import validate
from rulesite.model.yaml_source import Mapping, place_of
from rulesite.problems import Place, Problems

#: The types of input that have a use for a setting.
_READ_ONLY_BY = {
    **dict.fromkeys(("min", "max", "dice"), ("number", "roll")),
    **dict.fromkeys(("table", "having"), ("row",)),
    "choices": ("choice",),
}


def read_calculator(game: Game, file: Mapping, problems: Problems) -> CalculatorData | None:
    data = cast(CalculatorData | None, validate("calculator", file, problems))
    if data is None:
        return None
    before = len(problems)
    data.setdefault("title", label_for(file.place.file.stem))
    for key, spec in data["inputs"].items():
        _inherit(game, key, spec)
    data["inputs"] = by_identifier(data["inputs"], file, "inputs", problems)
    data["results"] = by_identifier(data["results"], file, "results", problems)
    for section in ("inputs", "results"):
        for each in data[section].values():
            check_unit(game, each.get("unit", ""), place_of(file, section, each["key"]), problems)
    for name, spec in data["inputs"].items():
        place = place_of(file, "inputs", spec["key"])
        if check_bounds(spec, place, problems) and _check_source(game, spec, place, problems):
            _settle_default(Input(game, name, spec), spec, place, problems)
        _check_only_for(game, spec, data["inputs"], place, problems)
        check_search_keys(game, spec, data["results"], place, problems)
    for step in data["steps"]:
        step.setdefault("say", label_for(step["let"]))
        step["let"] = identifier(step["let"])
    has_formula = any("formula" in result for result in data["results"].values())
    if "python" in data and (data["steps"] or "solve" in data or has_formula):
        cause = "a calculator has steps and formulas, or a Python function, not both"
        problems.add(place_of(file, "python"), cause, "Remove one.")
    return data if len(problems) == before else None


def _inherit(game: Game, key: str, spec: InputData) -> None:
    """An input named as one of the game's numbers is that number."""
    name = identifier(key)
    if name in game.numbers and spec["type"] == "number" and "min" in game.numbers[name]:
        number = game.numbers[name]
        shared = {k: v for k, v in number.items() if k in ("label", "min", "max", "step")}
        spec.update(cast(InputData, shared | spec))
        spec["aliases"] = [*spec["aliases"], *number["aliases"]]
        spec.setdefault("mine", name)


def check_bounds(spec: InputData | NumberData, place: Place, problems: Problems) -> bool:
    """Whether a number's min, max, step and common range make sense."""
    try:
        ends = spec.get("min"), spec.get("max")
        low, high = (None if end is None else read_number(end) for end in ends)
        if low is not None and high is not None and low > high:
            raise RuleError("'min' is above 'max'")
        if spec.get("step", "any") != "any" and read_number(spec["step"]) <= 0:
            raise RuleError("'step' must be above 0")
        if (common := spec.get("common")) and None in read_range(str(common)):
            raise RuleError("'common' needs both ends")
    except RuleError as error:
        problems.add(place, str(error), "Write it as in: min: 1, max: 30, step: 0.5, common: 1-10.")
        return False
    return True


def _check_source(game: Game, spec: InputData, place: Place, problems: Problems) -> bool:
    """Whether the tables, choices and numbers that an input names exist."""
    before = len(problems)
    if spec["type"] == "number":
        implied = {"table": "row", "choices": "choice", "dice": "roll"}
        spec["type"] = next((kind for key, kind in implied.items() if spec.get(key)), "number")
    for kind, key in (("row", "table"), ("choice", "choices")):
        if spec["type"] == kind and not spec.get(key):
            problems.add(place, f"'{spec['key']}' has nothing to pick from", f"Add '{key}: …'.")
    for key, kinds in _READ_ONLY_BY.items():
        is_inherited = key in ("min", "max") and "mine" in spec
        if spec.get(key) and spec["type"] not in kinds and not is_inherited:
            problems.add(place, f"'{key}' does nothing for '{spec['key']}'", "Remove it.")
    if spec["list"] and (spec["type"] == "yes-no" or "mine" in spec):
        cause = f"'{spec['key']}' cannot be a list"
        problems.add(place, cause, "A list is of rows, choices, dice or numbers with a new name.")
    if len(set(map(choice_id, spec["choices"])) - {""}) < len(spec["choices"]):
        fix = "Make each differ by a letter or a digit, as in 'A plus' and 'A minus'."
        problems.add(place, f"the choices of '{spec['key']}' cannot be told apart in a link", fix)
    for table in spec["table"]:
        if table not in game.tables:
            problems.unknown(place, f"there is no table '{table}'", table, game.tables)
    if "mine" in spec and spec["mine"] not in game.numbers:
        cause = f"'{spec['mine']}' is not a number in game.yaml"
        problems.unknown(place, cause, spec["mine"], game.numbers)
    return len(problems) == before


def _settle_default(reader: Input, spec: InputData, place: Place, problems: Problems) -> None:
    """Give the input a default, spelt as the page and the stored answers spell it."""
    if spec["type"] == "roll" and "default" not in spec:
        spec["optional"] = reader.optional = True
    if spec["type"] in ("row", "choice") and not reader.options:
        problems.add(place, f"'{spec['key']}' has no rows to offer", "Check 'table' and 'having'.")
        return
    spec["optional"] = reader.optional = spec["optional"] or spec["list"]
    natural = {"number": spec.get("min", "0"), "yes-no": "no"}.get(spec["type"])
    text = spec.get(
        "default", "" if spec["optional"] else natural or next(iter(reader.options), "")
    )
    try:
        spec["default"] = reader.spell(reader.read(text))
    except ValueError:
        cause = f"the default '{text}' is not one that '{spec['key']}' accepts"
        problems.add(place, cause, f"It must be {reader.accepts}.")


def _check_only_for(
    game: Game, spec: InputData, inputs: dict[str, InputData], place: Place, problems: Problems
) -> None:
    if "only_for" not in spec:
        return
    known = [
        f"{name}.{column}"
        for name, owner in inputs.items()
        for table in (() if owner["list"] else owner["table"])
        if table in game.tables
        for column in game.tables[table].columns
    ]
    if spec["only_for"] not in known:
        cause = f"'{spec['only_for']}' is not an input of one row, and one of its columns"
        problems.unknown(place, cause, spec["only_for"], known)
