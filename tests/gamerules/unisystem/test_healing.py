"""Unisystem healing: Drama Points, then treatment, then rest."""

import pytest


@pytest.fixture
def answer(unisystem):
    return lambda **typed: unisystem.calculators["healing"].answer(typed)


@pytest.fixture
def heal(answer):
    """Life Points healed, and days to full health."""

    def healed_and_days(**typed):
        results = answer(**{"constitution": 2, "days": 0} | typed)["results"]
        assert results["healed"] + results["damage_left"] == typed["damage"]
        return results["healed"], results["days_to_full"]

    return healed_and_days


@pytest.mark.parametrize(
    ("constitution", "damage", "days", "expected"),
    [
        (2, 10, 0, (0, 5)),
        (2, 10, 1, (2, 5)),
        (2, 11, 5, (10, 6)),
        (4, 10, 30, (10, 3)),
        (10, 1, 1, (1, 1)),
        (3, 0, 4, (0, 0)),
        (1, 2000, 3650, (2000, 2000)),
    ],
)
def test_a_day_of_rest_heals_constitution(heal, constitution, damage, days, expected):
    assert heal(constitution=constitution, damage=damage, days=days) == expected


def test_a_drama_point_heals_half_rounding_down(heal):
    assert heal(damage=21, drama_points=1) == (10, 6)
    assert heal(damage=1, drama_points=1) == (0, 1)


def test_a_second_drama_point_heals_half_of_what_is_left(heal):
    assert heal(damage=21, drama_points=2) == (10 + 5, 3)


def test_treatment_heals_one_a_level_and_no_more_than_was_lost(heal):
    assert heal(damage=10, treatment=3) == (3, 4)
    assert heal(damage=2, treatment=5) == (2, 0)


def test_the_order_is_drama_point_treatment_rest(heal):
    assert heal(damage=30, drama_points=1, treatment=4, days=2) == (15 + 4 + 4, 6)


def test_treatment_repeats_only_after_a_full_week(heal):
    patient = {"damage": 30, "constitution": 1, "treatment": 5}
    assert heal(**patient, days=8) == (5 + 8, 25)
    assert heal(**patient, days=7, weekly="yes") == (5 + 7, 15)
    assert heal(**patient, days=8, weekly="yes") == (10 + 8, 15)


@pytest.mark.parametrize(
    ("constitution", "fire", "days", "expected"),
    [
        (2, 12, 4, (4, 12)),
        (3, 12, 1, (1, 8)),
        (3, 12, 2, (3, 8)),
        (1, 12, 1, (0, 24)),
        (2, 4, 5, (8 + 1, 8)),
    ],
)
def test_fire_takes_twice_the_rest(heal, constitution, fire, days, expected):
    assert heal(damage=12, fire=fire, constitution=constitution, days=days) == expected


def test_fire_does_not_slow_a_drama_point_or_a_doctor(heal):
    assert heal(damage=12, fire=12, drama_points=1, treatment=2) == (8, 4)


def test_the_working_marks_what_is_not_from_the_book(answer):
    steps = answer(damage=20, drama_points=1, treatment=2)["steps"]
    assert {step["row"]: step["basis"] for step in steps if step["row"]} == {
        "healing/drama-point": "parent",
        "healing/treatment": "ruling",
        "healing/rest": "ruling",
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("constitution", "0", "from 1 to 30"),
        ("damage", "-1", "a whole number from 0"),
        ("days", "1.5", "a whole number from 0"),
        ("fire", "11", "part of the 10 taken"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, name, text, message):
    refusal = answer(**{"damage": 10, name: text})
    assert "results" not in refusal
    assert message in refusal["errors"][name]
