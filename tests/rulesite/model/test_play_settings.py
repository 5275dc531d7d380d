"""Settings of a sheet and a fight that bear on each other, each added to the Lantern starter."""

import re

import pytest

from tests.gamerules.player import Player, new_character, new_fight
from tests.rulesite.model.test_play_files import FIGHT, SHEET, loaded, mistakes, started
from tests.support import edit


def with_fields(folder, *fields):
    edit(folder / SHEET, "  notes:", "".join(f"  {each}\n" for each in fields) + "  notes:")


def test_a_gift_rests_on_other_gifts_and_may_enlarge_a_track(lantern):
    belt = "belt: {type: yes-no, gives: {might: 2}}"
    with_fields(lantern, belt, "vim: {formula: might, gives: {health_max: vim}}")
    ada = new_character(loaded(lantern)).tap("Belt", "Done")
    assert ada.find("Health")["label"] == f"Health, of {8 + 2 * 3 + 3}"


def test_a_gift_that_feeds_itself_is_given_once(lantern):
    with_fields(lantern, "rage: {type: yes-no, gives: {might: floor(might / 2), wits: might}}")
    ada = new_character(loaded(lantern)).fill({"Might": 4}).tap("Rage", "Done")
    assert (ada.find("Might")["note"], ada.find("Wits")["note"]) == ("6", "7")


def test_a_tracks_effects_repeat_until_they_settle_and_check_finds_those_that_never_do(lantern):
    spill = "{scars: {by: 1, when: health <= 0}, health: {by: 10, when: health <= 0}}"
    track = f"{{max: 10, when_lost: {spill}, when_regained: {spill}}}"
    edit(lantern / SHEET, "{max: toughness}", track)
    with_fields(lantern, "scars: {}")
    ada = new_character(loaded(lantern)).tap("Done").fill({"Health": -25})
    assert (ada.find("Health")["value"], ada.state["values"]["scars"]) == ("5", 3)
    edit(lantern / SHEET, track, "{max: 10, when_lost: {health: {by: -1, when: shaken}}}")
    assert "set each other off without end" in mistakes(lantern)


@pytest.mark.parametrize("effects", ["fury: 3, raging: yes", "raging: yes, fury: 3"])
def test_an_effect_reaches_a_field_that_another_shows(lantern, effects):
    with_fields(lantern, "raging: yes-no", "fury: {when: raging}", "luck: {roll: 1d6 - 4}")
    edit(lantern / SHEET, "health: nights x 2", effects)
    ada = new_character(loaded(lantern)).fill({"Luck": -2}).tap("Done", "Rest", "Apply")
    assert "Fury 3\nLuck -2" in ada.words("Details")


def test_a_character_opens_though_a_gift_or_its_summary_fails(lantern):
    with_fields(lantern, "charm: {default: 1, gives: {wits: 1 / might}}")
    edit(lantern / SHEET, "tracks:", "summary: ['{1 / might}', Bold]\ntracks:")
    ada = new_character(loaded(lantern)).fill({"Might": 0})
    assert "Charm cannot be worked out: it divides by zero" in ada.words()
    assert ada.kept["summary"] == "Bold"


def test_a_preset_and_a_foes_cell_set_a_switch(lantern):
    kit = "kit: {each: {name: text, worn: yes-no}, presets: {Hat: {Worn: yes}}}"
    with_fields(lantern, kit, "flies: {type: yes-no, default: yes}")
    beasts = "columns: {name: text, flies: text}\nrows: [{name: Rat, flies: no}]"
    (lantern / "beasts.yaml").write_text(beasts)
    edit(lantern / FIGHT, "rest: rest", "foes: beasts")
    game = loaded(lantern)
    assert new_character(game).tap("Add: Hat").find("Worn")["on"]
    fight = new_fight(game).fill({"A foe from": "beasts/rat"})
    assert not fight.open("Rat").find("Flies")["on"]


