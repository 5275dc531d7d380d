"""Formulas: what they give, what they refuse, and that no text can break them."""

import re
from collections import UserDict
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamerules import Dice, Formula, RuleError, limits
from gamerules.formula import describe

VALUES = {"strength": 4, "kung_fu": 3, "wild_card_whip": 5, "kind": "Slash/stab", "armor": None}
UNITS = {"lb": 1, "ton": 2000}
HUGE = "9" * limits.NUMBER_DIGITS
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def parse(text):
    return Formula(text, {"str": "strength"}, UNITS)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 x (Strength – 1)", 6),
        ("2×STR", 8),
        ("2x3 * 2 · 2", 24),
        ("1 + 2 x 3", 7),
        ("10 - 3 - 2", 5),
        ("12 / 3 ÷ 2", 2),
        ("-2 x -Strength", 8),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("1/3 x 3", 1),
        ("½ x Strength", 2),
        ("Strength + Kung Fu - 2", 5),
        ("Strength + Wild Card (Whip)", 9),
        ("500 x (Strength - 3) + 1,500 lb", 2000),
        ("1 x (Strength - 3) + 5 tons", 12000),
        ("6 x Strength (max 20)", 20),
        ("4 x Strength (max 20)", 16),
        ("Strength - 9 (min 1)", 1),
        ("7 / 2, rounded down", 3),
        ("-7 / 2, rounded down", -4),
        ("7 / 2 (round up)", 4),
        ("(1 - Strength) / 2, rounded down (min 0)", 0),
        ("floor(2.9) + ceil(2.1) + abs(-1)", 6),
        ("round(2.5) + round(3.5)", 7),
        ("min(9, Strength, 7) + MAX(1, 2)", 6),
        ("if(Strength > 3, 1, 1 / 0)", 1),
        ("10 - armor.value", 10),
        ("Strength ≥ 4 and not Strength = 5", True),
        ("1 or 1 / 0", True),
        ("0 and 1 / 0", False),
        ("1 < Strength <= 4", True),
        ("1 < Strength < 3", False),
        ("5 < Strength < 9", False),
        ('kind = "slash stab"', True),
        ('kind != "Bullet"', True),
        (f"{HUGE} x 7 / 7", int(HUGE)),
    ],
)
def test_value(text, value):
    assert parse(text).value(VALUES) == value
    assert type(parse(text).value(VALUES)) is type(value)


@pytest.mark.parametrize(
    ("text", "lowest", "highest", "mean"),
    [
        ("d10", 1, 10, Fraction(11, 2)),
        ("12 + 3d6", 15, 30, Fraction(45, 2)),
        ("d%", 1, 100, Fraction(101, 2)),
        ("2D6x10", 20, 120, 70),
        ("(Strength - 2)d6", 2, 12, 7),
        ("d6 - d6", -5, 5, 0),
        ("max(d6, d6)", 1, 6, Fraction(161, 36)),
        ("d6 / 2, rounded up", 1, 3, 2),
        ("d6 (max 4)", 1, 4, 3),
        ("if(d6 > 4, 2d4, 2)", 2, 8, 3),
        ("1 < d6 < 4", 0, 1, Fraction(1, 3)),
        ("d6 > 3 and d6 > 3", 0, 1, Fraction(1, 4)),
        ("(d4)d6", 1, 24, Fraction(35, 4)),
        ("d(2 x Strength)", 1, 8, Fraction(9, 2)),
        ("5", 5, 5, 5),
    ],
)
def test_dice(text, lowest, highest, mean):
    dice = parse(text).dice(strength=4)
    assert (dice.lowest, dice.highest, dice.mean) == (lowest, highest, mean)


def test_tells_its_names_cap_and_dice():
    formula = parse("(2 x Str + Kung Fu) (max 20)")
    assert (formula.names, formula.cap, formula.has_dice) == ({"strength", "kung_fu"}, 20, False)
    assert (parse("d6 (min 2)").cap, parse("d6 (min 2)").has_dice) == (None, True)


def test_fills_in_numbers_for_the_working():
    assert parse("2 x (Strength – 1) + Kung Fu").filled(VALUES) == "2 x (4 – 1) + 3"


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("if(Strength > 3, 2d6 + Kung Fu, d6)", "2d6 + 3"),
        ("2 x if(armor, 1, Strength + 1)", "2 x (4 + 1)"),
        ("if(d6 > Strength, 1, 2)", "if(d6 > 4, 1, 2)"),
        ("count((Strength + 1)d6 = 6)", "count(5d6 = 6)"),
        ("(Kung Fu) d(2 x Strength)!kh(1 + 1)", "3d8!kh2"),
        ("12 + low + sum(armor) + sum(mods)", "12 - 1 + 0 + 5"),
    ],
)
def test_the_working_shows_only_what_is_unsettled(text, filled):
    assert parse(text).filled(VALUES | {"low": -1, "mods": [2, 3]}) == filled


def test_reads_a_row_and_works_out_its_formula(unisystem):
    values = {"strength": 3, "move": unisystem.row("maneuvers/throw-weapon")}
    formula = parse("2 x move.reach")
    assert formula.value(values) == 16
    assert formula.filled(values) == "2 x (2 + 2 x 3)"
    with pytest.raises(RuleError, match="no column 'colour'"):
        parse("move.colour").value(values)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a number or a name is missing at the end"),
        ("2 x", "a number or a name is missing at the end"),
        ("2 ** 3", "a number or a name is missing before '*'"),
        ("2 Strength", "a sign such as + or x is missing before 'Strength'"),
        ("(1 + 2", "a closing bracket is missing"),
        ("__import__('os')", "is missing before '('"),
        ("floor(1, 2)", "floor() takes 1 in its brackets, not 2"),
        ("max(1,250)", "could be one number or two"),
        ("Luck + 1", "needs a value for 'luck'"),
        ("Strength.real", "not a row"),
        ("kind.upper", "not a row"),
        ("kind + 1", "'Slash/stab' is not a number"),
        ("1 / (Strength - 4)", "divides by zero"),
        ("1 / (d6 - 1)", "divides by zero"),
        ('if(d6 > 3, "a", "b")', "dice can only choose between numbers"),
        ("1.5d6", "cannot roll 1.5 dice"),
        ("d0", "a die has 1 to 1,000 sides"),
    ],
)
def test_says_what_is_wrong(text, message):
    with pytest.raises(RuleError, match=re.escape(message)):
        parse(text).value(VALUES)


