"""Which figures a question may ask for several of, as in `xp for 6 goblins`."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import starmap

from gamerules import Row, RuleError, Table
from gamerules.formula.rolling import dice_in
from gamerules.language import _
from gamerules.tables.questions import several

_NOT_JUST_A_NAME = re.compile(r"[\d(]")
# As in `Price is for 12.`
_ENDS_IN_COUNT = re.compile(r" \d+\.$")
# As in `Weight (kg)`.
_UNIT = re.compile(r" \([^\W\d]{1,3}\.?\)$")
_WORD = re.compile(r"\w+")


def countable_rows(table: Table, key: str) -> list[bool]:
    """For each row, whether its figure is for just one of it. Empty, if the column has no sums."""
    # Translators: columns whose figure is for one of a row, so that three have three times as much.
    names = _("cost, price, weight, bulk, encumbrance, xp, experience").split(", ")
    column = table.columns[key]
    name = _UNIT.sub("", column["label"]).lower()
    if column["type"] != "number" or column["list"] or name not in names:
        return []
    is_of_bundle = _bundle_test()
    if is_of_bundle(table.data["description"]) or is_of_bundle(column["label"]):
        return []
    short = {k: each["label"] for k, each in table.columns.items() if each["type"] != "markdown"}

    def counts_it(label: str, texts: list[str]) -> bool:
        """A `Number appearing` has dice, which no bundle has."""
        is_of_size = is_of_bundle(label) and texts != ["1"] and not any(dice_in(" ".join(texts)))
        return is_of_size or any(map(is_of_bundle, texts))

    def is_single(row: Row) -> bool:
        cells = ((short[k], texts) for k, texts in row.data["cells"].items() if k in short)
        return not _NOT_JUST_A_NAME.search(row.name) and not any(starmap(counts_it, cells))

    return [is_single(row) and _is_plain(row, key) for row in table]


def _bundle_test() -> Callable[[str], bool]:
    # Translators: words for several things that are priced as one.
    words = _(
        "per, dozen, bundle, bundles, pack, pair, set, box, amount, quantity, qty, number, count, "
        "packs, pairs, sets, boxes, dozens, sold"
    )
    bundles = {*words.split(", ")}

    @cache
    def speaks_of_one(text: str) -> bool:
        has_word = not bundles.isdisjoint(_WORD.findall(text.lower()))
        return has_word or bool(_ENDS_IN_COUNT.search(text))

    return speaks_of_one


def _is_plain(row: Row, key: str) -> bool:
    """`5 a day` is not."""
    with suppress(RuleError):
        return "".join(row.texts(key)).isdecimal() or bool(several(row, key, 1))
    return False
