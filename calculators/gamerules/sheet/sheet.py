"""A character's sheet, and all that follows from its values: numbers, budgets and faults."""

import marshal
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache

from gamerules import Game, InputError, Number, Range, RuleError, Table, limits, show
from gamerules.formula import Values
from gamerules.language import _
from gamerules.names import identifier
from gamerules.numbers import plain, read_number, signed
from gamerules.sheet.gifts import Gifts, chained, gift_faults, gifts_of
from gamerules.sheet.modifiers import modifiers
from gamerules.sheet.rules import ONE_VALUE, Rule, sheet_rules
from gamerules.sheet.scope import Scope, Worked
from gamerules.sheet.values import squashed, work_out
from gamerules.view.asks import Answers, Ask, Stored

_SHEETS_KEPT = 400
_BEFORE_GIFTS = "before gifts"
# In this version of marshal, equal values give equal bytes.
_PLAIN = 2


class Sheet(Scope):
    """It never changes: entering a value gives another."""

    def having(self, values: Mapping[str, Stored | None]) -> "Sheet":
        """`None` takes a value away."""
        if not values:
            return self
        merged = {path: v for path, v in {**self.answers, **values}.items() if v is not None}
        return sheet_for(self.game, merged, is_foe=self["is_foe"])

    def without(self, paths: Iterable[str]) -> "Sheet":
        return self.having(dict.fromkeys(paths))

    def with_defaults(self, start: str = "") -> "Sheet":
        """Written down, under a path, so that it stays the same if the author changes them."""
        defaults: Answers = {
            ask.path: ask.value
            for owner, name, worked in self.walk()
            for ask in worked.asks
            if ask.value and (ask.kind != "number" or not owner.rules[name].optional)
        }
        return self.having({path: v for path, v in defaults.items() if path.startswith(start)})

    def is_in_play(self, path: str) -> bool:
        """Wounds and conditions, as against what the character is."""
        rule = self.rules.get(path.partition("/")[0])
        return bool(rule and rule.in_play)

    @cached_property
    def wounds(self) -> Answers:
        return {path: value for path, value in self.answers.items() if self.is_in_play(path)}

    @cached_property
    def unhurt(self) -> "Sheet":
        return self.without(self.wounds)

    @cached_property
    def homeless(self) -> Answers:
        """Values that no field has. They are kept, and count for nothing."""
        walked = {s.path + name: (s.rules[name].kind, w.value) for s, name, w in self.walk()}
        fields = {path for path, (kind, _value) in walked.items() if kind in ONE_VALUE}
        # A list whose `when` is false has its entries back once it holds.
        idle = tuple(f"{path}/" for path, (_kind, value) in walked.items() if value is None)
        kept = self.answers.items()
        return {path: v for path, v in kept if v and not (path in fields or path.startswith(idle))}

    @cached_property
    def notes(self) -> list[str]:
        """The conditions that are worth seeing."""
        return [f"{label} {signed(by)}" if by else label for label, by, *_rest in modifiers(self)]

    def budgets(self) -> Iterator[tuple[str, Number, Number]]:
        bought = self._known.get(_BEFORE_GIFTS, self)
        for label, budget in self.play.budgets.items():
            if self.holds(budget.when):
                yield label, bought.number(budget.spent), self.number(budget.of)

    @cached_property
    def faults(self) -> list[str]:
        """Why it is not legal. Of wounds, and of a foe, only what cannot be worked out counts."""
        if self.wounds:
            broken = (str(fault) for name in self.rules if (fault := self.worked(name).fault))
            return list(dict.fromkeys([*self.unhurt.faults, *broken]))
        found = [*gift_faults(self)]
        illegal: list[str] = []
        for scope, name, worked in self.walk():
            found += worked.errors
            for item in worked.members:
                illegal += item.messages(scope.rules[name].faults)
        if not self["is_foe"]:
            found += [*_overspent(self), *illegal, *self.messages(self.play.faults)]
        return list(dict.fromkeys(found))

    def track_ask(self, name: str) -> Ask:
        track, step = self.play.tracks[name], read_number(self.rules[f"{name}_lost"].step)
        low = -limits.TRACK if track.kind == "health" else 0
        high = limits.TRACK if track.kind == "points" else self[f"{name}_max"] or 0
        return Ask("number", name, track.label, plain(self[name]), span=Range(low, high), step=step)

    @cached_property
    def asks(self) -> dict[str, Ask]:
        """All that can be entered, by path. An entry's field has the entry's name too."""
        asks = {}
        for scope, name, worked in self.walk():
            is_of_entry = scope.path and "name" in scope.rules and name != "name"
            for ask in worked.asks:
                is_plain = not is_of_entry or str(scope) in ask.label
                asks[ask.path] = ask if is_plain else ask._replace(label=f"{scope}, {ask.label}")
        for name in self.play.tracks:
            asks.pop(f"{name}_lost")
            asks[name] = self.track_ask(name)
        return asks


