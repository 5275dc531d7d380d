"""A name means itself, and what could mean two things is refused."""

from fractions import Fraction

import pytest

from gamerules import Formula, RuleError
from gamerules.errors import AmbiguousError
from gamerules.formula.rolling import dice_in
from gamerules.tables.questions import TIMES, worked_out
from gamerules.tables.random_tables import dice_heading
from rulesite.games import open_game
from rulesite.problems import RulesiteError
from tests.support import write


def game_of(folder, files):
    write(folder / "rules_data/g", {"game.yaml": "name: G\n"} | files)
    return open_game("g", folder)


def said(game, **typed):
    answer = game.calculators["c"].answer(typed)
    return (
        next(iter(answer["errors"].values())) if "errors" in answer else answer["shown"][0]["text"]
    )


@pytest.mark.parametrize(
    ("text", "at_1", "at_9"),
    [
        ("14 + Dex (max 2)", 15, 16),
        ("14 + Dex, max 2", 15, 16),
        ("Dex + 14 (max 2)", 15, 16),
        ("14 + Dex (max 3, min 2)", 16, 17),
        ("14 + Dex (min 2) (max 3)", 16, 17),
        ("14 + Dex (max 3), min 16", 16, 17),
        ("10 x Dex (max 5)", 10, 50),
        ("Dex - 1 (max 4)", 0, 4),
        ("4 x Dex (max 20)", 4, 20),
        ("(2 + Dex) (max 5)", 3, 5),
        ("2 + Dex, max 5", 3, 5),
        ("2 + min(Dex, 5)", 3, 7),
    ],
)
def test_a_cap_has_one_meaning(text, at_1, at_9):
    assert (Formula(text).number(dex=1), Formula(text).number(dex=9)) == (at_1, at_9)


@pytest.mark.parametrize(
    ("text", "whole", "last"),
    [
        ("2 + Dex (max 5)", "(2 + Dex) (max 5)", "2 + min(Dex, 5)"),
        ("20 + Dex (max 18)", "(20 + Dex) (max 18)", "20 + min(Dex, 18)"),
        (
            "10 + Dex / 2 (rounded down) (max 5)",
            "(10 + Dex / 2) (rounded down) (max 5)",
            "10 + min(floor(Dex / 2), 5)",
        ),
        ("1d8 + Dex (min 1)", "(1d8 + Dex) (min 1)", "1d8 + max(Dex, 1)"),
        (
            "9 - Dex / 2 (max 3), rounded up",
            "(9 - Dex / 2) (max 3), rounded up",
            "9 - min(Dex / 2, 3), rounded up",
        ),
    ],
)
def test_a_cap_with_two_meanings_is_refused_with_both(text, whole, last):
    with pytest.raises(AmbiguousError) as refusal:
        Formula(text)
    assert refusal.value.spellings == (whole, last)
    assert Formula(whole).names == Formula(last).names == {"dex"}


@pytest.mark.parametrize(
    "rows",
    [
        "[{name: Sword +1, v: 1}, {name: Sword -1, v: -1}, {name: '-2', v: -2},"
        " {name: '+2', v: 2}]",
        "[{name: Sword -1, v: -1}, {name: Sword +1, v: 1, id: good}, {name: '+2', v: 2},"
        " {name: '-2', v: -2, id: bad}]",
    ],
)
def test_signs_count(tmp_path, rows):
    table = f"columns: {{name: text, v: number}}\nrows: {rows}"
    calculator = """inputs: {it: {table: t}}
results: {v: {formula: it.v}, cursed: {formula: 'it = "Sword -1"'}}"""
    game = game_of(tmp_path, {"t.yaml": table, "calculators/c.yaml": calculator})
    for name, value in {"Sword +1": 1, "sword −1": -1, "+2": 2, "-2": -2}.items():
        results = game.calculators["c"].answer({"it": name})["results"]
        assert results == {"v": value, "cursed": value == -1}
    assert game.table("t").rows.keys() >= {"sword-1", "2"}
    assert game.table("t").find("Sword +3") is None


