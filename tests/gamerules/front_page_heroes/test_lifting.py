"""Heroes lifting, by rank and by weight."""

import pytest

POUNDS = {1: 10, 2: 75, 3: 250, 4: 500, 5: 2_000, 6: 20_000, 7: 200_000}


@pytest.fixture
def answer(heroes):
    return lambda **typed: heroes.calculators["lifting"].answer(typed)


@pytest.mark.parametrize("rank", POUNDS)
def test_a_whole_rank_lifts_its_row(answer, rank):
    results = answer(rank=rank)["results"]
    assert (results["pounds"], results["next"]) == (POUNDS[rank], None)


@pytest.mark.parametrize("rank", range(1, 7))
def test_a_half_rank_takes_the_lower_row_and_shows_the_next(answer, rank):
    results = answer(rank=rank + 0.5)["results"]
    assert (results["pounds"], results["next"]) == (POUNDS[rank], POUNDS[rank + 1])


@pytest.mark.parametrize("rank", POUNDS)
def test_a_weight_needs_the_lowest_rank_that_lifts_it(answer, rank):
    for pounds in (POUNDS.get(rank - 1, 0) + 1, POUNDS[rank]):
        assert answer(pounds=pounds)["results"]["rank"] == rank


def test_a_weight_may_be_in_tons(answer):
    assert answer(pounds="1.5 tons")["results"]["rank"] == 6


def test_using_the_pa_column_is_marked_as_a_ruling(answer):
    first = answer(rank=3)["steps"][0]
    assert (first["row"], first["basis"]) == ("rules/lifting", "ruling")


@pytest.mark.parametrize(
    ("typed", "name", "message"),
    [
        ({"rank": 0.5}, "rank", "from 1 to 7"),
        ({"rank": 7.5}, "rank", "from 1 to 7"),
        ({"rank": 2.2}, "rank", "in steps of 0.5"),
        ({"pounds": 200_001}, "pounds", "from 1 to 7 is enough"),
        ({"rank": 2, "pounds": 50}, "pounds", "not both"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, typed, name, message):
    refusal = answer(**typed)
    assert "results" not in refusal
    assert message in refusal["errors"][name]
