"""The ways to narrow a table: its columns of few values, of yes and no, and of numbers."""

import math
from collections import Counter
from fractions import Fraction
from itertools import chain
from statistics import median
from typing import Literal, NamedTuple, NotRequired, TypedDict

from gamerules import Row, Table
from gamerules.language import _, alphabetical
from gamerules.numbers import choice_id, plain
from gamerules.tables import read_cell
from rulesite.model.links import LINK
from rulesite.model.shown_cells import as_shown

# A shorter table is read at a glance.
FEWEST_ROWS = 13
_MOST_NUMBER_CHIPS = 12
_MOST_CHIPS = 40
_LONGEST_CHIP = 60
_USUAL_CHIP = 24
_MAIN_ROWS = 3
_OTHER_PARAMETERS = ("filter", "sort")


class FacetOption(TypedDict):
    id: str
    """How an address spells it."""
    label: str
    count: int
    figure: NotRequired[float]


class Facet(TypedDict):
    key: str
    """Its parameter in an address: the column's key, unless `filter` or `sort` has that."""
    column: str
    label: str
    kind: Literal["chips", "yes-no", "range"]
    options: list[FacetOption]
    rows: list[list[int]]
    """For each row of the table, the places in `options` of what it holds."""


PAGE_TYPES = (Facet,)


class _Value(NamedTuple):
    """Values with one `same` are one option, however they are written."""

    same: str
    label: str
    figure: float | None = None


def facets_of(table: Table, fewest_rows: int = FEWEST_ROWS) -> list[Facet]:
    """In the order of the table's columns."""
    found = (_facet(table, key, fewest_rows) for key in list(table.columns)[1:])
    return [facet for facet in found if facet]


def main_facets(table: Table, facets: list[Facet]) -> list[Facet]:
    """Those worth room on a phone: the author's, the key figure, then what divides rows best."""

    def worth(facet: Facet) -> tuple[bool, bool, float]:
        column, total = table.columns[facet["column"]], len(facet["rows"])
        shares = (option["count"] / total for option in facet["options"])
        filled = sum(map(bool, facet["rows"])) / total
        bits = min(sum(-share * math.log2(share) for share in shares), 3)
        brevity = 1 / (1 + sum(len(option["label"]) for option in facet["options"]) / 200)
        return bool(column.get("facet")), column["show"] == "key", filled * bits * brevity

    def is_offered(facet: Facet) -> bool:
        return facet["kind"] == "chips" or (facet["kind"] == "range" and any(worth(facet)[:2]))

    best = sorted(filter(is_offered, facets), key=worth, reverse=True)[:_MAIN_ROWS]
    flags = sorted(
        (facet for facet in facets if facet["kind"] == "yes-no"), key=worth, reverse=True
    )
    return best + flags


def _value(table: Table, key: str, text: str) -> _Value:
    cell = read_cell(table.game, table.columns[key], text)
    if isinstance(cell, bool):
        return _Value("yes", _("Yes"), 0) if cell else _Value("no", _("No"), 1)
    if isinstance(cell, int | Fraction):
        return _Value(str(plain(cell)), as_shown(table, key, text), plain(cell))
    label = cell.name if isinstance(cell, Row) else text
    return _Value(label.casefold(), label)


def _facet(table: Table, key: str, fewest_rows: int) -> Facet | None:
    column = table.columns[key]
    is_asked = column.get("facet")
    is_suited = column["type"] in ("text", "number", "yes-no", "row") and column["show"] != "remark"
    if column["show"] == "never" or column["type"] == "markdown" or is_asked is False:
        return None
    if "grid" in table.data or not (is_asked or (is_suited and len(table.rows) >= fewest_rows)):
        return None
    written = [row.texts(key) for row in table]
    values = {text: _value(table, key, text) for text in dict.fromkeys(chain(*written))}
    if column["type"] == "yes-no":
        # An empty cell says no, as it does in a formula.
        values[""], written = _value(table, key, "no"), [texts or [""] for texts in written]
    held = [{values[text].same for text in texts} for texts in written]
    if column["type"] == "text":
        # A `fiend (demon)` is a `fiend` too, where the column has both.
        known = {value.same for value in values.values()}
        held = [sames | known & {same.partition(" (")[0] for same in sames} for sames in held]
    counts = Counter(same for sames in held for same in sames)
    distinct = [*{v.same: v for v in reversed(values.values()) if counts[v.same]}.values()]
    kind: Literal["chips", "yes-no", "range"] = "yes-no" if column["type"] == "yes-no" else "chips"
    if column["type"] == "number" and len(distinct) > _MOST_NUMBER_CHIPS:
        kind, distinct = "range", [value for value in distinct if value.figure is not None]
    divides = any(counts[value.same] < len(held) for value in distinct)
    is_text = column["type"] in ("text", "row")
    if not divides or (is_text and not is_asked and not _are_kinds(distinct, counts)):
        return None
    distinct.sort(key=_position)
    places = {value.same: place for place, value in enumerate(distinct)}
    return {
        "key": f"{key}-is" if key in _OTHER_PARAMETERS else key,
        "column": key,
        "label": column["label"],
        "kind": kind,
        "options": _options(distinct, counts, has_figures=column["type"] == "number"),
        "rows": [sorted(places[same] for same in sames if same in places) for sames in held],
    }


def _position(value: _Value) -> tuple[bool, float, list[tuple[int, ...]]]:
    """Figures by size, then words, with `5 feet` before `30 feet`."""
    if value.figure is not None:
        return False, value.figure, []
    words = [word.zfill(15) if word.isdecimal() else word for word in value.same.split()]
    return True, 0, [*map(alphabetical, words)]


def _are_kinds(values: list[_Value], counts: Counter[str]) -> bool:
    """Whether a column's texts are a few short words that many rows share."""
    lengths = [len(value.label) for value in values]
    are_short = max(lengths) <= _LONGEST_CHIP and median(lengths) <= _USUAL_CHIP
    are_shared = len(values) <= min(_MOST_CHIPS, counts.total() / 2)
    return are_short and are_shared and not any(LINK.search(value.label) for value in values)


def _options(values: list[_Value], counts: Counter[str], *, has_figures: bool) -> list[FacetOption]:
    options: dict[str, FacetOption] = {}
    for value in values:
        is_figure = has_figures and value.figure is not None
        option_id = value.same if is_figure else choice_id(value.same) or "other"
        while option_id in options:
            option_id += "_"
        options[option_id] = {"id": option_id, "label": value.label, "count": counts[value.same]}
        if is_figure:
            options[option_id]["figure"] = value.figure or 0
    return list(options.values())
