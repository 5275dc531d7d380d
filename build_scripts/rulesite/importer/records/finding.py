"""Finds the lists and maps of records in JSON and YAML, however they are wrapped and grouped."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gamerules.names import slug
from rulesite.importer.links import CONTAINERS
from rulesite.importer.records import values
from rulesite.importer.records.values import Record, Value, label, name_of, records_in, word
from rulesite.importer.report import Report, quoted
from rulesite.model.keys import label_for

# What a file says about itself, beside its records.
_ABOUT = (*values.NAMES, *values.IDS, *values.PROSE, "version", "author", "authors", "license")
_SUBGROUPS = ("categories", "subcategories", "groups", "tables")
_MOST_PARTS = 30  # More than any monster has actions.
_NO_TABLES = (*_ABOUT, "source", "meta", "metadata", "columns")

Keys = tuple[str, ...]
Records = list[tuple[str, Record]]


class Document(NamedTuple):
    path: Path
    file: str
    value: Value


@dataclass
class Member:
    """A record, with its key in a map, its address by place, and the group that it is in."""

    record: Record
    key: str = ""
    address: str = ""
    group: "Member | None" = None

    @property
    def name(self) -> str:
        return name_of(self.record) or label_for(self.key).strip() or self.key


@dataclass
class Collection:
    title: str
    file: str
    context: str = ""
    book: str = ""
    members: list[Member] = field(default_factory=list)
    groups: list[Member] = field(default_factory=list)


def find_collections(documents: list[Document], report: Report) -> list[Collection]:
    found: dict[object, Collection] = {}
    named = Counter(document.path.parent for document in documents if _is_entry(document.value))
    for document in documents:
        report.file = document.file
        path, _, value = document
        if isinstance(value, dict) and _is_entry(value) and named[path.parent] > 1:
            folder = Collection(label_for(path.parent.name), path.parent.name)
            member = Member(value, path.stem, f"{path.parent.name}/{path.stem}")
            found.setdefault(path.parent, folder).members.append(member)
            continue
        for keys, records in _unwrap(value, (), report):
            new = _collection(document, keys, records)
            # Files that give one id are parts of one book, and their collections are joined.
            collection = found.setdefault((new.book or path, keys), new)
            _add(records, "/".join((new.book or path.stem, *keys)), None, collection)
    return [collection for collection in found.values() if collection.members]


def _collection(document: Document, keys: Keys, records: Records) -> Collection:
    """An empty collection, titled by the key that holds the records or else by the file."""
    path, file, value = document
    about = value if isinstance(value, dict) and keys else {}
    book = values.text_among(about, values.IDS)
    if (keys and word(keys[-1]) not in (*CONTAINERS, "rows", "records")) or keys[1:]:
        title, context = label(keys[-1]), keys[-2] if keys[1:] else path.stem
    else:
        title, context = name_of(about) or _title(path.stem, records), path.parent.name
    return Collection(title, file, label_for(book or context), book)


def _is_entry(value: Value) -> bool:
    """Whether a whole file is one record, such as a monster, and not a book with a name."""
    if not isinstance(value, dict) or not values.key_among(value, ("name", "title")):
        return False
    loose = [key for key, item in value.items() if not records_in(item) and key != "rows"]
    if len(loose) == len(value):
        return True
    is_book = "title" in map(word, value) or all(word(key) in _NO_TABLES for key in loose)
    return not is_book and max(len(records_in(item)) for item in value.values()) <= _MOST_PARTS


def _unwrap(value: Value, keys: Keys, report: Report) -> list[tuple[Keys, Records]]:
    """Each collection, with the keys that lead to it."""
    records = records_in(value)
    key = keys[-1] if keys else ""
    if isinstance(value, str | bool) or _is_about(key, value):
        report.left_out("Left out, being in no list of records", quoted(".".join(keys) or "all"))
        return []
    if isinstance(value, list):
        return [(keys, records or _rows(value))]
    if _is_entry(value):
        return [(keys, [("", value)])]
    columns, rows = value.get("columns", ""), value.get("rows") or value.get("data")
    if (
        values.is_words(columns)
        and isinstance(rows, list)
        and all(isinstance(r, list) for r in rows)
    ):
        value = {k: v for k, v in value.items() if v is not rows and v is not columns}
        value["rows"], records = [columns, *rows], []
    own = [record for key, record in records if not _is_about(key, record)]
    if records and not _are_wrappers(own or [record for _, record in records]):
        return [(keys, records)]
    if all(values.depth(item) == 0 or values.is_words(item) for item in value.values()) and not (
        all(isinstance(item, list) and len(item) > 5 for item in value.values())
    ):
        return [(keys, [(key, {"name": key, "value": item}) for key, item in value.items()])]
    # Records that stand beside other things are one table, and not a table each.
    entries = {k: item for k, item in value.items() if isinstance(item, dict) and _is_entry(item)}
    entries = {k: entry for k, entry in entries.items() if not _is_about(k, entry)}
    entries = entries if len(entries) > 1 else {}
    others = ((key, item) for key, item in value.items() if key not in entries)
    inner = [found for key, item in others for found in _unwrap(item, (*keys, key), report)]
    return [*inner, (keys, [*entries.items()])]


def _is_about(key: str, value: Value) -> bool:
    """Whether a field only tells of the file, or is for programs."""
    is_listed = word(key) in _NO_TABLES and word(key) not in CONTAINERS
    return is_listed or bool(key and values.is_housekeeping(key, value))


def _are_wrappers(records: list[Record]) -> bool:
    """Whether these hold collections, or are maps of records, and are no records themselves."""
    if all(records_in(value) for record in records for value in record.values()):
        return True
    keys = [key for record in records for key in record]
    return all(map(records_in, records)) and len(set(keys)) == len(keys)


def _rows(items: list[Value]) -> Records:
    """A list that is not all records. Of a list of lists, the first may be the header."""
    head = items[0] if items else []
    is_header = (
        values.is_words(head) and items[1:] and not any(map(values.is_number, values.walk(head)))
    )
    labels = [str(cell) for cell in values.children(head)] if is_header else []
    if len(set(labels)) < len(labels) or not all(isinstance(item, list) for item in items):
        labels = []
    rows: Records = []
    for item in items[bool(labels) :]:
        if isinstance(item, list):
            keys = [*labels, *(f"Column {n + 1}" for n in range(len(labels), len(item)))]
            item = dict(zip(keys, item, strict=False))
        rows.append(("", item if isinstance(item, dict) else {"name": item}))
    return rows


def _title(stem: str, members: Records) -> str:
    """`SRD-Spells.json` holds Spells, if its records' addresses are `…/spells/light`."""
    addresses = [a for _, record in members[:1] for a in values.addresses_of(record)]
    kind = slug(addresses[0].rstrip("/").split("/")[-2:][0]) if addresses else ""
    return label_for(kind if kind and slug(stem).endswith(f"-{kind}") else stem)