@pytest.mark.parametrize(
    ("text", "passing", "failing"),
    [
        ("load > 2 tons", 4001, 4000),
        ("load > 0 and not load > 2 tons", 4000, 4001),
        ("3 <= load / 2, rounded up", 5, 4),
    ],
)
def test_an_ending_after_a_test_is_on_what_is_compared(text, passing, failing):
    test = Formula(text, units={"ton": 2000})
    assert [test.value({"load": load}) for load in (passing, failing)] == [True, False]


@pytest.mark.parametrize("text", ["a >= 14 + b (max 2)", "a / 2 > 3, rounded up", "1 < a < 5 tons"])
def test_an_ending_that_has_no_one_place_in_a_test_is_refused(text):
    with pytest.raises(RuleError, match="cannot follow a test"):
        Formula(text, units={"ton": 2000})


def test_a_choice_keeps_its_sign(tmp_path):
    table = """columns: {name: text, a: {label: A, type: number}, b: {label: A-, type: number}}
rows: [{name: Sword +1, a: 1, b: 2}, {name: Sword -1, a: 3, b: 4}]"""
    calculator = """inputs: {it: {choices: [Sword -1]}, grade: {choices: [A-]}}
steps: [{let: cell, look_up: t, by: it, across: grade}]
results: {it: It, cell: Cell, named: {formula: 'it = "Sword -1"'},
  id: {formula: 'it = "sword-1"'}}"""
    game = game_of(tmp_path, {"t.yaml": table, "calculators/c.yaml": calculator})
    results = game.calculators["c"].answer({})["results"]
    assert results == {"it": "sword-1", "cell": 4, "named": True, "id": True}
    assert "Sword -1" in [each["text"] for each in game.calculators["c"].answer({})["shown"]]


def test_a_matrix_heading_keeps_its_sign(tmp_path):
    table = "columns: {level: number, -2: number, 3-4: number}\nrows: [{level: 1, -2: 22, 3-4: 17}]"
    calculator = """inputs: {armor: {}}
steps: [{let: hit, look_up: t, by: "1", across: armor}]
results: {hit: Hit}"""
    game = game_of(tmp_path, {"t.yaml": table, "calculators/c.yaml": calculator})
    assert [said(game, armor=armor) for armor in (-2, 4)] == ["22", "17"]
    assert "no column for 2" in said(game, armor=2)


def test_dice_in_cells_are_not_taken_for_numbers(tmp_path):
    table = "columns: {name: text, die: formula}\nrows: [{name: A, die: d8}, {name: B, die: 2d4}]"
    rows = game_of(tmp_path, {"t.yaml": table}).table("t")
    assert Formula("2d(it.die)").dice(it=rows["a"]).ways == Formula("2d8").dice().ways
    with pytest.raises(RuleError, match="'2d4' is not one die"):
        Formula("d(it.die)").dice(it=rows["b"])
    with pytest.raises(RuleError, match="needs one pool of like dice"):
        Formula("matches(all.die)").dice(all=list(rows))


def test_a_row_is_not_the_same_as_no_row(tmp_path):
    calculator = (
        "inputs: {a: {table: t}, b: {table: t, optional: yes}}\nresults: {r: {formula: a = b}}"
    )
    table = "columns: {name: text}\nrows: [{name: Axe}]"
    game = game_of(tmp_path, {"t.yaml": table, "calculators/c.yaml": calculator})
    assert [said(game), said(game, b="axe")] == ["no", "yes"]


@pytest.mark.parametrize(
    ("step", "typed"), [(1, "1,250"), (1, "2, 1 000"), ("any", "2,5"), ("any", "-1 1/2")]
)
def test_one_number_in_a_list_is_never_taken_for_two(tmp_path, step, typed):
    calculator = f"inputs: {{n: {{list: yes, step: {step}}}}}\nresults: {{r: {{formula: sum(n)}}}}"
    game = game_of(tmp_path, {"calculators/c.yaml": calculator})
    assert "could be one number or two" in said(game, n=typed)
    assert said(game, n=game.calculators["c"].inputs["n"].spell([1, 250, 2])) == "253"


