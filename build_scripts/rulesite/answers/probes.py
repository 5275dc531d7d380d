"""Asks a calculator its worked examples and a spread of questions, and finds what is wrong."""

import itertools
import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from gamerules import Calculator, InputError, RuleError
from gamerules.calculator.inputs import Input
from gamerules.calculator.shapes import Answer
from gamerules.names import signed_slug
from gamerules.numbers import Range, read_number
from rulesite.answers.grids import has_odds, inputs_of, mode_defaults
from rulesite.problems import suggest

_MIXES = 200
_MIXES_WITH_ODDS = 15
_CORNERS = 12
_MOST_NUMBERS = 120
_MOST_NUMBERS_WITH_ODDS = 15
# Past those, a long range is tried at this many even steps.
_SAMPLES = 20
_OBJECT = re.compile(r"<(?:[\w.<>]+ object|function|built-in \w+|bound method|class)\b[^<>]*>")


class Fault(NamedTuple):
    cause: str
    fix: str
    at: tuple[str | int, ...] = ()
    """Where in the declaration."""
    source: tuple[str, int] | None = None
    """Or where in the site's Python."""


def faults_of(calculator: Calculator) -> list[Fault]:
    return _example_faults(calculator) or _default_faults(calculator) or _range_faults(calculator)


def _matches(expected: str, result: object, shown: str | None) -> bool:
    if isinstance(result, int | float) and not isinstance(result, bool):
        try:
            return abs(float(read_number(expected)) - result) < 1e-9 or expected == shown
        except RuleError:
            return expected == shown
    return expected == result or signed_slug(expected) == signed_slug(shown or "")


def _example_faults(calculator: Calculator) -> list[Fault]:
    faults = []
    for index, example in enumerate(calculator.data["examples"]):
        answer = calculator.answer(example["given"])
        errors = answer.get("errors", {}).items()
        found = [(f"{name}: {why}" if name else why, "Mend 'given'.") for name, why in errors]
        shown = {result["name"]: result["text"] for result in answer.get("shown", ())}
        for name, expected in () if found else example["expect"].items():
            if name not in answer["results"]:
                found.append((f"'{name}' is not a result", suggest(name, answer["results"])))
            elif not _matches(expected, answer["results"][name], shown.get(name)):
                cause = f"this example expects {name} {expected}, but gets {shown.get(name)}"
                found.append((cause, "Mend the example, or the rule that it tests."))
        faults += [Fault(cause, fix, ("examples", index)) for cause, fix in found]
    return faults


def _default_faults(calculator: Calculator) -> list[Fault]:
    usual = calculator.answer({})
    if usual.get("shown") == [] and "python" in calculator.data:
        fix = f"Return a dict with the keys: {', '.join(calculator.data['results'])}."
        return [Fault("the function gives no result", fix, ("python",))]
    fix = "Mend the steps, or give the inputs other defaults."
    if not (messages := usual.get("errors", {}).values()):
        return []
    at = _failing_part(calculator, {}) or ("inputs",)
    return [Fault(f"with the default inputs: {message}", fix, at) for message in messages]


def _failing_part(calculator: Calculator, typed: dict[str, str]) -> tuple[str | int, ...]:
    """The step or the result that has no answer. Python of the author's has neither."""
    try:
        if "python" not in calculator.data:
            calculator.run(**{name: calculator.inputs[name].read(typed[name]) for name in typed})
    except (InputError, RuleError) as error:
        return getattr(error, "at", ())
    return ()


def _range_faults(calculator: Calculator) -> list[Fault]:
    """The first question that each input spoils. An input's own refusal is no fault."""
    faults: dict[tuple[str | int, ...], Fault] = {}
    for fixed, varied in _questions(calculator):
        if faults and len(varied) > 1:
            continue
        if fault := _fault_in(calculator.answer(fixed | varied), varied):
            fault = fault._replace(at=_failing_part(calculator, fixed | varied) or fault.at)
            if not varied:
                return [fault]
            faults.setdefault(fault.at, fault)
    return list(faults.values())


