"""Ids made from the names that people write."""

import re

_OTHER_CHARACTERS = re.compile(r"[\W_]+")


def slug(name: str) -> str:
    """A row's id: `Choke/Strangle` gives `choke-strangle`."""
    return _OTHER_CHARACTERS.sub("-", name.lower()).strip("-")


def identifier(name: str) -> str:
    """A name as formulas know it: `Kung Fu` gives `kung_fu`."""
    return slug(name).replace("-", "_")
