"""What game.yaml, a table and a calculator may hold. Editors show these docstrings."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from rulesite import limits
from rulesite.model.kinds import ColumnType

_SCALAR = {"type": ["string", "number", "boolean"]}
_SCALARS = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}, {"type": "null"}]}

# An editor's YAML reader sees numbers and booleans where ours sees text.
Text = Annotated[str, WithJsonSchema(_SCALAR)]
Texts = Annotated[
    list[str],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    WithJsonSchema(_SCALARS),
]
Default = Annotated[
    str,
    BeforeValidator(lambda it: "; ".join(map(str, it)) if isinstance(it, list) else it),
    WithJsonSchema(_SCALARS),
]
YesNo = Annotated[bool, WithJsonSchema({"enum": [True, False, "yes", "no"]})]
Rows = Annotated[
    list[object],
    WithJsonSchema(
        {"type": "array", "items": {"type": "object", "additionalProperties": _SCALARS}}
    ),
]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, value: object) -> object:
        """`key:` with nothing after it means that the key is left out."""
        if not isinstance(value, dict):
            return value
        keys = {field.alias or name for name, field in cls.model_fields.items()} - {"say"}
        return {key: item for key, item in value.items() if item != "" or key not in keys}


class Labelled(Strict):
    """Can be written as its label alone."""

    shorthand_types: ClassVar[tuple[str, ...]] = ()

    label: Text | None = None
    """What readers see. By default it is made from the key."""

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return {"type" if value in cls.shorthand_types else "label": value}

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        schema = handler.resolve_ref_schema(handler(core))
        schema["type"] = ["object", "string", "null"]
        return schema


class Quantity(Labelled):
    min: Text | None = None
    max: Text | None = None
    step: Text | None = None
    """1 unless given. `any` allows every fraction."""
    aliases: Texts = []
    """Other spellings, for formulas and search."""


class GameNumber(Quantity):
    ask: YesNo = False
    """Tables offer a field for it, and show their formulas worked out. Needs min and max."""


class Order(Strict):
    """What comes first in menus, by file name. The rest follows alphabetically."""

    pages: Texts = []
    tables: Texts = []
    calculators: Texts = []


class LookKeys(Strict):
    """How the game's pages look under the theme `rulesite`. Files are beside game.yaml."""

    color: Text | None = None
    """A CSS name, or "#8a1c1c" in quotes. It is darkened or lightened until it is legible."""
    logo: Text | None = None
    heading_font: Text | None = None
    """A font file, or: serif, old-style, slab, geometric, condensed, rounded, mono."""
    app_name: Text | None = None
    """The name of the installed app."""
    app_icon: Text | None = None
    """The icon of the installed app. By default it is the logo."""


class GameFile(Strict):
    """rules_data/GAME/game.yaml"""

    format: Annotated[int, Field(ge=1)] = 1
    """The version of this file layout."""
    name: Text
    extends: Text | None = None
    """The id of the game that this one lays house rules over."""
    short_name: Text | None = None
    summary: Text = ""
    credit: Text = ""
    """Shown at the foot of each of the game's pages."""
    try_: Texts = Field(default=[], alias="try")
    """Searches that the home page suggests."""
    bases: dict[str, Text] = {}
    """Sources other than the book, each with a line that explains it."""
    units: dict[str, Text] = {}
    """Units that may end a number or a formula, each with its size."""
    numbers: dict[str, GameNumber] = {}
    """The names that formulas in tables may use."""
    order: Order = Field(default_factory=Order)
    look: LookKeys | None = None


class Column(Labelled):
    shorthand_types = get_args(ColumnType)

    type: ColumnType = "text"
    show: Literal["key", "column", "note", "remark", "never"] = "column"
    """A `key` figure stands beside the name. A `note` and an unlabelled `remark` go under it."""
    list: YesNo = False
    """A cell may hold several entries."""
    best: YesNo = False
    """The listed formulas are alternatives, and a player uses the highest."""
    table: Text | None = None
    """For `type: row`, the table that cells name a row of."""
    words: Texts = []
    """Text that may stand in a typed column, such as `special`."""
    bands: YesNo = True
    """For `type: range`, report gaps and overlaps between rows."""
    aliases: Texts | None = None
    """Other words that ask for this column in search."""
    facet: YesNo | None = None
    """Whether readers can narrow the table by this column. By default, its values decide."""
    unit: Text | None = None
    basis: Text | None = None


class Grid(Strict):
    formula: Text
    down: Text
    across: Text
    range: Text


