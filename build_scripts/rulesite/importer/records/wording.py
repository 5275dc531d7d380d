"""Puts nested values into words, as a book would print them.

A reference is written `[text](address)`, which `links` later makes a link or plain text.
"""

import re
from itertools import groupby, pairwise

from rulesite.importer.cells import one_line
from rulesite.importer.records import values
from rulesite.importer.records.values import Record, Value, label, name_of, word

_AMOUNTS = ("quantity", "amount", "count", "number", "value", "val", "bonus")
_UNLABELLED = ("dice", "options", *values.PROSE)
_KINDS = ("type", "kind")
_SNAKE_CASE = re.compile(r"[a-z]+(_[a-z]+)+")
_BARE_ID = re.compile(r"[^\W\d][\w-]*")
_HEADED = re.compile(r"^(\[?)([^\W\d][\w ]*): ")
_LONG_TEXT = 200
_LONG_ITEM = 80


class Verbatim(str):
    """Text that is Markdown already, and needs no mending."""


def is_prose(value: Value) -> bool:
    """Whether a value needs paragraphs, and will not do as a short field."""
    if isinstance(value, str):
        return isinstance(value, Verbatim) or "\n" in value or len(value) > _LONG_TEXT
    if values.is_reference(value):
        return False
    if isinstance(value, list) and any(is_sentence(item) for item in value):
        return True
    if isinstance(value, dict) and (text_keys(value) or is_scale(value)):
        return True
    items = values.children(value)
    return values.depth(value) > 3 or bool(roll_rows(value)) or any(map(is_prose, items))


def is_scale(record: Record) -> bool:
    """`{1: 2d6, 2: 3d6, 3: 4d6}`, which reads best as a small table."""
    return len(record) > 2 and is_numbered(record)


def is_numbered(record: Record) -> bool:
    return bool(record) and values.depth(record) == 1 and all(map(str.isdecimal, record))


def is_sentence(value: Value) -> bool:
    if not isinstance(value, str):
        return False
    has_full_stop = value.count(" ") > 3 and value.endswith((".", ":", "!"))
    return has_full_stop or len(value) > _LONG_ITEM or value.startswith(("| ", "- "))


def text_keys(record: Record) -> list[str]:
    return [key for key, value in record.items() if word(key) in values.PROSE and value is not True]


def shown(record: Record) -> Record:
    """In a record inside another, what is false goes unsaid."""
    return {key: value for key, value in record.items() if value is not False}


def in_sentence(label: str) -> str:
    return label if label[1:2].isupper() else label[:1].lower() + label[1:]


