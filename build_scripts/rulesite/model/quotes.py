"""Figures quoted as `{{ table/row/column }}`, in prose, in other tables and in play files."""

import re

from gamerules import Game, Table
from gamerules.names import identifier, signed_identifier
from rulesite.model.shown_cells import as_shown
from rulesite.model.table_file import TableSource
from rulesite.problems import Place, Problems

QUOTE = re.compile(r"\{\{\s*([^{}\n]*?)\s*\}\}")


def _other_sign(table: Table, written: str) -> str:
    """The key of the column headed `1`, where the key `1` has gone to the one headed `-1`."""
    key, signed = identifier(written), signed_identifier(written)
    alike = {
        other: signed_identifier(column["label"])
        for other, column in table.columns.items()
        if identifier(column["label"]) == key
    }
    headed_so = (other for other in alike if alike[other] == signed)
    return next(headed_so, "") if alike.get(key, signed) != signed else ""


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
    elif meant := _other_sign(table, column):
        cause = f"'{column}' is one column's heading, but reads as the key of another"
        problems.add(place, cause, f"Write '{meant}' for the one with that heading.")
    elif texts := row.texts(identifier(column)):
        return " / ".join(as_shown(table, identifier(column), text) for text in texts)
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
