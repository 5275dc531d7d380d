"""Characters and foes that come from a table's rows."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from gamerules import Dice, Formula, Game, Row
from gamerules.formula import Values, is_number, look_up
from gamerules.formula.rolling import dice_in
from gamerules.numbers import is_yes, plain, read_number
from gamerules.sheet.entry_cells import entries_in
from gamerules.sheet.picks import as_item, rows_of
from gamerules.sheet.rules import Rule
from gamerules.sheet.scope import Scope
from gamerules.sheet.sheet import Sheet, blank_sheet
from gamerules.view.asks import Answers, Stored


def rows_on_offer(game: Game, sources: Mapping[str, Rule]) -> dict[str, str]:
    """Each one's name, by its `table/row`."""
    blank = blank_sheet(game)
    return {row.ref: row.name for rule in sources.values() for row in rows_of(blank, rule).values()}


def new_sheet(game: Game, sources: Mapping[str, Rule], ref: str, *, is_foe: bool) -> Sheet:
    """From the row that `ref` names. If it names none of the sources, a blank one."""
    blank = blank_sheet(game, is_foe=is_foe)
    if not (source := sources.get(ref.partition("/")[0])):
        return blank
    scope = as_item(blank, game.row(ref))
    values: Answers = {}
    for path, formula in source.given.items():
        # A cell is taken as it stands, so that its dice stay a formula.
        is_cell = game.formula(formula).names == {formula}
        value = look_up(formula, scope) if is_cell else scope.value(formula)
        rules = blank.rules
        for name in path.split("/")[::2]:
            rule, rules = rules[name], rules[name].each
        values |= dict(_as_answers(scope, rule, path, value))
    return blank.having(values)


def figure_of(cell: Any, values: Values) -> Any:
    """A formula counts as its value, and dice as their mean, rounded down."""
    value = cell.value(values) if isinstance(cell, Formula) else cell
    return value.mean // 1 if isinstance(value, Dice) else value


def _as_answers(scope: Scope, rule: Rule, path: str, value: Any) -> Iterator[tuple[str, Stored]]:
    listed = value if isinstance(value, list) else [] if value is None else [value]
    if rule.kind == "entries":
        label = [each.label for each in rule.each.values() if each.label][:2][-1]
        names = scope.game.spellings
        entries = (entry for text in listed for entry in entries_in(str(text), label, names))
        for number, entry in enumerate(entries, 1):
            written = {key: part for key, part in zip(rule.each, entry, strict=False) if part}
            for key, part in {**rule.presets.get(entry[0], {}), **written}.items():
                if key in rule.each and rule.each[key].kind != "formula":
                    yield from _as_answers(scope, rule.each[key], f"{path}/{number}/{key}", part)
    elif rule.many or (rule.kind == "pick" and isinstance(value, list)):
        yield path, [each.id if isinstance(each, Row) else str(each) for each in listed]
    elif value is None or value == "":
        return
    elif rule.kind == "number":
        is_for_sizes = rule.step == "2" or rule.min == "4"
        if is_for_sizes and (die := re.fullmatch(r"1?[dD](\d+)", str(value))):
            value = die[1]
        if isinstance(value, str):
            # A remark may follow the number, as in `17 (natural)`.
            text = value.partition(" (")[0]
            value = scope.game.formula(text) if any(dice_in(text)) else text
        value = figure_of(value, scope)
        yield path, plain(value if is_number(value) else read_number(str(value)))
    elif rule.kind == "yes-no":
        yield path, is_yes(value)
    else:
        yield path, value.id if isinstance(value, Row) and rule.kind == "pick" else str(value)
