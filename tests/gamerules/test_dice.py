"""Exact odds, against every roll counted one by one and against icepool."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from gamerules import Dice, RuleError, pool


def every_total(count, sides):
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]


@pytest.mark.parametrize(("count", "sides"), list(product(range(5), (1, 2, 3, 6, 10))))
def test_a_pool_counts_every_roll(count, sides):
    totals = every_total(count, sides)
    dice = pool(count, sides)
    assert list(dice.ways.items()) == sorted(Counter(totals).items())
    assert (dice.lowest, dice.highest, dice.all_ways) == (min(totals), max(totals), len(totals))
    assert dice.mean == Fraction(sum(totals), len(totals))


@pytest.mark.parametrize("by", [-3, 0, 1, 4, 40])
def test_chance_to_beat_counts_every_pair_of_rolls(by):
    for mine, theirs in product(range(4), range(3)):
        margins = [a - b for a in every_total(mine, 6) for b in every_total(theirs, 6)]
        expected = Fraction(sum(margin >= by for margin in margins), len(margins))
        assert pool(mine, 6).chance_to_beat(pool(theirs, 6), by) == expected


@pytest.mark.parametrize("how", [operator.add, operator.sub, operator.mul, max])
def test_combining_counts_every_pair_of_rolls(how):
    expected = Counter(how(a, b) for a in every_total(2, 6) for b in every_total(2, 3))
    assert pool(2, 6).combine(pool(2, 3), how).ways == expected


def test_a_number_shifts_every_total():
    assert (pool(1, 3) + 10).ways == {11: 1, 12: 1, 13: 1}
    assert (pool(1, 3) - 2).ways == {-1: 1, 0: 1, 1: 1}


def test_mapping_merges_and_sorts_totals():
    assert list(pool(1, 6).map(lambda total: -(total // 4)).ways.items()) == [(-1, 3), (0, 3)]


def test_chances_are_exact():
    assert pool(2, 6).chance(lambda total: total >= 10) == Fraction(1, 6)
    assert Dice({5: 3, 2: 1}).chances() == {2: Fraction(1, 4), 5: Fraction(3, 4)}


@pytest.mark.parametrize(("count", "sides"), [(14, 6), (30, 10), (5, 100)])
def test_a_large_pool_agrees_with_icepool(count, sides):
    assert pool(count, sides).ways == dict((count @ icepool.d(sides)).items())


@pytest.mark.parametrize("mine", range(1, 15))
def test_contests_agree_with_icepool(mine):
    for theirs in range(1, 15):
        expected = (mine @ icepool.d6 > theirs @ icepool.d6).probability(True)
        assert pool(mine, 6).chance_to_beat(pool(theirs, 6)) == expected


@pytest.mark.parametrize(
    ("count", "sides", "message"),
    [
        (-1, 6, "cannot roll -1 dice"),
        (Fraction(5, 2), 6, "cannot roll 2.5 dice"),
        (101, 2, "0 to 100"),
        (1, 0, "1 to 1,000 sides"),
        (1, 1001, "1 to 1,000 sides"),
        (100, 21, "can total more than 2,000"),
    ],
)
def test_refuses_a_pool_past_the_limits(count, sides, message):
    with pytest.raises(RuleError, match=message):
        pool(count, sides)


def test_refuses_too_many_pairs():
    with pytest.raises(RuleError, match="more than 250,000 pairs"):
        pool(1, 501) + pool(1, 500)
