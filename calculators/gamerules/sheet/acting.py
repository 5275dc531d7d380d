"""A roll or an action as it stands: its choices, its dice, its calculators and its outcome."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from gamerules import InputError, Row, RuleError, Working, limits
from gamerules.calculator.calculator import errors_of
from gamerules.calculator.shapes import ResultData
from gamerules.dice.rolling import Random
from gamerules.formula import Values, describe
from gamerules.language import _, labelled
from gamerules.numbers import percent
from gamerules.sheet.changes import Change, changes_for
from gamerules.sheet.rules import Job, Rule
from gamerules.sheet.scope import NotRolledError, Scope, Worked
from gamerules.sheet.values import work_out
from gamerules.view.asks import Answers, Stored, find, read_answer
from gamerules.view.throws import SEEDS, has_other_dice, marks_of, throw, with_seed

#: The steps that hold a job's own calculator, and its odds.
RESULT, FORECAST = "calculated", "forecast"


def _take_step(scope: Scope, name: str, rule: Rule) -> Worked:
    """One that waits for dice, or fails, holds up all that read it."""
    try:
        worked, work = work_out(scope, name, rule), Working()
        if not rule.show or worked.value is None:
            return worked
        own = worked.value if isinstance(worked.value, Row) else None
        work.step(scope.words(rule.label), worked.value, scope.row(rule.row) or own)
        return worked._replace(lines=work.steps)
    except NotRolledError:
        return Worked(is_waiting=True)
    except (InputError, RuleError) as error:
        return Worked(fault=error, is_waiting=True)


class Stage(NamedTuple):
    """A job, and whose it is. `habits` stand for whatever a draft leaves out."""

    job: Job
    outer: Scope
    known: Values
    habits: Mapping[str, Stored] = {}

    def scope(self, draft: Answers) -> Scope:
        game, answers = self.outer.game, {**self.habits, **draft}
        return Scope(game, _take_step, self.job.steps, answers, self.outer, self.known)

    def scene(self, draft: Answers) -> "Scene":
        """A total does not outlive the dice that it was thrown on."""
        scene = next((s for s in _recent if s.draft == draft and s.stage == self), None)
        if not scene:
            _recent.appendleft(scene := Scene(self, draft))
        void = {ask.path for ask in scene.entered if has_other_dice(ask, draft)}
        return self.scene({p: v for p, v in draft.items() if p not in void}) if void else scene


class Scene:
    """A stage, with the `draft` of what has been entered. With an `outcome`, it can be applied."""

    def __init__(self, stage: Stage, draft: Answers) -> None:
        self.stage, self.draft, self.job, self.scope = stage, draft, stage.job, stage.scope(draft)
        self.steps = {name: self.scope.worked(name) for name in self.job.steps if name != FORECAST}
        self.asks = {ask.path: ask for worked in self.steps.values() for ask in worked.asks}
        self.dice = [ask for ask in self.asks.values() if ask.dice]
        self.awaited = [ask for ask in self.dice if ask.value == ""]
        self.entered = [ask for ask in self.dice if ask.path in draft]
        self.brief = ", ".join(worked.brief for worked in self.steps.values() if worked.brief)
        self.errors = " ".join(ask.error for ask in self.asks.values() if ask.error)
        self.obstacle = self.preview = self.outcome = ""
        self.fault: InputError | RuleError | None = None
        self.changes: dict[str, list[Change]] = {}
        try:
            with suppress(NotRolledError):
                self._decide()
        except (InputError, RuleError) as error:
            self.fault, (self.obstacle,) = error, errors_of(error).values()

    def _decide(self) -> None:
        if barred := next(self.holding(self.job.unless), ""):
            raise InputError("", barred)
        if fault := next((worked.fault for worked in self.steps.values() if worked.fault), None):
            raise fault
        if not (self.awaited or self.errors):
            results = (self.scope[RESULT] if RESULT in self.steps else None) or {}
            names = [name for name in self._declared(RESULT) if name not in self.steps]
            scope = self.scope.inner({name: results.get(name) for name in names})
            self.changes = {w: changes_for(w, self.job.then, scope) for w in ("attacker", "target")}
            headlines = " · ".join(self._headlines(results)) if results else self.brief
            self.preview = next(scope.messages(self.job.say), "") or headlines
            self.outcome = self.preview or _("Done")

    def _declared(self, step: str) -> Mapping[str, ResultData]:
        """The results of a step's calculator."""
        rule = self.job.steps.get(step)
        return self.scope.game.calculators[rule.call].data["results"] if rule else {}

    def _headlines(self, results: Values) -> Iterator[str]:
        """Once the dice are in, a chance is a yes or a no."""
        for name, declared in self._declared(RESULT).items():
            value, is_chance = results.get(name), declared["chance"]
            if value is not None and (not is_chance or value in (0, 1)):
                yield labelled(declared["label"], describe(bool(value) if is_chance else value))

    def forecast(self) -> Iterator[str]:
        """The chances, until a die is in. A YAML calculator gives its own."""
        calculators = (name for name, rule in self.job.steps.items() if rule.kind == "calculator")
        step = FORECAST if FORECAST in self.job.steps else next(calculators, "")
        if step and self.dice and self.awaited == self.dice:
            results = self.scope.worked(step).value or {}
            for name, declared in self._declared(step).items():
                if declared["chance"] and results.get(name) is not None:
                    yield labelled(declared["label"], percent(results[name]))

    def holding(self, messages: Mapping[str, str]) -> Iterator[str]:
        """Each message whose condition is known to hold, with the dice that are in."""
        for message, condition in messages.items():
            with suppress(NotRolledError):
                if self.scope.holds(condition):
                    yield self.scope.words(message)

    def ready(self) -> "Scene":
        """Itself, if it can be applied. If not, raises `InputError` with the reason."""
        if not self.outcome:
            raise InputError("", self.obstacle or self.errors or _("Enter or roll the dice first."))
        return self

    def drafted(self, path: str, typed: str, seed: int | None = None) -> "Scene":
        """What cannot be read is kept as typed, and never leaves an older answer standing."""
        ask = find(self.asks, path)
        try:
            answer = read_answer(self.scope.game, ask, typed)
        except InputError:
            answer = typed[: limits.TEXT_LENGTH]
        draft = {**self.draft, path: answer}
        for each in (*self.entered, ask):
            draft |= marks_of(each)
        entered = {key: v for key, v in draft.items() if v is not None}
        return self.stage.scene(with_seed(entered, path, seed))

    def rolled(self, random: Random, path: str = "") -> "Scene":
        """With one roll made again or, given no path, all that are awaited."""
        if path:
            seed = random(SEEDS)
            typed, _pools = throw(self.scope.game, find(self.asks, path), seed)
            return self.drafted(path, typed, seed)
        # One at a time, since a roll can decide which dice come next.
        return self.rolled(random, self.awaited[0].path).rolled(random) if self.awaited else self

    @property
    def result(self) -> str:
        return f"{self.outcome} {self.brief}"

    def report(self) -> str:
        """What happened, for the log."""
        name, action = self.scope["attacker"], self.scope.words(self.job.title)
        fields = {"name": name, "action": action, "outcome": self.outcome}
        if self.brief and self.brief != self.outcome:
            return _("{name}, {action}: {outcome} ({rolls}).", **fields, rolls=self.brief)
        return _("{name}, {action}: {outcome}.", **fields)


# An action starts from the scene that was last drawn, and ends on the one that is drawn next.
_recent: deque[Scene] = deque(maxlen=4)
