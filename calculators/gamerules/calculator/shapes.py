"""A game's checked calculators as the build hands them over, and the answers that they give."""

from typing import NotRequired, TypedDict

from gamerules.dice import Rollable
from gamerules.tables.shapes import BookData


class _Typed(TypedDict):
    label: str
    type: str


class InputData(_Typed, total=False):
    """`key` is how its YAML spells the input's name."""

    key: str
    aliases: list[str]
    table: list[str]
    choices: list[str]
    optional: bool
    more: bool
    default: str
    min: str
    max: str
    step: str
    unit: str
    help: str
    having: str
    offer: str
    dice: str
    mode: str
    only_for: str
    mine: str
    common: str
    list: bool
    role: str
    units: dict[str, str]
    opposites: list[str]
    sum_of: list[str]
    decides: list[str]


class StepData(TypedDict):
    let: str
    say: str
    formula: NotRequired[str]
    look_up: NotRequired[str]
    by: NotRequired[str]
    column: NotRequired[str]
    nearest: NotRequired[str]
    across: NotRequired[str]
    when: NotRequired[str]
    row: NotRequired[str]
    basis: NotRequired[str]


class ResultData(TypedDict):
    key: str
    label: str
    chance: bool
    aliases: list[str]
    formula: NotRequired[str]
    unit: NotRequired[str]


SolveData = TypedDict("SolveData", {"for": str, "until": str})


class ExampleData(TypedDict):
    given: dict[str, str]
    expect: dict[str, str]


class CalculatorData(TypedDict):
    title: str
    description: str
    aliases: list[str]
    inputs: dict[str, InputData]
    steps: list[StepData]
    results: dict[str, ResultData]
    examples: list[ExampleData]
    solve: NotRequired[SolveData]
    python: NotRequired[str]


class PlayData(TypedDict, total=False):
    """`SheetRules` and `FightRules` as JSON. Only the engines, a layer above, look inside."""

    sheet: object
    fight: object


_Suggested = TypedDict("_Suggested", {"try": list[str]})


class GameData(BookData, _Suggested):
    short_name: str
    extends: NotRequired[str]
    summary: str
    credit: str
    order: dict[str, list[str]]
    #: `characters` and `fight`, as far as it has them.
    tools: list[str]
    play: PlayData
    calculators: dict[str, CalculatorData]
    declared_calculators: list[str]


#: The keys that lead to one part of a `GameData`.
Trail = tuple[str | int, ...]


class Shown(TypedDict):
    name: str
    label: str
    text: str
    unit: str | None


class Step(TypedDict):
    """A line of the working. `row` is the `table/row` that it links to."""

    text: str
    value: str
    basis: str
    row: str | None


class Bar(TypedDict):
    label: str
    chance: float
    text: str


class Measures(TypedDict):
    """Of a number that dice decide. An end that explodes is given as the span."""

    mean: str
    lowest: str
    highest: str
    span: str


class Chart(TypedDict):
    title: str
    bars: list[Bar]
    measures: NotRequired[Measures]


class Answer(TypedDict, total=False):
    """Either `errors`, by input name, or the rest. `rolls` come with both."""

    errors: dict[str, str]
    results: dict[str, float | str | bool | None]
    shown: list[Shown]
    steps: list[Step]
    charts: list[Chart]
    rolls: dict[str, Rollable]


PAGE_TYPES = (Answer,)
