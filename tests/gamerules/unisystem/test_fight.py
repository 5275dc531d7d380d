"""Ann has Strength 3, Dexterity 3, Getting Medieval 3 and Kung Fu 2; a foe's Combat Score is 10."""

import pytest

from gamerules.saved.arrivals import arrivals
from gamerules.sheet.character import sheet_of
from gamerules.sheet.sheet import differences
from tests.gamerules.player import Player, new_character, new_fight

ANY = "With: any other"
DIE = "Attack: 1d10"


@pytest.fixture
def ann(unisystem):
    levels = {"Strength": 3, "Dexterity": 3, "Constitution": 2, "Willpower": 2}
    return new_character(unisystem).fill(
        {"Name": "Ann", "Type": "mortal-adult", "Getting Medieval": 3, "Kung Fu": 2, **levels}
    )


@pytest.fixture
def fight(unisystem, ann):
    fight = new_fight(unisystem, ann).tap("Add a foe")
    return fight.fill({"Ann: 1d10": 9, "Foe 1: 1d10": 1}).tap("Start")


def with_second_foe(fight):
    return fight.show("add").tap("Add a foe", "Done").fill({"Foe 2: 1d10": 1}).tap("Start")


def life(fight, name, points):
    return fight.on(name, fill={"Life Points": points})


def drama(fight):
    points = fight.open("Ann").find("Drama Points")["value"]
    fight.show("")
    return int(points)


def rest(fight, days):
    return fight.show("rest").fill({"Days of rest": days}).tap("Rest and heal", "Done")


def test_a_tie_goes_to_the_defender(fight):
    assert "A miss" in fight.fill({DIE: 5}).words()
    assert "\n8 damage" in fight.fill({DIE: 6}).words()


def test_the_odds_show_until_the_dice_are_in(fight):
    assert "To hit: 50% · To hurt: 50% · To drop: 0%" in fight.words()


@pytest.mark.parametrize(
    ("typed", "why"), [("11", "1 to 10"), ("0", "1 to 10"), ("x", "a number"), ("2.5", "never")]
)
def test_a_bad_die_leaves_no_answer(fight, typed, why):
    fight.fill({DIE: 9}).fill({DIE: typed})
    assert why in fight.find(DIE)["error"]
    assert fight.find("Apply")["disabled"]
    assert "9 damage" not in fight.words()


def test_a_double_tap_applies_once(fight):
    apply = fight.fill({DIE: 9}).find("Apply")["action"]
    assert fight.act(apply).state == fight.act(apply).state
    assert fight.track("Foe 1") == 26 - (6 + 3)
    assert fight.log[-2:] == [
        "Ann, Punch: 9 damage (Attack 14, Defense 10).",
        "Foe 1: Life Points 26 → 17.",
    ]


@pytest.mark.parametrize(("left", "bonus"), [(11, "+5"), (10, "+3"), (5, "+3"), (4, "+1")])
def test_wound_penalties(fight, left, bonus):
    assert f"Attack {bonus}, Defense 10" in life(fight, "Ann", left).words()


def test_extra_actions_cost_more_each_and_run_out(fight):
    fight.on("Ann", fill={"Dexterity": 7})
    for bonus in ("+9, Defense 10", "+7\n", "+5\n"):
        assert f"Attack {bonus}" in fight.words("Turn 1: Ann")
        fight.fill({DIE: 1}).tap("Apply")
    assert "Turn 1: Foe 1" in fight.words()


def test_stances_conditions_and_chips_add_up(fight):
    fight.on("Ann", "Full Offense", "Body hold", "Add: Condition")
    fight.on("Ann", fill={"Its modifier": -3}).on("Foe 1", "Full Defense")
    fight.fill({"Attackers": 3}).tap("Knockout -2")
    assert f"Attack +{5 + 2 - 1 - 3 + 2 - 2}, Defense 13" in fight.words()
    assert "Foe 1 is on Full Defense, and cannot attack." in fight.tap("Pass").words()
    assert "Ann cannot defend" in fight.on("Foe 1", "Full Defense").words()


