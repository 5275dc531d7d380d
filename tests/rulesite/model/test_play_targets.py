"""Whom and what an action, or plain damage and healing, falls on."""

import pytest

from tests.gamerules.player import new_fight
from tests.rulesite.model.test_play_files import SHEET, loaded
from tests.support import edit

HEALTH = "  health: {max: toughness}\n"


def harming(folder, tracks):
    edit(folder / SHEET, HEALTH, tracks)
    return new_fight(loaded(folder)).tap("Add a foe", "Damage or heal", "Foe 1")


@pytest.mark.parametrize("kind", ["points", "health", "boxes"])
@pytest.mark.parametrize("is_first", [True, False])
def test_damage_spends_temporary_points_and_healing_does_not_fill_them(lantern, kind, is_first):
    ward = f"  ward: {{kind: {kind}, max: 3, overflow: health}}\n"
    fight = harming(lantern, ward + HEALTH if is_first else HEALTH + ward)

    def lost():
        values = fight.state["fighters"]["1"]["sheet"]["values"]
        return values.get("ward_lost", 0), values.get("health_lost", 0)

    fight.fill({"Amount": 5}).tap("Damage")
    assert lost() == (3, 2)
    fight.tap("Heal")
    assert lost() == (3, 0)
    fight.tap("Ward", within="Heal").tap("Heal")
    assert lost()[0] <= 0


def test_damage_goes_in_at_the_head_of_a_long_chain(lantern):
    ward = "  ward: {max: 2, overflow: health}\n  shield: {max: 1, overflow: ward}\n"
    fight = harming(lantern, HEALTH + ward).fill({"Amount": 4}).tap("Damage")
    assert [fight.track("Foe 1", at) for at in range(3)] == [9, 0, 0]


def test_health_that_overflows_into_boxes_is_what_heals(lantern):
    fight = harming(lantern, "  cuts: {kind: boxes, max: 2}\n  health: {max: 4, overflow: cuts}\n")
    fight.fill({"Amount": 5}).tap("Damage").fill({"Amount": 2}).tap("Heal")
    assert [fight.track("Foe 1", at) for at in range(2)] == [1, 2]
    fight.tap("Cuts", within="Of").tap("Heal")
    assert fight.track("Foe 1", 0) == 0
