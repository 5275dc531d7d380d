"""Ann has Strength 3, Dexterity 3, Getting Medieval 3 and Kung Fu 2; a foe's Combat Score is 10."""

import pytest

from tests.gamerules.player import Player

ANY = "Any weapon or maneuver"


@pytest.fixture
def ann(unisystem):
    levels = {"Strength": 3, "Dexterity": 3, "Constitution": 2, "Willpower": 2}
    sheet = Player(unisystem, "characters").tap("New character")
    return sheet.fill({"Name": "Ann", "Getting Medieval": 3, "Kung Fu": 2, **levels})


@pytest.fixture
def fight(unisystem, ann):
    fight = Player(unisystem, "fight", characters=[ann]).tap("Add Ann", "Add a foe")
    return fight.fill({"Ann: 1d10": 9, "Foe 1: 1d10": 1}).tap("Start")


def life(fight, name):
    return int(fight.find("Life Points", name)["value"])


def test_a_tie_goes_to_the_defender(fight):
    assert "A miss" in fight.fill({"Attack: 1d10": 5}).words()
    assert "8 damage" in fight.fill({"Attack: 1d10": 6}).words()


def test_the_odds_show_until_the_dice_are_in(fight):
    assert "50% to hit · 50% to hurt · 0% to drop" in fight.words()


@pytest.mark.parametrize("typed", ["11", "0", "x", "2.5"])
def test_a_bad_die_leaves_no_answer(fight, typed):
    fight.fill({"Attack: 1d10": 9}).fill({"Attack: 1d10": typed})
    assert "from 1 to 10" in fight.find("Attack: 1d10")["error"]
    assert fight.find("Apply")["disabled"]
    assert "damage\n" not in fight.words().replace("on damage", "")


def test_a_double_tap_applies_once(fight):
    apply = fight.fill({"Attack: 1d10": 9}).find("Apply")["action"]
    assert fight.act(apply).state == fight.act(apply).state
    assert life(fight, "Foe 1") == 26 - (6 + 3)


@pytest.mark.parametrize(("left", "bonus"), [(11, "+5"), (10, "+3"), (5, "+3"), (4, "+1")])
def test_wound_penalties(fight, left, bonus):
    assert f"{bonus} against 10" in fight.fill({"Life Points": left}, "Ann").words()


def test_extra_actions_cost_more_each_and_run_out(fight):
    fight.fill({"Dexterity": 7}, "Ann")
    for bonus in ("+9 against 10", "+7\n", "+5\n"):
        assert bonus in fight.words("Turn 1: Ann")
        fight.fill({"Attack: 1d10": 1}).tap("Apply")
    assert "Turn 1: Foe 1" in fight.words()
    assert "Ann has no action left" not in fight.words()


def test_stances_conditions_and_chips_add_up(fight):
    fight.tap("Full Offense", "Body hold", "Add a condition", within="Ann")
    fight.fill({"Its modifier": -3}, "Ann").tap("Full Defense", within="Foe 1")
    fight.tap("3 attackers +2", "Knockout -2")
    assert f"+{5 + 2 - 1 - 3 + 2 - 2} against 13" in fight.words()
    fight.tap("Pass")
    assert "Foe 1 is on Full Defense, and cannot attack." in fight.words()
    assert "No defense: Ann is on Full Offense." in fight.words()


def test_a_parry_against_a_bullet_and_a_range(fight):
    fight.fill({ANY: "pistol"}).tap("Parry", "Long Range -3")
    assert "+0 against 0" in fight.words()
    assert "+1 against 8" in fight.fill({ANY: "bow"}).words()


def test_drama_points_are_spent(fight):
    fight.tap("Drama Point", "Drama Point on damage").fill({"Attack: 1d10": 2}).tap("Apply")
    assert life(fight, "Foe 1") == 26 - (6 + 5 + 10)
    assert fight.find("Drama Points", "Ann")["value"] == "18"


def test_a_drama_point_heals_half_once_a_turn(fight):
    fight.fill({"Life Points": 15}, "Ann").tap("Drama Point to heal")
    assert life(fight, "Ann") == 15 + 7
    assert "Drama Point to heal" not in fight.words()
    assert "Drama Point to heal" in fight.tap("Pass", "Pass").words()


def test_burning_goes_on_each_turn_and_heals_slowly(fight):
    fight.fill({ANY: "flamethrower"}).tap("None").fill({"Attack: 1d10": 8}).tap("Apply", "Pass")
    assert life(fight, "Foe 1") == 26 - 7 - 3
    fight.tap("Put out the fire", "Pass", "Pass").fill({"Days of rest": 3}).tap("Rest and heal")
    assert life(fight, "Foe 1") == 16 + 3


def test_a_knockdown_costs_a_turn(fight):
    fight.fill({ANY: "takedown"}).fill({"Attack: 1d10": 9}).tap("Apply")
    assert "Foe 1 is knocked down, and cannot attack" in fight.words()
    assert "against 6" in fight.tap("Pass").words()
    assert "cannot attack" not in fight.tap("Pass").words()


def test_moves_that_need_a_grapple(fight):
    assert "Break Neck needs a Grapple." in fight.fill({ANY: "break-neck"}).words()
    fight.fill({ANY: "grapple"}).fill({"Attack: 1d10": 9}).tap("Apply", "Pass")
    assert "No defense: Foe 1 is held." in fight.fill({ANY: "head-butt"}).words()
    assert "Toss needs Strength 4." in fight.fill({ANY: "toss"}).words()
    fight.fill({ANY: "wrestling-hold"}).fill({"Attack: 1d10": 10}).tap("Apply")
    assert "Wrestling Hold -3" in fight.words("Foe 1")