def test_a_parry_against_a_bullet_and_a_range(fight):
    fight.fill({ANY: "pistol"}).tap("Parry", "Long Range -3")
    assert "Attack +0, Defense 0" in fight.words()
    assert "Attack +1, Defense 8" in fight.fill({ANY: "bow"}).words()


def test_drama_points_are_spent(fight):
    fight.tap("Drama Point", "Drama Point on damage").fill({DIE: 2}).tap("Apply")
    assert fight.track("Foe 1") == 26 - (6 + 5 + 10)
    assert drama(fight) == 18


def test_a_drama_point_heals_half_once_a_turn(fight):
    life(fight, "Ann", 15).open("Ann").tap("Drama Point to heal", "Apply")
    assert fight.track("Ann") == 15 + 7
    assert fight.find("Drama Point to heal")["disabled"]
    assert (
        not fight.show("").tap("Pass", "Pass").open("Ann").find("Drama Point to heal")["disabled"]
    )


def test_burning_goes_on_each_turn_and_heals_slowly(fight):
    fight.fill({ANY: "flamethrower"}).tap("None").fill({DIE: 8}).tap("Apply", "Pass")
    assert fight.track("Foe 1") == 26 - 7 - 3
    fight.on("Foe 1", fill={"Burning": 0}).tap("Pass", "Pass")
    assert rest(fight, 3).track("Foe 1") == 16 + 3


def test_rest_too_short_for_a_point_of_fire_is_not_lost(fight):
    fight.on("Ann", fill={"Constitution": 1, "Life Points": 20, "Of which Fire": 6})
    assert [rest(fight, 1).track("Ann") for _ in range(4)] == [20, 21, 21, 22]


def test_a_knockdown_costs_a_turn(fight):
    fight.fill({ANY: "takedown"}).fill({DIE: 9}).tap("Apply")
    assert "Foe 1 is knocked down, and cannot attack" in fight.words()
    assert "Defense 6" in fight.tap("Pass").words()
    assert "cannot attack" not in fight.tap("Pass").words()
    assert "Knocked" not in fight.tap("Get up", "Apply").line("Foe 1")["note"]


def test_moves_that_need_a_grapple(fight):
    assert "Break Neck needs a Grapple." in fight.fill({ANY: "break-neck"}).words()
    fight.fill({ANY: "grapple"}).fill({DIE: 9}).tap("Apply", "Pass")
    assert "Foe 1 cannot defend" in fight.fill({ANY: "head-butt"}).words()
    assert "Toss needs Strength 4." in fight.fill({ANY: "toss"}).words()
    fight.fill({ANY: "wrestling-hold"}).fill({DIE: 10}).tap("Apply")
    assert "Wrestling Hold -3" in fight.line("Foe 1")["note"]


def test_draining_needs_no_roll(fight):
    fight.on("Foe 1", "Neck hold").fill({ANY: "vampire-bite"}).tap("Draining", "Apply")
    assert fight.track("Foe 1") == 26 - 3 * 3


def test_aim_waits_for_a_shot(fight):
    fight.fill({ANY: "aim"}).fill({DIE: 9}).tap("Apply", "Pass")
    assert "Attack +5, Defense 10" in fight.tap("Punch").words()
    assert "Attack +6, Defense 10" in fight.fill({ANY: "pistol"}).words()


def test_a_jump_kick_adds_both_rolls(fight):
    fight.fill({ANY: "jump-kick"}).fill({"The jump: 1d10": 10, DIE: 9})
    assert f"{12 + 2 + 3} damage" in fight.words()
    assert "A miss" in fight.fill({"The jump: 1d10": 5}).words()


def test_one_throw_blasts_several(fight):
    with_second_foe(fight).fill({ANY: "grenade"}).fill({DIE: 9, "Yards": 3}).tap("Apply, go on")
    fight.fill({"Yards": 5}).tap("Apply")
    assert (fight.track("Foe 1"), fight.track("Foe 2")) == (26 - 20, 26 - 8)


