"""Heroes damage: the margin, the PA defense gate, and the state that a hit leaves."""

import pytest


@pytest.fixture
def answer(heroes):
    return lambda **typed: heroes.calculators["damage"].answer(
        {"attack_total": 18, "defense_total": 10, "current": 5} | typed
    )


@pytest.mark.parametrize(
    ("margin", "damage", "outcome"),
    [
        (-9, 0, "miss"),
        (-1, 0, "miss"),
        (1, 0, "hit, no damage"),
        (3, 0, "hit, no damage"),
        (4, 1, "hit"),
        (7, 1, "hit"),
        (8, 2, "hit"),
        (31, 7, "hit"),
    ],
)
def test_damage_is_a_quarter_of_the_margin_rounded_down(answer, margin, damage, outcome):
    results = answer(attack_total=10 + margin)["results"]
    assert (results["damage"], results["outcome"], results["left"]) == (damage, outcome, 5 - damage)


@pytest.mark.parametrize(
    ("current", "left", "state"),
    [
        (2.5, 0.5, "conscious"),
        (2, 0, "unconscious"),
        (1.5, -0.5, "unconscious"),
        (-5, -7, "unconscious"),
        (-5.5, -7.5, "dead"),
        (-6, -8, "dead"),
    ],
)
@pytest.mark.parametrize("kind", ["physical", "mental"])
def test_the_state_after_two_damage(answer, kind, current, left, state):
    results = answer(current=current, kind=kind)["results"]
    assert (results["left"], results["state"]) == (left, state)


@pytest.mark.parametrize(("kind", "track"), [("physical", "Stamina"), ("mental", "Spirit")])
def test_each_kind_of_attack_has_its_track(answer, kind, track):
    assert answer(kind=kind)["steps"][-1]["text"].startswith(track)


@pytest.mark.parametrize(
    ("attack_rank", "pa_rank", "damage", "outcome"),
    [
        (3, 5, 0, "stopped"),
        (3, 3, 0, "stopped"),
        (3.5, 3, 0, "stopped"),
        (4, 3.5, 0, "stopped"),
        (4, 3, 2, "hit"),
        (4.5, 3.5, 2, "hit"),
        (7, 1, 2, "hit"),
    ],
)
def test_a_physical_pa_stops_an_attack_not_a_rank_above_it(
    answer, attack_rank, pa_rank, damage, outcome
):
    results = answer(attack_rank=attack_rank, pa_rank=pa_rank)["results"]
    assert (results["damage"], results["outcome"]) == (damage, outcome)


@pytest.mark.parametrize("typed", [{"kind": "mental"}, {"pa_physical": "no"}])
def test_the_gate_is_only_for_physical_attacks_on_physical_defenses(answer, typed):
    assert answer(attack_rank=3, pa_rank=5, **typed)["results"]["damage"] == 2


def test_a_miss_is_a_miss_whatever_the_gate(answer):
    assert answer(attack_total=9, attack_rank=3, pa_rank=3)["results"]["outcome"] == "miss"


@pytest.mark.parametrize(
    ("typed", "attack", "defense"),
    [
        ({"attack_rank": 4, "defense_rank": 2}, "4d6", "2d6"),
        ({"attack_rank": 3.5, "defense_rank": 2, "pa_rank": 1.5}, "3d6", "3d6"),
        ({"attack_rank": 3.5, "defense_rank": 2.5, "pa_rank": 1.5}, "3d6", "4d6"),
        ({"attack_rank": 3.5, "defense_rank": 2.5, "half_ranks": "yes"}, "3d6 + 1d3", "2d6 + 1d3"),
    ],
)
def test_a_defensive_pa_adds_its_rank_before_rounding(answer, typed, attack, defense):
    rolls = answer(**typed)["rolls"]
    assert (rolls["attack_total"]["dice"], rolls["defense_total"]["dice"]) == (attack, defense)


def test_dice_may_be_typed_one_by_one(answer):
    assert answer(attack_total="6+6+5+4", defense_total="3+2")["results"]["damage"] == 4


@pytest.mark.parametrize(
    ("typed", "name", "message"),
    [
        ({"pa_rank": 3}, "attack_rank", "Give the attacking rank"),
        ({"attack_total": -1}, "attack_total", "a whole number from 0"),
        ({"defense_total": "7.5"}, "defense_total", "a whole number from 0"),
        ({"current": "2.25"}, "current", "in steps of 0.5"),
        ({"current": 8}, "current", "to 7"),
        ({"kind": "magic"}, "kind", "one of physical, mental"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, typed, name, message):
    refusal = answer(**typed)
    assert "results" not in refusal
    assert message in refusal["errors"][name]
