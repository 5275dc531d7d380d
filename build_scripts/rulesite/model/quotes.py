"""Figures quoted as `{{ table/row/column }}`, in prose, in other tables and in play files."""

import re

from gamerules import Game, Table
from gamerules.names import identifier, signed_identifier
from rulesite.model.shown_cells import as_shown
from rulesite.model.table_file import TableSource
from rulesite.problems import Place, Problems

QUOTE = re.compile(r"\{\{\s*([^{}\n]*?)\s*\}\}")


def column_key(table: Table, written: str) -> str:
    """A sign counts only where the table's keys have it."""
    signed = signed_identifier(written)
    return signed if signed in table.columns else identifier(written)


def figure_text(game: Game, ref: str, place: Place, problems: Problems) -> str:
    """The text at `table/row/column`, or of `table/formula` for a grid."""
    table_id, _, rest = ref.partition("/")
    row_id, _, column = rest.partition("/")
    table = game.tables.get(table_id)
    if table is None:
        problems.unknown(place, f"{game.name} has no table '{table_id}'", table_id, game.tables)
    elif rest == "formula" and "grid" in table.data:
        return str(table.data["grid"]["formula"])
    elif (row := table.find(row_id)) is None:
        problems.unknown(place, f"'{table_id}' has no row '{row_id}'", row_id, table.rows)
    elif texts := row.texts(key := column_key(table, column)):
        return " / ".join(as_shown(table, key, text) for text in texts)
    else:
        cause = f"'{row.ref}' has nothing under '{column}'"
        problems.unknown(place, cause, column, row.data["cells"])
    return ""


def with_figures(game: Game, text: str, place: Place, problems: Problems) -> str:
    """The text, with its figure in the place of each {{ table/row/column }}."""
    return QUOTE.sub(lambda found: figure_text(game, found[1], place, problems), text)


def fill_quotes(game: Game, table: TableSource, problems: Problems) -> None:
    """Replace each {{ table/row/column }} in a table that asked for it."""
    for row in table.data["rows"]:
        for column, texts in row["cells"].items():
            texts[:] = [
                with_figures(game, text, table.place(row["id"], column), problems) for text in texts
            ]
        for basis, note in row.get("notes", {}).items():
            row["notes"][basis] = with_figures(game, note, table.place(row["id"], basis), problems)
