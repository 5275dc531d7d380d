from fractions import Fraction

import pytest

from rulesite.games import open_game
from tests.cases import OUT_OF_RANGE, RIGHT_ANSWERS, as_inputs
from tests.support import REPO


@pytest.mark.parametrize(("game", "calculator", "inputs", "expected"), RIGHT_ANSWERS)
def test_right_answer(game, calculator, inputs, expected):
    results = open_game(game, REPO).calculators[calculator].answer(as_inputs(inputs))["results"]
    assert {name: results[name] for name in expected} == expected


def test_a_strength_with_no_rule_gets_the_range():
    game, calculator, inputs, message = OUT_OF_RANGE
    answer = open_game(game, REPO).calculators[calculator].answer(as_inputs(inputs))
    assert message in answer["errors"]["strength"]


def test_chances_are_exact(heroes):
    assert heroes.calculators["success"].run(rank=4, difficulty=3)["chance"] == Fraction(
        23105, 31104
    )
    odds = heroes.calculators["attack-odds"].run(attack_rank=4, defense_rank=3)
    assert odds["hurt"] == Fraction(1, 2)
