"""Whether a saved thing can be opened, and how it is listed.

Only its shape is checked. It may name fields and rows that the rules no longer have.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, Literal, TypedDict, get_args, get_origin, get_type_hints, is_typeddict

from gamerules import Game, InputError, RuleError, limits
from gamerules.fight import state
from gamerules.fight.state import SavedFight
from gamerules.formula import is_number
from gamerules.language import _, ngettext
from gamerules.numbers import plain
from gamerules.sheet.character import FORMAT, SavedCharacter, sheet_of
from gamerules.sheet.rules import Rule, sheet_rules
from gamerules.sheet.sheet import Sheet

FORMATS = {"character": FORMAT, "fight": state.FORMAT, "encounter": state.FORMAT}


class _Header(TypedDict):
    rulesite: Literal["character", "fight", "encounter"]
    format: int


@cache
def _test_for(hint: Any) -> Callable[[Any], bool]:
    """Whether JSON has the shape of a type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        tests = {key: _test_for(each) for key, each in get_type_hints(hint).items()}
        needed = hint.__required_keys__
        return lambda v: (
            type(v) is dict
            and v.keys() >= needed
            and all(test(v[key]) for key, test in tests.items() if key in v)
        )
    if origin is Literal:
        return lambda v: v in arguments
    if origin in (dict, list):
        test = _test_for(arguments[-1])
        return lambda v: type(v) is origin and all(map(test, v.values() if origin is dict else v))
    plain = {*(arguments or [hint])}
    plain |= {int} if float in plain else set()
    others = [_test_for(each) for each in arguments if get_origin(each)]
    return lambda v: type(v) in plain or any(test(v) for test in others)


def damaged() -> InputError:
    return InputError("", _("This is damaged, or is not a character, an encounter or a fight."))


def version_of(game: Game, saved: Any) -> int:
    """Raises `InputError` for anything that is not this game's, or is from a later Rulesite."""
    if not _test_for(_Header)(saved):
        raise damaged()
    tool = "characters" if saved["rulesite"] == "character" else "fight"
    if saved.get("game") != game.id or tool not in game.data["tools"]:
        raise InputError("", _("This is not for {game}.", game=game.name))
    if saved["format"] > FORMATS[saved["rulesite"]]:
        raise InputError("", _("This was saved by a newer Rulesite than this site's."))
    return int(saved["format"])


def checked(game: Game, saved: Any) -> Any:
    """A thing in the present format, under the present names of the game's fields."""
    version, kind = version_of(game, saved), saved["rulesite"]
    has_shape = _test_for(SavedCharacter if kind == "character" else SavedFight)
    if version != FORMATS[kind] or not has_shape(saved):
        raise damaged()
    if not 0 < len(saved.get("id", "" if kind == "encounter" else kind)) <= limits.TEXT_LENGTH:
        raise damaged()
    if kind == "character":
        return _renamed(game, saved)
    fighters = saved["fighters"]
    if len(fighters) > limits.FIGHTERS or not all(map(str.isdecimal, fighters)):
        raise damaged()
    renamed = {key: f | {"sheet": _renamed(game, f["sheet"])} for key, f in fighters.items()}
    return saved | {"fighters": renamed}


def _renamed(game: Game, character: SavedCharacter) -> SavedCharacter:
    """With its values under the present names of fields and rows, where the rules know the old."""
    values = character["values"]
    paths = _present_paths(game, tuple(values))
    return character | {"values": dict(zip(paths, values.values(), strict=True))}


@lru_cache(4 * limits.FIGHTERS)
def _present_paths(game: Game, paths: tuple[str, ...]) -> list[str]:
    """Of two that have become one, the second keeps its old name, and so its value."""
    present, fields = [*paths], sheet_rules(game).fields
    # A list moves whole or not at all, or two lists' entries would be mixed.
    sources = {first: first for first in (path.partition("/")[0] for path in paths)}
    for at, path in enumerate(paths):
        new, first = _present_path(game, fields, path), path.partition("/")[0]
        is_free = sources.setdefault(new.partition("/")[0], first) == first
        if new != path and is_free and new not in present:
            present[at] = new
    return present


def _present_path(game: Game, fields: Mapping[str, Rule], path: str) -> str:
    """A path names a field and, in turn, its row or entry and one of that one's fields."""
    first, *rest = path.split("/", 2)
    if first not in fields or fields[first].kind == "formula":
        first = next((name for name, rule in fields.items() if first in rule.was), first)
    if rest and (rule := fields.get(first)):
        row = game.table(rule.tables[0]).find(rest[0]) if rule.kind == "for-each" else None
        rest = [row.id if row else rest[0], *(_present_path(game, rule.each, p) for p in rest[1:])]
    return "/".join((first, *rest))


class Kept(TypedDict):
    """A thing with what lists show of it, so that they need no Python."""

    state: object
    kind: str
    title: str
    summary: str
    is_legal: bool
    numbers: dict[str, str]


def kept(game: Game, thing: SavedCharacter | SavedFight) -> Kept:
    if thing["rulesite"] == "character":
        sheet = sheet_of(game, thing)
        return Kept(
            state=thing,
            kind="foe" if thing["is_foe"] else "character",
            title=str(sheet),
            summary=" · ".join(filter(None, _summary(sheet))),
            is_legal=not sheet.faults,
            numbers=_my_numbers(sheet.unhurt),
        )
    names = [str(each["sheet"]["values"].get("name", "")) for each in thing["fighters"].values()]
    title, summary, kind = thing["name"], ", ".join(names), thing["rulesite"]
    if kind == "fight":
        title, summary = _("The fight"), ngettext("{count} fighter", "{count} fighters", len(names))
    return Kept(state=thing, kind=kind, title=title, summary=summary, is_legal=True, numbers={})


def _summary(sheet: Sheet) -> Iterator[str]:
    for template in sheet.play.summary:
        with suppress(RuleError):
            yield sheet.words(template)


def _my_numbers(sheet: Sheet) -> dict[str, str]:
    """The game's numbers as a sheet has them, for tables and calculators."""
    private = [name for name, rule in sheet.rules.items() if rule.not_mine]
    names = (name for name in sheet.game.numbers if name in sheet and name not in private)
    return {name: str(plain(sheet[name])) for name in names if is_number(sheet[name])}
