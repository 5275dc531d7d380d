"""What a view is made of. The page draws each part, and sends back its action."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict, Unpack

from gamerules.calculator.shapes import Step
from gamerules.dice.rolling import RolledPool
from gamerules.numbers import Number, plain, show


class PlayAction(TypedDict, total=False):
    """`do` names it. With only `show`, it opens another panel and changes nothing."""

    do: str
    show: str
    #: The fighter that it is about; `job` is the roll or action under way; `path` is the value.
    who: str
    job: str
    path: str
    value: str
    #: The key of a saved character, foe or encounter that it needs.
    saved: str
    #: The fight's count of applied actions, so that a second tap does nothing.
    serial: int


class TextPart(TypedDict):
    part: Literal["text"]
    text: str
    tone: Literal["", "quiet", "bad", "outcome"]


class Looks(TypedDict, total=False):
    """With `on`, a button is a switch. `key` is its shortcut on a keyboard."""

    note: str
    #: Repeats what the view says elsewhere, which may be off the screen.
    aside: str
    on: bool
    disabled: bool
    tone: Literal["", "primary", "current", "out"]
    key: str
    meters: list["MeterPart"]


class ButtonPart(Looks):
    part: Literal["button"]
    label: str
    action: PlayAction


class Control(TypedDict):
    label: str
    value: str
    action: PlayAction
    error: str
    help: str


class FieldPart(Control):
    """A `live` one acts at each key, and any other once it is left."""

    part: Literal["field"]
    kind: Literal["text", "notes", "number"]
    live: bool
    length: NotRequired[int]
    min: NotRequired[float]
    max: NotRequired[float]
    by: NotRequired[float]
    roll: NotRequired[PlayAction]
    pools: NotRequired[list[RolledPool]]


class SelectPart(Control):
    part: Literal["select"]
    options: list[tuple[str, str]]


class MeterPart(TypedDict):
    part: Literal["meter"]
    label: str
    text: str
    share: float
    is_bad: bool


class FactsPart(TypedDict):
    part: Literal["facts"]
    title: str
    facts: list[tuple[str, str]]
    #: For each value that names entries: each one's name and `table/row`.
    entries: NotRequired[dict[str, list[tuple[str, str]]]]


class StepsPart(TypedDict):
    part: Literal["steps"]
    steps: list[Step]


class SavedPart(TypedDict):
    """The page lists what this device has saved of these `kinds`, less what is `taken`."""

    part: Literal["saved"]
    action: PlayAction
    kinds: list[str]
    taken: list[str]


Style = Literal[
    "list", "fields", "tracks", "buttons", "choice", "rolls", "boxes", "budgets", "card", "fold"
]


class GroupPart(TypedDict):
    """`key` tells it from its neighbours. A fold's `note` shows while it is shut."""

    part: Literal["group"]
    style: Style
    key: str
    title: str
    note: str
    parts: list["ViewPart"]
    open: NotRequired[bool]


ViewPart = (
    TextPart
    | ButtonPart
    | FieldPart
    | SelectPart
    | MeterPart
    | FactsPart
    | StepsPart
    | SavedPart
    | GroupPart
)
Parts = Iterable[ViewPart | None]


class PlayView(TypedDict):
    """`tray` stays under the thumb. `order` stands beside `main` where there is room."""

    main: list[ViewPart]
    order: list[ViewPart]
    tray: list[ViewPart]


PAGE_TYPES = (PlayView,)


def page(main: Parts, tray: Parts, order: Parts = ()) -> PlayView:
    return PlayView(main=_present(main), order=_present(order), tray=_present(tray))


def _present(parts: Parts) -> list[ViewPart]:
    return [part for part in parts if part]


def text(words: str, tone: Literal["", "quiet", "bad", "outcome"] = "") -> TextPart | None:
    return TextPart(part="text", text=words, tone=tone) if words else None


def button(label: str, action: PlayAction, **looks: Unpack[Looks]) -> ButtonPart:
    return ButtonPart(part="button", label=label, action=action, **looks)


def group(
    style: Style, key: str, parts: Parts, title: str = "", note: str = ""
) -> GroupPart | None:
    """Nothing, if it would be empty."""
    if not (members := _present(parts)):
        return None
    return GroupPart(part="group", style=style, key=key, title=title, note=note, parts=members)


def meter(label: str, value: Number, most: Number, *, is_bad: bool) -> MeterPart:
    share = min(max(plain(value) / plain(most), 0), 1) if most > 0 else 0
    words = f"{show(value)} / {show(most)}"
    return MeterPart(part="meter", label=label, text=words, share=share, is_bad=is_bad)


def facts(title: str, pairs: Iterable[tuple[str, str]]) -> FactsPart | None:
    listed = list(pairs)
    return FactsPart(part="facts", title=title, facts=listed) if listed else None
