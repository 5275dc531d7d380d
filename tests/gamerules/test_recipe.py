"""Calculators in YAML alone."""

import pytest

from gamerules.names import slug
from rulesite.games import open_game
from tests.support import write

GAME = {
    "game.yaml": "name: G\nnumbers: {might: Might, grace: Grace}\n",
    "arms.yaml": (
        "columns:\n  name: Name\n  roll: {type: formula, list: yes, best: yes}\n"
        "  damage: {type: number, words: [special]}\n"
        "rows:\n  - {name: Foil, roll: [Might, Grace + 1], damage: 3}\n"
        "  - {name: Net, roll: Grace, damage: special}\n"
    ),
}
ARMS = "{arm: {table: arms}, might: {default: 2}, grace: {default: 2}}"


@pytest.mark.parametrize(
    ("inputs", "result", "typed", "expected"),
    [
        ("{skill: {default: 35}}", "{formula: skill / 100, chance: yes}", {}, "35%"),
        ("{skill: {default: 35}}", "{formula: d100 <= skill, chance: yes}", {}, "35%"),
        ("{n: {default: 1}}", "{formula: d16 = n, chance: yes}", {}, "6.3%"),
        ('{mod: {choices: ["+2", "-2"]}}', "{formula: mod + 10}", {"mod": "−2"}, "8"),
        ('{mod: {choices: ["+2", "-2"]}}', """{formula: 'mod = "+2"'}""", {"mod": "-2"}, "no"),
        ("{roll: {dice: d100}}", "{formula: roll}", {"roll": "00"}, "100"),
        ("{roll: {dice: 2d6}}", "{formula: roll - roll}", {}, "0"),
        ("{n: {default: 7}}", "{formula: n / 2 rounded down}", {}, "3"),
        (ARMS, "{formula: arm.roll + 1}", {}, "4"),
        (ARMS, "{formula: arm.roll + 1}", {"might": 6}, "7"),
        (ARMS, "{formula: arm.damage}", {"arm": "net"}, "special"),
        (
            ARMS,
            "{formula: arm.damage + 1}",
            {"arm": "net"},
            "There is no answer: 'special' is not a number.",
        ),
    ],
)
def test_a_result(tmp_path, inputs, result, typed, expected):
    calculator = {"calculators/c.yaml": f"inputs: {inputs}\nresults:\n  r: {result}\n"}
    write(tmp_path / "rules_data/g", GAME | calculator)
    answer = open_game("g", tmp_path).calculators["c"].answer(typed)
    assert (answer["errors"][""] if "errors" in answer else answer["shown"][0]["text"]) == expected


def test_ids_keep_vowel_signs_and_ignore_how_accents_are_stored():
    assert [slug(name) for name in ("बाल", "बिल", "E\u0301pée ⚔️ (+1)")] == ["बाल", "बिल", "épée-1"]
