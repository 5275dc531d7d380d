"""Gives each table a title and an id of its own, and each row an id, keeping those it had."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from gamerules import Game, Table
from gamerules.names import signed_slug, slug
from rulesite.importer.clues import heads_rolls, is_header_word
from rulesite.importer.ledger import Ledger, TableRecord, fingerprint
from rulesite.importer.outline import NO_NAME, Entry, Outline
from rulesite.importer.report import Report, quoted

LONGEST_FILE_NAME = 50
_LONGEST_ROW_ID = 80  # It may name a folder.
# game.yaml is not a table, and Windows keeps the others for devices.
_RESERVED_FILES = ("game", "con", "prn", "aux", "nul")


class Namer:
    """Hands out each name once: `axe`, `axe-2`, `axe-3`."""

    def __init__(self, joiner: str, taken: Iterable[str] = ()) -> None:
        self._joiner = joiner
        self._taken = set(taken)
        self._counts: Counter[str] = Counter()

    def claim(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            self._counts[wanted] += 1
            name = f"{wanted}{self._joiner}{self._counts[wanted] + 1}"
        self._taken.add(name)
        return name


def _cut(name: str, longest: int) -> str:
    return slug(name)[:longest].rstrip("-")


def tell_apart(outlines: list[Outline]) -> None:
    """Two tables called Features become Features (Bard) and Features (Monk)."""
    alike = defaultdict(list)
    for outline in outlines:
        alike[slug(outline.title)].append(outline)
    for group in (group for group in alike.values() if group[1:]):
        levels = range(max(len(outline.contexts) for outline in group))
        choices = [[_context(outline, level) for outline in group] for level in levels]
        best = max(choices, key=lambda contexts: len(set(contexts)), default=[])
        if len(set(best)) > 1:
            for outline, context in zip(group, best, strict=True):
                outline.title += f" ({context})" if context else ""
            for context in set(best):
                tell_apart([o for o, own in zip(group, best, strict=True) if own == context])
        else:
            for number, outline in enumerate(group[1:], 2):
                outline.title += f" ({number})"


def _context(outline: Outline, level: int) -> str:
    context = "".join(outline.contexts[level:][:1])
    return "" if is_header_word(context) or slug(context) == slug(outline.title) else context


def match_tables(outlines: list[Outline], game: Game, ledger: Ledger) -> None:
    """Give each table that the game has already the id that it has there."""
    free = {key for key, table in game.tables.items() if "grid" not in table.data}
    records = ledger.tables.items()
    for is_strict in (True, False):
        for outline in (outline for outline in outlines if not outline.id):
            if is_strict:
                keys = [k for k, r in records if (r.file, r.title) == (outline.file, outline.title)]
                keys = [k for k in keys if _is_same_book(ledger.tables[k], outline)]
            else:
                keys = [k for k, record in records if record.title == outline.title]
                keys += [k for k, t in game.tables.items() if slug(t.title) == slug(outline.title)]
                keys.append(_cut(outline.title, LONGEST_FILE_NAME))
                keys = [k for k in keys if _is_same_book(ledger.tables.get(k), outline)]
            outline.id = next((key for key in keys if key in free), "")
            free.discard(outline.id)


def _is_same_book(record: TableRecord | None, outline: Outline) -> bool:
    """Another book's Moves are no new edition of these, if both say which book they are."""
    return not (record and record.book and outline.book) or record.book == outline.book


def name_tables(outlines: list[Outline], game: Game, files: set[str], report: Report) -> None:
    """Give the tables that are new to the game their ids. `files` are the names that are taken."""
    namer = Namer("-", {*files, *_RESERVED_FILES})
    titles = {slug(table.title) for table in game.tables.values()}
    for outline in (outline for outline in outlines if not outline.id):
        first = _cut(outline.title, LONGEST_FILE_NAME) or "table"
        is_taken = slug(outline.title) in titles or first in files
        if is_taken and outline.book:
            outline.title += f" ({outline.contexts[-1]})"
        outline.id = namer.claim(_cut(outline.title, LONGEST_FILE_NAME) or "table")
        if is_taken:
            remark = f"The game has '{first}' already, so the new table is in {outline.id}.yaml"
            report.note(f"{remark} (to update a table instead, use --update)")
        if slug(outline.title) in titles:
            outline.title += f" ({outline.id.rpartition('-')[2]})"


