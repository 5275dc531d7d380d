"""Seeded walks through every control of every game: nothing crashes, and undo is exact."""

import copy
import random
from functools import cache

import pytest

from rulesite.games import open_game
from tests.gamerules.player import Player, new_character, new_fight
from tests.support import REPO

STARTERS = REPO / "build_scripts" / "rulesite" / "scaffold" / "starters"
SITES = {
    file.parents[1].name: file.parents[3]
    for site in (REPO, *STARTERS.iterdir())
    for file in site.glob("rules_data/*/play/fight.yaml")
}
TYPED = ["", "x", "-", "0", "1", "2", "3", "5", "7", "10", "2.5", "-3", "-12", "30", "999", "<b>{"]
# A walk that took these as often as any other would seldom reach a second round.
RARE = ("end", "rest", "leave", "reroll")


@cache
def game_of(game_id):
    return open_game(game_id, SITES[game_id])


def one_step(player, chance):
    view = player.reply["view"]
    controls = [p for p in player.parts() if "action" in p and not p.get("disabled")]
    urgent = [p for p in view["tray"] if not p.get("disabled")]
    part = chance.choice(urgent if urgent and chance.random() < 0.5 else controls)
    if part["action"].get("do") in RARE and chance.random() < 0.7:
        return
    if part["part"] == "saved":
        player.act(
            part["action"], saved=chance.choice([k for k in player.device if k != player.key])
        )
    elif part["part"] == "button":
        player.act(part["action"])
    elif part["part"] == "select":
        player.act(part["action"], value=chance.choice(part["options"])[0])
    elif "roll" in part and chance.random() < 0.7:
        player.act(part["roll"])
    else:
        player.act(part["action"], value=chance.choice(TYPED))
    assert player.reply["view"], player.reply["error"]
    assert "The rules cannot" not in player.reply["error"]
    assert "cannot be worked out" not in player.words()


def wander(player, chance, steps):
    """Gives the device as it stood before each step that can be undone."""
    before = []
    for _ in range(steps):
        device, count = copy.deepcopy(player.device), len(player.undos)
        one_step(player, chance)
        if len(player.undos) > count:
            before.append(device)
        else:
            assert player.device == device
    return before


def undo_all(player, before):
    for device in reversed(before):
        assert player.undo().device == device


def test_every_game_with_a_table_of_its_own_has_a_fight():
    assert len(SITES) == 2 + sum(1 for _ in STARTERS.glob("*/rules_data/*/game.yaml"))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game_id", SITES)
def test_any_run_of_actions(game_id, seed):
    game, chance, device = game_of(game_id), random.Random(seed), {}
    sheets = [new_character(game, device) for _ in range(2)]
    for sheet in sheets:
        sheet.show("edit").fill({"Name": sheet.key[-2:]})
        undo_all(sheet, wander(sheet, chance, 15)[-5:])
        wander(sheet.show("play"), chance, 10)
    fight = new_fight(game, *sheets).tap("Add a foe", "Add a foe", "Start")
    before = wander(fight, chance, 120)
    assert len(fight.log) > 15
    assert Player(game, fight.key, device, fight.showing).reply["view"] == fight.reply["view"]
    undo_all(fight, before)
