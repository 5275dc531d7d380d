"""Named pools, lists, matrices, thresholds and random tables, in YAML alone."""

from fractions import Fraction

import pytest

from gamerules.tables.random_tables import random_table
from rulesite.games import open_game
from rulesite.problems import RulesiteError
from tests.support import write

TABLES = {
    "game.yaml": "name: G\n",
    "gear.yaml": """columns: {name: text, weight: number, die: formula}
rows: [{name: Rope, weight: 5, die: d4}, {name: Lamp, weight: 2, die: d6}, {name: Map}]""",
    "xp.yaml": "columns: {name: text, xp: number}\n"
    "rows: [{name: Green, xp: 0}, {name: Old, xp: 300}]",
    "grades.yaml": "numbers: {b: B}\ncolumns: {name: text, top: formula}\n"
    "rows: [{name: Hard, top: b / 2}, {name: Plain, top: b}]",
    "odds.yaml": """columns:
  active: range
  low: {label: 1-5, type: number}
  high: {label: 6+, type: number}
rows: [{active: 1-5, low: 50, high: 25}, {active: 6+, low: 75, high: 55}]""",
}


def answer(folder, inputs, steps, result, **typed):
    calculator = f"inputs: {inputs}\nsteps: {steps}\nresults:\n  r: {result}\n"
    write(folder / "rules_data/g", TABLES | {"calculators/c.yaml": calculator})
    return open_game("g", folder).calculators["c"].answer(typed)


@pytest.mark.parametrize(
    ("steps", "test", "chance"),
    [
        ("[{let: roll, formula: (n)d6}]", "4 <= max(roll) <= 5", 0.453704),
        (
            "[{let: act, formula: d6 + 2}, {let: foes, formula: 2d10}]",
            "count(foes < act) = 2",
            0.231667,
        ),
        (
            "[{let: first, formula: 5d6}, {let: again, formula: (count(first < 6))d6}]",
            "count(first = 6) + count(again = 6) > 0",
            0.838494,
        ),
        ("[{let: roll, formula: 3d6}]", "max(roll) = 6 and count(roll = 6) = 0", 0),
        ("[{let: roll, formula: 2d6}]", "roll = 12 and matches(roll) = 2", 1 / 36),
        ("[{let: roll, formula: 40d10}]", "count(roll >= 8) + count(roll < 8) = 40", 1),
    ],
)
def test_a_named_pool_stays_one_roll(tmp_path, steps, test, chance):
    found = answer(tmp_path, "{n: {default: 3}}", steps, f"{{formula: '{test}', chance: yes}}")
    assert found["results"]["r"] == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize(
    ("until", "lowest"), [("r >= 0.5", 10), ("100 x r > 90", 14), ("r", 18), ("0.5 <= r <= 1", 10)]
)
def test_solving_compares_a_chance(tmp_path, until, lowest):
    steps = f"[{{let: r, formula: 3d6 <= n}}]\nsolve: {{for: n, until: {until}}}"
    inputs = "{n: {min: 3, max: 18, optional: yes}}"
    assert answer(tmp_path, inputs, steps, "{chance: yes}\n  n: N")["results"]["n"] == lowest


POOL = "{n: {default: 3}, dice: {dice: (n)d6, list: yes}}"
MODS = "{mods: {list: yes}}"
TWO = "{a: {list: yes}, b: {list: yes}}"
GEAR = "{carried: {table: gear, list: yes}}"


