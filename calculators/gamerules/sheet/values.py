"""How each kind of field, derived value and step is worked out."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

from gamerules import Dice, Formula, Number, Range, RuleError, limits
from gamerules.calculator.look_up_step import find_row
from gamerules.calculator.shapes import StepData
from gamerules.dice import Rollable, rollable
from gamerules.language import ENGLISH, _, speaking
from gamerules.names import identifier
from gamerules.numbers import is_yes, plain, read_number, tidy
from gamerules.sheet.calculating import calculate, foresee, roll
from gamerules.sheet.modifiers import added
from gamerules.sheet.picks import choose, items, pick, rows_of
from gamerules.sheet.rules import Rule
from gamerules.sheet.scope import Items, Scope, Work, Worked
from gamerules.tables.book import RowName
from gamerules.view.asks import Ask, exact, with_number

_TOTALS: dict[str, Callable[[Sequence[Number]], Number]] = {
    "sum": sum,
    "mean": lambda numbers: tidy(Fraction(sum(numbers), len(numbers) or 1)),
    "highest": lambda numbers: max(numbers, default=0),
}


@lru_cache(limits.ANSWERS)
def squashed(name: str) -> str:
    """`Fast Draw`, `fastdraw` and `Fast-Draw` are one name."""
    return identifier(name).replace("_", "")


def _text(scope: Scope, name: str, rule: Rule) -> Worked:
    words = str(scope.answers.get(scope.path + name, rule.formula))
    ask = Ask("notes" if rule.kind == "notes" else "text", scope.path + name, rule.label, words)
    return Worked(words, [ask])


def _dice(scope: Scope, name: str, rule: Rule) -> Worked:
    """A formula that the player types, such as an attack's 1d6 + Might."""
    (ask,) = _text(scope, name, rule).asks
    try:
        formula = scope.game.formula(str(ask.value) or "0")
        formula.value(scope)
        if not (formula.has_dice or formula.names) and re.search(r"\d[-–]\d", formula.text):
            raise RuleError(_("write a range as its dice, such as 2d4 for 2-8"))
    except RuleError as error:
        message = _("{label} cannot be read: {cause}.", label=rule.label, cause=error)
        return Worked(None, [ask._replace(error=message)])
    return Worked(formula, [ask])


def _yes_no(scope: Scope, name: str, rule: Rule) -> Worked:
    stored = scope.answers.get(scope.path + name)
    is_on = scope.is_true(rule.formula) if stored in (None, "") else is_yes(stored)
    return Worked(is_on, [Ask("yes-no", scope.path + name, scope.words(rule.label), is_on)])


def _number(scope: Scope, name: str, rule: Rule) -> Worked:
    path, label, step = scope.path + name, scope.words(rule.label), read_number(rule.step)
    span = Range(read_number(rule.min), read_number(rule.max))
    usual = scope.number(rule.formula) if rule.formula or not rule.optional else None
    ask = Ask("number", path, label, "" if usual is None else plain(usual), span=span, step=step)
    if rule.roll:
        ask = ask._replace(dice=_dice_to_roll(scope, scope.game.formula(rule.roll)))
    if isinstance(stored := scope.answers.get(path), int | float) and span.holds(exact(stored)):
        # An effect may leave it between its steps, and it still counts.
        own = ask._replace(value=stored) if rule.in_play else with_number(scope.game, ask, stored)
        return Worked(+exact(stored), [own])
    ask = with_number(scope.game, ask, stored)
    return Worked(ask.number if path in scope.answers and not ask.error else usual, [ask])


def _dice_to_roll(scope: Scope, formula: Formula) -> Rollable | None:
    """None, while a field that they go by is empty."""
    try:
        return rollable(formula.filled(scope), scope.dice(formula.text))
    except RuleError:
        if not formula.names:
            raise
        return None


def _size(scope: Scope, name: str, rule: Rule) -> Worked:
    """A track's, in whole steps."""
    step = read_number(rule.step)
    return Worked(tidy(scope.number(rule.formula) // step * step))


def _given(scope: Scope, rule: Rule) -> dict[str, Any]:
    return {key: scope.value(formula) for key, formula in rule.given.items()}


def _formula(scope: Scope, name: str, rule: Rule) -> Worked:
    """Dice stay a formula, with figures for its names, so that a player is told what to roll."""
    scope = scope.inner(_given(scope, rule)) if rule.given else scope
    if isinstance(value := scope.value(rule.formula), Dice):
        with speaking(ENGLISH), suppress(RuleError):
            written = scope.game.formula(scope.shown(rule.formula))
            value = written if written.dice().chances() == value.chances() else value
    return Worked(value)


def _python(scope: Scope, name: str, rule: Rule) -> Worked:
    return Worked(scope.game.load(rule.call)(scope.game, **_given(scope, rule)))


def _look_up(scope: Scope, name: str, rule: Rule) -> Worked:
    step = StepData(let=name, say="", nearest=rule.nearest)
    step |= {"column": rule.column} if rule.column else {}
    by = scope.value(rule.formula) or 0
    return Worked(find_row(scope.game.table(rule.call), step, by, scope))


def _total(scope: Scope, name: str, rule: Rule) -> Worked:
    members = (item.beside(scope, rule.formula) for item in items(scope, rule.over, rule.only))
    return Worked(_TOTALS[rule.call]([item.number(rule.formula) for item in members]))


def _for_each(scope: Scope, name: str, rule: Rule) -> Worked:
    scopes = {}
    for key, row in rows_of(scope, rule).items():
        given = sum(scope["gifts"].get(each, 0) for each in {squashed(key), squashed(row.name)})
        known = {"row": row, "name": RowName(row), "given": given}
        scopes[identifier(key)] = scope.inner(known, rule.each, f"{scope.path}{name}/{key}/")
    every = rows_of(scope, rule._replace(only="")) if rule.only else ()
    return Worked(Items(scopes, {*map(identifier, every)}))


def _entries(scope: Scope, name: str, rule: Rule) -> Worked:
    start = f"{scope.path}{name}/"
    ids = {path[len(start) :].partition("/")[0] for path in scope.answers if path.startswith(start)}
    scopes = {}
    for key in sorted(filter(str.isdecimal, ids), key=int):
        known: dict[str, Any] = {}
        scopes[key] = scope.inner(known, rule.each, f"{start}{key}/")
        if "it" not in rule.each:
            known["it"] = scopes[key]
    return Worked(Items(scopes))


_KINDS: dict[str, Work] = {
    "text": _text,
    "notes": _text,
    "dice": _dice,
    "yes-no": _yes_no,
    "number": _number,
    "pick": pick,
    "choose": choose,
    "formula": _formula,
    "size": _size,
    "words": lambda scope, name, rule: Worked(scope.words(rule.note)),
    "rows": lambda scope, name, rule: Worked(list(rows_of(scope, rule).values())),
    "look-up": _look_up,
    "total": _total,
    "sum": added,
    "roll": roll,
    "calculator": calculate,
    "forecast": foresee,
    "python": _python,
    "for-each": _for_each,
    "entries": _entries,
}


def work_out(scope: Scope, name: str, rule: Rule) -> Worked:
    """It is empty while its `only_for` or its `when` does not hold."""
    if rule.only_for:
        formula, _dot, column = rule.only_for.rpartition(".")
        if not ((row := scope.row(formula)) and row.has(column)):
            return Worked()
    return _KINDS[rule.kind](scope, name, rule) if scope.holds(rule.when) else Worked()