def _add(records: Records, address: str, group: Member | None, collection: Collection) -> None:
    for key, wrapped in records:
        record = _opened(wrapped)
        member = Member(
            record, key, f"{address}/{key or name_of(record)}" if key or group else "", group
        )
        inner = {k: found for k, v in record.items() if (found := _members(k, v, collection.title))}
        if not inner or any(map(values.is_number, record.values())):
            collection.members.append(member)
            continue
        member.address = member.address or f"{address}/{member.name}"
        member.record = {k: v for k, v in record.items() if k not in inner}
        collection.groups.append(member)
        for found in inner.values():
            _add(found, member.address, member, collection)


def _opened(record: Record) -> Record:
    """Databases export a record as `{id: 7, fields: {name: Axe}}`."""
    for key, inner in record.items() if not name_of(record) else ():
        if word(key) in values.BUNDLES and isinstance(inner, dict) and name_of(inner):
            outer = {k: item for k, item in record.items() if k != key}
            return inner | outer if inner.keys().isdisjoint(outer) else record
    return record


def _members(key: str, value: Value, title: str) -> Records:
    """What a group holds. A list of references, or of sections of text, is only a field."""
    found = records_in(value) if word(key) in (*CONTAINERS, *_SUBGROUPS, word(title)) else []
    is_text = word(key) in values.PROSE and isinstance(value, list)
    are_named = all(name_of(record) and not values.is_reference(record) for _, record in found)
    return found if are_named and not is_text else []
