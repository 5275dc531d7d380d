"""Whom and what an action, or plain damage and healing, falls on."""

import pytest

from tests.gamerules.player import new_fight
from tests.rulesite.model.test_play_files import FIGHT, SHEET, loaded, mistakes, started
from tests.rulesite.model.test_play_settings import blasting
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


def with_a_cure(folder, target):
    cure = f"steps: {{target: {target}}}, then: {{target.health: 4, health: -1}}"
    edit(folder / FIGHT, "actions:\n", f"actions:\n  cure: {{{cure}, ends_turn_when: no}}\n")
    assert not mistakes(folder)
    return started(loaded(folder), "Knife").on("Ada", fill={"Health": 2})


def targets(fight):
    return [(part["label"], part["on"]) for part in fight.parts("At") if "label" in part]


def test_an_action_may_be_aimed_at_its_user_and_an_attack_never_is(lantern):
    fight = with_a_cure(lantern, "{over: everyone}")
    assert targets(fight) == [("Foe 1", True), ("Ada", False)]
    assert fight.tap("Ada", within="At").tap("Apply").track("Ada") == 2 + 4 - 1
    assert targets(fight) == [("Foe 1", False), ("Ada", True)]
    assert targets(fight.tap("Attack")) == [("Foe 1", True)]


def test_an_action_may_start_on_its_user(lantern):
    fight = with_a_cure(lantern, "{over: everyone, prefer: is_self}")
    assert fight.tap("Apply").track("Ada") == 5


def test_a_blast_reaches_its_user_once(lantern):
    steps = "steps: {target: {over: everyone}}"
    fight = blasting(lantern, steps, "then: {target.health: -2}", "goes_on_when: yes").tap("Start")
    fight.tap("Foe 1", within="At").tap("Apply, go on")
    assert (fight.track("Foe 1"), targets(fight)) == (8, [("Foe 2", True), ("Foe 3", False)])
