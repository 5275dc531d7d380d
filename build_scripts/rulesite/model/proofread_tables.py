"""Checks a table's content: each cell's type, names in formulas, references and ranges."""

import math
import re

from gamerules import Formula, Row, RuleError, Table
from gamerules.formula import is_number
from gamerules.formula.endings import TESTS
from gamerules.numbers import split_unit
from gamerules.tables import Book, read_cell
from gamerules.tables.book import markdown_columns
from gamerules.tables.random_tables import dice_heading
from rulesite.model.bands import band_faults
from rulesite.model.entry_template import read_template
from rulesite.model.markdown_cells import read_markdown
from rulesite.model.table_file import TableSource
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problems, suggest

_LONGEST_FOLDER_NAME = 255
# A chance on dice is left unreduced, as `3/6` is.
_OUT_OF = (6, 8, 10, 12, 20, 36, 100, 216)
_EXAMPLES = {
    "number": "Write a number such as 12, -3 or 2.5",
    "range": "Write a range such as 9-10, 36+ or 8 or less",
    "formula": "Write a formula such as 2 x (Strength + 1) or 1d6 + 2",
    "yes-no": "Write yes or no",
}


def check_basis(game: Book, basis: str | None, place: Place, problems: Problems) -> None:
    known = ["book", *game.bases]
    if basis and basis not in known:
        problems.unknown(place, f"'{basis}' is not among the bases in game.yaml", basis, known)


def check_unit(game: Book, unit: str, place: Place, problems: Problems) -> None:
    """Figures are held in the unit of size 1, so only that one may label them."""
    if unit and split_unit(f"1 {unit}", game.units)[1] != 1:
        smallest = next(
            (f"'unit: {name}'" for name, size in game.units.items() if size == 1), "no unit"
        )
        cause = f"figures are counted in the game's unit of size 1, which '{unit}' is not"
        problems.add(place, cause, f"Use {smallest} here, and write '{unit}' after each figure.")


def proofread_table(table: Table, source: TableSource, problems: Problems) -> None:
    game, at_start = table.game, len(problems)
    check_basis(game, table.basis, place_of(source.file, "basis"), problems)
    for row in table:
        if "basis" in row.data:
            check_basis(game, row.basis, source.place(row.id, "basis"), problems)
    for key, column in table.columns.items():
        place = source.column_place(key)
        check_basis(game, column.get("basis"), place, problems)
        check_unit(game, column.get("unit", ""), place, problems)
        if column["type"] == "row" and column.get("table") not in game.tables:
            if name := column.get("table"):
                problems.unknown(place, f"there is no table '{name}'", name, game.tables)
        elif key in markdown_columns(table):
            _check_markdown(table, key, source, problems)
        elif column["type"] not in ("text", "markdown"):
            before = len(problems)
            _check_cells(table, key, source, problems)
            is_banded = column["type"] == "range" and column["bands"] and not column["list"]
            if is_banded and len(problems) == before:
                _check_bands(table, key, source, problems)
    for row in table if markdown_columns(table) else ():
        if len(row.id.encode()) > _LONGEST_FOLDER_NAME:
            cause = "this entry's name is too long to be its page's address"
            problems.add(source.place(row.id, "id"), cause, "Give the row a short 'id'.")
    if "template" in table.data and len(problems) == at_start:
        read_template(table, source, problems)


def _check_markdown(table: Table, key: str, source: TableSource, problems: Problems) -> None:
    for row in table:
        try:
            read_markdown("".join(row.texts(key)))
        except RuleError as error:
            cause = f"this text cannot be shown whole: {error}"
            problems.add(source.place(row.id, key), cause, "Simplify it, or split it.")


def _check_cells(table: Table, key: str, source: TableSource, problems: Problems) -> None:
    sound = set()
    for row in table:
        for text in row.data["cells"].get(key, ()):
            if text not in sound and _check_cell(row, key, text, source, problems):
                sound.add(text)


def _check_cell(row: Row, key: str, text: str, source: TableSource, problems: Problems) -> bool:
    game, column = row.table.game, row.table.columns[key]
    before = len(problems)
    try:
        value = read_cell(game, column, text)
        if isinstance(value, Formula) and not value.names:
            value.value({})
        _refuse_several_figures(text, value)
    except RuleError as error:
        place = source.place(row.id, key)
        if column["type"] == "row":
            problems.unknown(place, str(error), text, game.table(column["table"]).rows)
        else:
            cause = f"in '{text[:80]}', {error}" if column["type"] == "formula" else str(error)
            fix = f"{_EXAMPLES[column['type']]}, or list the text under the column's 'words'."
            problems.add(place, cause, fix)
        return False
    for name in sorted(value.names - game.numbers.keys()) if isinstance(value, Formula) else ():
        fix = suggest(name, game.numbers) + " New names go under 'numbers' in game.yaml."
        problems.add(source.place(row.id, key), f"'{text}' uses the unknown name '{name}'", fix)
    return len(problems) == before


def _refuse_several_figures(text: str, value: object) -> None:
    """What books print for a range, or for alternatives, also reads as arithmetic."""
    pair = re.fullmatch(r"([-+]?\d+)([-–/])([-+]?\d+)", text)
    if isinstance(value, Formula) and value.tree.kind == "or":
        if not any(part.kind in TESTS for part in value.tree.parts):
            raise RuleError("'or' joins tests; for alternatives, write a list with 'best: yes'")
    elif pair and (isinstance(value, Formula) or is_number(value)):
        first, sign, second = int(pair[1]), pair[2], int(pair[3])
        is_fraction = second in _OUT_OF or math.gcd(first, second) < 3
        is_pair = pair[3][0] in "+-" or (second > first and not is_fraction)
        if is_pair if sign == "/" else 0 <= first < second:
            raise RuleError(
                f"'{text}' could be two figures; for arithmetic, write what it comes to"
            )


def _check_bands(table: Table, key: str, source: TableSource, problems: Problems) -> None:
    rows = [row for row in table if row[key] is not None]
    fix = "Mend the ranges or, if they are meant so, give the column 'bands: no'."
    heading = dice_heading(table)
    totals = heading.dice.ways if heading and heading.column == key else ()
    for place, below, gap in band_faults([row[key] for row in rows], totals):
        row, lower = rows[place], f"'{rows[below].texts(key)[0]}'"
        if gap:
            cause = f"no row covers {gap}, after {lower}"
        else:
            line = source.place(rows[below].id, key).line
            cause = f"'{row.texts(key)[0]}' overlaps {lower} on line {line}"
        problems.add(source.place(row.id, key), cause, fix)
