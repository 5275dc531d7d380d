"""What some of a sheet's fields add to others."""

from collections.abc import Callable, Iterator

from gamerules import Number, RuleError
from gamerules.language import _
from gamerules.sheet.scope import Scope
from gamerules.sheet.values import squashed

#: Amounts, by the squashed names that they go to.
Gifts = dict[str, Number]
_LONGEST_CHAIN = 5


def gifts_of(sheet: Scope) -> Gifts:
    gifts: Gifts = {}
    for name, amount in _each_gift(sheet):
        if not isinstance(amount, RuleError):
            gifts[name] = gifts.get(name, 0) + amount
    return {name: amount for name, amount in gifts.items() if amount}


def chained(first: Gifts, gifted: Callable[[Gifts], Scope]) -> Gifts:
    """Each gift as it is after those to other names. A circle of them stays as it was at first."""
    gifts = first
    for _link in range(_LONGEST_CHAIN):
        before, names = gifts, {*gifts, *gifts_of(gifted(gifts))}
        others = ((name, {n: by for n, by in before.items() if n != name}) for name in names)
        gifts = {name: by for name, rest in others if (by := gifts_of(gifted(rest)).get(name))}
        if gifts == before:
            return gifts
    return first


def gift_faults(sheet: Scope) -> Iterator[str]:
    for name, error in _each_gift(sheet):
        if isinstance(error, RuleError):
            yield _("{label} cannot be worked out: {cause}.", label=name, cause=error)


def _each_gift(scope: Scope) -> Iterator[tuple[str, Number | RuleError]]:
    for name, rule in scope.rules.items():
        if rule.kind == "entries":
            givers = scope.worked(name).members
        else:
            givers = [scope] if rule.gives and scope[name] else []
        for giver in givers:
            for template, amount in rule.gives.items():
                try:
                    yield squashed(giver.words(template)), giver.number(amount)
                except RuleError as error:
                    yield rule.label, error
        if any(each.gives or each.each for each in rule.each.values()):
            for member in scope.worked(name).members:
                yield from _each_gift(member)
