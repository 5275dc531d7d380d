"""Heroes healing, in whole weeks."""

import pytest

RANKS_A_WEEK = {1: 1, 2: 1, 3: 1, 3.5: 1, 4: 2, 4.5: 2, 5: 3, 5.5: 3, 6: 4, 6.5: 4, 7: 5}


@pytest.fixture
def answer(heroes):
    return lambda **typed: heroes.calculators["healing"].answer(typed)


@pytest.mark.parametrize(("rank", "per_week"), RANKS_A_WEEK.items())
def test_agrees_with_counting_week_by_week(answer, rank, per_week):
    for halves in range(-14, int(2 * rank) + 1):
        by_week = [halves / 2]
        while by_week[-1] < rank:
            by_week.append(min(by_week[-1] + per_week, rank))
        results = answer(rank=rank, current=halves / 2)["results"]
        assert results["per_week"] == per_week
        assert results["weeks_to_wake"] == sum(current <= 0 for current in by_week)
        assert results["weeks_to_full"] == len(by_week) - 1


@pytest.mark.parametrize(
    ("current", "state", "weeks"),
    [
        (0.5, "conscious", 0),
        (0, "unconscious", 1),
        (-0.5, "unconscious", 1),
        (-1, "unconscious", 2),
    ],
)
def test_a_character_wakes_above_zero(answer, current, state, weeks):
    results = answer(rank=3, current=current)["results"]
    assert (results["state"], results["weeks_to_wake"]) == (state, weeks)


@pytest.mark.parametrize(("weeks", "after"), [(0, -2.5), (1, 0.5), (2, 3.5), (3, 5), (52, 5)])
def test_rest_stops_at_the_unhurt_rank(answer, weeks, after):
    assert answer(rank=5, current=-2.5, weeks=weeks)["results"]["after"] == after


def test_the_dead_do_not_heal(answer):
    results = answer(rank=7, current=-7.5, weeks=10)["results"]
    assert {name: value for name, value in results.items() if value is not None} == {
        "state": "dead"
    }


@pytest.mark.parametrize(
    ("typed", "name", "message"),
    [
        ({"rank": 3, "current": 3.5}, "current", "cannot be above the unhurt 3"),
        ({"rank": 0}, "rank", "from 1 to 7"),
        ({"rank": 7.5}, "rank", "from 1 to 7"),
        ({"current": "-0.3"}, "current", "in steps of 0.5"),
        ({"weeks": 1.5}, "weeks", "a whole number"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, typed, name, message):
    refusal = answer(**typed)
    assert "results" not in refusal
    assert message in refusal["errors"][name]