class TableFile(Strict):
    """rules_data/GAME/TABLE.yaml"""

    title: Text | None = None
    description: Text = ""
    aliases: Texts = []
    basis: Text = "book"
    quotes_figures: YesNo = False
    """Text in this table may quote a figure as {{ table/row/column }}."""
    template: Text | None = None
    """A Jinja file in the game's folder that draws each entry."""
    numbers: dict[str, GameNumber] = {}
    """More names for formulas, added to those in game.yaml."""
    units: dict[str, Text] = {}
    """More units, added to those in game.yaml."""
    columns: Annotated[dict[str, Column], Field(max_length=limits.COLUMNS)] = {}
    """The first column names the row."""
    rows: Rows = []
    grid: Grid | None = None
    """Makes the columns and rows from a formula of two of the game's numbers."""


class Input(Quantity):
    type: Literal["number", "roll", "row", "choice", "yes-no"] = "number"
    default: Default | None = None
    optional: YesNo = False
    """May be left empty."""
    unit: Text | None = None
    help: Text | None = None
    table: Texts = []
    """For `type: row`, the tables to pick from."""
    having: Text | None = None
    """For `type: row`, offer only rows with something in this column."""
    choices: Texts = []
    offer: Text | None = None
    """A test of `it`, a row or a choice, against one other such input: only these are offered."""
    dice: Text | None = None
    """For `type: roll`, a formula with dice."""
    mode: Text | None = None
    """Inputs with different modes are alternative ways to ask."""
    more: YesNo = False
    """Folded away under More options."""
    only_for: Text | None = None
    """`input.column`: shown only when the chosen row has something in that column."""
    mine: Text | None = None
    """The game's number that fills this in. An input named as a number has it already."""
    common: Text | None = None
    """The range whose answers are stored with the site."""
    role: Literal["against", "target", "at", "extra", "instead", "part"] | None = None
    """Its part in a question to search: `vs 8`, who is hit, `at 4`, `3 bombs`, and so on."""
    units: dict[str, Text] = {}
    """Units that a question may give it in, each with its size: `{day: 1, week: 7}`."""
    opposites: Texts = []
    """Words of a question that mean no, none or 0 here."""
    sum_of: Texts = []
    """Tables, or single rows as `table/row`, that a question may name, to add up to this number."""
    decides: Texts | None = None
    """The results that it bears on, where Python works them out. Search asks for it only then."""
    list: YesNo = False
    """Takes several numbers, rows or choices; with `dice`, each die's face."""


class Step(Strict):
    let: Text
    """The name of this step's value."""
    formula: Text | None = None
    look_up: Text | None = None
    """A table. `by` picks its row."""
    by: Text | None = None
    column: Text | None = None
    """The column that `by` is matched with; by default the first range column."""
    nearest: Literal["below", "above"] | None = None
    """If no row has the number, take the nearest on this side."""
    across: Text | None = None
    """Picks a column by its heading, so that the step's value is one cell of a matrix."""
    when: Text | None = None
    """A condition. If it is false, the step is skipped."""
    say: Text | None = None
    """The step's line in the working. {name} stands for a value; "" hides the line."""
    row: Text | None = None
    """`table/row` that the line links to."""
    basis: Text | None = None


class Result(Labelled):
    formula: Text | None = None
    """By default, the step or input of the same name."""
    unit: Text | None = None
    chance: YesNo = False
    """Shown as a percentage. A condition gives the chance that it holds."""
    aliases: Texts = []
    """Other words that ask for this result in search."""


class Solve(Strict):
    for_: Text = Field(alias="for")
    until: Text


class Example(Strict):
    given: dict[str, Text] = {}
    expect: dict[str, Text]


class CalculatorFile(Strict):
    """rules_data/GAME/calculators/CALCULATOR.yaml"""

    title: Text | None = None
    description: Text = ""
    aliases: Texts = []
    """Words that call this calculator up in search."""
    inputs: Annotated[dict[str, Input], Field(min_length=1, max_length=limits.COLUMNS)]
    steps: Annotated[list[Step], Field(max_length=limits.STEPS)] = []
    solve: Solve | None = None
    """When the input `for` is not given, find its lowest value at which `until` holds."""
    python: Text | None = None
    """`module.function` under calculators/, in place of steps."""
    results: Annotated[dict[str, Result], Field(min_length=1)]
    """The first is the headline."""
    examples: list[Example] = []
    """Worked examples, which every check and build verifies."""