def _fault_in(answer: Answer, asked: dict[str, str]) -> Fault | None:
    question = " ".join(f"{name}={text}" for name, text in asked.items()) or "the default inputs"
    if message := answer.get("errors", {}).get(""):
        fix = "Mend the rule or its table, or narrow what the input accepts."
        at = ("inputs", *asked) if len(asked) == 1 else ("inputs",)
        return Fault(f"with {question}: {message}", fix, at)
    if found := _OBJECT.search(str(answer)):
        cause = f"with {question}, the answer shows a Python object: {found[0]}"
        return Fault(cause, "Give a number, a text or a row.", ("results",))
    return None


def _questions(calculator: Calculator) -> Iterator[tuple[dict[str, str], dict[str, str]]]:
    """Each input through its range, then mixes of a few. The same at every run."""
    chance = random.Random(0)
    modes: list[str | None] = [*calculator.modes]
    for mode in modes or [None]:
        fixed = mode_defaults(calculator, mode)
        is_dear = has_odds(calculator, mode)
        most = _MOST_NUMBERS_WITH_ODDS if is_dear else _MOST_NUMBERS
        values = {spec.name: _values(spec, most) for spec in inputs_of(calculator, mode)}
        yield fixed, {}
        for name, roll in calculator.answer(fixed).get("rolls", {}).items():
            if name in values:
                ends = (roll["totals"][0], roll["totals"][-1])
                values[name] += (", ".join([str(end)] * roll.get("count", 1)) for end in ends)
        for name, texts in values.items():
            owner = _owner(calculator, calculator.inputs[name])
            yield from ((fixed | owner, {name: text}) for text in texts)
        for corner in _corners(inputs_of(calculator, mode), chance):
            yield fixed, corner
        for _ in range((_MIXES_WITH_ODDS if is_dear else _MIXES) if len(values) > 1 else 0):
            names = chance.sample(list(values), chance.randint(2, min(4, len(values))))
            yield fixed, {name: chance.choice(values[name]) for name in names}


def _corners(inputs: list[Input], chance: random.Random) -> list[dict[str, str]]:
    """Mixes of the numbers' bounds, which is where a total runs off its table."""
    ends = {
        spec.name: [spec.spell(end) for end in spec.range]
        for spec in inputs
        if None not in spec.range and not spec.only_for
    }
    picks = [[0] * len(ends), [1] * len(ends)]
    picks += ([chance.randrange(2) for _ in ends] for _ in range(_CORNERS))
    unique = dict.fromkeys(map(tuple, picks))
    return [
        {name: ends[name][end] for name, end in zip(ends, pick, strict=True)} for pick in unique
    ]


def _owner(calculator: Calculator, spec: Input) -> dict[str, str]:
    """A row that an `only_for` input applies to."""
    if not spec.only_for:
        return {}
    owner = calculator.inputs[spec.only_for.partition(".")[0]]
    return next(({owner.name: key} for key, row in owner.rows.items() if spec.applies_to(row)), {})


def _values(spec: Input, most: int) -> list[str]:
    blank = [""] if spec.optional else []
    if spec.type == "yes-no":
        return ["no", "yes"]
    if spec.options:
        return [*spec.options, *blank]
    low, high = spec.range
    if low is None or high is None:
        # With no bounds, an input promises nothing but its own.
        return [*(spec.spell(end) for end in spec.range if end is not None), spec.default]
    count = spec.count_in(spec.range)
    numbers = list(itertools.islice(spec.values_in(spec.range), most))
    for part in range(1, _SAMPLES + 1) if count > most else ():
        start = low + (high - low) * part // _SAMPLES
        numbers += itertools.islice(spec.values_in(Range(start, high)), 1)
    return list(dict.fromkeys([*map(spec.spell, [*numbers, high]), *blank]))