def test_a_blast_is_paid_for_however_it_ends(fight):
    assert "Decapitation" not in with_second_foe(fight).fill({ANY: "grenade"}).words()
    fight.tap("Drama Point on damage").fill({DIE: 9, "Yards": 5}).tap("Apply, go on", "Pass")
    assert (fight.track("Foe 1"), fight.track("Foe 2")) == (26 - 18, 26)
    assert drama(fight) == 19


def test_tests_follow_wounds_and_minutes(fight):
    assert "Test +1" in life(fight, "Ann", -32).words("Ann: Survival Test")
    fight.fill({"Test: 1d10": 8}).tap("Apply")
    assert "Test -28" in fight.words("Ann: Consciousness Test")
    fight.fill({"Test: 1d10": 10}).tap("Apply")
    assert fight.line("Ann")["note"] == "Unconscious · Dying"
    fight.on("Ann", "A minute passes", "Apply").fill({"Test: 1d10": 8})
    assert fight.tap("Apply").line("Ann")["note"] == "Dead"


def test_knocked_down_counts_on_a_test_as_the_tables_say(unisystem, fight):
    assert "Test +4" in life(fight, "Ann", 0).words("Ann: Consciousness Test")
    assert "Test +0" in fight.on("Ann", "Knocked Down").words("Ann: Consciousness Test")
    for row in ("modifiers/knocked-down", "wound-tests/consciousness"):
        assert "ests" in unisystem.row(row).data["notes"]["ruling"]


def test_the_others_heal_while_one_is_dying(fight):
    life(life(fight, "Foe 1", -12), "Ann", 20)
    assert (rest(fight, 2).track("Ann"), fight.track("Foe 1")) == (24, -12)
    assert "Foe 1 does not heal. Foe 1 is dying, and must be stabilized first." in fight.log
    assert rest(fight.on("Foe 1", "A doctor stabilizes", "Apply"), 2).track("Foe 1") == -8


def test_a_doctor_treats_once_a_week(fight):
    life(fight, "Ann", 1).open("Ann").tap("A doctor's treatment").fill({"Doctor's": 4})
    assert fight.tap("Apply").track("Ann") == 5
    assert rest(fight, 6).open("Ann").find("A doctor's treatment")["disabled"]
    assert not rest(fight, 1).open("Ann").find("A doctor's treatment")["disabled"]
    assert fight.track("Ann") == 5 + 7 * 2


def test_a_fighter_follows_their_sheet_and_outlives_it(fight, ann):
    ann.fill({"Strength": 5})
    assert fight.tap("Pass").track("Ann") == 38
    del fight.device[ann.key]
    assert fight.tap("Pass").track("Ann") == 38
    assert "Deleted from your characters" in fight.line("Ann")["note"]
    assert ann.key not in fight.device


def test_wounds_belong_to_the_character(fight, ann):
    life(fight, "Ann", 9).on("Ann", "Remove")
    assert ann.show("play").find("Life Points")["value"] == "9"
    assert fight.act({"do": "join", "saved": ann.key}).track("Ann") == 9


def test_called_shots_suit_the_attack(fight):
    assert "Decapitation" not in fight.words()
    assert "Decapitation" in fight.fill({ANY: "sword"}).words()
    assert "Decapitation" not in fight.fill({ANY: "crossbow"}).words()
    assert "Knockout" not in fight.fill({ANY: "pistol"}).words()


def test_a_staking_that_stands_ends_a_vampire(fight):
    fight.on("Foe 1", fill={"Nature": "vampire", "Most Life Points": 45}).fill({ANY: "stake"})
    assert "\n8 damage" in fight.tap("Through the Heart", "None").fill({DIE: 9}).words()
    assert fight.fill({DIE: 10}).tap("Apply").line("Foe 1")["note"] == "Dead"


def test_dropping_the_last_foe_offers_to_end_the_fight(fight):
    fight.show("add").act({"do": "join", "saved": new_character(fight.game, fight.device).key})
    fight.tap("Done", "Start").on("Foe 1", "Unconscious")
    assert "Is the fight over?" in fight.words()
    assert "At\n" in fight.tap("Fight on").words()


