"""What play/sheet.yaml and play/fight.yaml may hold."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field, GetJsonSchemaHandler, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from rulesite.model.schema.rules import Default, Strict, Text, Texts, YesNo

ValueType = Literal["number", "text", "notes", "dice", "yes-no"]


class Short(Strict):
    """Can be written as one of its settings alone."""

    shorthand: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        is_type = "type" in cls.model_fields and value in get_args(ValueType)
        return {"type" if is_type else cls.shorthand: value} if value else {}

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        schema = handler(core)
        handler.resolve_ref_schema(schema)["type"] = [
            "object",
            "string",
            "number",
            "boolean",
            "null",
        ]
        return schema


class Value(Short):
    """A field that the player fills in, or a value that is worked out."""

    shorthand = "formula"

    label: Text | None = None
    type: ValueType = "number"
    when: Text | None = None
    """While this is false, it is not asked for and has no value."""
    default: Default | None = None
    """A formula, for a number. An optional number follows it until it is typed over."""
    optional: YesNo | None = None
    min: Text | None = None
    max: Text | None = None
    step: Text | None = None
    roll: Text | None = None
    """Dice that give it a Roll button."""
    table: Texts = []
    """The tables to pick a row from. Under `derived`, the list of their rows."""
    having: Texts = []
    """Only rows with something in one of these columns."""
    without: Text | None = None
    """Only rows with nothing in this column."""
    only: Text | None = None
    """Only the rows or members for which this holds."""
    choices: Texts = []
    none: Text | None = None
    """What picking nothing is called. For entries, what one of them is called."""
    list: YesNo | None = None
    """Several rows or choices. With `each`, entries that the player adds."""
    for_each: Text | None = None
    """A table. The character has a level for each of its rows."""
    each: dict[str, "Value"] = {}
    """The fields and derived values of each row or entry."""
    presets: dict[str, dict[str, Text]] = {}
    """Entries that can be added ready made."""
    gives: dict[str, Text] = {}
    """What it adds to other numbers: their name, with any {value} filled in, and a formula."""
    faults: dict[str, Text] = {}
    """Messages, each with the condition under which a row or an entry is not legal."""
    formula: Text | None = None
    words: Text | None = None
    """Text, with each {formula} worked out."""
    with_: dict[str, Text] = Field(default={}, alias="with")
    """More names for its formula, calculator or function."""
    look_up: Text | None = None
    by: Text | None = None
    column: Text | None = None
    nearest: Literal["below", "above"] | None = None
    calculator: Text | None = None
    """Its results are NAME.result. On a sheet, the inputs that `with` leaves out are as usual."""
    sum: Text | None = None
    mean: Text | None = None
    highest: Text | None = None
    over: Texts = []
    """The lists that a total is taken over, or that a step chooses from."""
    note: Text | None = None
    """Shown beside it, with each {formula} worked out."""
    section: Text | None = None
    """Begins a part of the form. In an action, the row of buttons that it stands in."""
    show: YesNo | None = None
    """Whether the finished sheet lists it."""
    mine: YesNo = True
    """If it is one of the game's numbers, tables and calculators take it from the sheet."""
    quick: YesNo | None = None
    """Comes first on a foe's form."""
    was: Texts = []
    """Its earlier names, so that saved characters keep its value."""


class Step(Value):
    """One value of a roll or an action."""

    add: dict[str, Text] = {}
    """What is added to the roll: each line's words, and its formula."""
    as_: Text | None = Field(default=None, alias="as")
    """The kind of roll, for conditions' `counts_on`. With it, their modifiers are added."""
    whose: Literal["attacker", "target"] | None = None
    ask: Texts | None = None
    """The calculator's inputs to ask for. By default, all that are not filled in."""
    python: Text | None = None
    """`module.function` under calculators/, called with the game and with `with`."""
    prefer: Text | None = None
    """The option for which this is highest is chosen at first."""
    only_for: Text | None = None
    """`row.column`: asked only if that row has something in the column."""
    keep: YesNo | None = None
    """A fighter makes the same choice next time."""
    more: YesNo | None = None
    say: Text | None = None
    """Its line in the working."""
    row: Text | None = None
    """A formula that gives the row that its line links to."""


class Effect(Short):
    shorthand = "by"

    by: Text | None = None
    to: Text | None = None
    when: Text = ""


class Forecast(Strict):
    """A calculator that gives the odds. It gets the action's `with` too, less what awaits dice."""

    calculator: Text
    with_: dict[str, Text] = Field(default={}, alias="with")
    when: Text | None = None


