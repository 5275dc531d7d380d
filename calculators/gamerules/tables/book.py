"""Rows, tables, and the book that holds them. Cells are read from their text on first use."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from gamerules.errors import AmbiguousError, RuleError
from gamerules.formula import Formula, Values, best_of, is_number
from gamerules.formula.endings import split_endings
from gamerules.formula.values import Word, flattened
from gamerules.language import _
from gamerules.names import identifier, signed_slug, slug
from gamerules.numbers import (
    WORDS_FOR_NO,
    Number,
    Range,
    read_amount,
    read_number,
    read_range,
    read_yes_no,
    show,
    without_unit,
)
from gamerules.tables.bands import Band, bands_in_text, is_numbered, owner_of
from gamerules.tables.shapes import BookData, ColumnData, RowData, TableData


def read_cell(book: "Book", column: ColumnData, text: str) -> Any:
    """One entry of a cell, by its column's type.

    One of the column's `words` has no value, and may also follow one: `1d8 slashing`.
    """
    words = column.get("words", ())
    if text in words:
        return None
    if words and column["type"] in ("number", "range", "formula"):
        endings = (w for w in words if text.endswith(f" {w}") and not _is_known(book, w))
        text = text.removesuffix(max(endings, key=len, default="")).rstrip()
    if column["type"] in ("number", "range", "formula"):
        text = without_unit(text, column.get("unit", ""))
    match column["type"]:
        case "number":
            return read_amount(text, book.units)
        case "range":
            return read_range(text)
        case "formula":
            return book.formula(text)
        case "yes-no":
            return read_yes_no(text)
        case "row":
            return book.table(column["table"]).row(text)
    return text


def _is_known(book: "Book", word: str) -> bool:
    """Whether a word is part of the value: a figure, a unit, a cap or one of the game's numbers."""
    if word.startswith("("):
        return bool(split_endings(word)[1])
    return (
        not word[:1].isalpha() or word.lower() in book.units or identifier(word) in book.spellings
    )


class Row:
    """`row["damage"]` is the cell's value: `None` if empty, a list in a `list` column."""

    __slots__ = ("_basis", "_values", "data", "id", "name", "ref", "table")

    def __init__(self, table: "Table", data: RowData) -> None:
        self.table = table
        self.data = data
        self.id = data["id"]
        self.name = data["name"]
        self.ref = f"{table.id}/{self.id}"
        self._values: dict[str, Any] = {}
        self._basis = ""

    @property
    def basis(self) -> str:
        if not self._basis:
            if "is_house_rule" in self.data or "is_house_rule" in self.table.data:
                return _("house rule")
            self._basis = self.data.get("basis") or self.table.basis
        return self._basis

    @property
    def aliases(self) -> list[str]:
        return list(self.data.get("aliases", ()))

    @property
    def twin(self) -> "Row | None":
        """The row of another table that is the same thing, if there is one."""
        ref = self.data.get("same_as") or self.data.get("also")
        return self.table.game.row(ref) if ref else None

    def texts(self, column: str) -> list[str]:
        """The cell's entries as the author wrote them."""
        return list(self.data["cells"].get(column, ()))

    def get(self, column: str) -> Any:
        """The cell's value, or `None` if this table has no such column."""
        return self[column] if column in self.table.columns else None

    def has(self, column: str) -> bool:
        """Whether the cell holds anything but `no` or 0. No formula is parsed to find out."""
        kind = self.table.columns.get(column)
        if kind and kind["type"] == "formula":
            return any(text not in ("0", *kind.get("words", ())) for text in self.texts(column))
        cell = self.get(column)
        return bool(cell) and not (type(cell) is str and cell.lower() in (*WORDS_FOR_NO, "0"))

    def __getitem__(self, column: str) -> Any:
        if column not in self._values:
            if column not in self.table.columns:
                message = _(
                    "the table '{table}' has no column '{column}'",
                    table=self.table.id,
                    column=column,
                )
                raise RuleError(message)
            kind = self.table.columns[column]
            read = (read_cell(self.table.game, kind, text) for text in self.texts(column))
            entries = [entry for entry in read if entry is not None]
            self._values[column] = entries if kind.get("list") else next(iter(entries), None)
        return self._values[column]

    def answers_to(self, name: str) -> bool:
        """By its id or an alias too, so that a rule still knows a row that has been renamed."""
        return self.table.find(name) is self

    def member(self, column: str, values: Values) -> Any:
        """The cell as a formula reads it: `weapon.damage`."""
        cell = self[column]
        if cell in (None, []):
            return next(map(Word, self.texts(column)), None)
        if isinstance(cell, list) and self.table.columns[column].get("best"):
            return best_of(cell, values) or cell[0]
        if type(cell) is not str:
            return cell
        if cell == self.name:
            return RowName(self)
        return Word(cell) if cell.lower() in WORDS_FOR_NO else cell

    def __str__(self) -> str:
        return self.name


class RowName(str):
    """A row's name as text, which a test still finds to be what the row answers to."""

    def __init__(self, row: Row) -> None:
        self.answers_to = row.answers_to