def test_what_a_fight_brings_ends_with_it(fight):
    fight.on("Foe 1", "Body hold").fill({ANY: "wrestling-hold", DIE: 10}).tap("Apply")
    assert "Wrestling Hold" not in fight.on("Foe 1", "Body hold").line("Foe 1")["note"]
    fight.on("Ann", "Knocked Down", fill={"Burning": 3, "Life Points": 20})
    fight.show("more").tap("End the fight", "Add a foe")
    fight.fill({"Ann: 1d10": 9, "Foe 1: 1d10": 1}).tap("Start")
    assert fight.track("Ann") == 20
    assert "Attack +5, Defense 10" in fight.tap("Punch").words()


def test_a_correction_ends_with_the_fight(fight, ann):
    fight.on("Ann", fill={"Armor": ""}).on("Ann", fill={"Armor": "leather-jacket"})
    fight.show("more").tap("End the fight")
    ann.act({"do": "open"}).fill({"Armor": "chain-mail"})
    fight.tap("Add a foe").on("Foe 1", fill={"Muscle Score": 12, "Combat Score": 13})
    fight.fill({"Ann: 1d10": 1, "Foe 1: 1d10": 9}).tap("Start").fill({ANY: "sword"}).tap("None")
    assert f"\n{(12 + 3 - 8) * 2} damage" in fight.words()


def test_a_correction_that_the_sheet_has_caught_up_with_ends_too(fight, ann):
    fight.on("Ann", fill={"Strength": 5})
    ann.act({"do": "open"}).fill({"Strength": 5})
    fight.show("more").tap("End the fight")
    ann.fill({"Strength": 3})
    assert fight.act({"do": "open"}).track("Ann") == 30


def test_acting_out_of_turn_costs_nobody_theirs(fight):
    assert "Turn 1: Ann" in fight.on("Foe 1", "Act now").tap("Pass").words()
    assert "Turn 2: Ann" in fight.tap("Pass").words()


def test_a_copy_is_the_same_creature(fight):
    fight.on("Foe 1", "Blades and bullets do x1", "Copy", fill={"Nature": "", "Other armor": 5})
    fight.fill({"Foe 2: 1d10": 1}).tap("Start", "Foe 2")
    assert f"\n{12 + 3 - 5} damage" in fight.fill({ANY: "sword", DIE: 7}).words()


def test_a_copy_of_a_new_foe_has_its_life_points_and_a_later_one_is_unhurt(unisystem):
    fight = new_fight(unisystem).tap("Add a foe").on("Foe 1", "Copy", fill={"Life Points": 15})
    assert fight.track("Foe 2") == 15
    assert fight.tap("Start").on("Foe 1", "Copy").track("Foe 3") == 26


def test_a_quick_foes_strength_follows_its_muscle_score(fight):
    fight.on("Foe 1", fill={"Muscle Score": 18, "Combat Score": 13}).tap("Pass", "None")
    assert f"\n{2 * 6 + 3} damage" in fight.words()


def test_a_foe_has_attacks_of_its_own(fight):
    claws = {"Attack": "Claws", "Works like": "knife", "Base damage": 7, "On its roll": 2}
    fight.open("Foe 1").tap("Add: An attack").fill(claws, "Foe 1").tap("Done", "Pass", "None")
    assert f"\n{(7 + 2) * 2} damage" in fight.words()
    assert fight.tap("Apply").log[-3].startswith("Foe 1, Claws: 18 damage")


def test_a_correction_shows_and_can_be_taken_back(fight, ann):
    assert "Strength 3 → 5" in fight.open("Ann").fill({"Strength": 5}).words()
    assert fight.track("Ann") == 38
    assert ann.act({"do": "open"}).find("Strength")["value"] == "3"
    assert fight.fill({"Strength": ""}).track("Ann") == 30