@pytest.mark.parametrize("was", ["Hit Points", "hit-points"])
def test_was_is_spelt_as_the_field_was(lantern, was):
    with_fields(lantern, f"{was}: {{}}")
    ada = new_character(loaded(lantern)).fill({"Hit": 7})
    edit(lantern / SHEET, f"{was}: {{}}", f"vigor: {{was: {was}}}")
    edit(lantern / SHEET, "tracks:\n", "tracks:\n  hit_points: {max: vigor}\n")
    assert Player(loaded(lantern), ada.key, ada.device).find("Hit points")["value"] == "7"


def test_a_row_that_only_leaves_out_counts_as_0(lantern):
    with_fields(lantern, 'arms: {for_each: weapons, only: name = "Knife"}')
    edit(lantern / SHEET, "8 + 2 x Might", "8 + knife + sling")
    ada = new_character(loaded(lantern)).fill({"Knife": 2})
    assert "Toughness 10" in ada.tap("Done").words("Details")


def test_effects_hold_in_any_order_and_spare_a_hidden_field(lantern):
    with_fields(lantern, "mana: {when: shaken, default: 5}")
    bleeding = "conditions:\n  bleeding: {while: health_lost > 0}\n"
    edit(lantern / SHEET, "conditions:\n", bleeding)
    tracks = "{max: toughness}\n  stress: {kind: boxes, max: 3}"
    edit(lantern / SHEET, "{max: toughness}", tracks)
    edit(lantern / SHEET, "health: nights x 2", "bleeding: yes, stress: 1, mana: 1, health: -2")
    values = new_character(loaded(lantern)).tap("Done", "Rest", "Apply").state["values"]
    assert (values["bleeding"], values["health_lost"], "mana" in values) == (True, 2, False)


def test_a_kept_choice_fills_no_other_actions_dice_and_two_costs_add_up(lantern):
    jab = "steps: {power: {default: 1, keep: yes}}, then: {health: -1, attacker.health: -2}"
    own = f"actions:\n  jab: {{{jab}, ends_turn_when: not in_fight}}\n"
    edit(lantern / FIGHT, "actions:\n", own + "  blast: {steps: {power: {roll: 2d6}}}\n")
    fight = started(loaded(lantern)).fill({"Power": 5}).tap("Apply")
    assert (fight.track("Ada"), fight.find("Power")["value"]) == (7, "5")
    assert fight.tap("Blast").find("Power")["value"] == ""


def test_time_passes_only_for_those_who_may_rest(lantern):
    edit(lantern / SHEET, "  rest:\n", "  rest:\n    when: not shaken\n")
    fight = started(loaded(lantern)).on("Ada", "Shaken")
    fight.tap("Damage or heal", "Ada", "Foe 1", "Damage", "Time passes", "Rest and heal")
    assert (fight.track("Ada"), fight.track("Foe 1")) == (9, 10)


def test_a_step_reads_the_calculators_results(lantern):
    edit(lantern / FIGHT, "    say:", "    steps: {doubled: 2 x damage}\n    say:")
    edit(lantern / FIGHT, "-damage", "-doubled")
    fight = started(loaded(lantern), "sling").fill({"Hit": 3}).tap("Apply")
    assert fight.track("Foe 1") == 10 - 6


def test_an_optional_level_tells_untrained_from_0(lantern):
    (lantern / "arts.yaml").write_text("columns: {name: Art}\nrows: [{name: Song}, {name: Dance}]")
    worth = 'if(level = "nothing", -3, level + 1)'
    arts = f"  arts: {{for_each: arts, optional: yes, each: {{it: '{worth}'}}}}\n"
    edit(lantern / SHEET, "  notes:", f"{arts}  notes:")
    ada = new_character(loaded(lantern)).fill({"Song": 0})
    assert ada.find("Dance")["value"] == ""
    assert "Song 1\nDance -3" in ada.tap("Done").words("Arts")