def test_a_pool_can_be_asked_from_either_side_and_in_the_working(tmp_path):
    calculator = """inputs: {n: {default: 2}}
steps: [{let: mine, formula: d6 + n}, {let: foes, formula: 2d10},
  {let: more, formula: 2d4, say: "Best {max(more)}"}]
results: {hit: {formula: count(mine > foes) = 2, chance: yes}}"""
    answer = game_of(tmp_path, {"calculators/c.yaml": calculator}).calculators["c"].answer({})
    assert answer["results"]["hit"] == pytest.approx(0.231667, abs=1e-6)
    assert answer["steps"][-1]["text"] == "Best 1 to 4"


@pytest.mark.parametrize("text", ["d6!r<60", "d6" + "ro1" * 30, "(d100)d20!"])
def test_dice_that_would_take_for_ever_are_refused(text):
    with pytest.raises(RuleError, match=r"for ever|at most 5 modifiers|take too long"):
        Formula(text).dice()


@pytest.mark.parametrize(
    ("label", "dice"),
    [("Hit-roll (d6)", "d6"), ("Luck + d6", None), ("d6 / 2", "d6 / 2"), ("d6 x Level", None)],
)
def test_a_table_is_rolled_with_all_of_its_heading_or_not_at_all(tmp_path, label, dice):
    table = f"columns: {{roll: {{label: {label}, type: range}}}}\nrows: [{{roll: 0+}}]"
    heading = dice_heading(game_of(tmp_path, {"t.yaml": table}).table("t"))
    assert (heading and heading.formula.text) == dice


def test_a_tap_rolls_no_half_of_a_number():
    assert [formula.text for *_, formula in dice_in("2d6 x 1.5, or 1d4 x 10.")] == [
        "2d6",
        "1d4 x 10",
    ]


def test_a_name_with_the_other_sign_finds_nothing(tmp_path):
    game = game_of(
        tmp_path, {"t.yaml": "columns: {name: text}\nrows: [{name: Sword -1}, {name: A+}]"}
    )
    assert [game.table("t").find(name) for name in ("Sword +1", "A-")] == [None, None]


def test_two_tables_rows_of_one_name_are_both_offered(tmp_path):
    files = {
        f"{key}.yaml": f"columns: {{name: text, v: number}}\nrows: [{{name: Knife, v: {v}}}]"
        for key, v in {"melee": 4, "thrown": 2}.items()
    }
    files["calculators/c.yaml"] = (
        "inputs: {it: {table: [melee, thrown]}}\nresults: {v: {formula: it.v}}"
    )
    game = game_of(tmp_path, files)
    options = game.calculators["c"].inputs["it"].options
    assert options == {"melee/knife": "Knife (Melee)", "knife": "Knife (Thrown)"}
    assert [said(game, it=key) for key in (*options, "Knife (Melee)")] == ["4", "2", "4"]
    assert "could mean melee/knife or knife" in said(game, it="Knife")


LEVELS = (
    "columns: {level: %s, bonus: number}\n"
    "rows: [{level: 1st, bonus: 2}, {level: 2nd, bonus: 5}, {level: 5th, bonus: 1}]"
)
BY = "inputs: {%s: {default: 1}}\nsteps: [{let: row, look_up: t, by: %s}]\nresults: {row: Row}"


@pytest.mark.parametrize("kind", ["text", "number"])
def test_a_level_is_looked_up_among_the_levels(tmp_path, kind):
    game = game_of(
        tmp_path, {"t.yaml": LEVELS % kind, "calculators/c.yaml": BY % ("level", "level")}
    )
    assert [said(game, level=level) for level in (1, 2, 5)] == ["1st", "2nd", "5th"]
    assert "no row for 3" in said(game, level=3)


@pytest.mark.parametrize(
    ("names", "found"),
    [
        (("Cantrip", "2nd", "5th"), "5th"),
        (("Level-1", "Level-2", "Level-5"), "Level-5"),
        (("1st", "2nd", "5th (Extra Attack)"), "There is no answer"),
        (("I", "II", "V"), "There is no answer"),
        (("Under 2", "Under 5", "Under 9"), "There is no answer"),
    ],
)
def test_untidy_levels_give_the_right_row_or_none(tmp_path, names, found):
    table = (LEVELS % "text").replace("5th", names[2]).replace("2nd", names[1])
    files = {
        "t.yaml": table.replace("1st", names[0]),
        "calculators/c.yaml": BY % ("level", "level"),
    }
    assert said(game_of(tmp_path, files), level=5).startswith(found)