def test_a_typed_0_is_a_difference_and_a_condition_that_is_not_asked_is_none(unisystem, ann):
    sheet = sheet_of(unisystem, ann.state)
    assert differences(sheet, sheet.having({"other_armor": 0})) == [("Other armor", "– → 0")]
    assert differences(sheet, sheet.having({"life_lost": 1})) == [("Life Points", "30 → 29")]


def test_a_fighter_keeps_firing_bursts(fight):
    fight.fill({ANY: "tommygun"}).tap("Burst").fill({DIE: 1}).tap("Apply", "Pass")
    assert fight.find("Burst")["on"]


def test_fleeing_and_a_chase(fight):
    # Dexterity 3, doubled, against a Combat Score of 10.
    assert "Does not get away" in fight.tap("Flee").fill({"Ann: 1d10": 4}).words()
    assert fight.fill({"Ann: 1d10": 5}).tap("Apply").line("Ann")["note"] == "Fled"
    fight.tap("Fight on", "Chase").fill({"Ann: 1d10": 3}).tap("Apply")
    assert "Fled" not in fight.line("Ann")["note"]


def test_a_foe_contests_with_a_score_or_else_rolls(fight):
    fight.on("Foe 1", fill={"Muscle Score": 26}).tap("Contest").fill({"Ann: 1d10": 10})
    assert "Wins" in fight.words()
    assert "Does not win" in fight.tap("Muscle Score").words()
    fight.on("Foe 1", "Uses fixed scores").fill({"Foe 1: 1d10": 10})
    assert "Wins" in fight.words()


def test_one_who_is_down_stops_no_escape(fight):
    with_second_foe(fight).on("Foe 1", "Unconscious").tap("Flee")
    assert "Foe 1" not in fight.words("Turn 1: Ann")


def test_a_chosen_weapon_keeps_its_place(fight, ann):
    ann.act({"do": "open"}).fill({"Weapons and": "sword"}).fill({"Weapons and": "flamethrower"})
    fight.act({"do": "open"}).tap("Flamethrower")
    labels = [part["label"] for part in fight.parts("With") if part["part"] == "button"]
    assert labels == ["Sword", "Flamethrower", "Punch"]


def test_undo_does_not_write_over_what_another_page_did(fight, ann):
    ann.show("play").fill({"Life Points": 29})
    life(fight.act({"do": "open"}), "Ann", 9)
    assert "changed again" in ann.undo().reply["error"]
    assert fight.act({"do": "open"}).track("Ann") == 9
    assert fight.undo().track("Ann") == 29
    assert not ann.undo().reply["error"]
    assert fight.act({"do": "open"}).track("Ann") == 30


def test_undo_does_not_delete_a_saved_foe_that_was_edited_since(fight):
    *_, foe = fight.on("Foe 1", "Save this foe").device
    Player(fight.game, foe, fight.device, "edit").fill({"Name": "Ghast"})
    assert "changed again" in fight.undo().reply["error"]
    assert foe in fight.device


def test_the_end_of_a_correction_is_told(fight):
    life(fight.on("Ann", fill={"Most Life Points": 60}), "Ann", 20)
    assert (
        fight.show("more")
        .tap("End the fight")
        .log[-1]
        .startswith("Ann: Life Points 20 → -10, Most Life Points 60 → 30, Dying")
    )


def test_a_condition_of_ones_own_is_told_as_it_changes(ann):
    ann.show("play").tap("Add: Condition").fill({"Condition": "Blinded"})
    assert ann.fill({"Its modifier": -3}).log[-2:] == ["Condition: Blinded.", "Ann: Blinded -3."]


def test_a_typed_number_is_part_of_a_foes_name(unisystem):
    fight = new_fight(unisystem).tap("Add a foe")
    fight.on("Foe 1", "Save this foe", fill={"Name": "Agent"})
    fight.on("Agent", "Save this foe", "Copy", fill={"Name": "Agent 47"})
    fight.on("Agent 48", "Save this foe", fill={"Name": "Agent 49"})
    names = [each["values"]["name"] for each in fight.device.values() if "values" in each]
    assert names == ["Agent", "Agent 47", "Agent 49"]


