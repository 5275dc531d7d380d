"""Choosing among rows, choices and a character's own things."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from gamerules import Game, InputError, Row
from gamerules.language import _
from gamerules.names import slug
from gamerules.numbers import Number, choice_id
from gamerules.sheet.rules import Rule
from gamerules.sheet.scope import Items, Scope, Worked
from gamerules.tables.book import RowName
from gamerules.view.asks import Ask

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,2}")


def items(scope: Scope, formulas: Sequence[str], only: str = "") -> Iterator[Scope]:
    """A scope for each member of what the formulas name. Its path tells it from the others."""
    for formula in formulas:
        value = scope.value(formula)
        if isinstance(value, Items):
            value = list(value.scopes.values())
        elif not isinstance(value, list):
            # A single value goes by its field's name, unless it is all that a list has.
            field = scope.play.fields.get(formula.rpartition(".")[2])
            named = {"name": field.label if field else formula, "it": value}
            value = [] if value is None else [value if field and field.many else named]
        for member in value:
            item = as_item(scope, member)
            if not only or item.beside(scope, only).holds(only):
                yield item


def as_item(scope: Scope, member: Any) -> Scope:
    if isinstance(member, Scope):
        return member
    if isinstance(member, Mapping):
        return scope.inner({"it": member, **member}, path=slug(member["name"]))
    is_row = isinstance(member, Row)
    name = RowName(member) if is_row else str(member)
    key = member.id if is_row else choice_id(name)
    return scope.inner({"it": member, "row": member, "name": name}, path=key)


def rows_of(scope: Scope, rule: Rule) -> dict[str, Row]:
    rows = _offered(scope.game, tuple(rule.tables), tuple(rule.having), rule.without)
    if not rule.only or rule.over:
        return rows
    return {key: row for key, row in rows.items() if as_item(scope, row).holds(rule.only)}


@cache
def _offered(
    game: Game, tables: tuple[str, ...], having: tuple[str, ...], without: str
) -> dict[str, Row]:
    """A row that repeats another table's is offered once."""
    rows: dict[str, Row] = {}
    for row in (row for table in tables for row in game.table(table)):
        is_repeat = row.data.get("same_as", "").partition("/")[0] in tables
        if not is_repeat and counts(row, having, without):
            rows[row.ref if row.id in rows else row.id] = row
    return rows


def counts(row: Row, having: Sequence[str], without: str) -> bool:
    return not row.has(without) and (not having or any(map(row.has, having)))


def _fixed_options(scope: Scope, rule: Rule) -> dict[str, Any]:
    return {**rows_of(scope, rule), **{choice_id(choice): choice for choice in rule.choices}}


def _key_of(scope: Scope, rule: Rule, options: Mapping[str, Any], text: str) -> str:
    """A row also answers to its name and aliases, so an author can rename it."""
    if text in options or not text:
        return text
    rows = (scope.game.table(table).find(text) for table in rule.tables)
    keys = [*(key for row in rows if row for key in (row.id, row.ref)), choice_id(text)]
    return next((key for key in keys if key in options), text)


def pick(scope: Scope, name: str, rule: Rule) -> Worked:
    """A sheet's row or choice. One that the rules have lost is kept, and counts for nothing."""
    options, path = _fixed_options(scope, rule), scope.path + name
    usual = rule.defaults or ([] if rule.optional or rule.many else [*options][:1])
    stored = scope.answers.get(path, usual)
    texts = stored if isinstance(stored, list) else [str(stored)]
    keys = [_key_of(scope, rule, options, text) for text in texts if text]
    chosen = [_as_figure(options[key]) for key in keys if key in options]
    labels = {key: str(option) for key, option in options.items()}
    if rule.many:
        ask = Ask("many", path, rule.label, keys, options=labels)
    else:
        none = {"": rule.none or _("None")} if rule.optional else {}
        ask = Ask("one", path, rule.label, next(iter(keys), ""), options=none | labels)
    if missing := [key for key in keys if key not in options]:
        ask = ask._replace(error=_why_missing(scope.game, rule, missing))
    elif keys[1:] and not rule.many:
        fields = {"label": rule.label, "rows": ", ".join(labels[key] for key in keys)}
        ask = ask._replace(error=_("{label}: only the first of “{rows}” counts.", **fields))
    return Worked(chosen if rule.many else next(iter(chosen), None), [ask])