class Job(Strict):
    label: Text | None = None
    title: Text | None = None
    """What the log calls it, with each {formula} worked out."""
    like: Text | None = None
    """An earlier one, which supplies whatever this leaves out, and its steps."""
    when: Text = ""
    steps: dict[str, Step] = {}
    calculator: Text | None = None
    with_: dict[str, Text] = Field(default={}, alias="with")
    ask: Texts | None = None
    calculate_when: Text | None = None
    """While this is false, the calculator is not run, and its results are empty."""
    keep: Texts = []
    """The calculator's inputs that a fighter keeps from one action to the next."""
    forecast: Forecast | None = None
    unless: dict[str, Text] = {}
    """Messages, each with the condition under which it cannot be done."""
    say: dict[str, Text] = {}
    """The outcome in words: the first whose condition holds."""
    remarks: dict[str, Text] = {}
    """Notes for the referee, each with the condition under which it shows."""
    then: dict[str, Effect] = {}
    """What it changes, such as `target.health: -damage`."""


class Roll(Job):
    for_each: Texts = []
    """The fields whose rows, entries or numbers each get a button."""
    note: Text | None = None
    due_when: Text = ""
    """While this holds, a fight waits for the roll."""


class Action(Job):
    goes_on_when: Text = ""
    """The same dice may go on to another target."""
    ends_turn_when: Text = ""


class Track(Short):
    shorthand = "max"

    label: Text | None = None
    max: Text
    step: Text = "1"
    kind: Literal["health", "boxes", "points"] = "health"
    """Health goes down from its max, and below 0. Boxes fill up to it. Points are spent."""
    overflow: Text = ""
    """The track that takes whatever this one cannot."""
    when_lost: dict[str, Effect] = {}
    when_regained: dict[str, Effect] = {}
    was: Texts = []
    """Its earlier names, under which characters were saved."""


class Condition(Short):
    shorthand = "modifier"

    label: Text | None = None
    table: Text | None = None
    """Each of its rows is a condition, with the modifier in its `modifier` column."""
    modifier: Text | None = None
    counts_on: Texts = []
    """The kinds of roll that its modifier is added to. By default, all."""
    when: Text | None = None
    """It comes and goes by itself, as this holds."""
    while_: Text | None = Field(default=None, alias="while")
    """It ends once this is false."""
    number: YesNo = False
    lasts: Literal["round", "fight", "always"] = "always"
    show: Literal["always", "folded", "never"] = "always"
    row: Text | None = None
    was: Texts = []
    """Its earlier names, under which characters were saved."""


class Budget(Strict):
    spent: Text
    of: Text
    when: Text = ""


class Source(Strict):
    """A column fills the field of the same name."""

    only: Text = ""
    with_: dict[str, Text] = Field(default={}, alias="with")
    """Other fields, each with a formula such as `row.hit_points`."""


def _named(value: object) -> object:
    """A table's name alone stands for that table with no settings."""
    if isinstance(value, dict):
        return {table: source or {} for table, source in value.items()}
    tables = value if isinstance(value, list) else [value]
    return {table: {} for table in tables} if all(isinstance(t, str) for t in tables) else value


def _table_of(value: object) -> object:
    return {value: {"table": value}} if isinstance(value, str) else value


Sources = Annotated[
    dict[str, Source], BeforeValidator(_named, dict[str, Source | None] | list[str] | str)
]


class SheetFile(Strict):
    """rules_data/GAME/play/sheet.yaml"""

    fields: dict[str, Value]
    derived: dict[str, Value] = {}
    hidden: dict[str, Value] = {}
    """Derived values that the sheet does not list."""
    budgets: dict[str, Budget] = {}
    faults: dict[str, Text] = {}
    """Messages, each with the condition under which a character is not legal."""
    tracks: dict[str, Track] = {}
    conditions: Annotated[
        dict[str, Condition], BeforeValidator(_table_of, dict[str, Condition] | str)
    ] = {}
    rolls: dict[str, Roll] = {}
    modifiers: Texts = ["-3", "-2", "-1", "+1", "+2", "+3"]
    """Those that can be tapped before a roll."""
    summary: Texts = []
    """What the list says under a name, with each {formula} worked out."""
    samples: Sources = {}
    """Tables whose rows are ready-made characters."""
    older_saves: Text = ""
    """The module that reads what Rulesite 0.1.0 saved for this game."""


class Initiative(Short):
    shorthand = "roll"

    roll: Text
    add: Text | None = None
    ties: Text = ""
    """`reroll`, or a formula whose higher value goes first."""
    by_side: YesNo = False
    """Each side rolls once, as the quickest of those who stand."""
    every_round: YesNo = False
    """It is rolled anew for each round."""
    lowest_first: YesNo = False


class FightFile(Strict):
    """rules_data/GAME/play/fight.yaml"""

    initiative: Initiative | None = None
    """With none, the referee says who acts."""
    round: Text = ""
    """What the game calls a round."""
    actions: dict[str, Action] = {}
    down_when: Text = ""
    """Such a fighter takes no turns."""
    gone_when: Text = ""
    """Such a fighter is no target either."""
    each_round: dict[str, Effect] = {}
    after_turn: dict[str, Effect] = {}
    rest: Text = ""
    """The sheet's roll that everyone makes when time passes."""
    options: dict[str, Text] = {}
    """House rules that a fight may switch on: each one's name, and its label."""
    foes: Sources = {}
    """Tables whose rows can join a fight."""