def test_an_empty_level_has_no_figure_on_its_roll(lantern):
    (lantern / "arts.yaml").write_text("columns: {name: Art}\nrows: [{name: Song}, {name: Dance}]")
    edit(lantern / SHEET, "  notes:", "  arts: {for_each: arts, optional: yes}\n  notes:")
    edit(lantern / SHEET, "  rest:\n", "  arts: {steps: {die: {roll: d6}}}\n  rest:\n")
    ada = new_character(loaded(lantern)).fill({"Song": 0}).tap("Done")
    assert [ada.find(art)["note"] for art in ("Song", "Dance")] == ["0", ""]


def test_an_entry_goes_by_its_first_field_and_is_used_up(lantern):
    kit = "  kit: {each: {item: {table: weapons}, quantity: {default: 2}}}\n"
    edit(lantern / SHEET, "  notes:", f"{kit}  notes:")
    ada = new_character(loaded(lantern)).tap("Add: Kit").fill({"Item": "sling"})
    assert "Sling Quantity 2" in ada.tap("Done").words("Kit")
    edit(lantern / SHEET, "  rest:\n", "  kit: {then: {it.quantity: -1}}\n  rest:\n")
    ada = Player(loaded(lantern), ada.key, ada.device).tap("Sling", "Apply")
    assert ada.log[-1] == "Unnamed: Sling, Quantity 2 → 1."


def test_what_an_action_spends_stays_spent_after_the_fight_but_a_correction_ends(lantern):
    own = "  coins: {default: 5}\n  guns: {each: {name: text, shots: {default: 6}}}\n"
    edit(lantern / SHEET, "  notes:", f"{own}  notes:")
    shoot = "  shoot:\n    steps: {gun: {over: guns}}\n    then: {gun.shots: -2, coins: -1}\n"
    edit(lantern / FIGHT, "actions:\n", f"actions:\n{shoot}")
    game = loaded(lantern)
    ada = new_character(game).fill({"Name": "Ada"}).tap("Add: Guns").fill({"Name": "Colt"})
    fight = new_fight(game, ada).tap("Add a foe").on("Ada", fill={"Wits": 3, "Coins": 9})
    fight.fill({"Ada: d6": 8, "Foe 1: d6": 2}).tap("Start", "Apply")
    assert "Ada: Coins 9 → 8, Colt, Shots 6 → 4." in fight.log
    fight.on("Ada", "Add: Guns").tap("This fight", "End the fight")
    values = ada.state["values"]
    assert (values["coins"], values["guns/1/shots"], values["wits"]) == (8, 4, 1)
    assert "guns/2/shots" not in values


def test_a_step_starts_at_its_least_and_no_switches_off(lantern):
    edit(lantern / SHEET, "min: 1, default: 1", "min: 2")
    edit(lantern / SHEET, "then: {health:", "then: {shaken: no, health:")
    ada = new_character(loaded(lantern)).tap("Done", "Shaken", "Rest", "Apply")
    assert ada.log[-2:] == ["Unnamed, Rest: Heals 4.", "Unnamed: no longer Shaken."]


def test_a_condition_shows_its_number_and_counts_down(lantern):
    edit(lantern / SHEET, "{modifier: -1}", "{number: yes, modifier: -1}")
    ada = new_character(loaded(lantern)).tap("Done").fill({"Shaken": 7}).fill({"Shaken": 6})
    assert ada.log[-1] == "Unnamed: Shaken 6 -1."


def test_an_effect_stores_no_gift_and_may_land_between_steps(lantern):
    edit(lantern / SHEET, "  notes:", "  ring: {type: yes-no, gives: {might: 2}}\n  notes:")
    edit(lantern / SHEET, "health: nights x 2", "might: -1, wits: 1/2")
    ada = new_character(loaded(lantern)).tap("Ring", "Done", "Rest", "Apply")
    assert "Toughness 12" in ada.words("Details")
    assert (ada.state["values"]["might"], ada.find("Wits")["note"]) == (0, "1.5")