def _why_missing(game: Game, rule: Rule, keys: list[str]) -> str:
    every = _offered(game, tuple(rule.tables), (), "")
    if lost := [key for key in keys if key not in every]:
        return _(
            "{label}: “{row}” is no longer in the rules, and counts for nothing.",
            label=rule.label,
            row=", ".join(lost),
        )
    return _(
        "{label}: this character cannot have “{row}”, so it counts for nothing.",
        label=rule.label,
        row=", ".join(every[key].name for key in keys),
    )


def _as_figure(option: Row | str) -> Row | str | Number:
    """A choice that is a plain number can be reckoned with."""
    return int(option) if isinstance(option, str) and _PLAIN_NUMBER.fullmatch(option) else option


def choose(scope: Scope, name: str, rule: Rule) -> Worked:
    """An action's choice. What was chosen before and is not on offer now gives way to the usual."""
    own = {item.path: item for item in items(scope, rule.over, rule.only) if _suits(rule, item)}
    fixed = _fixed_options(scope, rule)
    # Beside a character's own things, a whole table is there for the odd occasion.
    rare = {key: row for key, row in fixed.items() if rule.over and isinstance(row, Row)}
    offered = own | {key: as_item(scope, each) for key, each in fixed.items() if key not in rare}
    known: dict[str, Scope | Row] = {**rare, **offered}
    if not known:
        return Worked([] if rule.many else None)
    labels = {key: str(item) for key, item in offered.items()}
    for key in (own if rule.over else offered) if rule.note else ():
        labels[key] = f"{labels[key]} {scope.inner(offered[key]).words(rule.note)}".strip()
    liked: dict[str, Number] = dict.fromkeys(offered, 0)
    for key in offered if rule.prefer else ():
        liked[key] = scope.inner(offered[key]).number(rule.prefer)
    stored = scope.answers.get(name)
    if rule.many:
        usual = [_key_of(scope, rule, known, text) for text in rule.defaults]
        usual = [key for key in liked if liked[key] > 0 or key in usual]
        keys = stored if isinstance(stored, list) else usual
        ask = Ask("many", name, rule.label, keys, options=labels)
        return Worked([_value(item) for key, item in known.items() if key in keys], [ask])
    key = str(stored)
    if key not in known and not (rule.optional and stored == ""):
        key = _usual(rule, liked, _key_of(scope, rule, known, rule.formula), known)
    labels |= {"": rule.none} if rule.none else {}
    others = {key: str(item) for key, item in rare.items()}
    can_clear = rule.optional and not rule.none
    ask = Ask("one", name, rule.label, key, options=labels, others=others, optional=can_clear)
    if not (key or rule.optional):
        unchosen = InputError("", _("{label}: choose one.", label=rule.label))
        return Worked(None, [ask], fault=unchosen, is_waiting=True)
    return Worked(_value(known[key]) if key else None, [ask])


def _suits(rule: Rule, item: Scope) -> bool:
    """A character's own row is left out where the same row would be left out of its table."""
    row = item["it"] if rule.tables else None
    if isinstance(row, Row) and row.table.id in rule.tables:
        return counts(row, rule.having, rule.without)
    return True


def _value(item: Scope | Row) -> Any:
    return item["it"] if isinstance(item, Scope) and isinstance(item["it"], Row | str) else item


def _usual(rule: Rule, liked: Mapping[str, Number], default: str, known: Collection[str]) -> str:
    if default in liked or (default in known and not liked):
        return default
    # With nothing of the character's own, any row of the table would be a guess.
    best = max(liked, key=liked.__getitem__, default="")
    return "" if rule.optional and liked.get(best, 0) <= 0 else best
