"""A table whose first range column is headed by dice can be rolled on."""

import re
from fractions import Fraction
from typing import NamedTuple

from gamerules.dice import Dice
from gamerules.errors import RuleError
from gamerules.formula import Formula
from gamerules.formula.rolling import dice_in
from gamerules.numbers import Number
from gamerules.tables.bands import owner_of
from gamerules.tables.book import Row, Table

_ARITHMETIC = re.compile(r"[+−–×*/÷½]|(?<![^\W\d])-|-(?![^\W\d])|\b[xX]\b")


class Heading(NamedTuple):
    column: str
    formula: Formula
    dice: Dice


class RandomTable(NamedTuple):
    """`rows` holds the row that each total lands on."""

    heading: Heading
    rows: dict[Number, Row]

    def chances(self) -> dict[Row, Fraction]:
        chances: dict[Row, Fraction] = {}
        for total, chance in self.heading.dice.chances().items():
            chances[self.rows[total]] = chances.get(self.rows[total], 0) + chance
        return chances


def dice_heading(table: Table) -> Heading | None:
    """The dice over the first range column, as `2d6` or `Roll (d20)`."""
    column = next((key for key, kind in table.columns.items() if kind["type"] == "range"), None)
    if column is None:
        return None
    label = table.columns[column]["label"]
    found = list(dice_in(label))
    # In `d20 + Luck`, the dice alone are not the roll.
    around = [f"{label[:start]} {label[end:]}" for start, end, _formula in found]
    is_whole = len(around) == 1 and not _ARITHMETIC.search(around[0])
    try:
        formula = found[0][2] if is_whole else Formula(label)
        return Heading(column, formula, formula.dice()) if formula.has_dice else None
    except RuleError:
        return None


def landings(table: Table, heading: Heading) -> dict[Number, Row | None]:
    """Each total's row, if it has one and only one."""
    bands = table.bands(heading.column)
    owners = ((total, owner_of(bands, total)) for total in heading.dice.ways)
    return {total: row if row is owner_of(bands[::-1], total) else None for total, row in owners}


def random_table(table: Table) -> RandomTable | None:
    """Only a table that has a row for every total can be rolled."""
    if (heading := dice_heading(table)) is None:
        return None
    rows = {total: row for total, row in landings(table, heading).items() if row}
    return RandomTable(heading, rows) if len(rows) == len(heading.dice.ways) else None
