"""The names that a sheet's or an action's formulas read, each worked out when first wanted."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from gamerules import Dice, Game, InputError, Number, Row, RuleError
from gamerules.calculator.scope import PLACEHOLDER
from gamerules.calculator.shapes import Step
from gamerules.dice import as_dice
from gamerules.formula import Values, describe
from gamerules.formula.arithmetic import numeric, truth
from gamerules.language import _
from gamerules.numbers import signed
from gamerules.sheet.rules import Rule, sheet_rules
from gamerules.view.asks import Answers, Ask


class NotRolledError(Exception):
    """A value waits for dice."""


class Worked(NamedTuple):
    """A name's value, what was asked to get it, and its working. `brief` sums that up."""

    value: Any = None
    asks: Sequence[Ask] = ()
    lines: Sequence[Step] = ()
    brief: str = ""
    fault: InputError | RuleError | None = None
    is_waiting: bool = False

    @property
    def errors(self) -> list[str]:
        return [str(self.fault)] if self.fault else [ask.error for ask in self.asks if ask.error]

    @property
    def members(self) -> list["Scope"]:
        return list(self.value.scopes.values()) if isinstance(self.value, Items) else []


Work = Callable[["Scope", str, Rule], Worked]


class Scope(Mapping[str, Any]):
    """`rules` give its own names, from the `answers` under `path`. `outer` has all others.

    `play` is all of sheet.yaml.
    """

    def __init__(
        self,
        game: Game,
        work: Work,
        rules: Mapping[str, Rule],
        answers: Answers,
        outer: Values,
        known: Values,
        path: str = "",
    ) -> None:
        self.game, self.rules, self.answers, self.path = game, rules, answers, path
        self.play = sheet_rules(game)
        self._work, self._outer, self._known = work, outer, known
        self._worked: dict[str, Worked] = {}
        self._values: dict[str, Any] = {"": None}
        # A rule that names itself means the outer name, as in `armor: armor`.
        self._busy: set[str] = set()

    def inner(self, known: Values, rules: Mapping[str, Rule] = {}, path: str = "") -> "Scope":
        return Scope(self.game, self._work, rules, self.answers, self, known, path)

    def worked(self, name: str) -> Worked:
        if name not in self._worked:
            self._busy.add(name)
            try:
                self._worked[name] = self._work(self, name, self.rules[name])
            finally:
                self._busy.discard(name)
        return self._worked[name]

    def walk(self) -> Iterator[tuple["Scope", str, Worked]]:
        """Each of its own names, and those of its rows and entries."""
        for name in self.rules:
            yield self, name, (worked := self.worked(name))
            for item in worked.members:
                yield from item.walk()

    def __getitem__(self, name: str) -> Any:
        if name in self._known:
            return self._known[name]
        if name not in self.rules or name in self._busy:
            try:
                return self._outer[name]
            except KeyError:
                raise RuleError(_("it needs a value for '{name}'", name=name)) from None
        worked = self.worked(name)
        if worked.is_waiting:
            raise NotRolledError
        return worked.value

    def __contains__(self, name: object) -> bool:
        return name in self._known or name in self.rules or name in self._outer

    def __iter__(self) -> Iterator[str]:
        return iter({*self._known, *self.rules, *self._outer})

    def __len__(self) -> int:
        return len(self._known) + len(self.rules) + len(self._outer)

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return str(self["name"] or "").strip() or _("Unnamed")

    def value(self, formula: str) -> Any:
        if formula not in self._values:
            value = self.game.formula(formula).value(self)
            # While a rule is being worked out, its own name means something else.
            if self._busy:
                return value
            self._values[formula] = value
        return self._values[formula]

    def beside(self, other: "Scope", formula: str) -> "Scope":
        """This row or entry, with another scope's names too if the formula needs them."""
        names = {name.partition(".")[0] for name in self.game.formula(formula).names}
        others = [name for name in names if name not in self._known and name not in self.rules]
        if self.rules and self.answers is not other.answers and any(n in other for n in others):
            # Away from its own sheet, as a target's entry is in an action, it brings only itself.
            return other.inner({**self._known, **{name: self[name] for name in self.rules}})
        return self if all(name in self for name in others) else other.inner(self)

    def number(self, formula: str) -> Number:
        value = self.value(formula) or 0
        if isinstance(value, Dice):
            raise RuleError(_("'{text}' rolls dice where one number is needed", text=formula))
        if not isinstance(value, int | Fraction):
            raise RuleError(
                _("'{text}' is {value}, not one number", text=formula, value=describe(value))
            )
        return +value

    def dice(self, formula: str) -> Dice:
        """A number counts as dice that always show it."""
        return as_dice(numeric(self.value(formula)))

    def row(self, formula: str) -> Row | None:
        return value if isinstance(value := self.value(formula), Row) else None

    def holds(self, condition: str) -> bool:
        """No condition always holds."""
        return not condition or self.is_true(condition)

    def is_true(self, formula: str) -> bool:
        return bool(truth(self.value(formula)))

    def shown(self, formula: str) -> str:
        """Its value in words. Dice that nobody has rolled are given as their formula."""
        if isinstance(value := self.value(formula), Dice):
            return self.game.formula(formula).filled(self)
        return "" if value is None else describe(value)

    def words(self, template: str) -> str:
        """Text with each {formula} worked out. {+formula} keeps its sign."""

        def filled(formula: str) -> str:
            return signed(self.number(formula)) if formula[0] == "+" else self.shown(formula)

        return PLACEHOLDER.sub(lambda found: filled(found[1]), template).strip()

    def messages(self, conditions: Mapping[str, str]) -> Iterator[str]:
        """Each text whose condition holds."""
        return (self.words(text) for text, condition in conditions.items() if self.holds(condition))


class Items(Mapping[str, Any]):
    """A field's rows or entries. To a formula, it holds each one's `it`, or a field's values."""

    def __init__(self, scopes: Mapping[str, Scope], rows: Collection[str] = ()) -> None:
        """Any of the `rows` that has no scope is not on offer now, and is empty."""
        self.scopes, self._rows = scopes, rows

    def __getitem__(self, name: str) -> Any:
        if name in self.scopes:
            return self.scopes[name]["it"]
        if name in self._rows:
            return None
        if all(name in each.rules for each in self.scopes.values()):
            return [each[name] for each in self.scopes.values()]
        raise RuleError(_("there is no row '{row}'", row=name))

    def __iter__(self) -> Iterator[str]:
        return iter(self.scopes)

    def __len__(self) -> int:
        return len(self.scopes)

    def __str__(self) -> str:
        had = (each for each in self.scopes.values() if "row" not in each or each["it"])
        return ", ".join(map(str, had))
