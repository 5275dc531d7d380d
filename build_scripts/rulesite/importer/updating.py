"""Merges a new edition into a table. Where the author changed something, the author's stands."""

from collections.abc import Container
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import TypeVar

from gamerules.names import slug
from rulesite.importer.ledger import Prints, RowRecord, TableRecord, fingerprint, prints
from rulesite.importer.outline import Outline
from rulesite.importer.report import quoted
from rulesite.importer.yaml_text import Settings, TableYaml, Yaml
from rulesite.model.table_file import ROW_SETTINGS

# Formulas and prices anywhere in the game may rely on these, so an update only adds to them.
_SHARED = ("numbers", "units")
_WORDS_AROUND = 4
T = TypeVar("T")


def record_of(outline: Outline, title: str, table: TableYaml) -> TableRecord:
    """`title` is the source's, before any number was put on it."""
    return TableRecord(
        file=outline.file,
        title=title,
        book=outline.book,
        addresses=outline.addresses,
        settings=prints(table.settings),
        columns={key: prints(column) for key, column in table.columns.items()},
        rows={
            e.id: RowRecord(
                key=e.key, addresses=e.addresses, cells=prints(_cells(table.rows[e.id]))
            )
            for e in outline.entries
        },
    )


def _cells(row: Settings) -> Settings:
    return {key: value for key, value in row.items() if key != "id"}


@dataclass
class Merge:
    """`mine` is the game's table, `theirs` the new edition, and `base` the last one imported.

    With no base there is no telling whose a difference is. The new edition's cells then win, but
    nothing is removed, and the table's settings stay.
    """

    mine: TableYaml
    theirs: TableYaml
    base: TableRecord | None
    mentioned: Container[str]
    changes: list[str] = field(default_factory=list)

    def result(self) -> TableYaml:
        self._adopt_name_column()
        columns = self._columns()
        rows = self._rows(columns)
        self._spell_old_units(columns, rows)
        used = {key for row in rows.values() for key in row}
        for key in [k for k in columns if k not in self.theirs.columns and k not in used]:
            if self.base and key in self.base.columns:
                self.changes.append(f"- the column '{key}'")
                del columns[key]
        return TableYaml(self._settings(), columns, rows)

    def _adopt_name_column(self) -> None:
        """The first column names the row, whatever either side calls it."""
        mine, theirs = next(iter(self.mine.columns)), next(iter(self.theirs.columns))
        if mine != theirs and mine not in self.theirs.columns:
            self.theirs.columns = _renamed(self.theirs.columns, theirs, mine)
            self.theirs.rows = {k: _renamed(r, theirs, mine) for k, r in self.theirs.rows.items()}

    def _settings(self) -> Settings:
        mine, theirs = self.mine.settings, self.theirs.settings
        own = {key: value for key, value in theirs.items() if key not in _SHARED}
        merged = dict(mine)
        if self.base:
            base = {key: mark for key, mark in self.base.settings.items() if key not in _SHARED}
            merged = self._merged("the table", mine, own, base)
        for key in _SHARED:
            old, new = mine.get(key) or {}, theirs.get(key)
            if isinstance(old, dict) and isinstance(new, dict) and new.keys() - old.keys():
                self.changes.append(f"+ {key}: {', '.join(k for k in new if k not in old)}")
                merged[key] = old | {name: value for name, value in new.items() if name not in old}
        return merged

    def _columns(self) -> dict[str, Settings]:
        known = self.base.columns if self.base else {}
        columns = dict(self.mine.columns)
        dropped = (key for key in known if key in columns and key not in self.theirs.columns)
        hidden = [
            key
            for key in dropped
            if columns[key].get("show") == "never"
            and known[key].get("show") != fingerprint("never")
        ]
        for key, theirs in self.theirs.columns.items():
            if key in columns:
                columns[key] = self._column(key, columns[key], theirs, known.get(key))
                self._keep_unit(key, columns[key], known.get(key, {}))
            elif key not in known:  # Otherwise the author deleted it.
                why = f", hidden, as it may be your '{hidden[0]}'" if hidden else ""
                self.changes.append(f"+ the column '{key}'{why}")
                columns[key] = theirs | ({"show": "never"} if hidden else {})
            elif self._is_revised(key):
                why = "which you removed or renamed"
                self.changes.append(f"! this edition changes the column '{key}', {why}")
        return _in_order(columns, self.mine.columns, self.theirs.columns)

    def _is_revised(self, key: str) -> bool:
        known = self.base.rows if self.base else {}
        return any(
            fingerprint(row.get(key)) != (known[row_id].cells.get(key) if row_id in known else None)
            for row_id, row in self.theirs.rows.items()
        )

    def _column(self, key: str, mine: Settings, theirs: Settings, base: Prints | None) -> Settings:
        merged = dict(mine)
        if base is not None:
            # The author's own cells may use any of the words, so those are only added to.
            rest = {name: value for name, value in theirs.items() if name != "words"}
            marks = {name: mark for name, mark in base.items() if name != "words"}
            merged = self._merged(f"the column '{key}'", mine, rest, marks)
        words = _listed(mine.get("words"))
        if "type" in merged and (
            new := [w for w in _listed(theirs.get("words")) if w not in words]
        ):
            self.changes.append(f"~ the column '{key}' gets the words {_shown(new)}")
            merged["words"] = [*words, *new]
        return merged

    def _keep_unit(self, key: str, column: Settings, base: Prints) -> None:
        """If the column will not say the edition's unit, each figure has to."""
        theirs = self.theirs.columns[key]
        unit = theirs.get("unit")
        if unit and unit != column.get("unit") and fingerprint(unit) != base.get("unit"):
            for row_id, row in self.theirs.rows.items():
                if key in row and row[key] not in _listed(theirs.get("words")):
                    gap = "" if unit == "%" else " "
                    self.theirs.rows[row_id] = {**row, key: f"{row[key]}{gap}{unit}"}

    def _spell_old_units(self, columns: dict[str, Settings], rows: dict[str, Settings]) -> None:
        """Where a column's unit changes, each of the author's own figures keeps the old one."""
        for key, column in self.mine.columns.items():
            if (unit := column.get("unit")) and unit != columns[key].get("unit"):
                for row_id, row in rows.items():
                    cell = row.get(key)
                    is_own = cell != self.theirs.rows.get(row_id, {}).get(key)
                    if is_own and isinstance(cell, str) and cell[-1:].isdecimal():
                        rows[row_id] = {**row, key: f"{cell} {unit}"}

    def _rows(self, columns: dict[str, Settings]) -> dict[str, Settings]:
        name = next(iter(columns))
        known = self.base.rows if self.base else {}
        rows = dict(self.mine.rows)
        for row_id, row in self.theirs.rows.items():
            theirs = {k: v for k, v in _cells(row).items() if k in columns or k in ROW_SETTINGS}
            if mine := rows.get(row_id):
                base = known[row_id].cells if row_id in known else {}
                if not self.base:
                    base = prints({key: value for key, value in mine.items() if key in theirs})
                rows[row_id] = self._merged(str(mine[name]), mine, theirs, base)
            elif row_id not in known:  # Otherwise the author deleted it.
                self.changes.append(f"+ {theirs.get(name, row_id)}")
                rows[row_id] = theirs
            elif prints(_cells(row)) != known[row_id].cells:
                why = "which you removed or renamed"
                self.changes.append(f"! this edition changes {theirs.get(name, row_id)}, {why}")
            if row_id in rows and row_id != slug(str(rows[row_id].get(name))):
                rows[row_id] = {**rows[row_id], "id": row_id}
        for row_id in [key for key in rows if key not in self.theirs.rows]:
            row = rows[row_id]
            is_untouched = row_id in known and prints(_cells(row)) == known[row_id].cells
            if is_untouched and row_id not in self.mentioned:
                self.changes.append(f"- {rows.pop(row_id)[name]}")
            elif row_id in known or not self.base:
                why = "the game refers to it" if is_untouched else "it may be yours"
                self.changes.append(f"! {row[name]} is not in this edition, but stays, as {why}")
        return _in_order(rows, self.mine.rows, self.theirs.rows)

    def _merged(self, owner: str, mine: Settings, theirs: Settings, base: Prints) -> Settings:
        merged = dict(mine)
        for key in dict.fromkeys((*theirs, *base)):
            old, new = mine.get(key), theirs.get(key)
            if _listed(old) == _listed(new) or fingerprint(new) == base.get(key):
                continue
            if fingerprint(old) != base.get(key):
                theirs_is = f"this edition has {_shown(new)}"
                self.changes.append(
                    f"! {owner}, {key}: your {_shown(old)} stays, though {theirs_is}"
                )
                continue
            self.changes.append(f"~ {owner}, {key}: {_difference(old, new)}")
            if new is None:
                del merged[key]
            else:
                merged[key] = new
        return merged


