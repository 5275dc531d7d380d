"""Makes a record's rows of `min` and `max` into a table that can be rolled."""

import re
from collections import Counter

from rulesite.importer.clues import is_dice
from rulesite.importer.columns.figures import FACES
from rulesite.importer.outline import Entry, Field, Outline
from rulesite.importer.records import values, wording
from rulesite.importer.records.fields import fill_columns, for_readers
from rulesite.importer.records.finding import Collection, Member
from rulesite.importer.records.values import Record, Value, word
from rulesite.importer.records.writing import Writer
from rulesite.importer.report import Report, quoted

_ROWS = ("rows", "table", "results", "entries")
_TIMES = ("number_of_rolls", "times", "rolls")
_SUMS = {(2, 12): "2d6", (3, 18): "3d6"}


def rows_of(record: Record) -> list[Record]:
    """The record's rows, if it is a random table and not something that has one."""
    found = (wording.roll_rows(value) for key, value in record.items() if word(key) in _ROWS)
    return next(filter(None, found), [])


def outline_of(
    member: Member, rows: list[Record], collection: Collection, report: Report
) -> Outline:
    groups: list[Member] = []
    while group := (groups[-1] if groups else member).group:
        groups.append(group)
    # Feature says little without its group, Desert; Desert Feature says enough.
    heads = [
        g.name for g in groups[:1] if word(g.name).split("_")[0] not in word(member.name).split("_")
    ]
    title = ": ".join(filter(None, (*heads, member.name))) or collection.title
    about = {key: value for key, value in member.record.items() if not wording.roll_rows(value)}
    labels = about.pop("column_labels", {})
    outline = Outline(title, collection.file, [Field(_dice(about, rows, title, report))], [])
    outline.contexts = [*(group.name for group in groups[len(heads) :]), collection.context]
    outline.addresses = list(filter(None, (*values.addresses_of(about), member.address)))
    outline.description = _description(for_readers(about, report), report)
    records = []
    for row in rows:
        entry, record = Entry({0: wording.span_text(row)}), {}
        for key, value in wording.without_span(row).items():
            if not (re.search("roll|table", word(key)) and _read_rolls(value, entry)):
                record[_heading(key, labels)] = value
        outline.entries.append(entry)
        records.append(record)
    fill_columns(outline, records, report, is_rolled=True)
    return outline


def _description(about: Record, report: Report) -> str:
    """The table's text, and a line for each of its other fields."""
    lines = [Writer().markdown(about.pop(key)) for key in wording.text_keys(about)]
    about.pop(values.key_among(about, values.NAMES) or "", None)
    for key, value in about.items():
        if word(key) in ("type", "tags", *values.IDS):
            report.left_out("Left out of random tables", quoted(key))
        elif key != "dice":
            lines.append(f"{values.label(key)}: {wording.phrase(value)}")
    return "\n".join(lines)


def _heading(key: str, labels: Value) -> str:
    heading = labels.get(key) if isinstance(labels, dict) else None
    return heading if isinstance(heading, str) else "Result" if key == "text" else key


def _dice(about: Record, rows: list[Record], title: str, report: Report) -> str:
    if is_dice(given := values.text_among(about, ("dice", "die"))):
        return given.removeprefix("1")
    spans = [span for row in rows if (span := wording.span(row))]
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    dice = f"d{high}" if low == 1 and high in FACES else _SUMS.get((low, high))
    if dice and low != 1:
        report.note(f"No dice are named, so {dice} was taken from the rolls of", quoted(title))
    return dice or given or "Roll"


def _read_rolls(value: Value, entry: Entry) -> bool:
    """Note the tables that a row rolls on, if that is what the value says."""
    items = value if isinstance(value, list) else [value]
    found = []
    for item in items:
        record: Record = item if isinstance(item, dict) else {"table": item}
        times = values.text_among(record, _TIMES)
        addresses = [str(inner) for inner in record.values() if values.is_address(inner)]
        if not addresses and not re.fullmatch(r"\d", times):
            return False
        found.append((addresses, int(times) if re.fullmatch(r"\d", times) else 1))
    tables = Counter(address for addresses, count in found for address in addresses * count)
    # Two fields may tell of one roll.
    entry.rolls_on = [*(Counter(entry.rolls_on) | tables).elements()]
    entry.rolls_again += sum(count for addresses, count in found if not addresses)
    return True
