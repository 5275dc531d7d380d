"""Runs a calculator that is declared in YAML alone: look-ups, formulas and dice."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from gamerules.calculator.inputs import Input
from gamerules.calculator.look_up_step import find_column, find_row
from gamerules.calculator.outcomes import Found, Outcome, across, assigned
from gamerules.calculator.scope import PLACEHOLDER, Scope, names_in
from gamerules.calculator.shapes import CalculatorData, SolveData, StepData
from gamerules.calculator.spread import spread_of
from gamerules.calculator.working import Working
from gamerules.dice import Dice, as_dice
from gamerules.dice.pools import KEEPS, Pool, one_die
from gamerules.errors import InputError, RuleError
from gamerules.formula import Formula, Values, describe, is_number, look_up
from gamerules.formula.arithmetic import numeric, truth
from gamerules.formula.values import NamedPool
from gamerules.language import _, labelled, ngettext
from gamerules.tables import Book, Row


class Recipe:
    def __init__(
        self, book: Book, data: CalculatorData, inputs: Mapping[str, Input], scope: Scope
    ) -> None:
        self._book = book
        self._data = data
        self._inputs = inputs
        self._scope = scope

    def results(self, values: Values, work: Working) -> dict[str, Any]:
        solve = self._data.get("solve")
        if solve and values[solve["for"]] is None:
            values = self._solve(solve, values)
            work.step(_("The lowest {name} that will do", name=self._inputs[solve["for"]].label))
        outcomes = self._follow(self._data["steps"], values, work)
        results = {}
        for name, declared in self._data["results"].items():
            formula = self._scope.formula(declared.get("formula", name))
            try:
                spread = spread_of(across(outcomes, formula.value))
            except RuleError as error:
                error.at = ("results", declared["key"])
                raise
            if declared["chance"] and any(map(_is_no_chance, spread.chances)):
                message = _(
                    "{result} is a chance, so it must be a test, or from 0 to 1",
                    result=declared["label"],
                )
                raise RuleError(message)
            results[name] = spread.mean if declared["chance"] else spread.summary
            if len(spread.chances) > 1 and not declared["chance"]:
                work.charts.append(spread.chart(declared["label"]))
        return results

    def offer_rolls(self, values: Values, work: Working) -> None:
        """Offer each roll whose dice these values settle."""
        for spec in self._inputs.values():
            with suppress(RuleError):
                if "dice" in spec.data:
                    self._offer_roll(spec, {**self._scope.tables, **values}, work)

    def _solve(self, solve: SolveData, values: Values) -> dict[str, Any]:
        """The lowest value of one input at which a condition holds."""
        unknown = self._inputs[solve["for"]]
        condition = self._scope.formula(solve["until"])
        chances = self._chances_in(condition)
        unsaid: list[StepData] = [{**step, "say": ""} for step in self._data["steps"]]
        for number in unknown.values_in(unknown.range):
            trial = {**values, unknown.name: number}
            outcomes = self._follow(unsaid, trial, Working())
            for name in chances:
                chance = spread_of(across(outcomes, self._scope.formula(name).value)).mean
                outcomes = [outcome.having(name, chance) for outcome in outcomes]
            if all(_holds(value) for _outcome, value in across(outcomes, condition.value)):
                return trial
        culprit = next((name for name in sorted(condition.names) if name in values), "")
        message = _(
            "No {name} from {span} is enough for that.", name=unknown.label, span=unknown.range
        )
        raise InputError(culprit, message)

    def _chances_in(self, condition: Formula) -> set[str]:
        """In `success >= 0.5`, the name stands for its chance, and not for one fall of the dice."""
        sized = (node for node in condition.nodes() if node.kind in ("<", "<=", ">", ">=", "chain"))
        results = self._data["results"].items()
        chances = {it.get("formula", name) for name, it in results if it["chance"]}
        return chances & {name for node in sized for name in names_in(node)}

    def _follow(self, steps: list[StepData], values: Values, work: Working) -> list[Outcome]:
        values = {**self._scope.tables, **values}
        outcomes = [Outcome(1, values)]
        for name, spec in self._inputs.items():
            if "dice" in spec.data and self._is_in_use(spec, values):
                self._offer_roll(spec, values, work)
                if values[name] in (None, []) and spec.optional:
                    roll = self._value(name, self._scope.formula(spec.data["dice"]), values, name)
                    outcomes = assigned(name, ((outcome, roll) for outcome in outcomes))
        for at, step in enumerate(steps):
            try:
                outcomes = self._take(step, f"step {at}", outcomes, work)
            except RuleError as error:
                error.at = ("steps", at)
                raise
        return outcomes

    def _is_in_use(self, spec: Input, values: Values) -> bool:
        """Not if it is for another sort of row, or of another way to ask."""
        if spec.only_for and not spec.applies_to(values[spec.only_for.partition(".")[0]]):
            return False
        rivals = (each for each in self._inputs.values() if each.mode not in (None, spec.mode))
        return not spec.mode or all(values[each.name] in (None, []) for each in rivals)

    def _offer_roll(self, spec: Input, values: Values, work: Working) -> None:
        formula, name = self._scope.formula(spec.data["dice"]), spec.name
        label, typed = formula.filled(values), values[name]
        if not spec.is_list:
            return work.roll(name, label, as_dice(numeric(formula.value(values))), typed)
        pool = formula.pool_or_value(values)
        if not isinstance(pool, Pool) or any(each.kind in KEEPS for each in pool.modifiers):
            raise RuleError(_("dice typed one by one must be like dice, with none dropped"))
        try:
            for face in typed or [None]:
                work.roll(name, str(pool._replace(size=1)), one_die(pool), face)
        finally:
            work.rolls[name] |= {"dice": label, "count": pool.size}
        if typed and len(typed) != pool.size:
            message = ngettext("Give {count} die.", "Give all {count} dice.", pool.size)
            raise InputError(name, message)
        return None

    def _value(self, name: str, formula: Formula, values: Values, key: str) -> Any:
        """A pool that will be asked about its dice is kept whole, as one roll."""
        if name not in self._scope.pools:
            return formula.value(values)
        value = formula.pool_or_value(values)
        return NamedPool(value, f"roll of {key}") if isinstance(value, Pool) else value

    def _take(
        self, step: StepData, key: str, outcomes: list[Outcome], work: Working
    ) -> list[Outcome]:
        name = step["let"]
        skipping: list[Outcome] = []
        if "when" in step:
            found = across(outcomes, self._scope.formula(step["when"]).value)
            outcomes = [outcome for outcome, value in found if _holds(value)]
            skipping = [o.having(name, o.values.get(name)) for o, v in found if not _holds(v)]
        if not outcomes:
            return skipping
        formula = self._scope.formula(step.get("formula") or step["by"])
        if "look_up" in step:
            found = self._look_up(step, formula, outcomes)
        else:
            found = across(outcomes, lambda values: self._value(name, formula, values, key))
        if key in outcomes[0].values and len(found) == 1 and isinstance(found[0][1], Dice):
            # A sheet or a fight rolls a step's dice too, and gives the total under its key.
            (outcome, dice), total = found[0], outcomes[0].values[key]
            work.roll(key, formula.filled(outcome.values), dice, total)
            found = found if total is None else [(outcome, total)]
        taken = assigned(name, found)
        if step["say"]:
            self._explain(step, formula, outcomes, taken, work)
        return taken + skipping

    def _look_up(self, step: StepData, by: Formula, outcomes: list[Outcome]) -> list[Found]:
        table = self._book.table(step["look_up"])
        outcomes = assigned("looked up", across(outcomes, by.value))
        if "across" not in step:
            return [(o, find_row(table, step, o.values["looked up"], o.values)) for o in outcomes]
        heading = self._scope.formula(step["across"])

        def cell(values: Values) -> Any:
            row = find_row(table, step, values["looked up"], values)
            found = row.member(find_column(table, step, values["looked across"]), values)
            return found.value(values) if isinstance(found, Formula) else found

        return across(assigned("looked across", across(outcomes, heading.value)), cell)

    def _explain(
        self,
        step: StepData,
        formula: Formula,
        before: list[Outcome],
        taken: list[Outcome],
        work: Working,
    ) -> None:
        def summary(text: str) -> Any:
            wanted = self._scope.formula(text)
            is_pool = text in self._scope.pools
            spread = spread_of(across(taken, wanted.pool_or_value if is_pool else wanted.value))
            is_plain = len(spread.chances) == 1 or spread.is_of_numbers
            return spread.summary if is_plain else _("up to the dice")

        value = summary(step["let"])
        text = PLACEHOLDER.sub(lambda found: describe(summary(found[1])), step["say"])
        row = self._book.row(step["row"]) if "row" in step else value
        if "formula" in step:
            if (sum_ := _as_sum(formula, before)).strip('"') not in ("", describe(value)):
                text = labelled(text, sum_)
            row = row if isinstance(row, Row) else _row_read(formula, taken)
        elif text == step["say"]:
            text = self._with_what_is_looked_up(step, before, describe(value))
        work.step(text, value, row if isinstance(row, Row) else None, step.get("basis"))

    def _with_what_is_looked_up(self, step: StepData, before: list[Outcome], found: str) -> str:
        say, by = step["say"], _as_sum(self._scope.formula(step["by"]), before)
        if "across" not in step:
            return say if by in ("", found) else _("{step}, for {by}", step=say, by=by)
        heading = _as_sum(self._scope.formula(step["across"]), before)
        if by and heading:
            return _("{step}, for {by} against {across}", step=say, by=by, across=heading)
        return say


def _row_read(formula: Formula, outcomes: list[Outcome]) -> Row | None:
    """The first row whose cell the formula reads, if the dice cannot change which."""
    for name in sorted(formula.names):
        if owner := name.rpartition(".")[0]:
            first, *others = (look_up(owner, outcome.values) for outcome in outcomes)
            if isinstance(first, Row) and all(other is first for other in others):
                return first
    return None


def _is_no_chance(value: Any) -> bool:
    return is_number(value) and not 0 <= value <= 1


def _holds(value: object) -> bool:
    if isinstance(value, Dice):
        raise RuleError(_("dice cannot decide a condition here: give the roll a step of its own"))
    return bool(truth(value))


def _as_sum(formula: Formula, outcomes: list[Outcome]) -> str:
    """The formula in figures, if they are the same however the dice fall."""
    first = formula.filled(outcomes[0].values)
    return first if all(formula.filled(each.values) == first for each in outcomes[1:]) else ""
