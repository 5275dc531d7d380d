"""Makes a draft into a table that the game can hold: typed columns, unique keys and ids."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from gamerules import Game
from gamerules.names import identifier, slug
from gamerules.numbers import counted
from rulesite import limits
from rulesite.importer.cells import Draft, Line, is_dash, one_line
from rulesite.importer.columns import Column, read_column
from rulesite.importer.decimals import Decimals
from rulesite.importer.report import Report, quoted
from rulesite.model.table_file import ROW_SETTINGS

NO_NAME = "(no name)"
_LONGEST_KEY = 40


@dataclass
class ImportedTable:
    title: str
    description: str
    columns: dict[str, Column]
    rows: list[dict[str, str]]

    def summary(self) -> str:
        kinds = ", ".join(
            column.label + ("" if column.type == "text" else f" ({column.type})")
            for column in self.columns.values()
        )
        return f"{counted(len(self.rows), 'row')} of {kinds}"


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


def make_table(draft: Draft, game: Game, report: Report) -> ImportedTable:
    title = draft.title.rstrip(":") or draft.origin.title
    lines = [
        Line(row.number, cells)
        for row in draft.rows
        if (cells := {column: text for column, text in row.cells.items() if not is_dash(text)})
    ]
    positions = sorted({column for line in (draft.header, *lines) for column in line.cells}) or [0]
    _check_size(draft, len(positions), report)
    texts: dict[int, list[str]] = {position: [] for position in positions}
    for line in lines:
        if positions[0] not in line.cells:
            where = draft.origin.where(line.number)
            report.note(f"Rows with an empty first cell are called {quoted(NO_NAME)}", where)
            line.cells[positions[0]] = NO_NAME
        for position, text in line.cells.items():
            texts[position].append(text)

    decimals = Decimals(draft)
    reserved = {*ROW_SETTINGS, *game.data["bases"]}
    namer = Namer("_", reserved)
    columns: dict[str, Column] = {}
    for index, position in enumerate(positions):
        label = one_line(draft.header.cells.get(position, ""))
        if not label:
            label = f"Column {index + 1}" if index else "Name"
            if index and draft.header.cells:
                first = next(line.number for line in lines if position in line.cells)
                remark = (
                    f"{title}: cells with no header went into '{label}'; look for a shifted row"
                )
                report.note(remark, draft.origin.where(first))
        wanted = identifier(label)[:_LONGEST_KEY].rstrip("_") or f"column_{index + 1}"
        key = namer.claim(f"{wanted}_column" if wanted in reserved else wanted)
        if key != wanted:
            report.note(f"{title}: headers whose key was taken", f"{quoted(label)} is '{key}'")
        columns[key] = read_column(label, texts[position], decimals, game, names_rows=not index)
        for remark in columns[key].remarks:
            report.note(f"{title}, column {quoted(label)}: {remark}")

    key_at = dict(zip(positions, columns, strict=True))
    rows = [
        {key_at[p]: columns[key_at[p]].spelt.get(t, t) for p, t in sorted(line.cells.items())}
        for line in lines
    ]
    _give_ids(rows, title, report)
    return ImportedTable(title, _description(draft, title, report), columns, rows)


def _check_size(draft: Draft, width: int, report: Report) -> None:
    for count, most, noun in (
        (len(draft.rows), limits.ROWS_IN_TABLE, "rows"),
        (width, limits.COLUMNS, "columns"),
    ):
        if count > most:
            where = draft.origin.where(draft.header.number)
            cause = f"this table has more than {most:,} {noun}"
            raise report.refusal(cause, "Split it into several tables.", where)


def _give_ids(rows: list[dict[str, str]], title: str, report: Report) -> None:
    """Write an id only where the name gives none, or one that is taken."""
    names = [next(iter(row.values())) for row in rows]
    # The sign is all that tells the row -1 from the row 1.
    wanted = [
        slug(f"minus {name}" if name[0] == "-" and name[1:2].isdecimal() else name)
        for name in names
    ]
    namer = Namer("-", wanted)
    seen = set()
    for row, name, row_id in zip(rows, names, wanted, strict=True):
        if not row_id or row_id in seen:
            if row_id and name != NO_NAME:
                report.note(f"{title}: rows named alike were each given an id", quoted(name))
            row["id"] = namer.claim(row_id[: limits.CELL_LENGTH // 2].rstrip("-") or "row")
        elif row_id != slug(name):
            row["id"] = row_id
        seen.add(row_id)


def _description(draft: Draft, title: str, report: Report) -> str:
    kept: list[str] = []
    room = limits.CELL_LENGTH
    for line in draft.notes:
        where = draft.origin.where(line.number)
        room -= len(line.text) + 1
        if room >= -1:
            kept.append(line.text)
            report.note(f"{title}: text around the table became its description", where)
        else:
            report.note(f"{title}: left out, since its description is full", where)
    return "\n".join(kept)
