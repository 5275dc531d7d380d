"""Odds against icepool, with the rules written out afresh."""

import itertools
from bisect import bisect_right
from fractions import Fraction

import icepool
import pytest
from icepool import d6, d10


def levels(total):
    return bisect_right([9, 11, 13, 15, 17, 21, 24, 27, 30, 33, 36, 39], total)


def chance(die, test):
    return Fraction(die.map(test).probability(True))


def test_every_heroes_pairing(heroes):
    for attack, defense in itertools.product(range(1, 15), repeat=2):
        margin = attack @ d6 - defense @ d6
        odds = heroes.calculators["attack-odds"].run(
            attack_rank=attack, defense_rank=defense, current=Fraction(5, 2)
        )
        assert odds == {
            "hit": chance(margin, lambda m: m > 0),
            "hurt": chance(margin, lambda m: m >= 4),
            "drop": chance(margin, lambda m: m >= 12),
        }


def test_a_pa_defense_adds_dice_and_can_stop_all_damage(heroes):
    odds = heroes.calculators["attack-odds"].run(
        attack_rank=Fraction(7, 2), defense_rank=1, pa_rank=3
    )
    assert odds == {"hit": chance(3 @ d6 - 4 @ d6, lambda m: m > 0), "hurt": 0, "drop": 0}


@pytest.mark.parametrize(("bonus", "difficulty"), [(0, -5), (4, 0), (7, -3), (14, 5), (27, 0)])
def test_success_levels(unisystem, bonus, difficulty):
    expected = (d10 + bonus + difficulty).map(levels)
    answer = unisystem.calculators["odds"].answer({"bonus": bonus, "difficulty": difficulty})
    assert answer["results"]["chance"] == float(chance(expected, lambda n: n > 0))
    bars = {bar["label"]: bar["chance"] for chart in answer["charts"] for bar in chart["bars"]}
    if len(expected) > 1:
        assert bars == {str(n): float(expected.probability(n)) for n in expected.outcomes()}


@pytest.mark.parametrize(("mine", "theirs"), [(0, 0), (5, 4), (3, 9), (12, 2), (-3, 1)])
def test_contests(unisystem, mine, theirs):
    wins = icepool.map(lambda a, b: a >= 9 and a > b, d10 + mine, d10 + theirs)
    results = unisystem.calculators["contest"].run(bonus=mine, opposing=theirs)
    assert results["chance"] == chance(wins, lambda won: won)


@pytest.mark.parametrize(
    ("typed", "damage"),
    [
        ({"weapon": "axe", "strength": 3, "armor": "chain-mail"}, lambda n: (15 + n - 8) * 2),
        ({"weapon": "punch", "strength": 3, "armor": "chain-mail"}, lambda n: max(6 + n - 8, 0)),
        ({"weapon": "tommygun", "burst": "yes", "armor": "plate-armor"}, lambda n: 6 * n * 2),
    ],
)
@pytest.mark.parametrize("defense", [5, ""])
def test_attacks(unisystem, typed, damage, defense):
    guard = d10 + defense if defense else icepool.Die([0])
    hits = icepool.map(lambda a, d: levels(a) if a > d else 0, d10 + 6, guard)
    dealt = hits.map(lambda n: damage(n) if n else 0)
    inputs = typed | {"bonus": 6, "defense": defense, "target_life": 20}
    assert unisystem.calculators["attack-odds"].answer(inputs)["results"] == {
        "hit": float(chance(hits, lambda n: n > 0)),
        "hurt": float(chance(dealt, lambda n: n > 0)),
        "drop": float(chance(dealt, lambda n: n >= 20)),
    }