def test_only_the_field_that_an_effect_names_outlasts_a_correction(lantern):
    (lantern / "arts.yaml").write_text("columns: {name: Art}\nrows: [{name: Song}]")
    own = "  level: {optional: yes, default: 1}\n  arts: {for_each: arts}\n"
    edit(lantern / SHEET, "  notes:", f"{own}  notes:")
    edit(lantern / SHEET, "health: nights x 2", "level: 1")
    ada = new_character(game := loaded(lantern)).fill({"Name": "Ada", "Song": 1})
    fight = new_fight(game, ada).on("Ada", fill={"Song": 5, "Level": 3})
    assert (ada.state["values"]["arts/song/level"], ada.state["values"]["level"]) == (1, 3)
    fight.on("Ada", fill={"Level": ""})
    assert "level" not in ada.state["values"]


def test_a_roll_that_is_barred_for_the_wounded_is_not_tried_on_them(lantern):
    edit(
        lantern / SHEET,
        "  rest:\n",
        "  pool:\n    steps: {n: {roll: (1 + 2 x modifier)d6}}\n  rest:\n",
    )
    assert "cannot roll -1 dice" in mistakes(lantern)
    edit(lantern / SHEET, "  pool:\n", "  pool:\n    unless: {No dice: shaken}\n")
    assert not mistakes(lantern)


def test_a_rolled_field_keeps_to_the_bounds_that_are_written(lantern):
    own = "  luck: {min: 3, max: 18, roll: 3d6}\n  gold: {roll: 3d6 x 100}\n"
    edit(lantern / SHEET, "  notes:", f"{own}  notes:")
    ada = new_character(loaded(lantern)).fill({"Gold": 1200})
    assert "3 to 18" in ada.act(ada.find("Luck")["action"], value="50").reply["error"]


def test_a_choice_with_nothing_in_it_gives_a_calculator_no_default(lantern):
    edit(lantern / FIGHT, "attacker.weapons", "arm")
    edit(lantern / FIGHT, "    say:", "    steps: {arm: {over: weapons}}\n    say:")
    assert "Arm: choose one." in started(loaded(lantern)).words()
    edit(lantern / FIGHT, "    say:", "    unless: {Unarmed: not arm}\n    say:")
    assert "any other" not in started(loaded(lantern)).words()


def test_a_forecast_follows_what_a_steps_calculator_asks(lantern):
    chance = "results:\n  well: {formula: total >= 7, chance: yes}\n"
    edit(lantern / "calculators/risk.yaml", "results:\n", chance)
    dare = "  dare:\n    steps: {go: {calculator: risk}}\n    forecast: {calculator: risk}\n"
    edit(lantern / FIGHT, "actions:\n", f"actions:\n{dare}")
    fight = started(loaded(lantern))
    odds = [re.findall(r"[\d.]+%", fight.fill({"Bonus": n}).words()) for n in (0, 3)]
    assert odds == [["58.3%"], ["91.7%"]]


def test_a_blast_is_paid_for_though_the_fight_ends_and_an_ally_is_no_other_actions_target(lantern):
    edit(lantern / FIGHT, "then: {", "goes_on_when: yes\n    then: {health: -1, ")
    fight = started(loaded(lantern), "sling").fill({"Hit": 3}).tap("Apply, go on")
    assert fight.tap("This fight", "End the fight").track("Ada") == 9
    edit(lantern / FIGHT, "actions:\n", "actions:\n  heal: {then: {target.health: 2}}\n")
    fight = started(loaded(lantern), "sling").tap("Add", "Add a foe").show("")
    fight.on("Foe 2", fill={"Side": "party"}).fill({"Foe 2: d6": 2}).tap("Start")
    fight.tap("Foe 2", within="At").tap("Apply", "Pass", "Pass")
    assert fight.find("Foe 2", within="At")["on"]
    assert fight.tap("Attack").find("Foe 1", within="At")["on"]


