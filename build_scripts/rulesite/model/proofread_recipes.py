"""Checks that a YAML calculator's steps name only things that exist by then."""

from contextlib import suppress

from gamerules import Calculator, Formula, RuleError, Table
from gamerules import limits as rule_limits
from gamerules.calculator.scope import PLACEHOLDER, names_in
from gamerules.calculator.shapes import InputData, SolveData, StepData
from gamerules.dice.distribution import COMPARISONS
from gamerules.errors import AmbiguousError
from gamerules.formula.endings import TESTS
from gamerules.formula.syntax import Node
from gamerules.names import identifier
from gamerules.numbers import is_same_name, split_unit
from rulesite.model.proofread_tables import check_basis
from rulesite.model.yaml_source import Mapping, place_of
from rulesite.problems import Place, Problems


class RecipeProofreader:
    def __init__(self, calculator: Calculator, file: Mapping, problems: Problems) -> None:
        self._calculator = calculator
        self._game = calculator.game
        self._file = file
        self._problems = problems
        self._scope = calculator.scope
        self._mentioned: set[str] = set()
        # Each name so far, with the tables that it may hold a row of.
        self._known: dict[str, list[Table]] = {
            name: [
                table
                for table in map(self._game.table, spec.data["table"])
                if any(map(spec.takes, table))
            ]
            for name, spec in calculator.inputs.items()
        }

    def proofread(self) -> None:
        data, file = self._calculator.data, self._file
        for spec in data["inputs"].values():
            if "offer" in spec:
                self._offer(spec, place_of(file, "inputs", spec["key"], "offer"))
        if "python" in data:
            return
        for spec in data["inputs"].values():
            if "dice" in spec:
                self._formula(spec["dice"], place_of(file, "inputs", spec["key"], "dice"))
        for index, step in enumerate(data["steps"]):
            self._step(step, index)
        for name, result in data["results"].items():
            self._formula(result.get("formula", name), place_of(file, "results", result["key"]))
        if "solve" in data:
            self._solve(data["solve"], place_of(file, "solve"))
        for name, spec in data["inputs"].items():
            self._check_nameable(name, place_of(file, "inputs", spec["key"]))
        for index, step in enumerate(data["steps"]):
            self._check_nameable(step["let"], place_of(file, "steps", index, "let"))

    def _check_nameable(self, name: str, place: Place) -> None:
        """A formula would take `x1` for a multiplication and `d20` for a new die."""
        try:
            is_itself = self._scope.formula(name).names == {name}
        except RuleError:
            is_itself = False
        is_input = name in self._calculator.inputs
        if not is_itself and not (is_input and name in self._mentioned):
            cause = f"a formula would not read '{name}' as a name"
            self._problems.add(place, cause, "Rename it: not as a die, a number or x and a number.")

    def _offer(self, spec: InputData, place: Place) -> None:
        self._known["it"] = [self._game.table(table) for table in spec["table"]]
        self._mentioned, before = set(), len(self._problems)
        self._formula(spec["offer"], place)
        del self._known["it"]
        others = [each for name, each in self._calculator.inputs.items() if name in self._mentioned]
        is_sound = len(others) == 1 and others[0].options and not others[0].is_list
        if len(self._problems) == before and not (is_sound and (spec["table"] or spec["choices"])):
            cause = "'offer' narrows rows or choices by one other input of rows or choices"
            self._problems.add(place, cause, "Write it as in: not it.edged or weapon.edged")

    def _step(self, step: StepData, index: int) -> None:
        def at(key: str) -> Place:
            return place_of(self._file, "steps", index, key)

        tables: list[Table] = []
        if ("formula" in step) == ("look_up" in step) or ("look_up" in step) != ("by" in step):
            cause = "a step needs either 'formula', or 'look_up' with 'by'"
            self._problems.add(at("let"), cause, "Give one of the two.")
        elif "formula" in step and (idle := step.keys() & {"nearest", "across", "column"}):
            self._problems.add(at("let"), f"'{min(idle)}' needs 'look_up'", "Remove it.")
        for key in ("when", "across", "by", "formula"):
            if isinstance(text := step.get(key), str):
                tables = self._formula(text, at(key))
        if "look_up" in step:
            tables = self._look_up(step, at("look_up"), is_by_row=bool(tables))
        self._known[step["let"]] = tables
        for text in PLACEHOLDER.findall(step["say"]):
            self._formula(text, at("say"))
        check_basis(self._game, step.get("basis"), at("basis"), self._problems)
        if "row" in step:
            try:
                self._game.row(step["row"])
            except RuleError as error:
                self._problems.add(at("row"), str(error), "Write it as table/row.")

    def _look_up(self, step: StepData, place: Place, *, is_by_row: bool) -> list[Table]:
        name, tables = step["look_up"], self._game.tables
        if name not in tables:
            self._problems.unknown(place, f"there is no table '{name}'", name, tables)
            return []
        if "column" in step and step["column"] not in tables[name].columns:
            cause = f"'{name}' has no column '{step['column']}'"
            self._problems.unknown(place, cause, step["column"], tables[name].columns)
        elif "column" not in step and "by" in step and not is_by_row:
            self._settle_column(step, tables[name], place)
        if "across" not in step:
            return [tables[name]]
        targets = {column.get("table") for column in tables[name].columns.values()}
        return [tables[target] for target in targets if target in tables]

    def _settle_column(self, step: StepData, table: Table, place: Place) -> None:
        """Where a number could be looked up in two columns, the step must show which."""
        first = next(iter(table.columns))
        is_by_name = getattr(self._calculator.inputs.get(step["by"]), "type", "") == "choice"
        if "across" in step and table.bands(first):
            step["column"] = first
        elif not is_by_name:
            try:
                column = table.key_column(identifier(step["by"]))
            except AmbiguousError as error:
                fix = " or ".join(f"'column: {each}'" for each in error.spellings)
                self._problems.add(place, str(error), f"Add {fix} to the step.")
            else:
                if table.bands(column):
                    step["column"] = column

    def _solve(self, solve: SolveData, place: Place) -> None:
        self._formula(solve["until"], place)
        unknown = self._calculator.inputs.get(solve["for"])
        if unknown is None:
            cause = f"'{solve['for']}' is not an input"
            self._problems.unknown(place, cause, solve["for"], self._calculator.inputs)
        elif not (unknown.optional or unknown.mode):
            cause = f"'{unknown.name}' is never empty, so it is never solved for"
            self._problems.add(place, cause, "Give it 'optional: yes'.")
        elif not 0 < unknown.count_in(unknown.range) <= rule_limits.SOLVE_TRIES:
            fix = f"Give it a min and a max at most {rule_limits.SOLVE_TRIES:,} steps apart."
            self._problems.add(place, f"'{unknown.name}' has too many values to try", fix)

    def _formula(self, text: str, place: Place) -> list[Table]:
        """Check a formula. If it is just a row, give the tables that the row may be from."""
        try:
            formula = self._scope.formula(text)
        except AmbiguousError as error:
            self._problems.add(place, f"in '{text[:80]}', {error}", "Write the one that you mean.")
            return []
        except RuleError as error:
            fix = "Write a formula such as 2 x (strength + 1) or weapon.damage + 1d6."
            self._problems.add(place, f"in '{text[:80]}', {error}", fix)
            return []
        for node in formula.nodes():
            sides = {part.kind: part.value for part in node.parts if node.kind in ("=", "!=")}
            if "name" in sides and isinstance(compared := sides.get("constant"), str) and compared:
                self._check_option(str(sides["name"]), compared, place)
            if node.asks_of_several:
                self._check_several(node, place)
        self._check_unit(formula, place)
        return [table for name in sorted(formula.names) for table in self._name(name, place)]

    def _check_unit(self, formula: Formula, place: Place) -> None:
        """The ton of `cargo + 1 ton` would multiply the cargo's pounds too."""
        governed = formula.tree
        while governed.kind in TESTS:
            governed = governed.parts[-1]
        called = {name for p in formula.pieces if p.kind == "call" for name in names_in(p.node)}
        for name in sorted({*names_in(governed)} - called) if formula.ends_in_amount else ():
            if self._is_measure(name):
                cause = f"in '{formula.text[:80]}', the unit would multiply '{name}' too"
                self._problems.add(place, cause, "Give the amount with its unit a step of its own.")

    def _is_measure(self, name: str) -> bool:
        """Whether it is an input or a column in one of the game's units."""
        owner, _dot, column = name.rpartition(".")
        specs = [table.columns.get(column) for table in self._known.get(owner, ())]
        spec = next(filter(None, [*specs, self._calculator.data["inputs"].get(name)]), None)
        return bool(spec and split_unit(f"1 {spec.get('unit', '')}", self._game.units)[0] == "1")

    def _check_several(self, node: Node, place: Place) -> None:
        """A roll is typed as its total, unless it is a list."""
        (asked,) = node.parts
        inputs = (self._calculator.inputs.get(name.partition(".")[0]) for name in names_in(asked))
        is_listed = any(spec and spec.is_list and spec.type != "roll" for spec in inputs)
        if node.kind == "count" and asked.kind in ("and", "or", "chain") and not is_listed:
            fix = "Take one count from another, as in count(roll >= 4) - count(roll > 5)."
            self._problems.add(place, "count() takes only one comparison", fix)
        if asked.kind in COMPARISONS and asked.parts[1].kind == "constant":
            asked = asked.parts[0]
        spec = self._calculator.inputs.get(str(asked.value)) if asked.kind == "name" else None
        is_step = any(step["let"] == asked.value for step in self._calculator.data["steps"])
        if spec and spec.type == "roll" and not (spec.is_list or is_step):
            cause = f"'{spec.name}' is typed as a total, but {node.kind}() needs each die"
            self._problems.add(place, cause, "Give that input 'list: yes'.")

    def _check_option(self, name: str, text: str, place: Place) -> None:
        """A test against text that the name can never hold would quietly always fail."""
        if "." in name:
            owner, _dot, column = name.rpartition(".")
            rows = [row.name for table in self._name(name, place) for row in table]
            owners = (row for table in self._known.get(owner, ()) for row in table)
            cells = rows or [text for row in owners for text in row.texts(column)]
        else:
            cells = self._texts_of(name)
        self._problems.misspelt(place, f"'{name}' is never \"{text}\"", text, cells)
        spec = self._calculator.inputs.get(name)
        options = [row.name for table in self._known.get(name, ()) for row in table]
        options = options or list(spec.options.values() if spec else ())
        is_id = spec is not None and spec.type == "choice" and text in spec.options
        is_id = is_id or any(table.find(text) for table in self._known.get(name, ()))
        if (
            options
            and not is_id
            and not any(is_same_name(text, option) for option in (*options, "nothing"))
        ):
            self._problems.unknown(place, f"'{name}' is never \"{text}\"", text, options)

    def _texts_of(self, name: str) -> list[str]:
        """All that a step can be, if it only chooses among texts: `if(hit, "Hit", "Miss")`."""
        steps = (step for step in self._calculator.data["steps"] if step["let"] == name)
        with suppress(RuleError):
            ends = [self._scope.formula(step.get("formula", "0")).tree for step in steps]
            for node in ends:
                ends += node.parts[1:] if node.kind == "if" else ()
            ends = [node for node in ends if node.kind != "if"]
            if (
                all(node.kind == "constant" for node in ends)
                and name not in self._calculator.inputs
            ):
                return [str(node.value) for node in ends]
        return []

    def _name(self, name: str, place: Place) -> list[Table]:
        first, *columns = name.split(".")
        self._mentioned.add(first)
        tables = self._known.get(first)
        only_row = None
        if tables is None and first in self._scope.tables and columns:
            tables = [self._scope.tables[first]]
            row_name, *columns = columns
            if (only_row := tables[0].find(row_name)) is None:
                cause = f"'{first}' has no row '{row_name}'"
                known = (row_id.replace("-", "_") for row_id in tables[0].rows)
                self._problems.unknown(place, cause, row_name, known)
                return []
        if tables is None:
            cause = f"'{first}' is not an input or an earlier step"
            self._problems.unknown(place, cause, first, self._known)
            return []
        for column in columns:
            if not tables or not all(column in table.columns for table in tables):
                known = (key for table in tables for key in table.columns)
                self._problems.unknown(place, f"'{name}': there is no '{column}'", column, known)
                return []
            cells = [row[column] for t in tables for row in ([only_row] if only_row else t)]
            needs = {n for cell in cells if isinstance(cell, Formula) for n in cell.names}
            for need in sorted(needs - self._known.keys()):
                fix = f"Add an input or an earlier step named '{need}'."
                self._problems.add(place, f"the formulas in '{name}' need '{need}'", fix)
            targets = (table.columns[column].get("table") for table in tables)
            tables, only_row = [self._game.table(target) for target in targets if target], None
        return tables
