"""Seeded walks through every control: nothing crashes, and every state can be opened again."""

import random

import pytest

from rulesite.games import open_game
from tests.gamerules.player import Player
from tests.support import REPO

TYPED = [
    "",
    "x",
    "-",
    "0",
    "1",
    "2",
    "3",
    "5",
    "7",
    "9",
    "10",
    "2.5",
    "-3",
    "-12",
    "30",
    "999",
    "<b>",
]


def wander(player, chance, steps):
    for _ in range(steps):
        controls = [p for p in player.parts() if "action" in p and not p.get("disabled")]
        urgent = [p for p in controls if p.get("tone") == "primary" or p.get("roll")]
        part = chance.choice(urgent if urgent and chance.random() < 0.5 else controls)
        if part["part"] == "chip":
            player.act(part["action"])
        elif part["part"] == "select":
            player.act(part["action"], value=chance.choice(part["options"])[0])
        else:
            typed = part["roll"]["totals"] if "roll" in part and chance.random() < 0.8 else TYPED
            player.act(part["action"], value=str(chance.choice(typed)))
        assert "refused" not in player.reply
    return player


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game_id", ["unisystem", "front-page-heroes"])
def test_any_run_of_actions(game_id, seed):
    game, chance = open_game(game_id, REPO), random.Random(seed)
    sheets = [wander(Player(game, "characters"), chance, 40) for _ in range(2)]
    fight = wander(Player(game, "fight", characters=sheets), chance, 250)
    assert len(fight.log) > 30
    assert Player(game, "fight", fight.state, sheets).reply["view"] == fight.reply["view"]
