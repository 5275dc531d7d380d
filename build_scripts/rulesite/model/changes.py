"""How a game with house rules differs from its original. Badges and the list both draw on this.

The two games are compared as they were read, so a twin row or a quoted figure that a house rule
reaches is a change too, and a rule that only repeats the original is none.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gamerules import Game, Row, Table
from gamerules.numbers import without_unit
from rulesite.model.keys import label_for
from rulesite.model.kinds import FileKind
from rulesite.model.shown_cells import as_shown
from rulesite.model.validation import Data
from rulesite.model.yaml_source import Mapping

How = Literal["added", "changed", "removed"]
Kind = Literal["game", "table", "calculator", "characters", "fight", "page"]

# These hold no rule, or are compared in another way.
_NOT_COMPARED = ("rows", "examples", "aliases", "older_saves")
_RULES_OF_GAME = ("numbers", "units")


class Detail(NamedTuple):
    """One cell or setting. Either side may be empty.

    A cell has its `column` and both `rows`, and a setting its `path`, to be worded for a reader.
    """

    label: str
    before: str | bool
    after: str | bool
    column: str = ""
    is_markdown: bool = False
    rows: tuple[Row | None, ...] = ()
    path: tuple[str, ...] = ()


class Change(NamedTuple):
    """To a row, whose id is `row`, or to an entry of `section`, such as one of `inputs`."""

    name: str
    how: How
    details: list[Detail]
    row: str = ""
    section: str = ""


class Part(NamedTuple):
    """A table, calculator or page that differs. One that is added or removed lists no changes.

    The game itself, its sheet and its fight have neither id nor title.
    """

    kind: Kind
    id: str
    title: str
    how: How
    changes: list[Change]


def how(before: object, after: object) -> How:
    return "added" if before is None else "removed" if after is None else "changed"


def mark_rows(original: Game, game: Game) -> None:
    """Search, the working and the table then say that a row is a house rule, as for any basis."""
    for key, table in game.tables.items():
        if key not in original.tables:
            table.data["is_house_rule"] = True
            continue
        for change in row_changes(original.table(key), table):
            if row := table.rows.get(change.row):
                row.data["is_house_rule"] = True
                # Players go on calling it by the book's name.
                if (old := original.table(key).rows.get(row.id)) and old.name != row.name:
                    row.data["aliases"] = [*row.aliases, old.name]


def row_changes(before: Table, after: Table) -> list[Change]:
    if "grid" in after.data:
        return []
    changes = []
    for key in {**after.rows, **before.rows}:
        old, new = before.rows.get(key), after.rows.get(key)
        row = new or before.rows[key]
        columns = list(row.table.columns)[0 if old and new else 1 :]
        details = [
            Detail(
                row.table.columns[column]["label"],
                cell_text(old, column),
                cell_text(new, column),
                column,
                row.table.columns[column]["type"] == "markdown",
                (old, new),
            )
            for column in columns
            if _texts(old, column) != _texts(new, column)
        ]
        settings = list(_details(_settings_of(old), _settings_of(new)))
        if details or settings or not (old and new):
            now = row.table.columns | after.columns
            shown = [d for d in details if now[d.column]["show"] != "never"]
            changes.append(Change(row.name, how(old, new), shown + settings, row=key))
    return changes


def _texts(row: Row | None, column: str) -> list[str]:
    return row.data["cells"].get(column, []) if row else []


def cell_text(row: Row | None, key: str) -> str:
    column = row.table.columns.get(key) if row else None
    if not row or not column or column["show"] == "never":
        return ""
    text = (", " if column["type"] == "text" else " / ").join(
        as_shown(row.table, key, entry) for entry in _texts(row, key)
    )
    unit = column.get("unit", "")
    lacks_unit = unit and text[-1:].isdecimal() and without_unit(text, unit) == text
    return f"{text} {unit}" if lacks_unit else text


def _settings_of(row: Row | None) -> Data:
    data: Data = dict(row.data) if row else {}
    notes: Data = data.get("notes", {})
    return {key: data[key] for key in ("roll_on", "roll_again") if key in data} | notes


def setting_changes(kind: FileKind, before: Mapping, after: Mapping) -> list[Change]:
    """One change for each entry of a section that differs, and one for the plain settings."""
    old, new = (_declared(kind, file) for file in (before, after))
    changes: list[Change] = []
    plain: list[Detail] = []
    for section in {**new, **old}:
        was, now = old.get(section), new.get(section)
        if was == now:
            continue
        if not isinstance(now or was, dict) or section in ("grid", "solve", "initiative"):
            plain += _details({section: was}, {section: now})
            continue
        for key in {**(now or {}), **(was or {})}:
            first, second = (was or {}).get(key), (now or {}).get(key)
            specs = [spec for spec in (second, first) if isinstance(spec, dict)]
            is_unseen = section == "columns" and specs[0].get("show") == "never"
            if first != second and not is_unseen:
                name = next((spec["label"] for spec in specs if spec.get("label")), label_for(key))
                details = list(_details(first, second))
                changes.append(Change(name, how(first, second), details, section=section))
    return [Change("", "changed", plain), *changes] if plain else changes


def game_changes(before: Mapping, after: Mapping) -> list[Change]:
    return [c for c in setting_changes("game", before, after) if c.section in _RULES_OF_GAME]


def _declared(kind: FileKind, file: Mapping) -> Data:
    from rulesite.model.schema import SCHEMAS  # Only house rules wait for it.

    model = SCHEMAS[kind].model_validate(file)
    data = model.model_dump(by_alias=True, exclude_defaults=True, exclude=set(_NOT_COMPARED))
    if isinstance(data.get("steps"), list):
        steps: Data = {}
        for step in data["steps"]:
            name = step.pop("let")
            steps[f"{name}: {step.get('when', len(steps))}" if name in steps else name] = step
        data["steps"] = steps
    return data


def _details(before: object, after: object, path: tuple[str, ...] = ()) -> Iterator[Detail]:
    if isinstance(before, dict) or isinstance(after, dict):
        old, new = (side if isinstance(side, dict) else {} for side in (before, after))
        for key in {**new, **old}:
            yield from _details(old.get(key), new.get(key), (*path, key))
    elif before != after:
        yield Detail(label_for(" / ".join(path)), _words(before), _words(after), path=path)


def _words(value: object) -> str | bool:
    if isinstance(value, bool):
        return value
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")