def name_rows(
    outline: Outline, table: Table | None, record: TableRecord | None, report: Report
) -> None:
    """A row keeps the id that it has in `table`. Others take theirs from their names."""
    if record:
        _follow_cells(outline, record)
    keys = Namer("#")
    for entry in outline.entries:
        entry.key = keys.claim(entry.key or entry.name)
    present = dict(table.rows) if table else {}
    earlier = {row.key: row_id for row_id, row in record.rows.items()} if record else {}
    followed = {entry.id for entry in outline.entries}
    for entry in outline.entries:
        if not entry.id and earlier.get(entry.key, "") not in followed:
            entry.id = earlier.get(entry.key, "")
    given = {entry.id for entry in outline.entries}
    named: defaultdict[str, list[str]] = defaultdict(list)
    for row in reversed(present.values()):
        named[row.name.lower()] += [] if row.id in given else [row.id]
    for entry in outline.entries:
        if not entry.id and named[entry.name.lower()]:
            entry.id = named[entry.name.lower()].pop()
    _name_new_rows(outline, {*present, *earlier.values()}, report)


def _follow_cells(outline: Outline, record: TableRecord) -> None:
    """Where a name does not tell rows apart, a cell that only one of them had does.

    That is so of rows named alike, and of a random table's, whose results move to other rolls.
    """
    is_rolled = heads_rolls(outline.fields[0].label)
    owners: defaultdict[tuple[str, str | None], set[str]] = defaultdict(set)
    for row_id, row in record.rows.items():
        for mark in [*row.cells.values()][1:]:
            owners["" if is_rolled else row.key.partition("#")[0], mark].add(row_id)
    votes: Counter[tuple[int, str]] = Counter()
    for at, entry in enumerate(outline.entries):
        for cell in (cell for index, cell in entry.cells.items() if index and not entry.key):
            ids = owners["" if is_rolled else entry.name, fingerprint(str(cell))]
            votes.update((at, row_id) for row_id in ids if len(ids) == 1)
    taken = set()
    for (at, row_id), _count in votes.most_common():
        if row_id not in taken and not outline.entries[at].id:
            outline.entries[at].id = row_id
            taken.add(row_id)


def _name_new_rows(outline: Outline, taken: set[str], report: Report) -> None:
    new = [(entry, _natural_id(entry)) for entry in outline.entries if not entry.id]
    counts = Counter(row_id for _, row_id in new)
    namer = Namer("-", {*taken, *counts})
    for entry, row_id in new:
        # Among rows named alike, the source's own id says more than a number would.
        own = _cut(entry.key, _LONGEST_ROW_ID) if entry.addresses and "/" not in entry.key else ""
        if counts[row_id] > 1 and own not in ("", row_id):
            entry.id = namer.claim(own)
        elif row_id and row_id not in taken:
            entry.id = row_id
            taken.add(row_id)
        else:
            entry.id = namer.claim(_cut(signed_slug(entry.name), _LONGEST_ROW_ID) or "row")
        if row_id and entry.id != row_id and entry.name != NO_NAME:
            report.note(
                f"{outline.title}: rows named alike were each given an id", quoted(entry.name)
            )


def _natural_id(entry: Entry) -> str:
    # The sign is all that tells the row -1 from the row 1.
    is_negative = entry.name[0] == "-" and entry.name[1:2].isdecimal()
    return _cut(f"minus {entry.name}" if is_negative else entry.name, _LONGEST_ROW_ID)