def sheet_for(game: Game, values: Answers, *, is_foe: bool) -> Sheet:
    """Equal values share one sheet, so a fight works out only those whom an action changes."""
    return _sheet(game, marshal.dumps(values, _PLAIN), is_foe)


@cache
def blank_sheet(game: Game, *, is_foe: bool = False) -> Sheet:
    return sheet_for(game, {}, is_foe=is_foe).with_defaults()


@lru_cache(_SHEETS_KEPT)
def _sheet(game: Game, packed: bytes, is_foe: bool) -> Sheet:
    fields, values = sheet_rules(game).fields, marshal.loads(packed)

    def sheet(known: Values) -> Sheet:
        return Sheet(game, _work, fields, values, _tables(game), {"is_foe": is_foe, **known})

    def gifted(gifts: Gifts) -> Sheet:
        # One of the game's numbers that no field has exists only for those who are given it.
        extra = {n: by for n in game.numbers if n not in fields and (by := gifts.get(squashed(n)))}
        return sheet({"gifts": gifts, _BEFORE_GIFTS: bare, **extra})

    bare = sheet({"gifts": {}})
    if not (gifts := gifts_of(bare)):
        return bare
    first = gifted(gifts)
    return first if gifts_of(first) == gifts else gifted(chained(gifts, gifted))


@cache
def _tables(game: Game) -> dict[str, Table]:
    return {identifier(key): table for key, table in game.tables.items()}


def _work(scope: Scope, name: str, rule: Rule) -> Worked:
    """A sheet always opens: a value that cannot be worked out becomes one of its faults."""
    try:
        worked = work_out(scope, name, rule)
    except (InputError, RuleError) as error:
        fault = _("{label} cannot be worked out: {cause}.", label=rule.label or name, cause=error)
        return Worked(fault=RuleError(fault))
    if (
        (rule.label or rule.kind == "size")
        and not scope.path
        and isinstance(worked.value, int | Fraction)
    ):
        gift = scope["gifts"] and not rule.in_play and scope["gifts"].get(squashed(name))
        return worked._replace(value=worked.value + gift) if gift else worked
    return worked


def _overspent(sheet: Sheet) -> Iterator[str]:
    for label, spent, allowed in sheet.budgets():
        if spent > allowed:
            points = {"spent": show(spent), "over": show(spent - allowed), "allowed": show(allowed)}
            yield _("{label}: {spent} is {over} over the {allowed} allowed.", label=label, **points)


def differences(before: Sheet, after: Sheet, paths: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Each value that differs, of some or of all: its label, and what it was and is."""
    old, new = before.asks, after.asks
    found = []
    for path in paths or new | old:
        was, now = ((path in asks and asks[path].shown) or "–" for asks in (old, new))
        ask = new.get(path) or old.get(path)
        if ask and was != now and (ask.value or (path in old and path in new)):
            found.append((ask.label, f"{was} → {now}"))
    return found
