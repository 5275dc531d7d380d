"""What play does to a character: wounds, healing and conditions."""

from collections.abc import Iterable
from typing import TypedDict

from gamerules import Number, show
from gamerules.language import _
from gamerules.numbers import plain, read_number
from gamerules.sheet.modifiers import modifiers
from gamerules.sheet.rules import Effect
from gamerules.sheet.scope import Scope
from gamerules.sheet.sheet import Sheet, differences
from gamerules.sheet.values import squashed
from gamerules.view.asks import exact


class Change(TypedDict):
    """The value at the path `name` goes up by `amount`, or is set to it."""

    name: str
    amount: float
    is_set: bool


def changes_for(who: str, effects: Iterable[Effect], scope: Scope) -> list[Change]:
    """All are worked out before any is made, so their order does not matter."""
    changes = (
        Change(name=path, amount=plain(scope.number(effect.formula)), is_set=effect.is_set)
        for effect in effects
        if effect.who == who and scope.holds(effect.when) and (path := _path(effect, scope))
    )
    return [change for change in changes if change["amount"] or change["is_set"]]


def _path(effect: Effect, scope: Scope) -> str:
    """None, where a row was chosen in place of an entry."""
    entry = scope[effect.entry] if effect.entry else None
    if isinstance(entry, Scope) and effect.name in entry.rules:
        return entry.path + effect.name
    return "" if effect.entry else effect.name


def changed(sheet: Sheet, changes: Iterable[Change]) -> Sheet:
    for change in changes:
        path, amount = change["name"], exact(change["amount"])
        if holder := _holder(sheet, path):
            now = holder[path.removeprefix(holder.path)] or 0
            sheet = set_to(sheet, path, amount if change["is_set"] else now + amount)
    return settled(sheet)


def _holder(sheet: Sheet, path: str) -> Scope | None:
    """The sheet itself, or the entry that a path leads to, if that is still there."""
    field, slash, _rest = path.partition("/")
    holders = sheet.worked(field).members if slash else [sheet]
    return next((each for each in holders if path.startswith(each.path)), None)


def follow(sheet: Sheet, effects: Iterable[Effect]) -> Sheet:
    """Effects that concern one character alone."""
    return changed(sheet, changes_for("attacker", effects, sheet))


def set_to(sheet: Sheet, path: str, wanted: Number) -> Sheet:
    """As near as a track, a number or a switch can come."""
    holder, name = _holder(sheet, path), path.rpartition("/")[2]
    if not holder or wanted == (holder[name] or 0):
        return sheet
    if path in sheet.play.tracks:
        return _moved(sheet, name, wanted - (sheet[name] or 0))
    rule = holder.rules[name]
    # What is stored is without what other fields give.
    own = wanted - (0 if holder.path or rule.in_play else sheet["gifts"].get(squashed(name), 0))
    number = plain(min(max(own, read_number(rule.min)), read_number(rule.max)))
    value = wanted > 0 if rule.kind == "yes-no" else number
    return sheet.having({path: (value or None) if rule.in_play else value})


def _moved(sheet: Sheet, name: str, by: Number) -> Sheet:
    track, before = sheet.play.tracks[name], sheet[f"{name}_lost"]
    lost = before + by if track.kind == "boxes" else before - by
    if track.kind != "points":
        lost = max(lost, 0)
    if track.kind != "health":
        lost = min(lost, sheet[f"{name}_max"] or 0)
    if lost == before:
        return sheet
    sheet = sheet.having({f"{name}_lost": plain(lost) or None})
    return follow(sheet, track.when_lost if lost > before else track.when_regained)


def settled(sheet: Sheet) -> Sheet:
    """Without the conditions whose `while` no longer holds."""
    held = (name for name in sheet.play.conditions if name in sheet.answers)
    return sheet.without(name for name in held if sheet[name] is None)


def expired(sheet: Sheet, *lasting: str) -> Sheet:
    """Without the conditions that last only for a round, or for a fight."""
    conditions = sheet.play.conditions
    over = [n for n in sheet.answers if n in conditions and conditions[n].lasts in lasting]
    return settled(sheet.without(over)) if over else sheet


def news(before: Sheet, after: Sheet) -> list[str]:
    """How a character's tracks, numbers and conditions have changed, in one line or none."""
    found = [
        f"{track.label} {show(before[name])} → {show(after[name])}"
        for name, track in after.play.tracks.items()
        if before[name] != after[name]
    ]
    old, new = before.answers, after.answers
    if paths := [p for p in new | old if old.get(p) != new.get(p) and not after.is_in_play(p)]:
        found += map(" ".join, differences(before, after, paths))
    found += [note for note in after.notes if note not in before.notes]
    held = {each.name or each.label for each in modifiers(after)}
    ended = (each.label for each in modifiers(before) if (each.name or each.label) not in held)
    found += [_("no longer {condition}", condition=note) for note in ended]
    return [_("{name}: {changes}.", name=after, changes=", ".join(found))] if found else []
