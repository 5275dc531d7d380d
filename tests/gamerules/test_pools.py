"""Dice notation, against icepool, against every roll counted, and against its own rolling."""

import math
import operator
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamerules import Formula, RuleError
from gamerules.calculator.spread import spread_of_dice
from gamerules.dice.odds import joint_odds
from gamerules.dice.pools import Modifier, Pool, Question
from gamerules.dice.pools import Test as FaceTest
from gamerules.dice.rolling import seeded as seeded_dice
from gamerules.errors import LimitError
from gamerules.formula.kit import kit_for
from gamerules.formula.rolling import dice_in, roll
from tests.cases import DICE_CHANCES, DICE_MEANS

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


def chances(text):
    return Formula(text).dice().chances()


@pytest.mark.parametrize(("text", "figure"), (DICE_CHANCES | DICE_MEANS).items())
def test_known_odds(text, figure):
    assert float(Formula(text).dice().mean) == pytest.approx(figure, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("2W6", "2d6"),
        ("W20", "1d20"),
        ("2D+3", "2d6 + 3"),
        ("4D6KH3", "4d6dl"),
        ("4d6 kh3", "4d6k3"),
        ("2d20kl", "min(d20, d20)"),
        ("2d20dh", "min(2d20)"),
        ("3d6kh9", "3d6"),
        ("3d6dl9", "0"),
        ("(2)d(3 + 3)kh(1)", "max(2d6)"),
        ("d6r1", "d5 + 1"),
        ("d6r >= 5", "d4"),
        ("4dF", "4d3 - 8"),
        ("d66", "10 x d6 + d6"),
        ("d666", "100 x d6 + 10 x d6 + d6"),
        ("d(66)", "d33 + 33 x (d2 - 1)"),
        ("d6!=6", "d6 < 6"),
        ("count(4 < 3d6)", "count(3d6 >= 5)"),
        ("5d10 >= 8", "sum(5d10) > 7"),
    ],
)
def test_two_spellings_of_one_roll(text, same):
    assert chances(text) == chances(same)


def test_a_games_own_name_is_not_taken_for_a_die():
    assert Formula("DF + W2", {"df": "defense", "w2": "w2"}).number(defense=3, w2=4) == 7


DICE = st.sampled_from([("3", 3), ("4", 4), ("6", 6), ("10", 10)])
REROLLS = {
    "": lambda die: die,
    "ro1": lambda die: die.reroll([1], depth=1),
    "ro<=2": lambda die: die.reroll(lambda face: face <= 2, depth=1),
    "r1": lambda die: die.reroll([1], depth="inf"),
}
KEEPS = {
    "": lambda pool, n: pool,
    "kh{}": lambda pool, n: pool.highest(n),
    "kl{}": lambda pool, n: pool.lowest(n),
    "dh{}": lambda pool, n: pool[:-n],
    "dl{}": lambda pool, n: pool[n:],
    "dh{}dl1": lambda pool, n: pool[1:-n],
}
QUESTIONS = {
    "{}": lambda pool: pool.sum(),
    "count({} >= 3)": lambda pool: pool.keep_outcomes(lambda face: face >= 3).size(),
    "matches({})": lambda pool: pool.largest_count(),
    "max({})": lambda pool: pool.highest(1).sum(),
    "min({})": lambda pool: pool.lowest(1).sum(),
}


@seeded
@given(
    st.integers(1, 5),
    DICE,
    st.sampled_from(list(REROLLS)),
    st.booleans(),
    st.sampled_from(list(KEEPS)),
    st.integers(1, 3),
    st.sampled_from(list(QUESTIONS)),
)
def test_agrees_with_icepool(size, die, reroll, explodes, keep, number, question):
    theirs = REROLLS[reroll](icepool.d(die[1]))
    explodes = explodes and die[1] == 6 and size < 4
    theirs = theirs.explode(depth=14) if explodes else theirs
    expected = QUESTIONS[question](KEEPS[keep](theirs.pool(size), number))
    found = chances(
        question.format(f"{size}d{die[0]}{reroll}{'!' * explodes}{keep.format(number)}")
    )
    for total in {*found, *expected.outcomes()}:
        assert abs(found.get(total, 0) - expected.probability(total)) <= (1e-9 if explodes else 0)


MODIFIERS = st.lists(st.sampled_from(["kh2", "kl2", "dh", "dl", "ro1", "ro>=3"]), max_size=3)