def test_names_that_merely_hold_figures_are_no_rival_to_a_number_column(tmp_path):
    table = (LEVELS % "text").replace("1st", "1 round").replace("2nd", "10 minutes")
    game = game_of(tmp_path, {"t.yaml": table.replace("5th", "1 hour")})
    assert game.table("t").look_up(5).name == "10 minutes"


def test_a_look_up_that_could_be_in_two_columns_is_refused(tmp_path):
    with pytest.raises(RulesiteError, match="'column: level' or 'column: bonus'"):
        game_of(tmp_path, {"t.yaml": LEVELS % "text", "calculators/c.yaml": BY % ("n", "n")})
    (tmp_path / "rules_data/g/calculators/c.yaml").unlink()
    with pytest.raises(RuleError, match="under 'level' or 'bonus'"):
        open_game("g", tmp_path).table("t").look_up(5)


def test_text_is_looked_up_in_the_column_that_is_named(tmp_path):
    table = "columns: {name: text, foe: text}\nrows: [{name: Cat, foe: Dog}, {name: Dog, foe: Cat}]"
    calculator = (
        "inputs: {n: {choices: [Dog]}}\n"
        "steps: [{let: r, look_up: t, by: n, column: foe}]\nresults: {r: R}"
    )
    assert said(game_of(tmp_path, {"t.yaml": table, "calculators/c.yaml": calculator})) == "Cat"


@pytest.mark.parametrize("name", ["x1", "d20", "x", "2nd", "or"])
def test_a_step_that_no_formula_could_name_is_refused_by_name(tmp_path, name):
    calculator = f"inputs: {{n: {{}}}}\nsteps: [{{let: {name}, formula: n}}]\nresults: {{n: N}}"
    with pytest.raises(RulesiteError, match=f"would not read '{name}' as a name"):
        game_of(tmp_path, {"calculators/c.yaml": calculator})


def test_a_word_may_follow_a_value(tmp_path):
    table = (
        "columns: {name: text, hit: {type: formula, words: [slashing]}}\n"
        "rows: [{name: Axe, hit: 1d8 slashing}]"
    )
    assert game_of(tmp_path, {"t.yaml": table}).row("t/axe")["hit"].dice().highest == 8


def test_a_roll_not_made_is_not_a_roll_that_failed(unisystem):
    def damage(**typed):
        return unisystem.calculators["damage"].answer({"strength": 4, **typed})["results"]["damage"]

    for weapon, unrolled in ({"weapon": "axe"}, 40), ({"weapon": "tommygun", "burst": "yes"}, 24):
        assert [damage(**weapon), damage(**weapon, levels=0), damage(**weapon, total=8)] == [
            unrolled,
            0,
            0,
        ]
    assert damage(weapon="vampire-bite", drain="yes", total=8) == 12
    assert damage(weapon="shotgun", base=20, armor="vest") == 20


@pytest.mark.parametrize("calculator", ["damage", "attack-odds"])
@pytest.mark.parametrize("weapon", ["Pistol", "Crossbow", "Punch"])
def test_only_an_edge_beheads(unisystem, calculator, weapon):
    answer = unisystem.calculators[calculator].answer(
        {"weapon": weapon, "called_shot": "decapitation"}
    )
    assert answer["errors"] == {"called_shot": f"Decapitation does not go with {weapon}."}


@pytest.mark.parametrize(("days", "healed", "is_counted"), [(7, 12, False), (8, 18, True)])
def test_the_working_counts_the_doctors_visits_as_the_sum_does(unisystem, days, healed, is_counted):
    typed = {"damage": 40, "constitution": 1, "days": days, "treatment": 5, "weekly": "yes"}
    answer = unisystem.calculators["healing"].answer(typed)
    lines = [step["text"] for step in answer["steps"]]
    assert answer["results"]["healed"] == healed
    assert ("With 1 more treatment, on day 8" in lines) == is_counted
    assert ("The next treatment comes later, on day 8" in lines) != is_counted