def test_the_card_says_what_the_roller_lacks(lantern):
    with_fields(lantern, "coins: {default: 5}")
    edit(lantern / SHEET, "health: nights x 2", "coins: -3")
    ada = new_character(loaded(lantern)).tap("Done", "Rest")
    assert "can fall" not in ada.words()
    assert "Coins can fall by 2 at most." in ada.tap("Apply", "Rest").words()


def test_an_open_roll_does_not_outlive_a_change_of_its_dice(lantern):
    edit(
        lantern / SHEET,
        "  rest:\n",
        "  heave: {steps: {lift: {roll: (might)d6}, luck: {roll: d20}}}\n  rest:\n",
    )
    ada = new_character(loaded(lantern)).fill({"Might": 2}).tap("Done", "Heave")
    ada.fill({"Lift": 7, "Luck": 15}).show("edit").fill({"Wits": 2}).tap("Done")
    assert ada.find("Lift: 2d6")["value"] == "7"
    assert ada.show("edit").fill({"Might": 3}).tap("Done").find("Lift: 3d6")["value"] == ""
    assert ada.find("Luck")["value"] == "15"


def test_initiative_is_told_in_order_and_a_tie_apart(lantern):
    fight_file = lantern / FIGHT
    rules = re.sub(
        r"initiative: .*", "initiative: {roll: d6, ties: reroll}", fight_file.read_text()
    )
    fight_file.write_text(rules)
    fight = new_fight(loaded(lantern)).tap("Add a foe", "Add a foe", "Add a foe")
    fight.fill({"Foe 1: d6": 2, "Foe 2: d6": 5, "Foe 3: d6": 2}).tap("Start")
    assert fight.log[-1] == "Initiative: Foe 2 (5), Foe 1 (2), Foe 3 (2)."
    fight.fill({"Foe 1, tied": 1, "Foe 3, tied": 4}).tap("Start")
    assert "To settle a tie: Foe 3 (4), Foe 1 (1)." in fight.log


def blasting(folder, *lines):
    """A started fight of three foes, whose only action these lines make."""
    action = "".join(f"    {line}\n" for line in lines)
    (folder / FIGHT).write_text(f"initiative: 0\nactions:\n  blast:\n{action}")
    return new_fight(loaded(folder)).tap("Add a foe", "Add a foe", "Add a foe")


def test_a_blast_goes_on_with_its_price_fixed_and_each_targets_own_dice(lantern):
    fight = blasting(
        lantern,
        "steps: {power: {min: 1, max: 3}, save: {calculator: risk, whose: target, ask: []}}",
        "then: {target.health: -power, health: -power}",
        "goes_on_when: yes",
    )
    fight.tap("Start").fill({"The dice": 7}).tap("Apply, go on")
    assert fight.find("The dice")["value"] == ""
    fight.act(fight.find("Power")["action"], value="3")
    assert "already reached someone" in fight.reply["error"]


def test_a_total_over_the_targets_entries_reads_the_attackers_names_and_steps(lantern):
    with_fields(lantern, "wards: {each: {name: text, worth: {default: 2}}}")
    fight = blasting(
        lantern,
        "steps: {power: {default: 5}, warded: {sum: worth x might + power, over: target.wards}}",
        'say: {"Warded {warded}": yes}',
    )
    fight.on("Foe 1", fill={"Might": 3}).open("Foe 2").fill({"Might": 1})
    fight.act({"do": "add", "who": "2", "path": "wards", "value": ""}).show("")
    assert "Warded 11" in fight.tap("Start").words()


