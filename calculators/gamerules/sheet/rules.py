"""sheet.yaml as the build hands it over: checked, and with every shorthand spelt out."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_type_hints

from gamerules import Game
from gamerules.language import _

Record = TypeVar("Record")
_hints = cache(get_type_hints)

#: The kinds of rule whose value is entered, and saved under their own path.
ONE_VALUE = ("text", "notes", "dice", "number", "yes-no", "pick")


class Rule(NamedTuple):
    """How one name gets its value: a field, a derived value, or a step of an action.

    The manual describes these settings under their names in YAML.
    """

    kind: str
    label: str = ""
    when: str = ""
    #: The formula of a derived value, and the default of one that is asked for.
    formula: str = ""
    given: Mapping[str, str] = {}
    #: The table looked up, the calculator run, the function called or the total taken.
    call: str = ""
    column: str = ""
    nearest: str = ""
    min: str = "0"
    max: str = "999"
    step: str = "1"
    roll: str = ""
    optional: bool = False
    many: bool = False
    tables: Sequence[str] = ()
    having: Sequence[str] = ()
    without: str = ""
    choices: Sequence[str] = ()
    over: Sequence[str] = ()
    only: str = ""
    only_for: str = ""
    prefer: str = ""
    none: str = ""
    each: Mapping[str, "Rule"] = {}
    presets: Mapping[str, Mapping[str, str]] = {}
    gives: Mapping[str, str] = {}
    faults: Mapping[str, str] = {}
    #: The dice that a calculator may offer, with their labels.
    rolls: Mapping[str, str] = {}
    add: Mapping[str, str] = {}
    counts_as: str = ""
    by: str = "attacker"
    note: str = ""
    row: str = ""
    section: str = ""
    was: Sequence[str] = ()
    show: bool = False
    not_mine: bool = False
    quick: bool = False
    in_play: bool = False
    more: bool = False
    keep: bool = False

    @property
    def defaults(self) -> list[str]:
        """The rows or choices that it starts with."""
        return [*filter(None, self.formula.split("; ") if self.many else [self.formula])]


class Effect(NamedTuple):
    """With an `entry`, it is on a field of the entry that goes by that name."""

    who: str
    name: str
    formula: str
    is_set: bool
    when: str
    entry: str = ""


class Track(NamedTuple):
    """Its values are the fields `NAME`, `NAME_max` and `NAME_lost`."""

    label: str
    kind: Literal["health", "boxes", "points"]
    when_lost: Sequence[Effect]
    when_regained: Sequence[Effect]
    overflow: str = ""


class Condition(NamedTuple):
    """Its value is the field of the same name."""

    modifier: str = ""
    counts_on: Sequence[str] = ()
    lasts: Literal["round", "fight", "always"] = "always"
    show: Literal["always", "folded", "never"] = "always"


class Budget(NamedTuple):
    spent: str
    of: str
    when: str = ""


class Job(NamedTuple):
    """A roll of a sheet, or an action of a fight."""

    label: str
    steps: Mapping[str, Rule]
    then: Sequence[Effect]
    title: str = ""
    note: str = ""
    for_each: Sequence[str] = ()
    when: str = ""
    due_when: str = ""
    unless: Mapping[str, str] = {}
    say: Mapping[str, str] = {}
    remarks: Mapping[str, str] = {}
    goes_on_when: str = ""
    ends_turn_when: str = ""

    def lists_of(self, name: str) -> list[str]:
        """The roller's fields that a step chooses from, or else those that `it` comes from."""
        lists = self.steps[name].over if name in self.steps else self.for_each
        return [each.removeprefix("attacker.") for each in lists]


class SheetRules(NamedTuple):
    fields: Mapping[str, Rule]
    tracks: Mapping[str, Track]
    conditions: Mapping[str, Condition]
    budgets: Mapping[str, Budget]
    faults: Mapping[str, str]
    rolls: Mapping[str, Job]
    #: By table: its rows, and the formula that each gives to a field's path.
    samples: Mapping[str, Rule]
    summary: Sequence[str]
    modifiers: Sequence[str]
    older_saves: Mapping[str, str]


def _worded(label: str) -> str:
    """A label that no author wrote stands in a game's data as a key, the same in any language."""
    if not label.startswith("@"):
        return label
    stock = {
        "@name": _("Name"),
        "@condition": _("Condition"),
        "@modifier": _("Its modifier"),
        # Translators: before whoever an action is aimed at.
        "@target": _("At"),
        "@initiative": _("Initiative"),
    }
    return stock.get(label, label)


def read_as(record: type[Record], data: object) -> Record:
    """JSON as the record that the build wrote it from."""
    read: Record = _read(record, data)
    return read


def _read(hint: Any, data: object) -> Any:
    if isinstance(data, dict) and hasattr(hint, "_fields"):
        data = data | {key: _worded(data[key]) for key in ("label", "title") if key in data}
        return hint(**{key: _read(_hints(hint)[key], each) for key, each in data.items()})
    if isinstance(data, dict):
        return {key: _read(get_args(hint)[-1], each) for key, each in data.items()}
    return [_read(get_args(hint)[0], each) for each in data] if isinstance(data, list) else data


@cache
def sheet_rules(game: Game) -> SheetRules:
    return read_as(SheetRules, game.data["play"]["sheet"])
