"""The keys and names that an author writes, as labels, identifiers and lists."""

import re
from typing import TypeVar, cast

from gamerules.names import identifier, signed_identifier
from rulesite.model.validation import Data
from rulesite.model.yaml_source import Mapping, Node, Sequence, place_of
from rulesite.problems import Place, Problems

_Entry = TypeVar("_Entry")
CAPITALS = ("ac", "ap", "cr", "dc", "hd", "hp", "id", "mp", "npc", "xp")
_FIX_FOR_SIGNS = 'A sign does not count in a key. Spell it out, as in minus_1: {label: "-1"}.'


def label_for(key: str) -> str:
    """`base_damage` reads as `Base damage`. `Sword -1`, `A-` and `1-4` keep their dashes."""
    words = re.sub(r"_|(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d])", " ", key)
    words = " ".join(word.upper() if word in CAPITALS else word for word in words.split(" "))
    return words[:1].upper() + words[1:]


def by_identifier(
    entries: dict[str, _Entry], source: Mapping, section: str, problems: Problems
) -> dict[str, _Entry]:
    """A section's entries under the names that formulas and links use for them."""
    renamed: dict[str, _Entry] = {}
    for key, entry in entries.items():
        name = identifier(key)
        if not name or name in renamed:
            cause = f"'{key}' " + ("repeats another name" if name else "has no letter or digit")
            has_signs = any(
                identifier(other) == name != signed_identifier(other) for other in entries
            )
            fix = _FIX_FOR_SIGNS if name and has_signs else "Rename it."
            problems.add(place_of(source, section, key), cause, fix)
        renamed[name] = cast(_Entry, {"label": label_for(key), **cast(Data, entry), "key": key})
    return renamed


def names_in(written: Node, place: Place, problems: Problems) -> dict[str, Place]:
    """One name, or a list of them."""
    if isinstance(written, str):
        return {written: place}
    if isinstance(written, Sequence) and all(isinstance(name, str) for name in written):
        return {str(name): place_of(written, index) for index, name in enumerate(written)}
    problems.add(place, "this must be a list of names", "Write it as [one, two].")
    return {}