def test_aim_waits_for_a_shot(fight):
    fight.fill({ANY: "aim"}).fill({"Attack: 1d10": 9}).tap("Apply", "Pass")
    assert "+5 against 10" in fight.words()
    assert "+6 against 10" in fight.fill({ANY: "pistol"}).words()


def test_a_jump_kick_adds_both_rolls(fight):
    fight.fill({ANY: "jump-kick"}).fill({"The jump: 1d10": 10, "Attack: 1d10": 9})
    assert f"{12 + 2 + 3} damage" in fight.words()
    assert "A miss" in fight.fill({"The jump: 1d10": 5}).words()


def test_one_throw_blasts_several(fight):
    fight.tap("Add a foe").fill({"Foe 2: 1d10": 1}).tap("Start").fill({ANY: "grenade"})
    fight.fill({"Attack: 1d10": 9, "Yards": 3}).tap("Apply, go on")
    fight.fill({"Yards": 5}).tap("Apply")
    assert (life(fight, "Foe 1"), life(fight, "Foe 2")) == (26 - 20, 26 - 8)


def test_tests_follow_wounds_and_minutes(fight):
    fight.fill({"Life Points": -32}, "Ann")
    assert "+1" in fight.words("Ann: Survival Test")
    fight.fill({"Test: 1d10": 8}).tap("Apply")
    assert "-28" in fight.words("Ann: Consciousness Test")
    fight.fill({"Test: 1d10": 10}).tap("Apply")
    assert "Unconscious · Dying" in fight.words("Ann")
    assert "Ann is dying" in fight.act(fight.find("Rest and heal")["action"]).reply["error"]
    assert "Ann is dead" in fight.tap("A minute passes").fill({"Test: 1d10": 8}).words()
    assert "Dead" in fight.tap("Apply").words("Ann")


def test_a_doctor_treats_once_a_week(fight):
    fight.fill({"Life Points": 1}, "Ann").fill({"Doctor's": 4}, "Ann").tap("Treat")
    assert life(fight, "Ann") == 5
    assert "Treat" not in fight.fill({"Days of rest": 6}).tap("Rest and heal").words()
    assert "Treat" in fight.tap("Rest and heal").words()
    assert life(fight, "Ann") == 5 + 7 * 2


def test_a_fighter_follows_their_sheet_and_outlives_it(fight, ann):
    ann.fill({"Strength": 5})
    assert life(fight.tap("Pass"), "Ann") == 38
    fight.characters = []
    assert life(fight.tap("Pass"), "Ann") == 38


def test_a_blast_is_paid_for_however_it_ends(fight):
    fight.tap("Add a foe").fill({"Foe 2: 1d10": 1}).tap("Start").fill({ANY: "grenade"})
    assert "Decapitation" not in fight.words()
    fight.tap("Drama Point on damage").fill({"Attack: 1d10": 9, "Yards": 5})
    fight.tap("Apply, go on", "Pass")
    assert (life(fight, "Foe 1"), life(fight, "Foe 2")) == (26 - 18, 26)
    assert fight.find("Drama Points", "Ann")["value"] == "19"


def test_called_shots_suit_the_attack(fight):
    assert "Decapitation" not in fight.words()
    assert "Decapitation" in fight.fill({ANY: "sword"}).words()
    assert "Knockout" not in fight.fill({ANY: "pistol"}).words()


def test_a_staking_that_stands_ends_a_vampire(fight):
    fight.fill({"Nature": "vampire", "Life Points": 45}, "Foe 1").fill({ANY: "stake"})
    fight.tap("Through the Heart", "None").fill({"Attack: 1d10": 9})
    assert "\n8 damage" in fight.words()
    fight.fill({"Attack: 1d10": 10})
    assert "Dead" in fight.tap("Apply").words("Foe 1")


def test_what_a_fight_brings_ends_with_it(fight):
    fight.tap("Body hold", within="Foe 1").fill({ANY: "wrestling-hold", "Attack: 1d10": 10}).tap(
        "Apply"
    )
    assert "Wrestling Hold" not in fight.tap("Body hold", within="Foe 1").words("Foe 1")
    fight.tap("Knocked Down", within="Ann").fill({"Burning, each": 3, "Life Points": 20}, "Ann")
    fight.tap("End the fight", "Add a foe").fill({"Ann: 1d10": 9, "Foe 1: 1d10": 1}).tap("Start")
    assert life(fight, "Ann") == 20
    assert "+5 against 10" in fight.tap("Punch").words()


def test_acting_out_of_turn_costs_nobody_theirs(fight):
    assert "Turn 1: Ann" in fight.tap("Act now", "Pass").words()
    assert "Turn 2: Ann" in fight.tap("Pass").words()


def test_a_copy_is_the_same_creature(fight):
    fight.fill({"Nature": "", "Other armor": 5}, "Foe 1").tap("Blades and bullets do x1")
    fight.tap("Copy", within="Foe 1").fill({"Foe 2: 1d10": 1}).tap("Start", "Foe 2")
    assert f"{12 + 3 - 5} damage" in fight.fill({ANY: "sword", "Attack: 1d10": 7}).words()


def test_a_correction_shows_and_can_be_taken_back(fight):
    assert "Strength (sheet: 3)" in fight.fill({"Strength": 5}, "Ann").words()
    assert life(fight, "Ann") == 38
    assert life(fight.fill({"Strength": ""}, "Ann"), "Ann") == 30


def test_a_fighter_keeps_firing_bursts(fight):
    fight.fill({ANY: "tommygun"}).tap("Burst").fill({"Attack: 1d10": 1}).tap("Apply", "Pass")
    assert fight.find("Burst")["on"]