@pytest.mark.parametrize(
    "trouble", [{"attack_total": 40}, {"attack_total": ""}, {"current": "abc"}]
)
def test_a_bad_total_is_refused_and_the_present_dice_are_still_offered(heroes, trouble):
    answer = heroes.calculators["damage"].answer({"attack_rank": 2, "defense_rank": 3} | trouble)
    assert answer["errors"].keys() == trouble.keys()
    assert [roll["dice"] for roll in answer["rolls"].values()] == ["2d6", "3d6"]


def test_no_dice_are_offered_for_a_rank_that_cannot_be_read(heroes):
    assert heroes.calculators["success"].answer({"rank": "abc"})["rolls"] == {}


@pytest.mark.parametrize(
    ("calculator", "typed"),
    [
        ("success", {"rank": 7, "difficulty": 7}),
        ("attack-odds", {"attack_rank": 7, "defense_rank": 7}),
    ],
)
def test_the_working_gives_chances_as_percentages(heroes, calculator, typed):
    values = [step["value"] for step in heroes.calculators[calculator].answer(typed)["steps"]]
    assert "46.9%" in values and not any("/" in value for value in values)


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        ("formula", "2-12", "could be two figures"),
        ("formula", "+6/+1", "could be two figures"),
        ("number", "80/320", "could be two figures"),
        ("{type: number, list: yes}", "'30,120'", "one number or several"),
        ("formula", "1d8 or 1d10", "'or' joins tests"),
        ("{type: number, list: yes, best: yes}", "3/6", "chooses among formulas"),
        ("{table: t}", "A", "does nothing for the column"),
    ],
)
def test_a_cell_or_a_column_that_would_be_misread_is_refused(tmp_path, column, cell, message):
    table = f"columns: {{name: text, it: {column}}}\nrows: [{{name: A, it: {cell}}}]"
    with pytest.raises(RulesiteError, match=message):
        game_of(tmp_path, {"t.yaml": table})


GEAR = """columns: {name: text, edged: formula, tags: {list: yes}, odds: number}
rows: [{name: Axe, edged: 1, tags: [heavy, keen], odds: 3/6}, {name: Club, edged: 0}]"""


def calculator_of(folder, inputs, result, more=""):
    calculator = f"inputs: {{{inputs}}}\nresults: {{r: {result}}}\n{more}"
    return game_of(folder, {"t.yaml": GEAR, "calculators/c.yaml": calculator})


