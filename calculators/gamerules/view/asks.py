"""A question for the player: how typed text becomes its answer, and the control that asks it."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar, cast

from gamerules import Game, InputError, Number, Range, limits
from gamerules.calculator.inputs import Input
from gamerules.calculator.shapes import InputData
from gamerules.dice import Rollable
from gamerules.dice.rolling import RolledPool
from gamerules.formula import describe
from gamerules.language import _, alphabetical, labelled
from gamerules.numbers import plain, tidy
from gamerules.view import parts
from gamerules.view.parts import Control, FieldPart, Parts, PlayAction, SelectPart, ViewPart

T = TypeVar("T")
Stored = str | float | bool | list[str]
#: Answers by path, such as `skills/kung-fu/level`.
Answers = dict[str, Stored]

_LENGTHS = {"text": limits.TEXT_LENGTH, "notes": limits.NOTES_LENGTH}


class Ask(NamedTuple):
    """`value` is the answer that stands. `others` are options too rare for a button each."""

    kind: Literal["text", "notes", "number", "yes-no", "one", "many"]
    path: str
    label: str
    value: Stored = ""
    error: str = ""
    help: str = ""
    span: Range = Range(None, None)
    step: Number = 1
    dice: Rollable | None = None
    pools: Sequence[RolledPool] = ()
    options: Mapping[str, str] = {}
    others: Mapping[str, str] = {}
    optional: bool = False

    @property
    def number(self) -> Number | None:
        return exact(self.value) if isinstance(self.value, int | float) else None

    @property
    def shown(self) -> str:
        """The answer in words."""
        names = {**self.others, **self.options}
        if isinstance(self.value, list):
            return ", ".join(names.get(key, key) for key in self.value) or _("None")
        return names.get(str(self.value)) or describe(self.value)


def exact(stored: float) -> Number:
    return stored if isinstance(stored, int) else tidy(Fraction(str(stored)))


def dice_label(label: str, dice: Rollable) -> str:
    """It says so where more than the pips is wanted, as for `3d6 - 3`."""
    is_sum = re.search(r"[-+−–x×*/] ?\d+\b|^\d+ ?[-+−–x×*]", dice["dice"])
    fields = {"label": label, "dice": dice["dice"]}
    return _("{label}: {dice} in all", **fields) if is_sum else labelled(label, dice["dice"])


def gone() -> InputError:
    """For an action from a view that another tab, or an earlier tap, has outdated."""
    return InputError("", _("That is no longer there."))


def find(things: Mapping[str, T], key: str) -> T:
    if key not in things:
        raise gone()
    return things[key]


def read_answer(game: Game, ask: Ask, typed: str) -> Stored | None:
    """What to store, or `None` for the default. For `many`, the option typed is switched."""
    if ask.kind == "number":
        ends = {} if None in ask.span else {"min": str(ask.span.low), "max": str(ask.span.high)}
        kind = {
            "type": "roll" if ask.dice else "number",
            "step": "any" if ask.dice else str(ask.step),
        }
        spec = cast(InputData, {"label": ask.label, "optional": True, **kind, **ends})
        number = Input(game, ask.path, spec).read(typed)
        return None if number is None else plain(number)
    if ask.kind == "yes-no":
        return typed == "yes"
    if isinstance(ask.value, list):
        others = [key for key in ask.value if key != typed]
        return others if typed in ask.value or not typed else [*others, typed]
    if len(typed) > (most := _LENGTHS.get(ask.kind, limits.TEXT_LENGTH)):
        raise InputError(
            "", _("{label} has at most {most} characters.", label=ask.label, most=most)
        )
    return typed


def with_number(game: Game, ask: Ask, stored: Stored | None) -> Ask:
    """The ask with its stored answer, and what is wrong with that if the rules do not allow it."""
    if stored is None:
        return ask
    number = exact(stored) if type(stored) in (int, float) else None  # type: ignore[arg-type]
    if number is not None and ask.span.holds(number) and not number % ask.step:
        return ask._replace(value=stored)
    try:
        answer = read_answer(game, ask, str(stored))
        return ask if answer is None else ask._replace(value=answer)
    except InputError as error:
        return ask._replace(value=str(stored), error=str(error))


def control(ask: Ask, action: PlayAction, *, live: bool = False) -> ViewPart | None:
    """The control that a form shows. `action` is sent with the ask's path and what is entered."""
    action, value = action | {"path": ask.path}, str(ask.value)
    own = Control(label=ask.label, value=value, action=action, error=ask.error, help=ask.help)
    if ask.kind == "yes-no":
        switch = action | {"value": "no" if ask.value else "yes"}
        return parts.button(ask.label, switch, on=bool(ask.value))
    if ask.kind == "one":
        options = {**ask.options, **ask.others}
        lost = [] if value in options else [(value, value)]
        return SelectPart(part="select", options=[*lost, *options.items()], **own)
    if ask.kind == "many":
        keys = cast(list[str], ask.value)
        chosen = ask._replace(options={key: ask.options.get(key, key) for key in keys})
        rest = {"": _("Add…")} | {key: name for key, name in ask.options.items() if key not in keys}
        adder = control(ask._replace(kind="one", value="", options=rest), action)
        buttons = parts.group("buttons", "chosen", switches(chosen, action))
        return parts.group("list", ask.path, [adder, buttons])
    is_live = live or ask.kind != "number"
    field = cast(FieldPart, {"part": "field", "kind": ask.kind, "live": is_live, **own})
    if ask.dice:
        roll = action | {"do": "roll"}
        return field | {"roll": roll, "min": ask.dice["totals"][0], "pools": list(ask.pools)}
    if ask.kind != "number":
        return field | {"length": _LENGTHS[ask.kind]}
    low, high = (plain(end or 0) for end in ask.span)
    return field | {"min": low, "max": high, "by": plain(ask.step)}


def switches(ask: Ask, action: PlayAction, *, has_keys: bool = False) -> Parts:
    """A button for each option, chosen in one tap. A second tap takes an optional one back."""
    if ask.kind == "yes-no":
        yield control(ask, action)
    chosen = ask.value if isinstance(ask.value, list) else [str(ask.value)]
    rare = {key: ask.others[key] for key in chosen if key in ask.others and key not in ask.options}
    options = rare | dict(ask.options)
    for number, (key, name) in enumerate(options.items(), 1):
        value = "" if ask.optional and key == ask.value else key
        switch = parts.button(name, action | {"path": ask.path, "value": value}, on=key in chosen)
        yield switch | {"key": str(number)} if has_keys and number < 10 else switch
    if ask.others:
        others = dict(sorted(ask.others.items(), key=lambda other: alphabetical(other[1])))
        label = _("{label}: any other", label=ask.label)
        yield control(Ask("one", ask.path, label, options={"": _("Other")} | others), action)