@pytest.mark.parametrize(
    ("inputs", "formula", "typed", "expected"),
    [
        (POOL, "count(dice = 6)", {"dice": "6 2 6"}, "2"),
        (POOL, "dice + max(dice)", {"dice": "6,2,1"}, "15"),
        (POOL, "count(dice = 6)", {}, "0 to 3"),
        (POOL, "max(dice)", {"dice": "6 2"}, "Give all 3 dice."),
        (POOL, "max(dice)", {"dice": "6 2 7"}, "With 1d6 the total is 1 to 6, never 7."),
        ("{n: {default: 3}}", "count(n = 6)", {"n": 12}, "needs one pool"),
        ("{n: {default: 8}}", "d(n)!", {}, "1 or more"),
        (MODS, "sum(mods)", {"mods": "+2, −1 -3+5"}, "3"),
        (MODS, "max(mods) - min(mods) + count(mods)", {"mods": "2,5"}, "5"),
        (MODS, "sum(mods) + max(mods)", {}, "0"),
        (MODS, "mods + 1", {"mods": "2"}, "use sum()"),
        ("{mods: {list: yes, step: any}}", "sum(mods)", {"mods": "2,5"}, "one number or two"),
        (GEAR, "sum(carried.weight)", {"carried": "rope, Lamp,rope,map"}, "12"),
        (GEAR, "count(carried.weight > 2)", {"carried": "rope,lamp"}, "1"),
        (GEAR, "max(carried.die)", {"carried": "rope,lamp"}, "1 to 6"),
        (GEAR, 'sum(if(carried = "Rope", carried.weight, 0))', {"carried": "rope,lamp,rope"}, "10"),
        (GEAR, 'sum(if(carried = "Rope", carried.weight, 1))', {"carried": "lamp"}, "1"),
        (GEAR, 'sum(if(carried = "Rope", carried.weight, 1))', {}, "0"),
        (GEAR, "sum(carried.weight x carried.weight)", {"carried": "map,rope,lamp"}, "29"),
        (GEAR, "sum(carried.weight - min(carried.weight))", {"carried": "rope,lamp"}, "3"),
        (GEAR, "sum(carried.die + 1)", {"carried": "rope,lamp"}, "4 to 12"),
        (GEAR, "count(1 < carried.weight < 5)", {"carried": "map,rope,lamp"}, "1"),
        (GEAR, "count(carried.weight x 2 > 4)", {"carried": "map,rope,lamp"}, "1"),
        (GEAR, "count(carried.die > carried.weight)", {"carried": "rope,lamp"}, "0 to 1"),
        (GEAR, 'count(if(carried = "Map", 0, carried.weight))', {"carried": "map,rope"}, "1"),
        (GEAR, 'max(if(carried = "Map", 2d6, 2d4))', {"carried": "map,rope"}, "1 to 6"),
        (GEAR, 'count(4 + (carried = "Map") <= 3d6)', {"carried": "map,rope"}, "0 to 3"),
        (MODS, "sum(if(mods > 0, mods, 0)) + max(abs(mods))", {"mods": "2 -7 3"}, "12"),
        (TWO, "sum(if(count(a) > 1, a, b))", {"a": "2", "b": "3"}, "3"),
        ("{c: {choices: [No, Yes]}}", "if(c, 2, 1)", {"c": "no"}, "1"),
        ("{c: {choices: [None, Half]}}", "if(c, 2, 1) + (not c)", {"c": "half"}, "2"),
        ("{c: {choices: [None, Half]}}", "if(c, 2, 1) + 10 x (not c)", {}, "11"),
        ("{n: {optional: yes}}", 'if(n = "", 7, n)', {}, "7"),
        ("{n: {optional: yes}}", 'if(n = "", 7, n)', {"n": "0"}, "0"),
        (MODS, "sum(if(mods, mods, 2d6))", {}, "2 to 12"),
        (MODS, 'max(if(mods = "", 2d6, mods))', {}, "1 to 6"),
        (GEAR, "sum(if(not carried, 2d6, carried.weight))", {"carried": "rope"}, "5"),
        (GEAR, 'count(carried.weight = "")', {"carried": "map,rope,map"}, "2"),
        (TWO, "sum(a x b)", {"a": "2 1", "b": "3 1"}, "one list at a time, not a, b"),
        (GEAR, "count(carried)", {"carried": "rope,cow"}, "must be one of rope"),
    ],
)
def test_lists(tmp_path, inputs, formula, typed, expected):
    found = answer(tmp_path, inputs, "[]", f"{{formula: '{formula}'}}", **typed)
    if "errors" in found:
        assert not expected[0].isdecimal() and expected in next(iter(found["errors"].values()))
    else:
        assert found["shown"][0]["text"] == expected


@pytest.mark.parametrize(
    ("step", "a", "b", "expected"),
    [
        ("look_up: xp, by: a, nearest: below", 299, 0, "Green"),
        ("look_up: xp, by: a, nearest: below", 300, 0, "Old"),
        ("look_up: xp, by: a, nearest: above", 1, 0, "Old"),
        ("look_up: xp, by: a, nearest: below", -1, 0, None),
        ("look_up: grades, by: a, column: top, nearest: above", 25, 50, "Hard"),
        ("look_up: grades, by: a, column: top, nearest: above", 26, 50, "Plain"),
        ("look_up: odds, by: a, across: b", 9, 2, 75),
        ("look_up: odds, by: a, across: b", 5, 60, 25),
        ("look_up: odds, by: a, across: b", 5, 0, None),
    ],
)
def test_thresholds_and_matrices(tmp_path, step, a, b, expected):
    found = answer(tmp_path, "{a: {}, b: {}}", f"[{{let: r, {step}}}]", "R", a=a, b=b)
    assert found.get("results", {}).get("r") == expected