@pytest.mark.parametrize("other", ["patron", "attacker"])
def test_a_total_on_a_sheet_reads_the_same_names_whatever_its_fields_are_called(lantern, other):
    spell = "{name: text, might: {default: 4}, warded: {sum: might, over: wards}}"
    lists = "wards: {each: {name: text}}", f"spells: {{each: {spell}, note: 'by {{warded}}'}}"
    with_fields(lantern, f"{other}: text", *lists)
    ada = new_character(loaded(lantern)).tap("Add: Wards", "Add: Spells", "Done")
    assert "by 1" in ada.words("Spells")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("derived:\n", "derived:\n  load: if(count(gear.weight), gear.weight + 1, 0)\n"),
        ("derived:\n", "derived:\n  load: 1 / (count(gear.weight) - 1)\n"),
        ("derived:\n", "derived:\n  load: gear.wieght\n"),
        ("derived:\n", "derived:\n  load: if(count(weapons) > 1, weapons + 1, 0)\n"),
        ("derived:\n", "summary: ['{+gear.weight}']\nderived:\n"),
        ("spent: might + wits", "spent: gear.weight"),
        ("{max: toughness}", "{max: gear.weight}"),
        ("it + modifier", "'it + if(count(gear.weight), gear.weight, 0)'"),
        ("bulk: 1", "bulk: {formula: 'if(count(parts.size), parts.size + 1, 0)'}"),
    ],
)
def test_check_tries_each_list_with_one_member_and_with_several(lantern, old, new):
    parts = "parts: {each: {name: text, size: {default: 1}}}"
    with_fields(
        lantern, f"gear: {{each: {{name: text, weight: {{default: 2}}, {parts}, bulk: 1}}}}"
    )
    assert not mistakes(lantern)
    edit(lantern / SHEET, old, new)
    assert re.search("one number|divides by zero|no row 'wieght'", mistakes(lantern))


def test_an_actions_total_does_not_outlive_a_change_of_its_dice(lantern):
    fight = blasting(lantern, "steps: {hit: {roll: (might)d6}}", "then: {target.health: -hit}")
    fight.tap("Start").fill({"Hit: 1d6": 5}).on("Foe 1", fill={"Wits": 2})
    assert fight.find("Hit: 1d6")["value"] == "5"
    assert fight.on("Foe 1", fill={"Might": 3}).find("Hit: 3d6")["value"] == ""


def test_a_total_does_not_outlive_other_dice_of_the_same_name(lantern, monkeypatch):
    (lantern / "smiting.py").write_text(
        "from gamerules import pool\n"
        "def smite(game, given, work):\n"
        "    work.roll('total', 'the pool', pool(given.size, 6), given.total)\n"
        "    return {'damage': given.total or 0}\n"
    )
    monkeypatch.syspath_prepend(lantern)
    (lantern / "calculators/smite.yaml").write_text(
        "python: smiting.smite\nresults: {damage: Damage}\n"
        "inputs: {size: {min: 1, max: 5, default: 1}, total: {type: roll}}\n"
    )
    fight = blasting(lantern, "calculator: smite", "ask: [size]", "then: {target.health: -damage}")
    assert fight.tap("Start").fill({"Total": 5}).find("Total")["value"] == "5"
    assert fight.fill({"Size": 3}).find("Total")["value"] == ""


@pytest.mark.parametrize(
    "limit",
    [
        "budgets:\n  Weapons: {spent: count(weapons), of: 1}\n",
        "faults: {Only one weapon: count(weapons) > 1}\nbudgets:\n",
    ],
)
def test_check_fills_no_list_past_the_sheets_own_limit(lantern, limit):
    edit(lantern / SHEET, "derived:\n", "derived:\n  pace: 6 / (2 - min(count(weapons), 2))\n")
    assert "divides by zero" in mistakes(lantern)
    edit(lantern / SHEET, "budgets:\n", limit)
    assert not mistakes(lantern)


def test_a_misspelt_cell_of_a_row_that_is_looked_up(lantern):
    own = '  grade: {look_up: outcomes, by: might}\n  is_low: grade.name = "Setbakc"\n'
    edit(lantern / SHEET, "derived:\n", f"derived:\n{own}")
    assert "'grade.name' is never 'Setbakc'" in mistakes(lantern)
