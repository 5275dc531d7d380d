import pytest

from gamerules.saved.arrivals import arrivals
from tests.gamerules.player import Player, new_character, new_fight


@pytest.fixture
def joined(heroes):
    return new_fight(heroes, new_character(heroes, what="samples/fireshot")).tap("Add a foe")


@pytest.fixture
def fight(joined):
    return joined.fill({"Fireshot: 2d6": 9, "Foe 1: 2d6": 4}).tap("Start")


def dice(fight):
    return [part["label"].partition(": ")[2] for part in fight.parts() if "roll" in part]


def totals(fight, attack, defense):
    return fight.fill({"Attack total": attack, "Defense total": defense})


def test_ties_are_rerolled(joined):
    joined.fill({"Fireshot: 2d6": 7, "Foe 1: 2d6": "3+4"}).tap("Start")
    joined.fill({"Fireshot, tied": 3, "Foe 1, tied": 5}).tap("Start")
    assert "Round 1: Foe 1" in joined.words()


def test_rolling_for_everyone_settles_every_tie(joined):
    joined.tap(*["Add a foe"] * 15, "Start")
    assert len({tuple(each["place"]) for each in joined.state["fighters"].values()}) == 17
    assert "Round 1" in joined.words()


def test_a_mental_attack_takes_spirit_and_rolls_use_what_is_left(fight):
    fight.on("Foe 1", fill={"Spirit": 4}).tap("Spirit 3", "Spirit 4")
    assert dice(fight) == ["3d6", "4d6"]
    totals(fight, 17, 8).tap("Apply")
    assert (fight.track("Foe 1"), fight.track("Foe 1", 1)) == (2, 2)
    assert dice(fight.tap("Spirit 2")) == ["2d6", "3d6"]


@pytest.mark.parametrize(("rank", "outcome"), [(3, "stopped"), (2.5, "2 off Stamina: unconscious")])
def test_the_pa_defense_gate(fight, rank, outcome):
    fight.on("Foe 1", "Add: PA").on(
        "Foe 1", fill={"Rank": rank, "In a fight": "a-physical-defense"}
    )
    assert dice(fight.tap("generate heat 3.5")) == ["3d6", f"{int(2 + rank)}d6"]
    assert outcome in totals(fight, 16, 8).words()


def test_fewer_dice_without_the_skill_leave_the_gate_as_it_is(fight):
    fight.on("Foe 1", "Add: PA").on("Foe 1", fill={"In a fight": "a-physical-defense"})
    assert dice(fight.tap("generate heat 3.5", "Without the skill -2", "None")) == ["1d6", "1d6"]
    assert "1 off Stamina" in totals(fight, 6, 1).words()
    assert "Without the skill: 2 dice fewer 1.5" in fight.words()


def test_a_total_does_not_outlive_its_dice(fight):
    totals(fight, 9, 4).tap("generate heat 3.5")
    assert [fight.find(f"{side} total")["value"] for side in ("Attack", "Defense")] == ["", "4"]


def test_the_house_rule_gives_a_half_rank_a_die(fight):
    assert dice(fight.show("more").tap("House rule", "Done", "generate heat 3.5"))[0] == "3d6 + 1d3"


def test_a_weapons_rank_is_typed_once(fight):
    totals(fight.tap("A weapon").fill({"Weapon's rank": 4.5}), 4, 5)
    assert fight.tap("Apply", "Pass").find("Weapon's rank")["value"] == "4.5"


def test_an_encounter_in_the_making_leaves_the_fight_alone_and_can_be_imported(fight):
    before = fight.state
    beside = Player(fight.game, f"{fight.key}:prepared", fight.device).tap("Add a foe")
    (arrival,) = arrivals(fight.game, [beside.state], {fight.key: before})["arrivals"]
    assert (arrival["key"], arrival["is_new"]) == (beside.key, True)
    assert not beside.tap("Save these foes").state["fighters"]
    assert beside.undo().line("Foe 1")
    assert fight.state == before


def test_an_arriving_fight_says_how_it_differs_but_not_for_a_draft(fight):
    here = dict(fight.device)

    def changes():
        (arrival,) = arrivals(fight.game, [fight.state], here)["arrivals"]
        assert not arrival["is_new"]
        return dict(arrival["changes"])

    fight.tap("Flee")
    assert changes() == {}
    fight.tap("Pass", "Damage or heal", "Foe 1", "Damage", "Add", "Add a foe")
    assert changes() == {
        "Round": "1, Fireshot → 1, Foe 1",
        "Have acted": "– → Fireshot",
        "Foe 2": "– → Foes",
        "Foe 1, Stamina": "2 → 1",
    }


def test_two_characters_of_one_name_are_told_apart_and_keep_their_own(heroes):
    first = new_character(heroes, what="samples/fireshot")
    second = new_character(heroes, first.device, "samples/fireshot")
    fight = new_fight(heroes, first, second)
    fight.tap("Damage or heal", "Fireshot 2", "Damage", "This fight", "End the fight")
    assert (fight.track("Fireshot"), fight.track("Fireshot 2")) == (2, 1)
    assert second.state["values"]["name"] == "Fireshot"
    second.fill({"Name": "Blaze"})
    assert fight.show("").track("Blaze") == 1


def test_fleeing_and_a_chase(fight):
    fight.tap("Flee").fill({"Your total": 8, "Difficulty's total": 7}).tap("Apply")
    assert fight.line("Fireshot")["note"] == "Fled"
    fight.tap("Fight on", "Chase").fill({"Your total": 7, "Difficulty's total": 7})
    assert "Falls behind" in fight.words()
    assert "Fled" not in fight.fill({"Your total": 8}).tap("Apply").line("Fireshot")["note"]


@pytest.mark.parametrize(("now", "state", "after"), [(-7, "Unconscious", 1), (-7.5, "Dead", -7.5)])
def test_death_and_healing(fight, now, state, after):
    assert fight.on("Foe 1", fill={"Stamina, of": now}).line("Foe 1")["note"] == state
    assert (
        fight.show("rest").fill({"Weeks of rest": 8}).tap("Rest and heal").track("Foe 1") == after
    )


def test_the_others_heal_beside_a_foe_past_the_table(fight):
    fight.on("Foe 1", fill={"Stamina": 8, "Stamina, of": 3}).on("Fireshot", fill={"Spirit, of": 1})
    fight.show("rest").tap("Rest and heal")
    assert (fight.track("Fireshot", 1), fight.track("Foe 1")) == (2, 3)
    assert "Foe 1 does not heal. There is no healing rule past rank 7." in fight.log
