"""Where a name, as formulas spell it, is written in sheet.yaml or fight.yaml."""

from collections.abc import Iterator

from gamerules.names import identifier
from rulesite.model import yaml_source
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place

#: Those of a sheet whose keys are names in formulas.
SECTIONS = ("fields", "derived", "hidden", "tracks", "conditions")


def keys_along(node: yaml_source.Mapping, *path: str) -> Iterator[tuple[str, yaml_source.Mapping]]:
    """Each key of a path as the file spells it, with what stands under it."""
    for name in path:
        key = next((key for key in node if name in (key, identifier(key))), name)
        node = yaml_source.section(node, key)
        yield key, node


def written_at(file: yaml_source.Mapping, *path: str) -> yaml_source.Mapping:
    return [file, *(node for _key, node in keys_along(file, *path))][-1]


def place_of_value(sheet: yaml_source.Mapping, name: str) -> Place:
    """Where a field, a derived value, a track or a condition is written."""
    places = {
        identifier(key): place_of(sheet, section, key)
        for section in SECTIONS
        for key in written_at(sheet, section)
    }
    return places.get(name) or places.get(name.removesuffix("_max"), sheet.place)