class Table:
    def __init__(self, game: "Book", table_id: str, data: TableData) -> None:
        self.game = game
        self.id = table_id
        self.data = data
        self.title = data["title"]
        self.basis = data["basis"]
        self.columns = data["columns"]
        self._members: dict[str, Row] = {}
        self._bands: dict[str, list[Band[Row]]] = {}

    @cached_property
    def rows(self) -> dict[str, Row]:
        return {data["id"]: Row(self, data) for data in self.data["rows"]}

    @cached_property
    def _by_name(self) -> dict[str, Row]:
        """Of rows named alike, the name means the one that has it as its id, or else the first."""
        aliases = {signed_slug(alias): row for row in self for alias in row.aliases}
        rows = sorted(self, key=lambda row: row.id != slug(row.name))
        return aliases | {signed_slug(row.name): row for row in reversed(rows)}

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows.values())

    def __getitem__(self, name: str) -> Row:
        return self.row(name)

    def member(self, name: str, values: Values) -> Row:
        """The row as a formula reads it: `weapons.axe`."""
        if name not in self._members:
            self._members[name] = self.row(name)
        return self._members[name]

    def find(self, name: str) -> Row | None:
        """The row with this id, name or alias. `Sword +1` never finds `Sword -1`."""
        if name in self.rows:
            return self.rows[name]
        spelt = signed_slug(name)
        by_id = self.rows.get(spelt) if "+" not in name else None
        # A formula spells an id with underscores.
        return ("_" in name and by_id) or self._by_name.get(spelt) or by_id

    def row(self, name: str) -> Row:
        row = self.rows.get(name) or self.find(name)
        if row is None:
            raise RuleError(_("the table '{table}' has no row '{row}'", table=self.id, row=name))
        return row

    def look_up(self, number: Number, column: str | None = None, nearest: str = "") -> Row:
        """The row whose range holds the number, or whose number equals it.

        With `nearest` as `below` or `above`, the closest row on that side will do.
        """
        column = column or self.key_column()
        row = owner_of(self.bands(column), number, nearest)
        if row is None:
            fields = {"table": self.title, "value": show(number), "column": column}
            if nearest or self.columns[column]["type"] != "number":
                raise RuleError(_("the table '{table}' has no row for {value}", **fields))
            message = _(
                "the table '{table}' has no row for {value}, "
                "as '{column}' holds single numbers, not ranges",
                **fields,
            )
            raise RuleError(message)
        return row

    def bands(self, column: str) -> list[Band[Row]]:
        """The numbers that each row has in a column. Text counts if all of it is numbers."""
        if column not in self._bands:
            cells = [(row, cell) for row in self for cell in flattened([row[column]])]
            self._bands[column] = [
                Band(cell if isinstance(cell, Range) else Range(cell, cell), row)
                for row, cell in cells
                if isinstance(cell, Range) or is_number(cell)
            ] or bands_in_text({row: cell for row, cell in cells if isinstance(cell, str)})
        return self._bands[column]

    def key_column(self, hint: str = "") -> str:
        """Where a number is looked up: the first range column, or else the first of numbers.

        Names that are numbers, as `1st` and `2nd` are, could be meant too. Then the one that
        `hint` names is; if neither, and they differ, there is no telling.
        """
        first, *rivals = self.key_columns
        if hint in rivals:
            return hint
        is_settled = hint == first or self.columns[first]["type"] == "range"
        if not is_settled and (rival := next(iter(rivals), None)):
            message = _(
                "a number could be looked up under '{one}' or '{other}' in '{table}'",
                one=rival,
                other=first,
                table=self.title,
            )
            raise AmbiguousError(message, rival, first)
        return first

    @cached_property
    def key_columns(self) -> list[str]:
        """The usual column to look a number up in, then its rivals."""
        keys = list(self.columns)
        typed = [k for kind in ("range", "number") for k in keys if self.columns[k]["type"] == kind]
        if not typed or "grid" in self.data:
            return keys[:1]
        texts = (k for k in keys[: keys.index(typed[0])] if self.columns[k]["type"] == "text")
        cells = {k: [text for row in self for text in row.texts(k)] for k in texts}
        numbered = (k for k in cells if self.bands(k) or is_numbered(cells[k]))
        return [typed[0], *(k for k in numbered if self.bands(k) != self.bands(typed[0]))]

    def __str__(self) -> str:
        return self.title


class Book:
    """A game's tables, and the numbers and units that their formulas may use."""

    def __init__(self, data: BookData) -> None:
        self.id = data["id"]
        self.name = data["name"]
        self.bases = data["bases"]
        self.numbers = data["numbers"]
        self.units = {unit.lower(): read_number(size) for unit, size in data["units"].items()}
        self.tables = {key: Table(self, key, table) for key, table in data["tables"].items()}
        self.spellings = {
            identifier(spelling): key
            for key, number in self.numbers.items()
            for spelling in (*number["aliases"], number["label"])
        } | {key: key for key in self.numbers}
        self._formulas: dict[str, Formula] = {}

    def table(self, table_id: str) -> Table:
        if table_id not in self.tables:
            raise RuleError(_("{game} has no table '{table}'", game=self.name, table=table_id))
        return self.tables[table_id]

    def row(self, ref: str) -> Row:
        """The row at `table/row`."""
        table, _slash, row = ref.partition("/")
        return self.table(table).row(row)

    def figure(self, ref: str) -> Any:
        """The `value` cell of the row at `table/row`, for tables of single figures."""
        return self.row(ref)["value"]

    def formula(self, text: str) -> Formula:
        """Parse a formula that may use this game's numbers and units."""
        if text not in self._formulas:
            self._formulas[text] = Formula(text, self.spellings, self.units)
        return self._formulas[text]


def markdown_columns(table: Table) -> list[str]:
    """The shown ones. A table that has any is a table of entries: each row has a page."""
    return [
        key
        for key, column in table.columns.items()
        if column["type"] == "markdown" and column["show"] != "never"
    ]
