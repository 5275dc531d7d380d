"""Unisystem lifting, by Strength and by weight."""

import pytest

POUNDS = [
    *(50, 100, 150, 200, 250),
    *(450, 650, 850, 1_050, 1_250),
    *(2_000, 2_500, 3_000, 3_500, 4_000),
    *(6_000, 7_000, 8_000, 9_000, 10_000),
    *(12_000, 14_000, 16_000, 18_000, 20_000),
    *(24_000, 28_000, 32_000, 36_000, 40_000),
]


@pytest.fixture
def answer(unisystem):
    return lambda **typed: unisystem.calculators["lifting"].answer(typed)


@pytest.mark.parametrize(("strength", "pounds"), list(enumerate(POUNDS, 1)))
def test_capacity_and_a_brief_lift_of_double(answer, strength, pounds):
    results = answer(strength=strength)["results"]
    assert (results["pounds"], results["brief"]) == (pounds, 2 * pounds)


def test_a_weight_needs_the_lowest_strength_that_lifts_it(answer):
    def needed(weights):
        return [answer(pounds=pounds)["results"]["strength"] for pounds in weights]

    assert needed(POUNDS) == list(range(1, 31))
    assert needed([0, *(pounds + 1 for pounds in POUNDS[:-1])]) == list(range(1, 31))


@pytest.mark.parametrize(("weight", "strength"), [("250.5", 6), ("1 ton", 11), ("10 tons", 25)])
def test_a_weight_may_have_a_fraction_or_a_unit(answer, weight, strength):
    assert answer(pounds=weight)["results"]["strength"] == strength


def test_the_headline_is_what_was_asked_for(answer):
    assert answer(strength=3)["shown"][0]["name"] == "pounds"
    assert answer(pounds=300)["shown"][0]["name"] == "strength"


def test_the_brief_lift_is_marked_as_the_parent_games(answer):
    steps = answer(strength=7)["steps"]
    assert (steps[0]["row"], steps[0]["basis"]) == ("lifting/strength-6-10", "book")
    assert (steps[-1]["value"], steps[-1]["basis"]) == ("1,300", "parent")


@pytest.mark.parametrize(
    ("typed", "name", "message"),
    [
        ({"strength": 0}, "strength", "from 1 to 30"),
        ({"strength": "5.5"}, "strength", "a whole number"),
        ({"pounds": 40_001}, "pounds", "No Strength from 1 to 30"),
        ({"pounds": -1}, "pounds", "a number from 0"),
        ({"strength": 3, "pounds": 100}, "pounds", "not both"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, typed, name, message):
    refusal = answer(**typed)
    assert "results" not in refusal
    assert message in refusal["errors"][name]
