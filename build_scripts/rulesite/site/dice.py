"""Lays out dice for a page to roll: those in its text, its random tables, and typed ones."""

import re
from functools import cache, lru_cache
from html import unescape
from pathlib import Path
from typing import NotRequired, TypedDict

from markupsafe import Markup, escape

import gamerules
from gamerules import Formula, Row, RuleError, Table, limits
from gamerules.calculator.odds import odds_answer
from gamerules.calculator.shapes import Answer
from gamerules.dice.pools import ODD_DICE
from gamerules.formula.kit import AddedDice, Kit, kit_for
from gamerules.formula.rolling import dice_in
from gamerules.language import spoken
from gamerules.numbers import percent, plain
from gamerules.tables.random_tables import RandomTable, random_table
from rulesite.cache import cached, compact_json, fingerprint, fingerprint_contents, read_files
from rulesite.languages.site_language import cached_by_language
from rulesite.site import urls
from rulesite.site.assets import Assets
from rulesite.site.table_view import TableView

# Dice in these are not there to be rolled, or a tap on them does something else.
_LEFT_ALONE = "a|button|code|pre|script|style|svg|h[1-6]|thead|summary|label|select|textarea"
_TAG_END = r"""(?:[^>"']++|"[^"]*+"|'[^']*+')*+>"""
_NOT_TEXT = re.compile(
    rf"(<(?:!--.*?-->|(?i:(?P<tag>{_LEFT_ALONE})(?=[\s>]).*?</(?P=tag)>)|{_TAG_END}))", re.DOTALL
)
_MAY_HOLD_DICE = re.compile(r"[dDWｄＤкКдД](?:[\d%F]|(?<=\dD))")
_OPENING = "([“"
_CLOSING = re.compile(r"[)\]”.,;:]+")
# More than this goes in a file of its own, which pages share.
_MOST_CARRIED = {"dice": 1_000, "table": 20_000}
_COMMON_DICE = ("4", "6", "8", "10", "12", "20", "F")
_MOST_COMMON_COUNT = 10


class TableRow(TypedDict):
    """`on` lists the tables to roll on next, and `again` how many more times on this one."""

    id: str
    url: str
    html: str
    on: NotRequired[list[str]]
    again: NotRequired[int]


class RolledTable(TypedDict):
    """Each of `totals` lands on the row whose number is beside it in `places`."""

    title: str
    kit: Kit
    rows: list[TableRow]
    totals: list[float]
    places: list[int]


class TableKit(TypedDict):
    """A random table, and all that its rows lead to."""

    start: str
    tables: dict[str, RolledTable]


class DiceBox(TypedDict):
    """For dice that are typed: the limits, unusual faces, and the odds of the commonest rolls."""

    mostDice: int
    mostSides: int
    mostTotal: int
    odd: dict[str, AddedDice]
    odds: dict[str, Answer]


PAGE_TYPES = (TableKit, DiceBox)


@cached_by_language(1)
def dice_box_json() -> bytes:
    """It depends on no game, and working it out would be a twentieth of a small site's build."""
    code = read_files(Path(gamerules.__file__).parent, "**/*.py")
    key = fingerprint(
        fingerprint_contents(code), Path(__file__).read_bytes(), compact_json(spoken())
    )
    return cached("dice", key, lambda: {"json": compact_json(_dice_box()).encode()})["json"]


def _dice_box() -> DiceBox:
    counts = range(1, _MOST_COMMON_COUNT + 1)
    common = [f"{count}d{die}" for die in _COMMON_DICE for count in counts]
    return {
        "mostDice": limits.DICE_IN_POOL,
        "mostSides": limits.DIE_SIDES,
        "mostTotal": limits.POOL_TOTAL,
        "odd": {die: kit_for(Formula(f"d{die}"))["sum"]["dice"][0] for die in (*ODD_DICE, "%")},
        "odds": {text: odds_answer(Formula(text).dice()) for text in (*common, "1d66", "1d100")},
    }


@cached_by_language(4096)
def _kit_json(formula: str) -> str | None:
    try:
        return compact_json(kit_for(Formula(formula)))
    except RuleError:
        return None


