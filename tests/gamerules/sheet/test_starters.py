"""The starters' sheets and fights, in YAML alone. Each figure is worked from its rules."""

from tests.gamerules.player import new_character, new_fight
from tests.gamerules.saved.test_any_action import game_of


def fight_with(game_id, values, foe):
    hero = new_character(game_of(game_id)).fill({"Name": "Ada", **values})
    return hero, new_fight(hero.game, hero).fill({"A foe from": f"foes/{foe}"})


def test_a_calculator_whose_dice_are_in_a_step():
    hero = new_character(game_of("lantern")).fill({"Name": "Ada", "Might": 2, "Weapons": "maul"})
    fight = new_fight(hero.game, hero).tap("Add a foe").on("Foe 1", fill={"Armor": "ring-shirt"})
    fight.fill({"Ada: d6 + 1": 7, "Foe 1: d6 + 1": 2}).tap("Start")
    assert "Chance to hurt: 100%" in fight.words()
    assert "5 to 10" in fight.fill({"Hit: 1d6 + 2 x 2": 4}).find("Hit")["error"]
    assert fight.fill({"Hit": 9}).tap("Apply").track("Foe 1") == 10 - (9 - 3)


def test_no_initiative_and_boxes_for_harm():
    hero, fight = fight_with("2d6", {"Grit": 2, "Weapon": "cleaver"}, "river-pirate")
    assert "Initiative" not in fight.words() + fight.tap("Start").words()
    assert "Partial success: deals 2 and takes 3" in fight.fill({"The dice": 6}).words()
    assert (fight.tap("Apply").track("Ada"), fight.track("River Pirate")) == (3, 2)
    # Three boxes are -1: 8 + 2 - 1.
    assert "Partial success" in fight.fill({"The dice": 8}).words("Ada")
    assert fight.fill({"The dice": 9}).tap("Apply").line("River Pirate")["note"] == "Out"
    assert [box["on"] for box in hero.show("play").parts("Harm")[1:]] == [True] * 3 + [False] * 3
    assert fight.show("rest").fill({"Nights": 2}).tap("Rest and heal").track("Ada") == 1


def test_a_roll_decides_which_dice_come_next():
    _hero, fight = fight_with("d20", {"Strength": 16, "XP": 1600, "Weapons": "sword"}, "wight")
    fight.fill({"Ada: d20": 20, "Wight: d20": 1}).tap("Start")
    assert "to hit: 60%" in fight.words()
    assert "A miss" in fight.fill({"The die: d20": 8}).words()
    assert "9 damage" in fight.fill({"The die: d20": 9}).fill({"The dice": 6}).words()
    assert fight.fill({"The die: d20": 20}).find("The dice")["value"] == ""
    assert fight.fill({"The dice": 14}).tap("Apply").track("Wight") == 30 - 17


def test_a_foes_own_attack_has_dice_of_its_own():
    _hero, fight = fight_with("d20", {}, "wight")
    fight.open("Wight").tap("Add: An attack").fill({"Name": "Chill", "Damage": "3d4"}, "Wight")
    fight.tap("Done").fill({"Ada: d20": 1, "Wight: d20": 20}).tap("Start", "Chill")
    assert fight.fill({"The die": 10}).fill({"The dice": 4}).tap("Apply").track("Ada") == 10 - 7


def test_a_sheet_shows_dice_as_they_were_typed():
    hero = new_character(game_of("d20")).tap("Add: An attack").fill({"Damage": "1d6 + Str"})
    assert "1d6 + 0" in hero.tap("Done").words("Attacks")


def test_dice_that_count_one_by_one():
    hero = new_character(game_of("dice-pool")).show("play").tap("-1").tap("Tech", within="Gambles")
    assert len(hero.find("The dice: 3d6")["value"].split()) == 3
    assert "Two sixes: yes" in hero.fill({"The dice": "6 1 6"}).words()
    assert "all 3 dice" in hero.fill({"The dice": "6 1"}).find("The dice")["error"]


def dice_of(field):
    return [die for pool in field["pools"] for die in pool["dice"]]


def test_a_rolled_field_shows_the_dice_that_were_kept_and_dropped():
    hero = new_character(game_of("d20"))
    for _ in range(10):
        field = hero.act(hero.find("Strength")["roll"]).find("Strength")
        kept = [die["value"] for die in dice_of(field) if not die["dropped"]]
        assert kept and sorted(kept) == sorted(die["value"] for die in dice_of(field))[1:]
        assert (len(kept), sum(kept)) == (3, int(field["value"]))
    assert not hero.fill({"Strength": field["value"]}).find("Strength")["pools"]


def test_a_roll_shows_which_of_its_dice_counted():
    hero = new_character(game_of("dice-pool")).show("play")
    for _ in range(10):
        field = hero.tap("Tech", within="Tests").find("Sixes")
        assert len(dice := dice_of(field)) == 4
        assert [die["counted"] for die in dice] == [die["value"] == 6 for die in dice]
        assert f"Successes: {sum(die['counted'] for die in dice)}" in hero.words()
    assert dice_of(hero.act({"do": "open"}).find("Sixes")) == dice


def test_one_plain_die_is_not_shown_twice():
    hero = new_character(game_of("d20")).show("play").tap("Strength")
    assert hero.find("The die")["value"]
    assert not hero.find("The die")["pools"]


def test_exploding_dice_have_no_top():
    _hero, fight = fight_with("step-dice", {"Weapons": "sabre"}, "clockwork-bosun")
    fight.fill({"Ada: d6!": 15, "Clockwork Bosun: d6!": 1}).tap("Start").fill({"The better": 4})
    assert fight.fill({"The dice": 13}).tap("Apply").track("Clockwork Bosun") == 2


def test_an_initiative_with_no_dice_and_a_location():
    _hero, fight = fight_with("roll-under", {"Shoot": 60, "Weapons": "revolver"}, "drowned-sailor")
    assert "A miss" in fight.tap("Start").fill({"The d100": 61}).words("Round 1: Ada")
    fight.fill({"The d100": 60}).fill({"Damage roll": 5, "Location roll": 19})
    assert "3 damage, and the Head is disabled" in fight.words()


def test_a_consequence_absorbs_shifts():
    _hero, fight = fight_with("fate", {"Flair": 4, "Nerve": 3}, "bailiff")
    fight.tap("Start").fill({"Attacker's dice": 1, "Defender's dice": -1})
    assert "Taken out" in fight.words()
    assert fight.tap("Rattled", "Apply").line("Bailiff")["note"] == "Rattled · Foes · Initiative 2"
    assert fight.track("Bailiff") == 4 + 1 - (2 - 1) - 2


def test_a_rolls_dice_come_before_its_working():
    hero = new_character(game_of("2d6")).show("play").tap("Wits")
    assert hero.words().index("The dice: 2d6") < hero.words().index("Outcome, for")


def test_a_roll_with_no_dice_is_not_called_done_before_it_is_applied():
    hero = new_character(game_of("2d6")).show("play").tap("Nights ashore")
    assert "Done" not in hero.words()
    assert "Nights ashore: Done" in " ".join(hero.tap("Apply").log)
