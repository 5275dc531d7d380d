"""The vocabulary of questions: each calculator and table, as a form that a question fills in."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from gamerules import Range, Row
from gamerules.calculator.shapes import Measures
from gamerules.numbers import plain
from gamerules.tables import Book
from rulesite.site.urls import row_url

# The lowest and the highest number, with None for an open end.
Span = tuple[float | None, float | None]


class SlotOption(TypedDict):
    id: str
    names: list[str]
    url: NotRequired[str]
    """Of a row's entry in the index."""
    span: NotRequired[Span]
    """Its own figure: a number beside it repeats this, and in a sum it adds this."""
    rows: NotRequired[list[int]]
    """In a facet, the rows that have it."""


class Slot(TypedDict):
    name: str
    label: str
    type: Literal["number", "option", "yes-no"]
    words: list[str]
    options: NotRequired[list[SlotOption]]
    opposites: NotRequired[list[str]]
    role: NotRequired[str]
    units: NotRequired[dict[str, float]]
    bounds: NotRequired[Span]
    usual: NotRequired[Span]
    mine: NotRequired[str]
    isRoll: NotRequired[bool]
    isList: NotRequired[bool]
    onlyRolls: NotRequired[list[str]]
    """The rolls whose dice it sets, if it does nothing else."""
    isCounted: NotRequired[bool]
    """It is a roll that counts some of its dice, which any larger pool could show too."""
    decides: NotRequired[list[str]]
    """The results that it bears on, unless that is all of them."""
    spans: NotRequired[list[Span | None]]
    """In a table, the numbers that find each row."""
    isOfParts: NotRequired[bool]
    """Its options are the named figures that a column's cells have."""
    facet: NotRequired[str]
    """Its parameter in the table's address."""


class Wanted(TypedDict):
    """What a question can ask for: a result, or a column."""

    name: str
    label: str
    words: list[str]
    isChance: NotRequired[bool]
    bar: NotRequired[tuple[str, str]]
    """The chart and the bar that hold it, if it is the chance of one outcome."""
    isKey: NotRequired[bool]
    isPart: NotRequired[bool]
    """It is one of the figures in the column of the same name."""
    isProse: NotRequired[bool]
    """Where its cell is empty, the entry's text may still say."""
    texts: NotRequired[list[str]]
    measures: NotRequired[dict[str, Measures]]
    """Of each of its texts that is one roll, or a range, which has no mean."""
    uses: NotRequired[list[list[list[str]]]]
    """For each row, the numbers that each of its formulas needs."""


class Someone(TypedDict):
    """A row, such as a foe, whose cells can fill a calculator's inputs of the same names."""

    names: list[str]
    inputs: dict[str, str]


class QuestionForm(TypedDict):
    kind: Literal["calculator", "table"]
    game: str
    id: str
    title: str
    url: str
    words: list[str]
    slots: list[Slot]
    """In a table, the first is the row."""
    wanted: list[Wanted]
    people: NotRequired[list[Someone]]
    lookUp: NotRequired[str]
    """The slot of a table that a number with no name is looked up in."""


PAGE_TYPES = (QuestionForm,)


def distinct(words: Iterable[str]) -> list[str]:
    return list({word.lower().replace("_", " "): word for word in reversed([*words])}.values())[
        ::-1
    ]


def span(numbers: Range) -> Span:
    low, high = (None if end is None else plain(end) for end in numbers)
    return low, high


def names_of(row: Row) -> list[str]:
    twin = (row.twin.name, *row.twin.aliases) if row.twin else ()
    return list(dict.fromkeys([row.name, *row.aliases, *twin]))


def row_option(key: str, row: Row) -> SlotOption:
    listed = row.twin if row.twin and "same_as" in row.data else row
    return SlotOption(id=key, names=names_of(row), url=row_url(listed))


def number_words(game: Book, name: str) -> list[str]:
    """All that one of the game's numbers is called, or nothing if there is no such number."""
    number = game.numbers.get(name)
    return [number["label"], name, *number["aliases"]] if number else []