def phrase(value: Value) -> str:
    """A value on one line: `2 gp`, `19 (natural)`, `walk 40 ft., fly 80 ft.`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        if _SNAKE_CASE.fullmatch(value):
            return value.replace("_", " ")
        return f"[]({value})" if values.is_address(value) else one_line(value)
    if isinstance(value, list):
        parts = _under_headings([part for item in value if (part := phrase(item))])
        return ("; " if any(", " in part for part in parts) else ", ").join(parts)
    rest = shown(value)
    head = _take_head(value, rest)
    details = ", ".join(filter(None, _details(rest)))
    return f"{head} ({details})" if head and details else head or details


def _under_headings(parts: list[str]) -> list[str]:
    """`Skill: Lore 2` and `Skill: Guile 3` are `Skill: Lore 2, Guile 3`."""
    joined = []
    for heading, run in groupby(parts, key=lambda part: (m := _HEADED.match(part)) and m[2]):
        alike = list(run)
        if heading and alike[1:] and not any(", " in part for part in alike):
            rests = (_HEADED.sub(r"\1", part) for part in alike)
            joined.append(f"{heading}: {', '.join(rests)}")
        else:
            joined += alike
    return joined


def _details(record: Record) -> list[str]:
    """A kind is said once: `{type: spell, spell: Ward}` is `spell: Ward`."""
    details = {key: detail(key, value) for key, value in record.items()}
    if kind_key := values.key_among(record, _KINDS):
        kind = details[kind_key]
        others = {key: text for key, text in details.items() if key != kind_key}
        for key, text in others.items():
            if word(key) == word(kind) and record[key] is not True:
                return [*(others | {key: f"{kind}: {phrase(record[key])}"}).values()]
            if word(key) in values.PROSE and f"_{word(kind)}_" in f"_{word(text)}_":
                return [*others.values()]
    return [*details.values()]


def _take_head(record: Record, rest: Record) -> str:
    """What the record is, and how much of it. The fields used are taken out of `rest`."""

    def take(words: tuple[str, ...]) -> str:
        key = values.key_among(rest, words)
        return one_line(str(rest.pop(key))) if key else ""

    if name := take((*values.NAMES, *(word(key) for key in rest if word(key).endswith("_name")))):
        if values.is_reference(record):
            take(values.IDS), take(values.ADDRESSES)
            return f"[{name.replace('[', '(').replace(']', ')')}]({values.addresses_of(record)[0]})"
    elif _BARE_ID.fullmatch(values.text_among(rest, ("id",))):
        name = f"[](id:{take(('id',))})"
    elif times := take(("times",)):
        return f"{times} times {take(_KINDS)}".strip()
    elif not (values.key_among(rest, _KINDS) and values.key_among(rest, _AMOUNTS)):
        things = [key for key, item in rest.items() if values.is_reference(item)]
        name = phrase(rest.pop(things[0])) if len(things) == 1 else ""
    if name and [*map(word, rest)] == ["damage"] and (damage := take(("damage",))):
        return f"{name} {damage}"
    if not name and not rest.keys() & {*_KINDS, "unit", "units"}:
        return ""
    key = values.key_among(rest, _AMOUNTS)
    amount, unit = take(_AMOUNTS), take(("unit", "units")) if key else ""
    if name and key and word(key) in ("quantity", "count") and not unit:
        return name if amount == "1" else f"{name} ×{amount}"
    return " ".join(filter(None, (name, amount, unit)))


def unnamed(key: str, value: Value) -> Value:
    """A record in a map, without the name that its key has just given."""
    if isinstance(value, dict) and word(name_of(value)) == word(key) and values.depth(value):
        return {k: item for k, item in value.items() if k != values.key_among(value, values.NAMES)}
    return value


def detail(key: str, value: Value) -> str:
    name = in_sentence(label(key)).removesuffix(" value")
    text = phrase(unnamed(key, value))
    if value is True or not text:
        return name
    if word(key).endswith(_KINDS) and values.depth(value) == 0:
        return text
    if word(key) in _UNLABELLED:
        return text
    if isinstance(value, dict) and values.depth(value) and ", " in text:
        return f"{name} ({text})"
    return f"{name}: {text}" if key[-1].isdecimal() else f"{name} {text}"


def roll_rows(value: Value) -> list[Record]:
    """The rows of a random table, such as `{min: 1, max: 5, text: Rats}`; otherwise nothing."""
    rows = [row for _, row in values.records_in(value)] if isinstance(value, list) else []
    spans = [ends for row in rows if (ends := span(row))]
    # Weapons may have a `min` and a `max` too, but theirs mostly overlap. A book's may by mistake.
    steps = [after[0] > before[1] for before, after in pairwise(sorted(spans))]
    return rows if len(spans) * 4 > len(rows) and sum(steps) * 2 > len(steps) else []


def span(row: Record) -> tuple[int, int] | None:
    ends = row["roll"] if isinstance(row.get("roll"), dict) else row
    low, high = (ends.get(key) if isinstance(ends, dict) else None for key in ("min", "max"))
    are_whole = all(isinstance(e, str) and re.fullmatch(r"\d{1,6}", e) for e in (low, high))
    return (int(str(low)), int(str(high))) if are_whole else None


def span_text(row: Record) -> str:
    low, high = span(row) or ("—", "—")
    return str(low) if low == high else f"{low}-{high}"


def without_span(row: Record) -> Record:
    ends = ("roll",) if isinstance(row.get("roll"), dict) else ("min", "max")
    return {key: value for key, value in row.items() if key not in ends}
