"""Where a name, as formulas spell it, is written in sheet.yaml or fight.yaml."""

from collections.abc import Iterator

from gamerules.names import identifier
from rulesite.model import yaml_source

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


def homes_in(sheet: yaml_source.Mapping) -> dict[str, tuple[str, str]]:
    """The section and key of each field, derived value, track and condition, by its name."""
    keys = ((section, key) for section in SECTIONS for key in written_at(sheet, section))
    return {identifier(key): (section, key) for section, key in keys}


def home_of(name: str, homes: dict[str, tuple[str, str]]) -> tuple[str, ...]:
    """A track's size stands with the track. A name that no author wrote has no home."""
    return homes.get(name) or homes.get(name.removesuffix("_max"), ())
