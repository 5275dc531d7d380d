"""What readers call the parts of an author's YAML, where a house rule has changed one."""

from gamerules.language import _
from rulesite.model.keys import label_for


def section_name(section: str) -> str:
    """What one entry of a file's section is called."""
    names = {
        "columns": _("Column"),
        "numbers": _("Number"),
        "units": _("Unit"),
        "inputs": _("Input"),
        "steps": _("Step"),
        "results": _("Result"),
        "fields": _("Field"),
        "budgets": _("Budget"),
        "tracks": _("Track"),
        "conditions": _("Condition"),
        "rolls": _("Roll"),
        "actions": _("Action"),
    }
    return names.get(section, _("Rule"))


def setting_name(path: tuple[str, ...]) -> str:
    """An author's own names, and the rarer settings, are given as the YAML has them."""
    names = {
        "add": _("Adds"),
        "ask": _("Asks for"),
        "basis": _("Source"),
        "by": _("By"),
        "calculator": _("Calculator"),
        "chance": _("Chance"),
        "choices": _("Choices"),
        "column": _("Column"),
        "common": _("Usual values"),
        "default": _("Default"),
        "description": _("Description"),
        "dice": _("Dice"),
        "down_when": _("Down when"),
        "formula": _("Formula"),
        "gone_when": _("Out when"),
        "grid": _("Grid"),
        "help": _("Help"),
        "initiative": _("Initiative"),
        "kind": _("Type"),
        "label": _("Name"),
        "lasts": _("Lasts"),
        "list": _("List"),
        "look_up": _("Look up"),
        "max": _("Max"),
        "min": _("Min"),
        "modifier": _("Modifier"),
        "of": _("Out of"),
        "only": _("Only"),
        "optional": _("Optional"),
        "range": _("Range"),
        "roll": _("Dice"),
        "roll_again": _("Roll again"),
        "roll_on": _("Roll on"),
        "round": _("Round"),
        "row": _("Row"),
        "say": _("Says"),
        "show": _("Shown"),
        "spent": _("Spent"),
        "step": _("Step"),
        "steps": _("Steps"),
        "table": _("Table"),
        "then": _("Then"),
        "ties": _("Ties"),
        "title": _("Title"),
        "type": _("Type"),
        "unit": _("Unit"),
        "unless": _("Unless"),
        "when": _("When"),
        "with": _("With"),
    }
    return " / ".join(names.get(key) or label_for(key) for key in path)
