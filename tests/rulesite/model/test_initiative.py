"""Orders of play that no bundled game or starter has."""

import random

import pytest

from tests.gamerules.player import new_character, new_fight
from tests.gamerules.saved.test_any_action import undo_all, wander
from tests.rulesite.model.test_play_files import FIGHT, SHEET, loaded, mistakes
from tests.support import edit


def fight_under(lantern, initiative):
    """Ada with Wits 1 and Bo with Wits 3, against two foes with Wits 1."""
    edit(lantern / FIGHT, "d6 + Wits", initiative)
    assert not mistakes(lantern)
    ada = new_character(loaded(lantern)).fill({"Name": "Ada"})
    bo = new_character(ada.game, ada.device).fill({"Name": "Bo", "Wits": 3})
    return new_fight(ada.game, ada, bo).tap("Add a foe", "Add a foe")


def order(fight):
    return [line["label"] for line in fight.reply["view"]["order"][0]["parts"]]


@pytest.mark.parametrize(("roll", "typed"), [("d6, add: wits", (2, 6)), ("d6 + Wits", (5, 7))])
def test_a_side_rolls_once_as_its_quickest(lantern, roll, typed):
    fight = fight_under(lantern, f"{{roll: {roll}, by_side: yes}}")
    fight.fill({"Party: d6": typed[0], "Foes: d6": typed[1]})
    assert ("Party: d6 + 3" in fight.words()) == ("Wits" in roll)
    fight.tap("Start")
    assert "Initiative: Foes (7), Party (5)." in fight.log
    assert order(fight) == ["Foe 1", "Foe 2", "Ada", "Bo"]
    fight.on("Ada", fill={"Initiative": 9})
    assert order(fight) == ["Ada", "Bo", "Foe 1", "Foe 2"]


def test_whoever_comes_to_a_side_takes_its_place(lantern):
    fight = fight_under(lantern, "{roll: d6, by_side: yes}")
    fight.fill({"Party: d6": 2, "Foes: d6": 6}).tap("Start", "Add", "Add a foe", "Done")
    assert order(fight) == ["Foe 1", "Foe 2", "Foe 3", "Ada", "Bo"]
    fight.on("Foe 2", fill={"Side": "party"})
    assert order(fight) == ["Foe 1", "Foe 3", "Ada", "Bo", "Foe 2"]
    fight.on("Bo", fill={"Side": "others"}).fill({"Others: d6": 4}).tap("Start")
    assert order(fight) == ["Foe 1", "Foe 3", "Bo", "Ada", "Foe 2"]


def test_a_sides_die_stays_with_it(lantern):
    fight = fight_under(lantern, "{roll: d6, add: wits, by_side: yes}")
    fight.fill({"Party: d6": 2, "Foes: d6": 5}).on("Bo", fill={"Side": "foes"}).tap("Start")
    assert "Initiative: Foes (8), Party (3)." in fight.log


def test_a_condition_hides_neither_a_side_nor_being_down(lantern):
    fight = fight_under(lantern, "wits").tap("Start").on("Ada", "Shaken")
    assert fight.line("Ada")["note"].endswith(" · Party · Initiative 1")
    assert fight.on("Ada", fill={"Health": 0}).line("Ada")["note"].startswith("Down · Shaken")


def test_sides_settle_a_tie_but_their_members_have_none(lantern):
    fight = fight_under(lantern, "{roll: d6, by_side: yes, ties: reroll}")
    fight.fill({"Party: d6": 3, "Foes: d6": 3}).tap("Start")
    fight.fill({"Party, tied": 1, "Foes, tied": 2}).tap("Start")
    assert fight.words("Round 1: Foe 1")


def test_a_tie_goes_to_a_whole_side(lantern):
    fight = fight_under(lantern, "{roll: d6, by_side: yes, ties: wits}")
    fight.on("Foe 2", fill={"Wits": 2}).fill({"Party: d6": 3, "Foes: d6": 3}).tap("Start")
    assert order(fight) == ["Bo", "Ada", "Foe 2", "Foe 1"]


def test_what_lasts_a_round_does_not_reach_the_next_roll(lantern):
    edit(lantern / SHEET, "{modifier: -1}", "{lasts: round}")
    fight = fight_under(lantern, "{roll: wits - 5 x shaken, every_round: yes}").tap("Start")
    assert order(fight.on("Bo", "Shaken").tap(*["Pass"] * 4, "Start"))[0] == "Bo"


def test_each_round_has_its_own_order_with_the_lowest_first(lantern):
    fight = fight_under(lantern, "{roll: d10, every_round: yes, lowest_first: yes}")
    fight.fill({"Ada: d10": 9, "Bo: d10": 1, "Foe 1: d10": 5, "Foe 2: d10": 7}).tap("Start")
    assert order(fight) == ["Bo", "Foe 1", "Foe 2", "Ada"]
    fight.tap(*["Pass"] * 4)
    fight.fill({"Ada: d10": 1, "Bo: d10": 8, "Foe 1: d10": 6, "Foe 2: d10": 2}).tap("Start")
    assert order(fight) == ["Ada", "Foe 2", "Foe 1", "Bo"]
    assert fight.words("Round 2: Ada")


def test_dice_that_fall_due_each_round(lantern):
    edit(lantern / SHEET, "conditions:\n", "conditions:\n  burning: {}\n  burns: {show: never}\n")
    burn = "{due_when: burns, steps: {fire: {roll: d6}}, then: {health: -fire, burns: no}}"
    edit(lantern / SHEET, "  rest:\n", f"  burn: {burn}\n  rest:\n")
    edit(lantern / FIGHT, "rest: rest", "each_round: {burns: burning}")
    fight = fight_under(lantern, "wits").on("Ada", "Burning").tap("Start")
    assert fight.fill({"Fire": 4}).tap("Apply").track("Ada") == 10 - 4
    assert fight.tap(*["Pass"] * 4).words("Ada: Burn")


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_actions(lantern, seed):
    fight = fight_under(lantern, "{roll: d4, by_side: yes, every_round: yes, ties: reroll}")
    undo_all(fight, wander(fight.tap("Start"), random.Random(seed), 150))
