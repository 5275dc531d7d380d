"""A record's values, and what the names of its fields usually mean."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from gamerules.names import identifier
from rulesite.importer.cells import one_line
from rulesite.model.keys import CAPITALS

# Numbers stay text, and whatever is null or empty is gone.
Value: TypeAlias = "str | bool | list[Value] | dict[str, Value]"
Record = dict[str, Value]

NAMES = ("name", "title", "label")
IDS = ("id", "index", "slug", "uuid", "pk")
ADDRESSES = ("url", "uri", "href", "ref")
PROSE = ("description", "desc", "text", "body", "content", "entries", "summary")
# These only hold fields together, and add nothing to their labels.
BUNDLES = ("stats", "abilities", "attributes", "properties", "data", "fields", "system", "details")
FOR_PROGRAMS = "Left out, being for programs and not readers"
_PICTURES = ("image", "images", "img", "icon", "logo", "color", "colour", "thumbnail")
_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_SHAPE = re.compile(r"(option|field|record|oracle)(_set)?_type")
_PICTURE_FILE = re.compile(r"(?i)[^\s(]+\.(png|jpe?g|gif|webp|svg|avif)(\?\S*)?")
_ADDRESS = re.compile(r"(?=.*[a-z])/?[\w.*-]+(/[\w.*-]+){2,}/?")


@lru_cache(maxsize=10_000)
def word(key: str) -> str:
    """`hitPoints`, `Hit points` and `_hit_points` are all `hit_points`."""
    return identifier(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key))


def label(key: str) -> str:
    if word(key) == "desc":
        return "Description"
    if " " in key or not word(key) or not re.fullmatch(r"[\w$@-]+", key) or key.isupper():
        return one_line(key[:1].upper() + key[1:])
    if re.fullmatch(r"[-\d]+", key):
        return key
    text = " ".join(
        part.upper() if part in CAPITALS + _ABILITIES else part for part in word(key).split("_")
    )
    return "NPCs" if text == "npcs" else text[:1].upper() + text[1:]


def key_among(record: Record, words: tuple[str, ...]) -> str | None:
    """The record's own spelling of the first of these fields that it has as text."""
    keys = {word(key): key for key, value in record.items() if isinstance(value, str)}
    return next((keys[wanted] for wanted in words if wanted in keys), None)


def text_among(record: Record, words: tuple[str, ...]) -> str:
    key = key_among(record, words)
    return one_line(str(record[key])) if key else ""


def name_of(value: Value) -> str:
    return text_among(value, NAMES) if isinstance(value, dict) else ""


def is_address(value: Value) -> bool:
    """Whether this looks like `/api/spells/light`."""
    return isinstance(value, str) and bool(_ADDRESS.fullmatch(value))


def addresses_of(record: Record) -> list[str]:
    values = (value for key, value in record.items() if word(key) in IDS + ADDRESSES)
    return [value for value in values if isinstance(value, str) and "/" in value]


def is_reference(value: Value) -> bool:
    """Whether this only points to a record: `{name: Light, url: /api/spells/light}`."""
    if not isinstance(value, dict) or not name_of(value) or not addresses_of(value):
        return False
    others = {k: v for k, v in value.items() if word(k) not in NAMES + IDS + ADDRESSES}
    return len(others) < 3 and not any(word(key) in PROSE for key in others)


def is_references(value: Value) -> bool:
    return isinstance(value, list) and all(map(is_reference, value))


def is_housekeeping(key: str, value: Value) -> bool:
    """Whether a field is for programs: a private key, a picture, an address or a shape."""
    if word(key) in _PICTURES:
        return not isinstance(value, str) or bool(re.search(r"^#|\.\w{3,4}$|/", value))
    if isinstance(value, str) and _PICTURE_FILE.fullmatch(value):
        return True
    is_own_address = word(key) in IDS + ADDRESSES and is_address(value)
    return is_own_address or key[:1] in "_$@" or bool(_SHAPE.fullmatch(word(key)))


def is_number(value: Value) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[-+]?\d+(\.\d+)?", value))


def is_words(value: Value) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def children(value: Value) -> list[Value]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def walk(value: Value) -> Iterator[Value]:
    """The value and all that is inside it. A reference counts as one thing."""
    yield value
    for child in () if is_reference(value) else children(value):
        yield from walk(child)


def depth(value: Value) -> int:
    if isinstance(value, str | bool) or is_reference(value):
        return 0
    return 1 + max(map(depth, children(value)), default=0)


def records_in(value: Value) -> list[tuple[str, Record]]:
    """The members of a list or a map of records, each with its key; otherwise nothing."""
    members = children(value)
    keys = list(value) if isinstance(value, dict) else [""] * len(members)
    records = [(k, v) for k, v in zip(keys, members, strict=True) if isinstance(v, dict)]
    return records if len(records) == len(members) else []
