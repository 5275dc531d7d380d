"""Reads game.yaml, and the numbers and units that a table may declare beside it."""

from pathlib import Path
from typing import Final, cast

from gamerules import RuleError
from gamerules.calculator.shapes import GameData
from gamerules.names import slug
from gamerules.numbers import is_same_name, read_number
from gamerules.tables.shapes import NumberData
from rulesite.model.calculator_file import check_bounds
from rulesite.model.game_files import GameFiles
from rulesite.model.keys import by_identifier
from rulesite.model.validation import validate
from rulesite.model.yaml_source import Mapping, place_of
from rulesite.problems import Place, Problems

FORMAT = 1
_RESERVED_GAME_IDS = ("assets", "screen")
_BOUNDS: Final = ("min", "max", "step")


def read_header(
    folder: Path, sources: GameFiles, problems: Problems
) -> tuple[Mapping, GameData] | None:
    if (path := sources.header) is None:
        place = Place(folder / "game.yaml")
        problems.add(place, "this file is missing", "Make it, with the line 'name: My Game'.")
        return None
    before = len(problems)
    if folder.name != slug(folder.name) or folder.name in _RESERVED_GAME_IDS:
        cause = f"the folder's name '{folder.name}' cannot be a game's id"
        fix = "Use lower-case letters, digits and hyphens, and not 'assets' or 'screen'."
        problems.add(Place(path), cause, fix)
    file = sources.read(path, "game")
    if file is None:
        return None
    if (written := str(file.get("format"))).isdecimal() and float(written) > FORMAT:
        cause = f"this game is in format {written}, and this Rulesite reads format {FORMAT}"
        problems.add(place_of(file, "format"), cause, "Upgrade Rulesite.")
        return None
    for key in file.keys() & {"characters", "fight"}:
        fix = "Write play/sheet.yaml and play/fight.yaml in its place, as the manual describes."
        problems.add(place_of(file, key), f"'{key}' no longer names Python", fix)
        del file[key]
    settings = validate("game", file, problems)
    if settings is None:
        return None
    del settings["format"]
    settings.pop("look", None)  # The rules have no use for it.
    to_come: dict[str, object] = {
        "tools": [],
        "play": {},
        "tables": {},
        "calculators": {},
        "declared_calculators": [],
    }
    data = cast(GameData, settings | {"id": folder.name} | to_come)
    data.setdefault("short_name", data["name"])
    for kind, names in data["order"].items():
        names[:] = (name for name in names if name not in sources.removed(kind))
    numbers, data["numbers"] = data["numbers"], {}
    add_numbers(numbers, data["numbers"], file, problems)
    declared, data["units"] = data["units"], {}
    add_units(declared, data["units"], file, problems)
    return (file, data) if len(problems) == before else None


def add_units(
    declared: dict[str, str], units: dict[str, str], file: Mapping, problems: Problems
) -> None:
    for unit, size in declared.items():
        place = place_of(file, "units", unit)
        name = next((known for known in units if known.lower() == unit.lower()), unit)
        try:
            if read_number(size) != read_number(units.setdefault(name, size)):
                cause = f"'{unit}' is {size} here, and {units[name]} elsewhere in the game"
                problems.add(place, cause, "Give it one size, in game.yaml.")
        except RuleError as error:
            problems.add(place, str(error), "Write it as in 'ton: 2000'.")


def add_numbers(
    declared: dict[str, NumberData],
    numbers: dict[str, NumberData],
    file: Mapping,
    problems: Problems,
) -> None:
    """One that is declared again keeps its first label, and gains whatever it lacks."""
    for name, own in by_identifier(declared, file, "numbers", problems).items():
        place = place_of(file, "numbers", own["key"])
        number = _joined(numbers[name], own, place, problems) if name in numbers else own
        if not check_bounds(number, place, problems):
            number.pop("min", None)
            number.pop("max", None)
            number.pop("step", None)
        elif number["ask"] and not {"min", "max"} <= number.keys():
            problems.add(place, "a number that tables ask for needs bounds", "Add 'min' and 'max'.")
        numbers[name] = number


def _joined(first: NumberData, later: NumberData, place: Place, problems: Problems) -> NumberData:
    for key in _BOUNDS:
        if key in first and key in later and not is_same_name(first[key], later[key]):
            cause = f"'{key}' is {later[key]} here, and {first[key]} elsewhere in the game"
            problems.add(place, cause, f"Describe '{later['key']}' once, in game.yaml.")
    aliases = [*dict.fromkeys([*first["aliases"], *later["aliases"]])]
    return later | first | {"aliases": aliases, "ask": first["ask"] or later["ask"]}