def test_dice_are_not_one_number():
    with pytest.raises(RuleError, match="rolls dice where one number is needed"):
        parse("d6").number()


PAST_THE_LIMITS = {
    "length": ("1+" * 250 + "1", "at most 500 characters"),
    "brackets": ("(" * 20 + "1" + ")" * 20, "nests at most 20 deep"),
    "signs": ("-" * 400 + "1", "nests at most 20 deep"),
    "nots": ("not " * 100 + "1", "nests at most 20 deep"),
    "digits written": (HUGE + "9", "at most 15 digits"),
    "digits worked out": (HUGE + " + 1", "more than 15 digits"),
    "tiny fraction": (f"1 / {HUGE} / 7", "more than 15 digits"),
    "huge count of dice": (f"({'x'.join([HUGE] * 25)} / 7)d6", "more than 15 digits"),
    "huge totals": (f"d2 x {'x'.join([HUGE] * 25)}", "more than 15 digits"),
    "dice": ("101d6", "cannot roll 101 dice"),
    "sides": ("d1001", "1 to 1,000 sides"),
    "total": ("3d1000", "more than 2,000"),
    "pairs at once": ("d1000 x d1000", "more than 250,000 pairs"),
    "pairs in all": ("2d1000" + "+1" * 200, "more than 250,000 pairs"),
}


@pytest.mark.parametrize(("text", "message"), PAST_THE_LIMITS.values(), ids=PAST_THE_LIMITS)
def test_refuses_past_its_limits(text, message):
    with pytest.raises(RuleError, match=message):
        parse(text).value(VALUES)


def test_accepts_up_to_its_limits():
    assert parse("1+" * 249 + "11").number() == 260
    assert parse("(" * 19 + "1" + ")" * 19).number() == 1
    assert parse("100d20").dice().highest == 2000


def test_nested_comparisons_work_out_their_middle_once():
    asked = []

    class Watched(UserDict):
        def __getitem__(self, name):
            asked.append(name)
            return super().__getitem__(name)

    assert parse("0 < (" * 10 + "Strength" + ") < 9" * 10).value(Watched(VALUES)) is True
    assert asked == ["strength"]


ATOMS = ["0", "1", "7", "2.5", "1,000", HUGE, "d6", "2d4", "Strength", "Kung Fu", "kind", "armor"]
ATOMS += ["armor.value", "Strength.x", "luck", '"text"']
SIGNS = ["+", "-", "–", "x", "/", "<", ">=", "=", "!=", "and", "or"]
ENDINGS = ["", "", " (max 20)", " (min -1)", ", rounded down", " tons"]
SCRAPS = [*"(),.\"'%½d ", "not", "floor(", "max(", "if("]
SHAPES = ["({})", "-{}", "not {}", "({})d6", "round({})", "min({}, {})", "if({}, {}, {})"]
SHAPES += [f"{{}} {sign} {{}}" for sign in SIGNS]

formulas = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner, inner),
    max_leaves=12,
)
FUZZ = {
    "well formed": st.tuples(formulas, st.sampled_from(ENDINGS)).map("".join),
    "jumbled": st.lists(st.sampled_from(ATOMS + SIGNS + ENDINGS + SCRAPS)).map("".join),
    "any text": st.text(),
}


@pytest.mark.parametrize("kind", FUZZ)
@seeded
@given(data=st.data())
def test_any_text_gives_a_value_or_a_rule_error(kind, data):
    try:
        formula = parse(data.draw(FUZZ[kind]))
        value = formula.value(VALUES)
        shown = describe(value.mean if isinstance(value, Dice) else value), formula.filled(VALUES)
    except RuleError as error:
        assert str(error)
    else:
        assert isinstance(value, int | Fraction | Dice | str | None)
        assert all(isinstance(text, str) for text in shown)


@seeded
@given(st.lists(st.integers(1, 20), min_size=4, max_size=4))
def test_arithmetic_agrees_with_python(numbers):
    a, b, c, d = map(Fraction, numbers)
    assert parse(f"{a} - {b} / {c} x {d} - -{a}").number() == a - b / c * d + a
    assert parse(f"({a} - {b}) / ({c} + {d}), rounded down").number() == (a - b) // (c + d)
    assert parse(f"{a} < {b} >= {c} != {d}").value({}) is (a < b >= c != d)


@pytest.mark.parametrize("text", ["4d6d1", "2d20h1", "5d10cs >= 8"])
def test_another_programs_notation_is_named_as_the_cause(text):
    with pytest.raises(RuleError, match="not known dice notation"):
        Formula(text)


def test_a_unit_at_the_end_of_a_name_is_no_unit():
    assert parse("1 + item.lb").value({"item": {"lb": 3}}) == 4
    assert parse("cargo_tons").value({"cargo_tons": 3}) == 3


def test_a_list_of_words_does_not_have_an_empty_choice():
    assert not parse("covers = aimed").value({"covers": ["Body", "Arms"], "aimed": None})