def table(dice, *rows):
    return (
        f"columns: {{name: text, roll: {{type: range, label: {dice}}}}}\nrows: [{', '.join(rows)}]"
    )


def test_a_random_table_knows_each_rows_chance(tmp_path):
    tables = {
        "a.yaml": table("Roll (2d6)", "{name: Low, roll: 2-4}", "{name: High, roll: 5+}"),
        "b.yaml": table("d66", "{name: Low, roll: 11-26}", "{name: High, roll: 31-66}"),
        "short.yaml": table("d6", "{name: Low, roll: 1-5}"),
        "luck.yaml": table("d6 + Luck", "{name: Any, roll: 1+}"),
    }
    write(tmp_path / "rules_data/g", {"game.yaml": "name: G"} | tables)
    found = {key: random_table(each) for key, each in open_game("g", tmp_path).tables.items()}
    assert list(found["a"].chances().values()) == [Fraction(1, 6), Fraction(5, 6)]
    assert list(found["b"].chances().values()) == [Fraction(1, 3), Fraction(2, 3)]
    assert found["short"] is found["luck"] is None


@pytest.mark.parametrize(
    ("a", "b", "message"),
    [
        ("roll_on: b", "roll_on: [a]", "circle: a → b → a"),
        ("roll_on: a", "aliases: x", "circle: a → a"),
        ("roll_on: c", "aliases: x", "no table 'c'"),
        ("roll_on: b", "roll_again: 2", "very row rolls again"),
        ("roll_again: often", "aliases: x", "how many times"),
    ],
)
def test_rolling_on_must_end(tmp_path, a, b, message):
    rows = {
        key: table("d6", f"{{name: All, roll: 1-6, {more}}}") for key, more in (("a", a), ("b", b))
    }
    write(
        tmp_path / "rules_data/g",
        {"game.yaml": "name: G", "a.yaml": rows["a"], "b.yaml": rows["b"]},
    )
    with pytest.raises(RulesiteError, match=message):
        open_game("g", tmp_path)


@pytest.mark.parametrize(
    ("cell", "entries"),
    [
        ("reach, piercing", ["reach", "piercing"]),
        ("reach,piercing; loud,", ["reach", "piercing", "loud"]),
        ("thrown (20, 60), costs 1,000", ["thrown (20, 60)", "costs 1,000"]),
        ("Knocks down, unless braced.", ["Knocks down, unless braced."]),
        ("cold, and any blow from plain steel", ["cold, and any blow from plain steel"]),
        ('["reach, piercing"]', ["reach, piercing"]),
    ],
)
def test_a_list_of_words_needs_no_brackets(tmp_path, cell, entries):
    gear = f"columns: {{name: text, tags: {{list: yes}}}}\nrows:\n  - name: Hook\n    tags: {cell}"
    write(tmp_path / "rules_data/g", TABLES | {"gear.yaml": gear})
    assert open_game("g", tmp_path).row("gear/hook")["tags"] == entries


@pytest.mark.parametrize("formula", ["max(dice)", "count(dice >= 5)"])
def test_dice_typed_as_a_total_cannot_be_asked_about_one_by_one(tmp_path, formula):
    with pytest.raises(RulesiteError, match="Give that input 'list: yes'"):
        answer(tmp_path, "{dice: {dice: 3d6}}", "[]", f"{{formula: '{formula}'}}")


def test_no_answer_is_mistaken_for_an_earlier_one(tmp_path):
    """A cell reads `b`, which the formula does not name; and `yes` equals 1."""
    calculator = """inputs: {b: {max: 9}, c: {type: yes-no}}
steps: [{let: e, formula: 'if(c, b > 0, 1)'}]
results: {top: {formula: grades.hard.top + 0}, same: {formula: 'if(b, e, 0)'}}"""
    write(tmp_path / "rules_data/g", TABLES | {"calculators/c.yaml": calculator})
    ask = open_game("g", tmp_path).calculators["c"].answer
    asked = ({"b": 4}, {"b": 8}, {"b": 8, "c": "yes"})
    texts = [[each["text"] for each in ask(typed)["shown"]] for typed in asked]
    assert texts == [["2", "1"], ["4", "1"], ["4", "yes"]]