@pytest.mark.parametrize(
    ("inputs", "result", "more", "message"),
    [
        ("a: {choices: [1, 5], max: 3}", "{formula: a}", "", "'max' does nothing"),
        ("a: {table: t, list: yes}, b: {only_for: a.edged}", "{formula: b}", "", "of one row"),
        ("a: {min: 1, max: 9}", "{formula: a}", "solve: {for: a, until: a > 3}", "never solved"),
        ("a: {table: t}", "{formula: 'a.tags = \"haevy\"'}", "", "Did you mean 'heavy'"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(tmp_path, inputs, result, more, message):
    with pytest.raises(RulesiteError, match=message):
        calculator_of(tmp_path, inputs, result, more)


def test_a_roll_that_does_not_apply_is_not_rolled(tmp_path):
    inputs = "a: {table: t}, bleed: {dice: 1d6, only_for: a.edged}"
    game = calculator_of(tmp_path / "row", inputs, "{formula: 10 + bleed}")
    assert [said(game, a=name) for name in ("axe", "club")] == ["11 to 16", "10"]
    inputs = "flat: {mode: fixed}, roll: {dice: 1d6, mode: rolled}"
    game = calculator_of(tmp_path / "mode", inputs, "{formula: flat + roll}")
    assert [said(game, flat=3), said(game, roll="")] == ["3", "1 to 6"]
    inputs = "roll: {dice: 1d6, mode: rolled}, flat: {mode: fixed}"
    game = calculator_of(tmp_path / "run", inputs, "{formula: flat + roll > 3, chance: yes}")
    assert game.calculators["c"].run()["r"] == 0.5


def test_a_list_has_each_of_its_entries_and_a_chance_is_at_most_1(tmp_path):
    game = calculator_of(tmp_path / "tags", "a: {table: t}", "{formula: 'a.tags = \"keen\"'}")
    assert [said(game, a=name) for name in ("axe", "club")] == ["yes", "no"]
    game = calculator_of(tmp_path / "odds", "a: {}", "{formula: a / 2, chance: yes}")
    assert said(game, a=1) == "50%"
    assert "from 0 to 1" in said(game, a=65)


@pytest.mark.parametrize("bands", [("15+", "10+", "1+"), ("1+", "10+", "15+")])
@pytest.mark.parametrize("nearest", ["", "below"])
def test_a_number_finds_the_last_threshold_that_it_reaches(tmp_path, bands, nearest):
    rows = ", ".join(f"{{name: {band}}}" for band in bands)
    table = game_of(tmp_path, {"t.yaml": f"columns: {{name: text}}\nrows: [{rows}]"}).table("t")
    assert [table.look_up(n, "name", nearest).name for n in (3, 12, 17)] == ["1+", "10+", "15+"]


def test_a_grid_keeps_a_third_exact(tmp_path):
    grid = "grid: {formula: a / b, down: a, across: b, range: 1-4}"
    game = game_of(tmp_path, {"game.yaml": "name: G\nnumbers: {a: {}, b: {}}", "t.yaml": grid})
    row = game.row("t/a-1")
    assert (row["3"] * 3, row.texts("4")) == (1, ["0.25"])


@pytest.mark.parametrize("nearest", ["", "below", "above"])
def test_a_strict_bound_holds_the_fractions_beside_it(tmp_path, nearest):
    table = """columns: {name: text, load: range}
rows: [{name: Light, load: <5}, {name: Fair, load: 5-10}, {name: Heavy, load: ">10"}]"""
    loads = game_of(tmp_path, {"t.yaml": table}).table("t")
    found = [loads.look_up(Fraction(halves, 2), nearest=nearest).name for halves in (9, 10, 20, 21)]
    assert found == ["Light", "Fair", "Fair", "Heavy"]


@pytest.mark.parametrize(
    ("column", "cell", "total"),
    [
        ("number", "1/4", "1.5"),
        ("number", "250 sp", "1,500 sp"),
        ("{type: number, unit: gp}", "5", "30 gp"),
        ("{type: number, unit: gp}", "5 sp", "30 sp"),
        ("{type: number, unit: Cr}", "Cr5", "Cr30"),
    ],
)
def test_six_of_a_row_cost_six_times_as_much_in_its_own_unit(tmp_path, column, cell, total):
    table = f"columns: {{name: text, cost: {column}}}\nrows: [{{name: A, cost: {cell}}}]"
    game = game_of(tmp_path, {"t.yaml": "units: {gp: 1, sp: 1/10}\n" + table})
    assert worked_out(game.table("t"), "a", "cost", {TIMES: 6}) == total


def test_a_face_that_explodes_is_not_counted_as_never_rolled():
    with pytest.raises(RuleError, match="write >= 6"):
        Formula("count(5d6! = 6)").dice()
    assert Formula("count(2d6! = 5)").dice().mean == Fraction(1, 3)


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("○", "×", False),
        ("★", "★★★", False),
        ("1★", "1★★", False),
        ("<5", ">5", False),
        ("Ａ＋", "Ａ－", False),
        ("剣+1", "剣-1", False),
        ("ＡＫ４７", "AK47", True),
        ("🔥 Fire", "fire", True),
        ("○", "○", True),
    ],
)
def test_signs_and_symbols_tell_texts_apart(one, other, is_same):
    assert Formula(f'text = "{other}"').value({"text": one}) is is_same


def test_wide_signs_and_other_letters_for_dice():
    assert Formula("（２Ｄ６＋１．５）＊２").dice().mean == 17
    assert Formula("2к6").dice().mean == 7


def test_a_list_of_rows_is_asked_whether_it_has_a_row(unisystem):
    axe, bow, club = map(unisystem.table("weapons").row, ("axe", "bow", "baton"))
    has = [Formula("owned = it").value({"owned": [axe, bow], "it": row}) for row in (bow, club)]
    assert has == [True, False]