def every_roll(text):
    """Rolls the formula with every run of faces that it asks for."""
    found, waiting = Counter(), [((), Fraction(1))]
    for faces, chance in waiting:
        left = list(faces)

        def pick(sides, left=left):
            if not left:
                raise IndexError(sides)
            return left.pop(0)

        try:
            found[roll(Formula(text), {}, pick)["total"]] += chance
        except IndexError as more:
            waiting += [((*faces, face), chance / more.args[0]) for face in range(more.args[0])]
    return dict(found)


@settings(seeded, max_examples=60)
@given(st.sampled_from(["2d4", "3d3", "2dF"]), MODIFIERS, st.sampled_from(list(QUESTIONS)))
def test_rolling_has_exactly_the_odds_that_are_worked_out(dice, modifiers, question):
    rerolls = [each for each in modifiers if each.startswith("ro")]
    text = question.format(dice + "".join(m for m in modifiers if m not in rerolls[1:]))
    assert every_roll(text) == chances(text)


def test_modifiers_apply_left_to_right():
    rolls = list(product(range(1, 5), repeat=3))
    kept_first = Counter(again if max(a, b) == 1 else max(a, b) for a, b, again in rolls)
    assert chances("2d4khro1") == {total: Fraction(n, 64) for total, n in kept_first.items()}
    assert chances("2d4ro1kh")[1] == Fraction(1, 256)
    assert float(Formula("2d6kh!").dice().mean) == pytest.approx(161 / 36 + 11 / 36 * 4.2)


def test_several_questions_of_one_roll_count_every_roll():
    asked = (Question("max"), Question("count", FaceTest("<", 3)), Question("matches"))
    rolls = (sorted(faces)[1:] for faces in product(range(1, 6), repeat=4))
    expected = Counter((max(r), sum(f < 3 for f in r), max(Counter(r).values())) for r in rolls)
    assert joint_odds(Pool(4, 5, (Modifier("dl", 1),)), asked) == expected


@pytest.mark.parametrize(
    ("sign", "how"),
    {"<": operator.lt, ">=": operator.ge, "=": operator.eq, "!=": operator.ne}.items(),
)
def test_opposed_rolls_count_every_pair(sign, how):
    holds = sum(how(a + b, c) for a, b, c in product(range(1, 5), range(1, 5), range(1, 9)))
    assert chances(f"2d4 {sign} d8")[True] == Fraction(holds, 128)


def test_an_explosion_is_cut_under_one_in_a_billion():
    found = chances("d6!")
    assert sum(found.values()) == 1
    assert 6 not in found and found[61] == Fraction(1, 6**11)
    assert found[max(found)] < Fraction(1, 10**9)


def faces(*numbers):
    left = list(numbers)
    return lambda sides: left.pop(0) - 1


@pytest.mark.parametrize(
    ("text", "shown", "total", "dice"),
    [
        ("4d6kh3 + 1", (3, 1, 6, 3), 13, "3|1 dropped|6|3"),
        ("d6!", (6, 6, 2), 14, "6+6+2 exploded"),
        ("2d6ro<=2", (1, 5, 2), 7, "2 after 1|5"),
        ("d6r1", (1, 1, 4), 4, "4 after 1 after 1"),
        ("count(3d10 >= 8)", (8, 7, 10), 2, "8 counted|7|10 counted"),
        ("matches(4d6)", (2, 5, 2, 1), 2, "2 counted|5|2 counted|1"),
        ("max(d8, d6)", (3, 5), 5, "3 dropped|5"),
        ("3dF", (1, 2, 3), 0, "−|0|+"),
    ],
)
def test_a_roll_shows_each_die(text, shown, total, dice):
    rolled = roll(Formula(text), {}, faces(*shown))
    lines = (
        " ".join(
            [die["text"], *(f"after {old}" for old in die["rerolled"])]
            + [mark for mark in ("dropped", "exploded", "counted") if die[mark]]
        )
        for pool in rolled["pools"]
        for die in pool["dice"]
    )
    assert (rolled["total"], "|".join(lines)) == (total, dice)


def test_a_cut_explosion_keeps_a_whole_mean_whole():
    assert [Formula(text).dice().mean for text in ("5d6!", "4dF!")] == [21, 0]


def test_a_seed_repeats_its_rolls():
    totals = [roll(Formula("20d100"), {}, seeded_dice(seed))["total"] for seed in (1, 1, 2)]
    assert totals[0] == totals[1] != totals[2]


