"""Checks that the formulas and values of a play file name only what this game has."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from gamerules import Game, RuleError
from gamerules.calculator.scope import PLACEHOLDER
from gamerules.formula.values import as_name, flattened
from gamerules.names import identifier
from gamerules.numbers import choice_id, read_number
from gamerules.sheet.rules import Rule, sheet_rules
from gamerules.sheet.values import squashed
from rulesite.model import yaml_source
from rulesite.model.play_places import keys_along
from rulesite.model.play_values import ENTERED
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problems

_OF_ITEMS = ("it", "row", "name", "given", "is_down", "is_gone", "is_self")


@dataclass(frozen=True)
class Reader:
    """Stands at one place in a file. `rules` are the values that formulas may name there."""

    game: Game
    problems: Problems
    place: Place
    rules: Mapping[str, Rule | None]

    def at(self, file: yaml_source.Mapping, *path: str) -> "Reader":
        """`path` has names as formulas spell them."""
        keys = [key for key, _node in keys_along(file, *path)]
        return Reader(self.game, self.problems, place_of(file, *keys), self.rules)

    def knowing(self, *names: Mapping[str, Rule | None] | Iterable[str]) -> "Reader":
        rules = dict(self.rules)
        for each in names:
            rules |= each if isinstance(each, Mapping) else dict.fromkeys(each)
        return Reader(self.game, self.problems, self.place, rules)

    def require(self, name: str, known: Collection[str], cause: str) -> bool:
        if name not in known:
            self.problems.unknown(self.place, cause, name, known)
        return name in known

    def table(self, name: str) -> bool:
        return self.require(name, self.game.tables, f"{self.game.name} has no table '{name}'")

    def words(self, *templates: str) -> None:
        self.formulas(*(text for each in templates for text in PLACEHOLDER.findall(each)))

    def messages(self, conditions: Mapping[str, str]) -> None:
        self.words(*conditions)
        self.formulas(*conditions.values())

    def formulas(self, *texts: str) -> None:
        for text in filter(None, texts):
            try:
                formula = self.game.formula(text)
            except RuleError as error:
                fix = "Write a formula such as 10 + 2 x might, or target.armor.stops."
                self.problems.add(self.place, f"in '{text[:80]}', {error}", fix)
                continue
            for name in sorted(formula.names):
                self._name(*name.split("."))
            for node in (node for node in formula.nodes() if node.kind in ("=", "!=")):
                sides = {part.kind: part.value for part in node.parts}
                if isinstance(option := sides.get("constant"), str) and option not in (
                    "",
                    "nothing",
                ):
                    self._compared(str(sides.get("name")), option)

    def _compared(self, name: str, text: str) -> None:
        own = name.removeprefix("attacker.").removeprefix("target.")
        if "." not in own:
            return self.option(self.rules.get(own), text)
        cause = f"'{name}' is never '{text}'"
        return self.problems.misspelt(self.place, cause, text, self._cells(own))

    def _cells(self, name: str) -> list[str]:
        """All that a name such as `armor.kind` can be."""
        first, _dot, column = name.partition(".")
        keys = _tables_of(rule) if (rule := self.rules.get(first)) else ()
        tables = (self.game.tables[key] for key in keys if key in self.game.tables)
        cells = flattened(row[column] for t in tables if column in t.columns for row in t)
        return [*map(as_name, cells)]

    def _gift(self, template: str) -> None:
        """One to a name that nothing has is lost."""
        known = [*map(squashed, (*sheet_rules(self.game).fields, *self.game.numbers))]
        whole = PLACEHOLDER.fullmatch(template)
        names = self._cells(whole[1]) if whole else [] if "{" in template else [template]
        for name in names:
            if identifier(name) in sheet_rules(self.game).tracks:
                fix = f"Give to {identifier(name)}_max."
                self.problems.add(self.place, f"nothing can be given to the track '{name}'", fix)
            self.problems.misspelt(self.place, f"nothing is called '{name}'", squashed(name), known)

    def option(self, rule: Rule | None, text: str) -> None:
        """A row that has been renamed would quietly never match."""
        if rule and rule.kind in ("pick", "choose") and (rule.tables or not rule.over):
            tables = [self.game.tables[key] for key in rule.tables if key in self.game.tables]
            if not any(table.find(text) for table in tables):
                names = [*rule.choices, *(row.name for table in tables for row in table)]
                if choice_id(text) not in map(choice_id, names):
                    self.problems.unknown(
                        self.place, f"{rule.label} is never '{text}'", text, names
                    )

    def _name(self, first: str, *rest: str) -> None:
        tables = {identifier(key): table for key, table in self.game.tables.items()}
        if first in ("attacker", "target") and first in self.rules and rest:
            own = self.knowing(sheet_rules(self.game).fields)
            own._name(*rest)
        elif first not in self.rules and first in tables and rest:
            rows = [identifier(key) for key in tables[first].rows]
            if tables[first].find(rest[0]) or self.require(
                rest[0], rows, f"'{first}' has no row '{rest[0]}'"
            ):
                self._column([tables[first].id], *rest[1:])
        elif self.require(first, self.rules, f"'{first}' is not a field, a row of one, or a step"):
            rule = self.rules[first]
            if rule and rule.kind in ("pick", "choose", "look-up") and not rule.over:
                self._column(rule.tables or [rule.call], *rest)
            elif rule and rule.kind == "calculator" and rest:
                self._result(rule.call, rest[0])

    def _result(self, key: str, name: str) -> None:
        """A Python calculator may give more than it declares."""
        if (calculator := self.game.calculators.get(key)) and "python" not in calculator.data:
            self.require(name, calculator.data["results"], f"'{key}' has no result '{name}'")

    def _column(self, tables: Iterable[str], column: str = "", *_more: str) -> None:
        known = [
            c for key in tables if key in self.game.tables for c in self.game.table(key).columns
        ]
        if column and known:
            self.require(column, known, f"'{'/'.join(tables)}' has no column '{column}'")

    def rule(self, rule: Rule) -> None:
        for table in _tables_of(rule):
            self.table(table)
        for column in filter(None, (*rule.having, rule.without)):
            self._column(rule.tables, column)
        self._column([rule.call], rule.column)
        try:
            if read_number(rule.min) > read_number(rule.max) or read_number(rule.step) <= 0:
                raise RuleError("'min' must not be above 'max', and 'step' must be above 0")
        except RuleError as error:
            self.problems.add(self.place, str(error), "Write it as in: min: 1, max: 6, step: 0.5.")
        has_items = rule.over or rule.each or rule.tables
        row = {"row": Rule("rows", tables=self._tables_of(rule))}
        own = [[*member_names(self.game), *rule.each], row] if has_items else [[*rule.given]]
        self.knowing(*own)._texts(rule)
        for choice in {each for each in rule.choices if rule.choices.count(each) > 1}:
            fix = "Remove one. A comma parts two choices, so a half is 0.5."
            self.problems.add(self.place, f"the choice '{choice}' is there twice", fix)
        for one, other in combinations(dict.fromkeys(rule.choices), 2):
            if choice_id(one) == choice_id(other):
                cause = f"the choices '{one}' and '{other}' would be saved alike"
                self.problems.add(self.place, cause, "Make them the rows of a table.")
        self.formulas(*rule.given.values(), *rule.over)
        for default in rule.defaults if rule.kind in ("pick", "choose") else ():
            self.option(rule, default)
        if rule.kind in ("calculator", "forecast"):
            self._calculator(rule)
        for key in (key for preset in rule.presets.values() for key in preset if "/" not in key):
            self.require(key, rule.each, f"a preset fills '{key}', which its entries lack")
        self.knowing(rule.each).own_names(rule.each)
        for name in rule.each:
            self.old_names(name, rule.each)
        for each in rule.each.values():
            self.knowing(_OF_ITEMS, rule.each).rule(each)

    def _tables_of(self, rule: Rule) -> list[str]:
        """Those that its items are from. None, if a formula could bring others."""
        lists = [self.rules.get(name) or Rule("formula") for name in rule.over]
        if not all(each.tables or each.kind == "entries" for each in lists):
            return []
        return [table for each in (rule, *lists) for table in each.tables]

    def _texts(self, rule: Rule) -> None:
        is_literal = rule.kind in ("pick", "choose", "text", "notes", "dice")
        self.formulas("" if is_literal else rule.formula, rule.when, rule.only, rule.prefer)
        self.formulas(rule.roll, rule.row)
        self.words(rule.label, rule.note)
        for texts in (rule.add, rule.gives, rule.faults):
            self.messages(texts)
        for template in rule.gives:
            self._gift(template)

    def _calculator(self, rule: Rule) -> None:
        declared = self.game.data["declared_calculators"]
        self.require(rule.call, declared, f"{self.game.name} has no calculator '{rule.call}'")
        if rule.kind == "calculator" and (calculator := self.game.calculators.get(rule.call)):
            for key in rule.given:
                self.require(key, calculator.inputs, f"'{key}' is not an input of '{rule.call}'")

    def old_names(self, name: str, fields: Mapping[str, Rule]) -> None:
        """A saved value could be meant for either of two fields."""
        entered = {key: rule for key, rule in fields.items() if rule.kind in (*ENTERED, "for-each")}
        for old in fields[name].was if name in entered and not fields[name].in_play else ():
            for other, rule in entered.items():
                if other != name and old in (other, *rule.was):
                    cause = f"what was saved as '{old}' could be for '{name}' or for '{other}'"
                    self.problems.add(self.place, cause, "Give the name to one of them.")

    def own_names(self, names: Iterable[str]) -> None:
        """A formula reads an alias as its number, so nothing else can go by that alias."""
        for name in names:
            if (number := self.game.spellings.get(name, name)) != name and number in self.rules:
                cause = f"formulas read '{name}' as '{number}', since game.yaml calls it that too"
                self.problems.add(self.place, cause, "Rename this, or change that alias or label.")


def _tables_of(rule: Rule) -> list[str]:
    return [*rule.tables, *([rule.call] if rule.kind == "look-up" else ())]


def member_names(game: Game) -> Iterator[str]:
    """What a row or an entry of any list may have."""
    yield from _OF_ITEMS
    yield from (name for rule in sheet_rules(game).fields.values() for name in rule.each)
