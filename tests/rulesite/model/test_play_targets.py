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


def test_damage_spends_temporary_points_and_healing_does_not_fill_them(lantern):
    fight = harming(lantern, "  ward: {kind: points, max: 3, overflow: health}\n" + HEALTH)

    def lost():
        values = fight.state["fighters"]["1"]["sheet"]["values"]
        return values.get("ward_lost", 0), values.get("health_lost", 0)

    fight.fill({"Amount": 5}).tap("Damage")
    assert lost() == (3, 2)
    fight.tap("Heal")
    assert lost() == (3, 0)
    fight.tap("Ward", within="Heal").tap("Heal")
    assert lost()[0] <= 0


@pytest.mark.parametrize(
    "tracks",
    [
        HEALTH + "  mana: {kind: points, max: 5, overflow: health}\n",
        "  health: {max: toughness, overflow: body}\n  body: {max: 10}\n",
    ],
)
def test_health_that_is_listed_first_is_what_is_hurt_and_healed(lantern, tracks):
    fight = harming(lantern, tracks).fill({"Amount": 4})
    assert fight.tap("Damage").track("Foe 1") == 6
    assert fight.tap("Heal").track("Foe 1") == 10


def test_health_that_overflows_into_boxes_is_what_heals(lantern):
    fight = harming(lantern, "  health: {max: 4, overflow: cuts}\n  cuts: {kind: boxes, max: 2}\n")
    fight.fill({"Amount": 5}).tap("Damage").fill({"Amount": 2}).tap("Heal")
    assert [fight.track("Foe 1", at) for at in range(2)] == [2, 1]
    fight.tap("Cuts", within="Of").tap("Heal")
    assert fight.track("Foe 1", 1) == 0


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


def test_an_authors_own_everyone_keeps_its_meaning(lantern):
    steps, then = "steps: {everyone: yes-no}", "then: {target.health: '-if(everyone, 1, 4)'}"
    assert blasting(lantern, steps, then).tap("Start", "Apply").log[-1].count("10 → 6") == 1
    edit(lantern / SHEET, "  notes:", "  everyone: yes-no\n  notes:")
    assert blasting(lantern, then).tap("Start", "Apply").log[-1].count("10 → 6") == 1