def _renamed(entries: dict[str, T], old: str, new: str) -> dict[str, T]:
    return {new if key == old else key: value for key, value in entries.items()}


def _in_order(entries: dict[str, T], mine: dict[str, T], theirs: dict[str, T]) -> dict[str, T]:
    """The author's order, with each new thing after what it follows in the new edition."""
    after: dict[str | None, list[str]] = {}
    last = None
    for key in theirs:
        if key in mine:
            last = key
        else:
            after.setdefault(last, []).append(key)
    keys = [*after.get(None, ()), *(k for key in mine for k in (key, *after.get(key, ())))]
    return {key: entries[key] for key in keys if key in entries}


def _listed(value: "Yaml | None") -> list[Yaml]:
    return value if isinstance(value, list) else [value] if value else []


def _shown(value: "Yaml | None") -> str:
    return quoted(", ".join(map(str, _listed(value)))) if value else "nothing"


def _difference(old: "Yaml | None", new: "Yaml | None") -> str:
    """Of a long text, only the words that differ, and a few around them."""
    if not (isinstance(old, str) and isinstance(new, str)) or len(old + new) < 100:
        return f"{_shown(old)} becomes {_shown(new)}"
    before, after = old.split(), new.split()
    parts = [
        f"'{' '.join(before[group[0][1] : group[-1][2]])}' becomes "
        f"'{' '.join(after[group[0][3] : group[-1][4]])}'"
        for group in SequenceMatcher(None, before, after).get_grouped_opcodes(_WORDS_AROUND)
    ]
    return "; ".join(parts) or "its spacing changes"
