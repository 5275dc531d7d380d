"""Checks that a sheet and a fight name only this game's own tables, rows and calculators."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

from gamerules import Game, RuleError
from gamerules.calculator.scope import PLACEHOLDER
from gamerules.fight.state import fight_rules
from gamerules.formula.values import as_name, flattened
from gamerules.names import identifier
from gamerules.numbers import choice_id, read_number
from gamerules.sheet.acting import FORECAST, RESULT
from gamerules.sheet.rules import Effect, Job, Rule, sheet_rules
from gamerules.sheet.values import squashed
from rulesite.model import yaml_source
from rulesite.model.play_places import SECTIONS, home_of, homes_in, keys_along, written_at
from rulesite.model.play_values import ENTERED
from rulesite.model.proofread_settings import proofread_settings
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problems

_OF_ITEMS = ("it", "row", "name", "given", "is_down", "is_gone")


@dataclass(frozen=True)
class _Reader:
    """Stands at one place in a file. `rules` are the values that formulas may name there."""

    game: Game
    problems: Problems
    place: Place
    rules: Mapping[str, Rule | None]

    def at(self, file: yaml_source.Mapping, *path: str) -> "_Reader":
        """`path` has names as formulas spell them."""
        keys = [key for key, _node in keys_along(file, *path)]
        return _Reader(self.game, self.problems, place_of(file, *keys), self.rules)

    def knowing(self, *names: Mapping[str, Rule | None] | Iterable[str]) -> "_Reader":
        rules = dict(self.rules)
        for each in names:
            rules |= each if isinstance(each, Mapping) else dict.fromkeys(each)
        return _Reader(self.game, self.problems, self.place, rules)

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
                if isinstance(option := sides.get("constant"), str) and option != "nothing":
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
        keys = rule.tables if (rule := self.rules.get(first)) else ()
        tables = (self.game.tables[key] for key in keys if key in self.game.tables)
        cells = flattened(row[column] for t in tables if column in t.columns for row in t)
        return [*map(as_name, cells)]

    def _gift(self, template: str) -> None:
        """One to a name that nothing has is lost."""
        known = [*map(squashed, (*sheet_rules(self.game).fields, *self.game.numbers))]
        whole = PLACEHOLDER.fullmatch(template)
        names = self._cells(whole[1]) if whole else [] if "{" in template else [template]
        for name in names:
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
        for table in (*rule.tables, *([rule.call] if rule.kind == "look-up" else ())):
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
        self.knowing([*_members(self.game), *rule.each] if has_items else [*rule.given])._texts(
            rule
        )
        self.formulas(*rule.given.values(), *rule.over)
        if rule.kind in ("pick", "choose") and rule.formula:
            self.option(rule, rule.formula)
        if rule.kind in ("calculator", "forecast"):
            self._calculator(rule)
        self.knowing(rule.each).own_names(rule.each)
        for each in rule.each.values():
            self.knowing(_OF_ITEMS, rule.each).rule(each)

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

    def effects(self, effects: Iterable[Effect], job: Job | None = None) -> None:
        rules = sheet_rules(self.game)
        entries = _entry_fields(rules.fields, job) if job else {}
        for effect in effects:
            cause = (
                f"'{effect.entry}' is neither someone in a fight nor one of the roller's entries"
            )
            if not effect.entry or self.require(effect.entry, [*entries, "target"], cause):
                fields = entries[effect.entry] if effect.entry else rules.fields
                names = [name for name, rule in fields.items() if rule.kind in ("number", "yes-no")]
                cause = f"'{effect.name}' is not a track, a condition or a number that can change"
                self.require(effect.name, names if effect.entry else [*rules.tracks, *names], cause)
            self.formulas(effect.formula, effect.when)

    def own_names(self, names: Iterable[str]) -> None:
        """A formula reads an alias as its number, so nothing else can go by that alias."""
        for name in names:
            if (number := self.game.spellings.get(name, name)) != name and number in self.rules:
                cause = f"formulas read '{name}' as '{number}', since game.yaml calls it that too"
                self.problems.add(self.place, cause, "Rename this, or remove the alias.")

    def job(self, job: Job, file: yaml_source.Mapping, *path: str) -> None:
        own = written_at(file, *path)
        if like := str(own.get("like", "")):
            earlier = list(
                takewhile(lambda key: identifier(key) != path[-1], written_at(file, path[0]))
            )
            self.at(file, *path, "like").require(like, earlier, f"there is no '{like}' above it")
        self.at(file, *path).formulas(*job.for_each, job.due_when, job.ends_turn_when)
        here = self.knowing(_members(self.game) if job.for_each else (), job.steps)
        for name in map(identifier, written_at(own, "steps")):
            here.at(file, *path, "steps", name).own_names([name])
            proofread_settings(written_at(own, "steps", name), job.steps[name], self.problems)
        for name, step in job.steps.items():
            home = {RESULT: ["with"], FORECAST: [FORECAST]}.get(name)
            here.at(file, *path, *(home or ["steps", name.removesuffix("_bonus")])).rule(step)
        calculator = self.game.calculators.get(
            job.steps[RESULT].call if RESULT in job.steps else ""
        )
        for key in ("ask", "keep"):
            for name in flattened([own.get(key) or None]):
                cause, inputs = (
                    f"'{name}' is not an input",
                    calculator.inputs if calculator else [name],
                )
                here.at(file, *path, key).require(identifier(name), inputs, cause)
        here.at(file, *path).formulas(job.when, job.goes_on_when)
        here.at(file, *path).words(job.title, job.note)
        here.at(file, *path, "remarks").messages(job.remarks)
        here.at(file, *path, "unless").messages(job.unless)
        if calculator or RESULT not in job.steps:
            after = here.knowing(
                calculator.data["results"].keys() - job.steps if calculator else ()
            )
            after.at(file, *path, "say").messages(job.say)
            after.at(file, *path, "then").effects(job.then, job)

    def source(self, table: str, source: Rule) -> None:
        if self.table(table):
            row = self.knowing(["it", "name"], {"row": Rule("pick", tables=[table])})
            row.formulas(source.only, *source.given.values())
            for path in source.given:
                self._path(path, sheet_rules(self.game).fields, *path.split("/"))

    def _path(self, path: str, rules: Mapping[str, Rule], name: str, *rest: str) -> None:
        """It leads, through rows and numbered entries, to something that can be filled in."""
        fields = [key for key, rule in rules.items() if rule.kind in (*ENTERED, "for-each")]
        if not self.require(name, fields, f"'{path}' is not under the sheet's 'fields'"):
            return
        rule = rules[name]
        table = self.game.tables.get(rule.tables[0]) if rule.kind == "for-each" else None
        if rest[1:] and rule.each and (table.find(rest[0]) if table else rest[0].isdecimal()):
            self._path(path, rule.each, *rest[1:])
        elif rest or table:
            fix = "Write a field, a row of one (skills/climb), or an entry's (attacks/1/name)."
            self.problems.add(self.place, f"'{path}' is nothing that can be filled in", fix)


def _members(game: Game) -> Iterator[str]:
    """What a row or an entry of any list may have."""
    yield from _OF_ITEMS
    yield from (name for rule in sheet_rules(game).fields.values() for name in rule.each)


def _entry_fields(fields: Mapping[str, Rule], job: Job) -> dict[str, Mapping[str, Rule]]:
    """The fields of each entry that a job can name: its `it`, or what a step chooses."""
    lists = {name: step.over for name, step in job.steps.items() if not step.many}
    found: dict[str, Mapping[str, Rule]] = {}
    for name, over in {"it": job.for_each, **lists}.items():
        for rule in filter(None, (fields.get(each.removeprefix("attacker.")) for each in over)):
            # Where an entry has a level, `it` is that number.
            if rule.kind == "entries" and not (name == "it" and "it" in rule.each):
                found[name] = {**found.get(name, {}), **rule.each}
    return found


def proofread_play(
    game: Game, files: Mapping[str, yaml_source.Mapping], problems: Problems
) -> None:
    rules, file = sheet_rules(game), files["sheet"]
    sheet = _Reader(game, problems, file.place, rules.fields).knowing(["is_foe"])
    homes = homes_in(file)
    for section in SECTIONS[:-1]:
        for key in written_at(file, section):
            if (other := homes[identifier(key)][0]) != section:
                cause = f"'{key}' is the name of two things, here and under '{other}'"
                problems.add(place_of(file, section, key), cause, "Rename one.")
    for name, rule in rules.fields.items():
        if home := home_of(name, homes):
            sheet.at(file, *home).rule(rule)
            sheet.at(file, *home).own_names([name])
            if home[0] not in ("tracks", "conditions") and name in homes:
                proofread_settings(written_at(file, *home), rule, problems)
    for name, track in rules.tracks.items():
        sheet.at(file, "tracks", name).effects([*track.when_lost, *track.when_regained])
    actions = fight_rules(game).actions if "fight" in files else {}
    jobs = [*rules.rolls.values(), *actions.values()]
    kinds = [step.counts_as for job in jobs for step in job.steps.values()]
    for name, condition in rules.conditions.items():
        (here := sheet.at(file, "conditions", name)).formulas(condition.modifier)
        for kind in condition.counts_on:
            problems.misspelt(here.place, f"no roll counts as '{kind}'", kind, kinds)
    for label, budget in rules.budgets.items():
        sheet.at(file, "budgets", label).formulas(*budget)
    sheet.at(file, "faults").messages(rules.faults)
    sheet.at(file, "summary").words(*rules.summary)
    for name, job in rules.rolls.items():
        sheet.knowing(["attacker", "in_fight"]).job(job, file, "rolls", name)
    for table, source in rules.samples.items():
        sheet.at(file, "samples", table).source(table, source)
    if "fight" in files:
        _proofread_fight(sheet, files["fight"])


def _proofread_fight(sheet: _Reader, file: yaml_source.Mapping) -> None:
    rules = fight_rules(sheet.game)
    fight = sheet.knowing(["attacker", "in_fight", "fighters"], list(rules.options))
    for name, job in rules.actions.items():
        fight.job(job, file, "actions", name)
    for name, job in rules.initiative.items():
        fight.job(job, file, name)
    sheet.at(file, "initiative").formulas("" if rules.ties == "reroll" else rules.ties)
    sheet.at(file, "down_when").formulas(rules.down_when)
    sheet.at(file, "gone_when").formulas(rules.gone_when)
    sheet.at(file, "each_round").effects(rules.each_round)
    sheet.at(file, "after_turn").effects(rules.after_turn)
    if rules.rest:
        rolls = [name for name, job in sheet_rules(sheet.game).rolls.items() if not job.for_each]
        sheet.at(file, "rest").require(rules.rest, rolls, f"the sheet has no roll '{rules.rest}'")
    for table, source in rules.foes.items():
        sheet.at(file, "foes", table).source(table, source)
