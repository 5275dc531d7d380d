"""What is added to a roll: its own terms, the roller's conditions, and anything else."""

from collections.abc import Iterator
from typing import NamedTuple

from gamerules import Number, Range, Row, Working
from gamerules.formula import describe
from gamerules.language import _
from gamerules.numbers import read_number, signed
from gamerules.sheet.rules import Rule
from gamerules.sheet.scope import Scope, Worked
from gamerules.view.asks import Ask, with_number

#: The field that every sheet has for conditions that the rules do not list.
OWN_CONDITIONS = "own_conditions"
#: The draft's entry for a modifier that was picked before the roll.
PICKED = "picked modifier"
_OTHER_MODIFIER = Range(-99, 99)


class Modifier(NamedTuple):
    label: str
    amount: Number
    row: Row | None = None
    #: Of one of the sheet's conditions, whose label may change with its number.
    name: str = ""


def modifiers(sheet: Scope, kind: str | None = None) -> Iterator[Modifier]:
    """The conditions that count on a kind of roll. With no kind, those worth seeing."""
    for name, condition in sheet.play.conditions.items():
        if kind is None:
            counts = condition.show == "always"
        else:
            counts = kind in (condition.counts_on or [kind]) and bool(condition.modifier)
        if counts and (value := sheet[name]):
            rule = sheet.play.fields[name]
            label, amount = sheet.words(rule.label), sheet.number(condition.modifier)
            if rule.kind == "number" and abs(amount) != value:
                label = f"{label} {describe(value)}"
            yield Modifier(label, amount, sheet.row(rule.row), name)
    for own in sheet[OWN_CONDITIONS].scopes.values():
        yield Modifier(own["name"] or _("Condition"), own["modifier"])


def added(scope: Scope, name: str, rule: Rule) -> Worked:
    amounts = {template: scope.number(formula) for template, formula in rule.add.items()}
    terms = [Modifier(scope.words(template), by) for template, by in amounts.items() if by]
    terms[:1] = [first._replace(row=scope.row(rule.row)) for first in terms[:1]]
    asks = []
    if rule.counts_as:
        title = _("{roll}: other modifier", roll=scope.words(rule.label))
        usual = scope.answers.get(PICKED, 0) if rule.by == "attacker" else 0
        ask = Ask("number", name, title, usual, span=_OTHER_MODIFIER, step=read_number(rule.step))
        asks.append(ask := with_number(scope.game, ask, scope.answers.get(name)))
        terms += modifiers(scope[rule.by], scope.words(rule.counts_as))
        terms.append(Modifier(_("Modifier"), ask.number or 0))
    work = Working()
    for term in terms:
        if term.amount:
            work.step(term.label, signed(term.amount), term.row)
    return Worked(sum(term.amount for term in terms), asks, work.steps)
