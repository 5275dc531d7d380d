"""Heroes attempts: exact chances, half ranks, defaulting and the house rules."""

from fractions import Fraction

import pytest
from icepool import d3, d6


@pytest.fixture
def answer(heroes):
    return lambda **typed: heroes.calculators["success"].answer(typed)


def chance_to_beat(mine, theirs):
    return float((mine > theirs).probability(True))


def test_a_tie_goes_to_the_defender(heroes):
    # Of the 36 ways that two dice fall, 6 are ties and each side wins 15.
    assert heroes.calculators["success"].run(rank=1, difficulty=1)["chance"] == Fraction(15, 36)


@pytest.mark.parametrize("rank", range(1, 8))
def test_every_rank_against_every_difficulty(answer, rank):
    for difficulty in range(1, 8):
        chance = answer(rank=rank, difficulty=difficulty)["results"]["chance"]
        assert chance == chance_to_beat(rank @ d6, difficulty @ d6)


UNSKILLED = {"unskilled": "yes"}
HALF_DIE = {"half_ranks": "yes"}
SUBTRACT = {"subtract_roll": "yes"}
HANDS = {
    "a half rank rounds down": ({"rank": 3.5}, 3 @ d6),
    "ranks add before rounding": ({"rank": 2.5, "added_rank": 1.5}, 4 @ d6),
    "a half left over is lost": ({"rank": 2.5, "added_rank": 1}, 3 @ d6),
    "unskilled is two dice fewer": ({"rank": 5} | UNSKILLED, 3 @ d6),
    "house: a half rank adds 1d3": ({"rank": 3.5} | HALF_DIE, 3 @ d6 + d3),
    "house: a whole rank adds nothing": ({"rank": 3} | HALF_DIE, 3 @ d6),
    "house: two halves are one d6": ({"rank": 1.5, "added_rank": 1.5} | HALF_DIE, 3 @ d6),
    "house: unskilled keeps the 1d3": ({"rank": 3.5} | UNSKILLED | HALF_DIE, d6 + d3),
    "house: unskilled subtracts 2d6": ({"rank": 4} | UNSKILLED | SUBTRACT, 4 @ d6 - 2 @ d6),
    "house: a low rank still rolls": ({"rank": 2} | UNSKILLED | SUBTRACT, 2 @ d6 - 2 @ d6),
    "house: the skilled subtract nothing": ({"rank": 4} | SUBTRACT, 4 @ d6),
    "house: both": ({"rank": 3.5} | UNSKILLED | SUBTRACT | HALF_DIE, 3 @ d6 + d3 - 2 @ d6),
}


@pytest.mark.parametrize(("typed", "dice"), HANDS.values(), ids=HANDS)
def test_the_dice_rolled(answer, typed, dice):
    given = answer(difficulty=2, **typed)
    assert given["rolls"]["total"]["totals"] == list(dice.outcomes())
    assert given["results"]["chance"] == chance_to_beat(dice, 2 @ d6)


def test_a_half_rank_of_difficulty_follows_the_same_rule(answer):
    assert answer(rank=3, difficulty=2.5)["results"]["chance"] == chance_to_beat(3 @ d6, 2 @ d6)
    with_house_rule = answer(rank=3, difficulty=2.5, **HALF_DIE)["results"]["chance"]
    assert with_house_rule == chance_to_beat(3 @ d6, 2 @ d6 + d3)


@pytest.mark.parametrize("rank", [1, 2, 2.5])
@pytest.mark.parametrize("difficulty", [0, 1])
def test_no_dice_is_a_failure(answer, rank, difficulty):
    assert answer(rank=rank, difficulty=difficulty, **UNSKILLED)["results"]["chance"] == 0


@pytest.mark.parametrize(
    ("total", "outcome", "margin"), [(15, "success", 5), (10, "failure", 0), (4, "failure", -6)]
)
def test_rolled_totals_give_the_margin(answer, total, outcome, margin):
    results = answer(rank=3, difficulty=3, total=total, difficulty_total=10)["results"]
    assert (results["outcome"], results["margin"]) == (outcome, margin)


def test_there_is_no_margin_until_both_sides_have_rolled(answer):
    assert answer(rank=3, total=12)["results"]["margin"] is None


@pytest.mark.parametrize("typed", [HALF_DIE, UNSKILLED | SUBTRACT])
def test_a_house_rule_is_marked_only_when_it_is_used(answer, typed):
    assert "house" in {step["basis"] for step in answer(rank=3.5, **typed)["steps"]}
    assert "house" not in {step["basis"] for step in answer(rank=3.5, **UNSKILLED)["steps"]}


@pytest.mark.parametrize(
    ("typed", "name", "message"),
    [
        ({"rank": 3, "total": 19}, "total", "3 to 18"),
        ({"difficulty": 2, "difficulty_total": 1}, "difficulty_total", "2 to 12"),
        ({"rank": "3.2"}, "rank", "in steps of 0.5"),
        ({"difficulty": -1}, "difficulty", "a number from 0"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, typed, name, message):
    refusal = answer(**typed)
    assert "results" not in refusal
    assert message in refusal["errors"][name]
