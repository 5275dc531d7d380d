import copy

import pytest

from gamerules import Game
from tests.gamerules.player import Player, new_character, new_fight


@pytest.fixture
def sheet(unisystem):
    return new_character(unisystem).fill({"Type": "mortal-adult"})


def test_costs(sheet):
    sheet.fill({"Strength": 6, "Kung Fu": 7})
    assert (sheet.find("Strength")["help"], sheet.find("Kung Fu")["help"]) == (
        "Costs 8.",
        "Costs 11.",
    )
    assert "Attributes 13 / 15" in sheet.words()
    assert "Skills 11 / 20" in sheet.words()
    assert "Not legal" not in sheet.words()


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"Strength": 6, "Dexterity": 5}, "Attributes: 17 is 2 over the 15 allowed."),
        ({"Strength": 0}, "Strength must be at least 1."),
        ({"Type": "champion-monster-master", "Strength": 7}, "A human buys Strength up to 6"),
        ({"Type": "four-color-folk-paragon"}, "needs the referee's consent"),
        ({"Art": 7, "Crime": 7}, "Skills: 22 is 2 over the 20 allowed."),
        ({"Points awarded": 2, "Put into skills": 3}, "Awarded: 3 is 1 over the 2 allowed."),
    ],
)
def test_anything_illegal_has_a_reason(sheet, values, reason):
    assert reason in sheet.fill(values).words("Not legal yet")


def test_consent_and_another_nature_lift_their_limits(sheet):
    sheet.fill({"Type": "four-color-folk-paragon", "Strength": 7, "Nature": "vampire"})
    assert "Not legal" not in sheet.tap("The referee consents").words()


def test_awards_and_the_referees_own_budget(sheet):
    sheet.fill({"Art": 7, "Crime": 7, "Points awarded": 2, "Put into skills": 2})
    assert "Skills 22 / 22" in sheet.words()
    assert "Attributes 6 / 18" in sheet.fill({"Attribute points": 18}).words()
    assert "Attributes 6 / 15" in sheet.fill({"Attribute points": ""}).words()


def test_drawbacks_earn_quality_points_up_to_the_limit(sheet):
    assert "Qualities 0 / 14" in sheet.tap("Add: Drawback").fill({"Worth": 4}).words()
    assert "Qualities 0 / 20" in sheet.fill({"Worth": 12}).words()
    assert "Drawbacks: 12 is 2 over the 10" in sheet.words()


def test_a_quality_grants_several_things_after_costing(sheet):
    sheet.fill({"Strength": 5, "Constitution": 3}).tap("Add: Quality", "Add: Something")
    sheet.fill({"Grants": "strength", "For each level": 3}).tap("Add: Something")
    sheet.fill({"Grants": "kung-fu", "Cost a level": 4, "Level": 2})
    assert "Attributes 12 / 15\nQualities 8 / 10" in sheet.words()
    assert (sheet.kept["numbers"]["strength"], sheet.kept["numbers"]["kung_fu"]) == ("11", "2")


def test_hard_to_kill_costs_by_its_levels(sheet):
    assert "Qualities 10 / 10" in sheet.tap("Add: Hard to Kill").fill({"Level": 10}).words()
    assert sheet.show("play").find("Life Points")["value"] == str(4 * 2 + 10 + 3 * 10)


def test_non_player_scores(sheet):
    sheet.fill(
        {"Strength": 3, "Dexterity": 4, "Intelligence": 3, "Kung Fu": 3, "Gun Fu": 2, "Art": 4}
    )
    for score in ("Muscle Score 12", "Combat Score 12", "Brains Score 10"):
        assert score in sheet.show("play").words()
    # A table's best roll would otherwise be the score.
    assert "combat_score" not in sheet.kept["numbers"]


def test_a_wild_card_and_heavy_clothes_change_rolls(sheet):
    def whip():
        note = sheet.show("play").find("Whip")["note"]
        sheet.show("edit")
        return note

    sheet.fill({"Dexterity": 3, "Weapons": "whip"})
    assert whip() == "+1 · 2 Bash"
    sheet.tap("Add: Wild Card").fill({"Wild Card": "whip", "Level": 4})
    assert whip() == "+7 · 2 Bash"
    sheet.fill({"Armor": "heavy-clothes"})
    assert whip() == "+6 · 2 Bash"


