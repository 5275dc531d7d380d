"""The values that ask for dice: a roll, and one of the game's calculators."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from gamerules import Calculator, InputError, Results, Row, Working, show
from gamerules.dice import Rollable, rollable
from gamerules.formula import Values
from gamerules.formula.values import flattened
from gamerules.language import _
from gamerules.numbers import signed
from gamerules.sheet.rules import Rule
from gamerules.sheet.scope import NotRolledError, Scope, Worked
from gamerules.view.asks import Ask, dice_label, exact, with_number


def _dice_ask(scope: Scope, path: str, label: str, dice: Rollable) -> Ask:
    """Dice that count one by one are typed as a list, which their calculator reads."""
    ask = Ask("number", path, dice_label(label, dice), dice=dice)
    if "count" in dice:
        return ask._replace(kind="text", value=str(scope.answers.get(path, "")))
    return with_number(scope.game, ask, scope.answers.get(path))


def roll(scope: Scope, name: str, rule: Rule) -> Worked:
    formula, bonus = scope.game.formula(rule.roll), scope.number(rule.formula)
    dice, label = scope.dice(rule.roll), scope.words(rule.label)
    if dice.lowest == dice.highest:
        return Worked(dice.lowest + bonus, brief=f"{label} {show(dice.lowest + bonus)}")
    written, work = formula.filled(scope), Working()
    ask = _dice_ask(scope, name, label, rollable(written, dice))
    waiting = Worked(None, [ask], brief=f"{label} {signed(bonus)}", is_waiting=True)
    if (thrown := ask.number) is None:
        return waiting
    try:
        work.roll(name, written, dice, thrown)
    except InputError as error:
        return waiting._replace(asks=[ask._replace(error=str(error))])
    line = _("{roll}, with {total} on {dice}", roll=label, total=show(thrown), dice=written)
    work.step(line, thrown + bonus)
    return Worked(thrown + bonus, [ask], work.steps, f"{label} {show(thrown + bonus)}")


def _inputs(scope: Scope, rule: Rule) -> Iterator[tuple[str, Any]]:
    """Each value as its input would have read it. A forecast does without what awaits dice."""
    for key, formula in rule.given.items():
        try:
            value, spec = scope.value(formula), scope.game.calculators[rule.call].inputs.get(key)
        except NotRolledError:
            if rule.kind == "forecast":
                continue
            raise
        if not spec:
            yield from [] if value is None else [(key, value)]
        elif spec.is_list and spec.type != "roll":
            yield key, [each for each in flattened([value]) if spec.takes(each)]
        elif not spec.takes(value):
            raise InputError("", _("{option} does not go with the rest.", option=value))
        elif formula and spec.type == "yes-no":
            yield key, bool(value)
        elif spec.type in ("row", "choice") and isinstance(value, str | int | Fraction):
            yield key, spec.read(str(value))
        elif value is not None or spec.optional or not formula:
            yield key, value


def foresee(scope: Scope, name: str, rule: Rule) -> Worked:
    return Worked(scope.game.calculators[rule.call].run(**dict(_inputs(scope, rule))))


def calculate(scope: Scope, name: str, rule: Rule) -> Worked:
    """Runs the calculator again with each roll that it offers, for as long as they are in."""
    calculator = scope.game.calculators[rule.call]
    given = dict.fromkeys(rule.rolls) | dict(_inputs(scope, rule))
    for key, option in given.items():
        if isinstance(option, Row) and not calculator.is_offered(key, option, given):
            raise InputError("", _("{option} does not go with the rest.", option=option))
    asks: dict[str, Ask] = {}
    try:
        while True:
            results, work, offered = _run(calculator, given, rule.rolls)
            for key, dice in offered.items():
                if len(dice["totals"]) == 1:
                    given[key] = exact(dice["totals"][0])
                else:
                    asks[key] = ask = _dice_ask(scope, f"{name}/{key}", rule.rolls[key], dice)
                    is_list = ask.kind == "text" and ask.value
                    given[key] = calculator.inputs[key].read(ask.shown) if is_list else ask.number
            if all(given[key] is None for key in offered):
                break
    except InputError as error:
        if error.name not in asks:
            raise
        asks[error.name] = asks[error.name]._replace(error=str(error))
        return Worked(None, list(asks.values()), is_waiting=True)
    if offered:
        return Worked(results, list(asks.values()), is_waiting=True)
    brief = ", ".join(f"{rule.rolls[key]} {ask.shown}" for key, ask in asks.items())
    return Worked(defaultdict(lambda: None, results), list(asks.values()), work.steps, brief)


def _run(
    calculator: Calculator, given: Values, rolls: Iterable[str]
) -> tuple[Results, Working, dict[str, Rollable]]:
    """Its results and working, and the dice that it has offered and not been given."""
    work = Working()

    def offered() -> dict[str, Rollable]:
        awaited = (key for key in rolls if key in work.rolls and given[key] is None)
        return {key: work.rolls[key] for key in awaited if work.rolls[key].get("count") != 0}

    try:
        results = calculator.run(work, **given)
    except TypeError:
        # A Python calculator may offer its dice, and then go on to add up totals that are not in.
        if not offered():
            raise
        results = {}
    return results, work, offered()