@lru_cache(maxsize=65_536)
def _spans(text: str) -> list[tuple[int, int]]:
    return [(start, end) for start, end, _formula in dice_in(text)]


class PageDice:
    def __init__(self, assets: Assets | None) -> None:
        """With no `assets`, pages carry everything: a preview draws some after its assets."""
        self._assets = assets
        self._random_table = cache(random_table)
        self._tables: dict[Table, RolledTable] = {}

    def marked(self, html: str) -> str:
        """The HTML, with a button for each roll in its text."""
        if not _MAY_HOLD_DICE.search(html):
            return html
        pieces = _NOT_TEXT.split(html)
        del pieces[2::3]
        pieces[::2] = (self._in_text(t) if _MAY_HOLD_DICE.search(t) else t for t in pieces[::2])
        return "".join(pieces)

    def _in_text(self, escaped: str) -> str:
        text, done = unescape(escaped), 0
        pieces: list[str] = []
        for start, end in _spans(text):
            if kit := _kit_json(text[start:end]):
                held, shown = self._carried(kit, "dice"), escape(text[start:end])
                button = f'<button type="button" class="dice" data-dice=\'{held}\'>'
                # A line may break on either side of a button, which would strand a bracket.
                before = text[done:start].rstrip(_OPENING)
                opening, closing = text[done + len(before) : start], _CLOSING.match(text, end)
                after = closing[0] if closing else ""
                whole = f"{opening}{button}<span>{shown}</span></button>{after}"
                kept = f'<span class="unbroken">{whole}</span>' if opening or after else whole
                pieces += (escape(before), kept)
                done = end + len(after)
        return "".join((*pieces, escape(text[done:]))) if pieces else escaped

    def _carried(self, json: str, kind: str) -> str:
        """For an attribute in single quotes. web/dice/carried.js reads it."""
        if self._assets and len(json) > _MOST_CARRIED[kind]:
            return self._assets.add(f"dice/{kind}.json", json.encode())
        return json.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")

    def chances(self, table: Table) -> dict[Row, str]:
        """Of each row that can come up, if it is a random table."""
        rolled = self._random_table(table)
        return {row: percent(chance) for row, chance in rolled.chances().items()} if rolled else {}

    def table_roll(self, table: Table, views: dict[str, TableView]) -> tuple[str, Markup]:
        """A random table's dice, and what its Roll button carries. `views` are its game's."""
        tables: dict[str, RolledTable] = {}
        waiting = [table.id]
        while waiting:
            view = views[waiting.pop()]
            if view.table.id not in tables:
                tables[view.table.id] = laid_out = self._laid_out(view)
                waiting += {key: 0 for row in laid_out["rows"] for key in row.get("on", ())}
        kit = compact_json(TableKit(start=table.id, tables=tables))
        return self._rolled(table).heading.formula.text, Markup(self._carried(kit, "table"))

    def _rolled(self, table: Table) -> RandomTable:
        rolled = self._random_table(table)
        assert rolled, "check refuses a row that leads to any other table"
        return rolled

    def _laid_out(self, view: TableView) -> RolledTable:
        if view.table not in self._tables:
            heading, rows = self._rolled(view.table)
            places = {row: at for at, row in enumerate(dict.fromkeys(rows.values()))}
            self._tables[view.table] = {
                "title": view.table.title,
                "kit": kit_for(heading.formula),
                "rows": [self._row(view, row, heading.column) for row in places],
                "totals": [plain(total) for total in rows],
                "places": [places[row] for row in rows.values()],
            }
        return self._tables[view.table]

    def _row(self, view: TableView, row: Row, dice_column: str) -> TableRow:
        keys = [key for key in (view.name_column, *view.field_columns) if key != dice_column]
        cells = [cell for key in keys if (cell := view.cell(row, key)).text]
        texts = [f"{c.label} {c.text}".strip() if at else c.text for at, c in enumerate(cells)]
        words = " · ".join(texts or (text for _label, text in view.passages(row)))
        described: TableRow = {
            "id": row.id,
            "url": urls.row_url(row),
            "html": self.marked(str(escape(words))),
        }
        if "roll_on" in row.data:
            described["on"] = row.data["roll_on"]
        if "roll_again" in row.data:
            described["again"] = int(row.data["roll_again"])
        return described