def test_one_tap_rolls_a_skill_with_wounds_conditions_and_a_modifier(sheet):
    sheet.fill({"Name": "Ann", "Dexterity": 3, "Kung Fu": 2, "Notice": 4}).show("play")
    sheet.fill({"Life Points": 8}).tap("Body hold", "+2", "Kung Fu")
    die = int(sheet.find("Roll: 1d10")["value"])
    assert sheet.log[-1].endswith(f"(Roll {die + 3 + 2 - 2 - 1 + 2}).")
    # The modifier was for one roll, and wounds count only in combat.
    assert (
        sheet.tap("Notice").fill({"Roll: 1d10": 10}).log[-1]
        == "Ann, Notice: Good: 3 Success Levels (Roll 14)."
    )
    assert "Very Good: 4" in sheet.tap("Dexterity", within="With").words()


def test_an_attack_from_the_sheet_and_its_drama_point(sheet):
    sheet.fill({"Strength": 4, "Weapons": "axe"}).show("play").tap("Axe", "Drama Point")
    # 2 + 1 + 10 has 3 levels: (5 x 4 + 3) x 2.
    assert "Good: 46 damage if unarmored" in sheet.fill({"Roll: 1d10": 2}).words()
    apply = sheet.find("Apply")["action"]
    assert sheet.act(apply).act(apply).find("Drama Points")["value"] == "19"


@pytest.mark.parametrize("typed", ["x", "-1", "2.5", "31", "1e3"])
def test_a_bad_number_changes_nothing(sheet, typed):
    before = sheet.state
    sheet.act(sheet.find("Strength")["action"], value=typed)
    assert sheet.reply["error"] == "Strength must be a whole number from 0 to 30."
    assert sheet.state == before


def test_a_character_outlives_its_rows(unisystem, sheet):
    sheet.fill({"Art": 3, "Weapons": "axe", "Armor": "plate-armor"})
    before, data = sheet.state, copy.deepcopy(unisystem.data)
    gone = {"skills": "art", "weapons": "axe", "armor": "plate-armor"}
    for table, row in (gone | {"character-types": "mortal-adult"}).items():
        rows = data["tables"][table]["rows"]
        rows[:] = [each for each in rows if each["id"] != row]
    later = Player(Game(data), sheet.key, sheet.device)
    assert later.state == before
    assert "skills art 3" in later.words("No longer in the rules")
    for row in ("axe", "plate-armor", "mortal-adult"):
        assert f"“{row}” is no longer in the rules" in later.words("Not legal yet")
    fight = new_fight(later.game, later)
    assert "is no longer in the rules" in fight.line("Unnamed")["note"]
    assert "Armor: “plate-armor” is no longer" in fight.open("Unnamed").words()
    later.tap("Forget these")
    assert before["values"].keys() - later.state["values"].keys() == {"skills/art/level"}
    assert later.undo().state == before


def test_a_roll_that_is_made_is_not_rewritten_by_a_later_wound(sheet):
    sheet.show("play").tap("Punch").fill({"Roll: 1d10": 8})
    assert "Adequate" in sheet.fill({"Drama Points": 3}).words()
    assert "Roll: 1d10" not in [p.get("label") for p in sheet.fill({"Life Points": 2}).parts()]
    assert "Adequate" in sheet.undo().words()


def test_an_aim_counts_on_one_shot_from_the_sheet(sheet):
    sheet.fill({"Weapons": "pistol"}).show("play").fill({"Aiming": 2})
    assert sheet.tap("Punch").fill({"Roll: 1d10": 6}).log[-1].endswith("(Roll 7).")
    assert sheet.tap("Pistol").fill({"Roll: 1d10": 6}).log[-1].endswith("(Roll 9).")
    assert sheet.tap("Apply", "Pistol").fill({"Roll: 1d10": 6}).log[-1].endswith("(Roll 7).")