def test_a_prepared_encounter_keeps_its_sides_and_allies(unisystem):
    prepared = Player(unisystem, "fight:unisystem:prepared", {}).tap(*["Add a foe"] * 3)
    prepared.on("Foe 2", fill={"Side": "others"}).on("Foe 3", fill={"Side": "party"})
    *_, encounter = prepared.tap("Save these foes").device
    for _twice in range(2):
        assert prepared.act({"do": "join", "saved": encounter}).state["round"] == 0
    fight = Player(unisystem, "fight:unisystem", prepared.device)
    fight.act({"do": "join", "saved": encounter})
    sides = [each["side"] for each in fight.state["fighters"].values()]
    assert (sides, fight.state["round"]) == (["foes", "others", "party"], 0)


def test_plain_damage_and_healing_go_onto_several(fight):
    fight.show("harm").fill({"Amount": 7}).tap("Ann", "Foe 1", "Damage")
    assert (fight.track("Ann"), fight.track("Foe 1")) == (23, 19)
    assert (fight.fill({"Amount": 9}).tap("Ann", "Heal").track("Ann"), fight.track("Foe 1")) == (
        23,
        26,
    )


def test_foes_and_encounters_are_saved_and_used_again(unisystem, ann):
    fight = new_fight(unisystem, ann).tap("Add a foe")
    fight.on("Foe 1", "Save this foe", "Copy", fill={"Name": "Ghoul", "Most Life Points": 40})
    fight.show("more").fill({"Name of the": "Crypt"}).tap("Save these foes", "End the fight")
    _ann, _fight, ghoul, crypt = fight.device
    fight.act({"do": "join", "saved": crypt})
    assert (fight.state["round"], fight.track("Ghoul"), fight.track("Ghoul 2")) == (1, 40, 40)
    assert fight.act({"do": "join", "saved": ghoul}).track("Ghoul 3") == 40
    fight.on("Ghoul 3", "Save this foe", fill={"Most Life Points": 44})
    assert len(fight.device) == 4
    assert fight.device[ghoul]["values"]["life_points"] == 44


def test_an_illegal_character_is_marked(fight, ann):
    assert not ann.fill({"Strength": 9}).kept["is_legal"]
    assert "Not legal" in fight.tap("Pass").line("Ann")["note"]


def test_a_blast_cannot_become_another_weapon_on_its_way(fight):
    with_second_foe(fight).fill({ANY: "grenade"}).fill({DIE: 9, "Yards": 3}).tap("Apply, go on")
    fight.act(fight.find(ANY)["action"], value="bazooka")
    assert "already reached someone" in fight.reply["error"]
    assert fight.fill({"Yards": 5}).tap("Apply").track("Foe 2") == 26 - 8


def test_passing_out_is_not_told_as_getting_better(fight):
    life(life(fight, "Foe 1", 3), "Foe 1", -5).fill({"Test: 1d10": 1}).tap("Apply")
    assert fight.log[-1] == "Foe 1: Unconscious."


def test_a_shared_character_leaves_the_count_of_a_turn_with_the_fight(unisystem, ann, fight):
    fight.fill({DIE: 6}).tap("Apply").on("Ann", "Knocked Down")
    assert ann.state["values"]["attacks_made"] == 1
    (alone,) = arrivals(unisystem, [ann.state], {})["arrivals"]
    assert alone["kept"]["state"]["values"].keys() == ann.state["values"].keys() - {"attacks_made"}
    assert not arrivals(unisystem, [alone["kept"]["state"]], ann.device)["arrivals"][0]["changes"]
    with_fight, _fight = arrivals(unisystem, [ann.state, fight.state], {})["arrivals"]
    assert with_fight["kept"]["state"] == ann.state


def test_one_who_falls_and_gets_up_before_acting_still_acts(fight):
    with_second_foe(fight).on("Ann", "Unconscious").on("Ann", "Unconscious")
    assert "Turn 1: Foe 1" in fight.words()
    assert "Turn 1: Ann" in fight.tap("Pass").words()
    assert "Turn 1: Foe 2" in fight.tap("Pass").words()
