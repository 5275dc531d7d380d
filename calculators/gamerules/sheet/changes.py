"""What play does to a character: wounds, healing and conditions."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from gamerules import Number, RuleError, show
from gamerules.language import _
from gamerules.numbers import plain, read_number
from gamerules.sheet.modifiers import modifiers
from gamerules.sheet.rules import Effect, Track
from gamerules.sheet.scope import Scope
from gamerules.sheet.sheet import Sheet, differences
from gamerules.sheet.values import squashed
from gamerules.view.asks import exact

_LONGEST_CHAIN = 100


class Change(TypedDict):
    """The value at the path `name` goes up by `amount`, or is set to it."""

    name: str
    amount: float
    is_set: bool


def changes_for(who: str, effects: Iterable[Effect], scope: Scope) -> list[Change]:
    """All are worked out before any is made, so their order does not matter."""
    changes = (
        Change(name=path, amount=_amount(effect, scope), is_set=effect.is_set)
        for effect in effects
        if effect.who == who and scope.holds(effect.when) and (path := _path(effect, scope))
    )
    return [change for change in changes if change["amount"] or change["is_set"]]


def _amount(effect: Effect, scope: Scope) -> float:
    """A third could not be saved exactly."""
    if exact(stored := plain(amount := scope.number(effect.formula))) != amount:
        message = _(
            "'{text}' is {value}, and needs rounding", text=effect.formula, value=show(amount)
        )
        raise RuleError(message)
    return stored


def shortfalls(sheet: Sheet, changes: Iterable[Change]) -> Iterator[str]:
    """Where more would be taken from points or a number than it has."""
    for change in (change for change in changes if not change["is_set"]):
        holder, name = _holder(sheet, change["name"])
        track = sheet.play.tracks.get(change["name"])
        # Points that overflow into health or boxes never run short.
        kinds = track and {track.kind, sheet.play.tracks.get(track.overflow, track).kind}
        if holder and (kinds == {"points"} if kinds else not holder.rules[name].in_play):
            rule = holder.rules[name]
            room = max((holder[name] or 0) - read_number(rule.min), 0)
            if rule.kind != "yes-no" and room + change["amount"] < 0:
                yield _(
                    "{label} can fall by {amount} at most.", label=rule.label, amount=show(room)
                )


def _path(effect: Effect, scope: Scope) -> str:
    """None, where a row was chosen in place of an entry."""
    entry = scope[effect.entry] if effect.entry else None
    if isinstance(entry, Scope) and effect.name in entry.rules:
        return entry.path + effect.name
    return "" if effect.entry else effect.name


def changed(sheet: Sheet, changes: Iterable[Change]) -> Sheet:
    return settled(_all_made(sheet, changes, 0))


def follow(sheet: Sheet, effects: Iterable[Effect]) -> Sheet:
    """Effects that concern one character alone."""
    return changed(sheet, changes_for("attacker", effects, sheet))


def set_to(sheet: Sheet, track: str, wanted: Number) -> Sheet:
    return settled(_moved(sheet, track, wanted - (sheet[track] or 0), 0))


def _all_made(sheet: Sheet, changes: Iterable[Change], depth: int) -> Sheet:
    """A field that another change hides is changed before that, and one that it shows, after."""

    def turn(change: Change) -> int:
        holder, name = _holder(sheet, change["name"])
        if not (holder and (rule := holder.rules.get(name)) and rule.when) or rule.in_play:
            return 0
        return -1 if holder.holds(rule.when) else 1

    for change in sorted(changes, key=turn):
        sheet = _made(sheet, change, depth)
    return sheet


def _holder(sheet: Sheet, path: str) -> tuple[Scope | None, str]:
    """The sheet itself or, if it is still there, the entry that has a value; and its name there."""
    field, slash, _rest = path.partition("/")
    holders = sheet.worked(field).members if slash else [sheet]
    return next((h for h in holders if path.startswith(h.path)), None), path.rpartition("/")[2]


def _made(sheet: Sheet, change: Change, depth: int) -> Sheet:
    """As nearly as a track, a number or a switch can make it."""
    path, amount = change["name"], exact(change["amount"])
    holder, name = _holder(sheet, path)
    if not holder:
        return sheet
    now, rule = holder[name] or 0, holder.rules[name]
    wanted = amount if change["is_set"] else now + amount
    if wanted == now or not (rule.in_play or holder.holds(rule.when)):
        return sheet
    if path in sheet.play.tracks:
        return _moved(sheet, name, wanted - now, depth)
    least, most = read_number(rule.min), read_number(rule.max)
    stored = sheet.answers.get(path)
    if isinstance(stored, int | float) and not (rule.in_play or least <= exact(stored) <= most):
        return sheet  # The rules have been narrowed, and `now` is only the default.
    # What is stored is without what other fields give.
    own = wanted - (0 if holder.path or rule.in_play else sheet["gifts"].get(squashed(name), 0))
    number = plain(min(max(own, least), most))
    value = wanted > 0 if rule.kind == "yes-no" else number
    return sheet.having({path: (value or None) if rule.in_play else value})


def _as_loss(track: Track, by: Number) -> Number:
    """Boxes go up with a loss, and the others down. It turns a loss back into a change too."""
    return by if track.kind == "boxes" else -by


def _moved(sheet: Sheet, name: str, by: Number, depth: int) -> Sheet:
    track, before, most = sheet.play.tracks[name], sheet[f"{name}_lost"], sheet[f"{name}_max"] or 0
    before = min(before, most) if track.kind == "points" else before
    lost = before + _as_loss(track, by)
    if depth > _LONGEST_CHAIN:
        raise RuleError(
            _("the effects of {track} set each other off without end", track=track.label)
        )
    if track.overflow and (excess := lost - max(most, before)) > 0:
        sheet = _moved(sheet, name, _as_loss(track, lost - before - excess), depth)
        other = sheet.play.tracks[track.overflow]
        return _moved(sheet, track.overflow, _as_loss(other, excess), depth + 1)
    if track.kind != "points":
        lost = max(lost, 0)
    if track.kind != "health":
        lost = min(lost, most)
    if lost == before:
        return sheet
    sheet = sheet.having({f"{name}_lost": plain(lost) or None})
    effects = track.when_lost if lost > before else track.when_regained
    return _all_made(sheet, changes_for("attacker", effects, sheet), depth + 1)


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
    if (conditions := after.play.conditions.keys()) & (new.keys() - old.keys()):
        # One that comes by itself has only given way: nobody passes out and is "no longer Hurt".
        held |= conditions - old.keys()
    ended = (each.label for each in modifiers(before) if (each.name or each.label) not in held)
    found += [_("no longer {condition}", condition=note) for note in ended]
    return [_("{name}: {changes}.", name=after, changes=", ".join(found))] if found else []
