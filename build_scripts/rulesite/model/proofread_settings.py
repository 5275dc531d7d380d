"""Finds the settings of a field or a step that its kind never reads, as `max` on a formula."""

from gamerules.names import identifier
from gamerules.sheet.rules import Rule
from rulesite.model.yaml_source import Mapping, place_of, section
from rulesite.problems import Problems

_OF_ROWS = "having without only"
_OF_NUMBER = "type default optional min max step roll"
_OF_CHOICE = f"table choices {_OF_ROWS} optional none list default"
#: What each kind is called, and what it reads of the settings that not all kinds do.
_KINDS = {
    "number": ("a number", _OF_NUMBER),
    **dict.fromkeys(("text", "notes", "dice"), ("text", "type default optional")),
    "yes-no": ("a switch", "type default optional"),
    "pick": ("a choice", _OF_CHOICE),
    "choose": ("a choice", f"{_OF_CHOICE} over prefer"),
    "rows": ("a list of rows", f"table list {_OF_ROWS}"),
    "for-each": ("a level for each row", f"for_each each faults {_OF_NUMBER} {_OF_ROWS}"),
    "entries": ("a list of entries", "each list optional none presets faults"),
    "formula": ("a formula", "formula type with list"),
    "words": ("words", "words"),
    "look-up": ("a look-up", "look_up by column nearest"),
    "total": ("a total", "sum mean highest over only"),
    "calculator": ("a calculator", "calculator with ask"),
    "python": ("a function", "python with list"),
    **dict.fromkeys(("roll", "sum"), ("a roll", "roll formula type add as step")),
}
_PARTICULAR = {key for _name, keys in _KINDS.values() for key in keys.split()}
_FIXES = {
    **dict.fromkeys(("min", "max"), "Use min() or max() in a formula, or a line under 'faults'."),
    "faults": "Move it to the sheet's own 'faults'.",
}


def proofread_settings(written: Mapping, rule: Rule, problems: Problems) -> None:
    name, keys = _KINDS[rule.kind]
    for key in written:
        if key in _PARTICULAR and key not in keys.split():
            cause = f"'{key}' does nothing for {name}"
            problems.add(place_of(written, key), cause, _FIXES.get(key, "Remove it."))
    members = section(written, "each")
    for key in members:
        if own := rule.each.get(identifier(key)):
            proofread_settings(section(members, key), own, problems)