def chances_drawn(added):
    """Each total that a page may draw from these dice, with its chance."""
    faces, dropped = added["faces"], added.get("dropped", [])
    die = list(zip(faces, added.get("ways", [1 / len(faces)] * len(faces)), strict=True))
    for dice in product(die, repeat=added["count"]):
        ranked = enumerate(sorted(dice, reverse=True))
        total = sum(face for rank, (face, _) in ranked if rank not in dropped)
        yield total * added["times"], math.prod(chance for _, chance in dice)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((text, "sum") for text in ("2d6 + 3", "d8 - d4 x 2", "2dF", "4d6kh3", "d6!", "d100!")),
        *((text, "sum") for text in ("2d20kh + 5", "2d4!kl1", "5d4dh1dl2", "3d6ro<=2dl1 - d4")),
        *((text, "listed") for text in ("3d4kh2ro1", "2d6 >= 8")),
    ],
)
def test_a_kit_for_the_page_has_the_formulas_odds(text, kind):
    kit, found = kit_for(Formula(text)), Counter()
    assert list(kit) == [kind]
    if kind == "sum":
        for terms in product(*map(chances_drawn, kit["sum"]["dice"])):
            total = kit["sum"]["plus"] + sum(total for total, _ in terms)
            found[total] += math.prod(chance for _, chance in terms)
    else:
        for rolled, ways in zip(kit["listed"]["rolls"], kit["listed"]["ways"], strict=True):
            found[rolled["total"]] += ways
    for total, chance in chances(text).items():
        assert found[total] == pytest.approx(chance, abs=1e-8)


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("takes 8d6 fire damage, or 2d4 + 2.", ["8d6", "2d4 + 2"]),
        ("Hit: 7 (1d8+3), 3d6 × 10 gp, a d20 and 4dF", ["1d8+3", "3d6 × 10", "d20", "4dF"]),
        ("roll 4d6kh3, d6! twice, 2W6 or 2D+1", ["4d6kh3", "d6!", "2W6", "2D+1"]),
        ("1d8 + your Might; 1d6 + 2 x Might", ["1d8", "1d6"]),
        ("12 + 3d6 points; Might x 2 + 1d6", ["12 + 3d6", "1d6"]),
        ("2d8! + d6!", ["2d8! + d6!"]),
        ("3D", ["3D"]),
        ("Flux is 1D-1D, and 2D6 + 1D hurts", ["1D-1D", "2D6 + 1D"]),
        ("worth 2D x 10", ["2D x 10"]),
        ("2d6 x 1 000 po, 3d6 x 10\u202f500", ["2d6", "3d6"]),
        ("1d6×1,000gp, 3d6 x 50gp, 2d6ro<2-3", ["1d6×1,000", "3d6 x 50", "2d6ro<2-3"]),
        ("Longbow 1d8+2 150/600", ["1d8+2"]),
        ("対象に2D6＋3点、ゴブリン1D6体", ["2D6＋3", "1D6"]),
        ("урон 2к6+1 или к20, а не к6ко", ["2к6+1", "к20"]),
        ("1D6+2万円, робот К9", ["1D6"]),
        ("Take 2d6!", []),
        ("Take 2d6! A 3D map, word6, id20, 9999d6, d0", []),
    ],
)
def test_finds_the_dice_in_prose(text, rolls):
    assert [text[start:end] for start, end, _ in dice_in(text)] == rolls


def test_an_explosion_has_no_highest_total():
    measures = spread_of_dice(Formula("2d6! + 1").dice()).measures
    assert (measures["lowest"], measures["highest"]) == ("3", "no limit")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0/1D6", "two outcomes"),
        ("1d8+1/19-20", "two outcomes"),
        ("2d6 = 7 or 11", "needs a whole test"),
        ("2d6 = 7-9", "7 <= … <= 9"),
        ("1d4/1d10+1", "two outcomes"),
        ("d1!", "for ever"),
        ("d6r<=6", "for ever"),
        ("d6!!", "explodes only once"),
        ("2d6ro", "needs its faces"),
        ("3d6kh(0.5)", "cannot keep or drop 0.5"),
        ("count(3d6 + 1 >= 5)", "needs one pool"),
        ("matches(7)", "needs one pool"),
    ],
)
def test_says_what_is_wrong(text, message):
    with pytest.raises(RuleError, match=re.escape(message)):
        Formula(text).dice()


@pytest.mark.parametrize(
    "text", ["1000000d6", "100d20!", "100d20!kh99", "matches(100d20)", "4d666"]
)
def test_refuses_past_the_limits(text):
    with pytest.raises(LimitError):
        Formula(text).dice()
