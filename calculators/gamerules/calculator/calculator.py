"""Runs a declared calculator: typed text in; results and the working out."""

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from gamerules.calculator.inputs import Input
from gamerules.calculator.recipe import Recipe
from gamerules.calculator.scope import Scope
from gamerules.calculator.shapes import Answer, CalculatorData, ResultData, Shown
from gamerules.calculator.working import Working
from gamerules.dice import Rollable
from gamerules.errors import InputError, RuleError
from gamerules.formula import Values, describe
from gamerules.formula.arithmetic import truth
from gamerules.language import _
from gamerules.numbers import percent, plain
from gamerules.tables import Book, Row

Given = SimpleNamespace
Results = dict[str, Any]
Loader = Callable[[str], Callable[..., Any]]


def import_function(path: str) -> Callable[..., Any]:
    """The function at `package.module.function`."""
    module, _dot, name = path.rpartition(".")
    function: Callable[..., Any] = getattr(import_module(module), name)
    return function


class Calculator:
    def __init__(
        self, game: Book, calculator_id: str, data: CalculatorData, load: Loader = import_function
    ) -> None:
        self.game = game
        self.id = calculator_id
        self.data = data
        self.title = data["title"]
        self.inputs = {name: Input(game, name, spec) for name, spec in data["inputs"].items()}
        self.modes = list(dict.fromkeys(i.mode for i in self.inputs.values() if i.mode))
        self._load = load
        self._with_mode = [spec for spec in self.inputs.values() if spec.mode]
        self._with_only_for = [spec for spec in self.inputs.values() if spec.only_for]
        self._with_offer = [spec for spec in self.inputs.values() if "offer" in spec.data]

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.game, self.data)

    @cached_property
    def _recipe(self) -> Recipe:
        return Recipe(self.game, self.data, self.inputs, self.scope)

    @cached_property
    def _function(self) -> Callable[[Book, Given, Working], Results | None]:
        return self._load(self.data["python"])

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {name: spec.read(spec.default) for name, spec in self.inputs.items()}

    def run(self, work: Working | None = None, /, **values: Any) -> Results:
        """Call the calculator from Python with values already read; defaults fill the rest."""
        defaults = self._defaults
        if self.modes and "python" not in self.data:
            defaults = dict(defaults)
            self._keep_to_one_mode([name for name in values if values[name] is not None], defaults)
        return self._results(defaults | values, work or Working())

    def _results(self, values: Values, work: Working) -> Results:
        if "python" in self.data:
            return self._function(self.game, Given(**values), work) or {}
        return self._recipe.results(values, work)

    def answer(self, typed: Mapping[str, object]) -> Answer:
        work = Working()
        values, errors = self._read(typed)
        try:
            if not errors:
                ignored = self._drop_inapplicable(values)
                self._refuse_barred(values)
                results = self._results(values, work)
        except (InputError, RuleError) as error:
            errors = errors_of(error)
        if errors:
            return {"errors": errors, "rolls": self._rolls_despite_errors(values)}
        for note in ignored:
            work.step(note)
        figures: dict[str, float | str | None] = {}
        shown: list[Shown] = []
        has_headline = False
        for name, declared in self.data["results"].items():
            value = results.get(name)
            figures[name] = _as_json(value)
            # What the player just typed is not the headline.
            is_headline = not has_headline and values.get(name) is None
            has_headline |= is_headline
            if value is not None:
                shown.insert(0 if is_headline else len(shown), _shown(name, declared, value))
        return {
            "results": figures,
            "shown": shown,
            "steps": work.steps,
            "charts": work.charts,
            "rolls": work.rolls,
        }

    def is_offered(self, name: str, option: Any, values: Values) -> bool:
        """Whether the other inputs allow this row or choice, by the input's `offer`."""
        test = self.inputs[name].data.get("offer")
        if not test or option is None:
            return True
        names = {**self.scope.tables, **values, "it": option}
        return bool(truth(self.scope.formula(test).value(names)))

    def _read(self, typed: Mapping[str, object]) -> tuple[dict[str, Any], dict[str, str]]:
        """An input that cannot be read has no value, but a message."""
        values, errors = dict(self._defaults), {}
        if self.modes:
            errors = self._keep_to_one_mode(typed, values)
        for name, text in typed.items():
            if name not in self.inputs:
                names = ", ".join(self.inputs)
                errors[name] = _("There is no such input. The inputs are {names}.", names=names)
            elif name not in errors:
                try:
                    values[name] = self.inputs[name].read(str(text))
                except InputError as error:
                    errors[name] = str(error)
                    del values[name]
        return values, errors

    def _keep_to_one_mode(self, typed: Container[str], values: dict[str, Any]) -> dict[str, str]:
        """Empty the inputs of the other ways of asking, and refuse any of them that was typed."""
        first = next((spec for spec in self._with_mode if spec.name in typed), self._with_mode[0])
        errors = {}
        for spec in self._with_mode:
            if spec.mode != first.mode:
                values[spec.name] = None
                if spec.name in typed:
                    errors[spec.name] = _(
                        "Give either {one} or {other}, not both.", one=first.label, other=spec.label
                    )
        return errors

    def _drop_inapplicable(self, values: dict[str, Any]) -> list[str]:
        """Reset inputs that the chosen row has no use for, and say so."""
        notes = []
        for spec in self._with_only_for:
            name = spec.name
            if spec.only_for and values[name] not in (None, self._defaults[name]):
                row = values[spec.only_for.partition(".")[0]]
                if not spec.applies_to(row):
                    values[name] = self._defaults[name]
                    notes.append(
                        _("“{input}” does not apply to {row}", input=spec.label, row=describe(row))
                    )
        return notes

    def _refuse_barred(self, values: Values) -> None:
        for spec in self._with_offer:
            name = spec.name
            for option in values[name] if isinstance(values[name], list) else [values[name]]:
                if not self.is_offered(name, option, values):
                    firsts = (
                        n.partition(".")[0] for n in self.scope.formula(spec.data["offer"]).names
                    )
                    others = describe([values[n] for n in sorted(set(firsts)) if n in self.inputs])
                    message = _(
                        "{option} does not go with {others}.",
                        option=describe(option),
                        others=others,
                    )
                    raise InputError(name, message)

    def _rolls_despite_errors(self, values: Values) -> dict[str, Rollable]:
        """The rolls that can be offered with no total given, and without any unreadable input."""
        work = Working()
        if totals := {name: None for name, spec in self.inputs.items() if spec.type == "roll"}:
            if "python" not in self.data:
                self._recipe.offer_rolls({**values, **totals}, work)
            else:
                # An author's function goes as far as it can, and stops at the first gap.
                with suppress(Exception):
                    self._results({**values, **totals}, work)
        return work.rolls


def errors_of(error: InputError | RuleError) -> dict[str, str]:
    """An answer's `errors`. One that is no input's fault has no name."""
    if isinstance(error, InputError):
        return {error.name: str(error)}
    return {"": _("There is no answer: {reason}.", reason=error)}


def _as_json(value: object) -> float | str | None:
    if value is None or isinstance(value, (int, float)):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Fraction):
        return plain(value)
    return value.name if isinstance(value, Row) else describe(value)


def _shown(name: str, declared: ResultData, value: Any) -> Shown:
    is_chance = declared["chance"] and isinstance(value, int | Fraction)
    text = percent(value) if is_chance else describe(value)
    return {"name": name, "label": declared["label"], "text": text, "unit": declared.get("unit")}
