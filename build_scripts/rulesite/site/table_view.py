"""A table as readers see it. Pages and search both draw on this."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gamerules import Dice, Formula, Game, Range, Row, RuleError, Table
from gamerules.language import _
from gamerules.numbers import plain, read_number, split_unit, without_unit
from gamerules.tables import Book
from gamerules.tables.book import markdown_columns
from gamerules.tables.readings import reader_of
from rulesite.model.links import Games, link_mark
from rulesite.model.shown_cells import as_shown
from rulesite.site.facets import Facet, facets_of
from rulesite.site.rich_text import markdown_words, plain_words, text_html
from rulesite.site.urls import calculator_url

_NOTES = ("note", "remark")


class Cell(NamedTuple):
    """`reading` is the key under which My numbers finds its value; `order` is for sorting.

    `marked` is the text with its link marks, if it has any.
    """

    label: str
    text: str
    show: str
    basis: str = ""
    reading: str = ""
    order: float | None = None
    column: str = ""
    marked: str = ""


class RowView(NamedTuple):
    row: Row
    cells: list[Cell]
    notes: list[Cell]
    calculator: str


class TableView:
    def __init__(self, table: Table, calculator_links: dict[str, str], games: Games) -> None:
        self.table = table
        self._games = games
        self._links = calculator_links
        self.prose_columns = markdown_columns(table)
        self.name_column, *others = (key for key in table.columns if key not in self.prose_columns)
        self.columns = [key for key in others if table.columns[key]["show"] in ("key", "column")]
        self._note_columns = [key for key in others if table.columns[key]["show"] in _NOTES]
        self.field_columns = [key for key in others if table.columns[key]["show"] != "never"]
        self.key_count = sum(table.columns[key]["show"] == "key" for key in others)
        self._reading = reader_of(table)
        self._cells: dict[tuple[str, ...], Cell] = {}

    @cached_property
    def rows(self) -> list[RowView]:
        return [self._row_view(row) for row in self.table]

    @cached_property
    def asked_numbers(self) -> list[str]:
        """The player's numbers that this table offers a field for."""
        numbers = self.table.game.numbers
        formulas = [k for k in self.field_columns if self.table.columns[k]["type"] == "formula"]
        used = {
            name for key in formulas for row in self.table for name in self._reading(row, key).names
        }
        return [name for name in numbers if name in used and numbers[name]["ask"]]

    @cached_property
    def description(self) -> str:
        """In plain words."""
        text = self.table.data["description"]
        return plain_words(text_html(text, self.table.game.id, self._games, ""))

    @cached_property
    def facets(self) -> list[Facet]:
        return facets_of(self.table)

    @cached_property
    def worded_names(self) -> dict[str, str]:
        """A name that is a range, as in a random table, is shown as other ranges are."""
        is_range = self.table.columns[self.name_column]["type"] == "range"
        rows = self.table if is_range else ()
        return {row.id: as_shown(self.table, self.name_column, row.name) for row in rows}

    def passages(self, row: Row) -> list[tuple[str, str]]:
        """The label and the plain words of each of an entry's Markdown cells."""
        home, columns = self.table.game.id, self.table.columns
        return [
            (columns[key]["label"], markdown_words(text, home, self._games))
            for key in self.prose_columns
            for text in row.texts(key)
        ]

    @property
    def bases(self) -> list[str]:
        """The bases, other than the book, that this table's marks need explaining for."""
        used = {self.table.basis, *(c.get("basis") for c in self.table.columns.values())}
        for row in self.table:
            used.update((row.basis, *row.data.get("notes", ())))
        return [basis for basis in self.table.game.bases if basis in used]

    def notes(self, row: Row) -> list[Cell]:
        written = (self.cell(row, key) for key in self._note_columns if key in row.data["cells"])
        noted = row.data.get("notes", {}).items()
        return [cell for cell in written if cell.text] + [
            Cell("", text, "remark", basis) for basis, text in noted
        ]

    def tag(self, row: Row, key: str) -> Cell:
        """A yes-no cell as its column's label, or as nothing."""
        text = self.table.columns[key]["label"] if row[key] else ""
        return self.cell(row, key)._replace(label="", text=text)

    def calculator_link(self, row: Row) -> str:
        return self._links.get(row.ref) or self._links.get(row.data.get("same_as", ""), "")

    def _row_view(self, row: Row) -> RowView:
        cells = [self.cell(row, key) for key in self.columns]
        return RowView(row, cells, self.notes(row), self.calculator_link(row))

    def cell(self, row: Row, key: str) -> Cell:
        column = self.table.columns[key]
        texts = row.texts(key)
        reading = self._reading(row, key) if column["type"] == "formula" and texts else None
        # Long tables repeat the same few values.
        same = (key, reading.key if reading else "", *texts)
        if same not in self._cells:
            self._cells[same] = self._new_cell(row, key, reading.key if reading else "")
        return self._cells[same]

    def _new_cell(self, row: Row, key: str, reading: str) -> Cell:
        column, value = self.table.columns[key], row[key]
        label = "" if column["show"] == "remark" else column["label"]
        entries = value if isinstance(value, list) else [value]
        texts = [e.name for e in entries if e] if column["type"] == "row" else []
        shown = texts or [as_shown(self.table, key, text) for text in row.texts(key)]
        comma = "; " if any("," in part for part in shown) else ", "
        joint = (
            f" {_('or')} " if column.get("best") else comma if column["type"] == "text" else " / "
        )
        text = joint.join(shown)
        # Between plain tables, links would crowd each line with targets too small to tap.
        is_linked = texts and (self.prose_columns or markdown_columns(entries[0].table))
        marked = comma.join(link_mark(e.ref) for e in entries) if is_linked else ""
        if column["type"] == "text" and key != self.name_column and "[[" in text:
            marked = text
            text = plain_words(text_html(text, self.table.game.id, self._games, ""))
        if column["type"] == "yes-no" and column["show"] in _NOTES and value is not None:
            label, text = "", column["label"] if value else ""
        elif "unit" in column and value is not None and text:
            has_unit = (
                split_unit(without_unit(text, column["unit"]), self.table.game.units)[0] != text
            )
            text += "" if has_unit else f" {column['unit']}"
        order = None if text.isdecimal() or not entries else _order(self.table.game, entries[0])
        basis = column.get("basis", "")
        return Cell(label, text, column["show"], basis, reading, order, key, marked)


def _order(game: Book, value: object) -> float | None:
    """A formula sorts by its value at the game's lowest numbers."""
    if isinstance(value, Formula):
        lowest = {name: read_number(game.numbers[name].get("min", "0")) for name in value.names}
        try:
            value = value.value(lowest)
        except RuleError:
            return None
    if isinstance(value, Dice):
        value = value.mean
    if isinstance(value, Range):
        value = value.high if value.low is None else value.low
    return (
        plain(value) if isinstance(value, int | Fraction) and not isinstance(value, bool) else None
    )


def table_views(game: Game, games: Games | None = None) -> dict[str, TableView]:
    """`games` are those that its cells may link to."""
    games = games or {game.id: game}
    links: dict[str, str] = {}
    for calculator in game.calculators.values():
        for name, spec in calculator.inputs.items():
            for row in () if spec.only_for or spec.data["more"] else spec.rows.values():
                if row.ref not in links:
                    links[row.ref] = calculator_url(calculator, **{name: spec.spell(row)})
    return {key: TableView(table, links, games) for key, table in game.tables.items()}
