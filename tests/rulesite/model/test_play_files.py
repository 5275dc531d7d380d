"""What `check` says of play/sheet.yaml and play/fight.yaml, and what their changes do to saves."""

import re
import shutil

import pytest

from gamerules.saved.arrivals import arrivals
from rulesite.answers.play_probes import play_faults
from rulesite.model.load import load_game
from rulesite.problems import Problems
from tests.gamerules.player import Player, new_character, new_fight
from tests.gamerules.saved.test_any_action import STARTERS
from tests.support import REPO, edit, write

SHEET, FIGHT = "play/sheet.yaml", "play/fight.yaml"


def loaded(folder):
    problems = Problems()
    book = load_game(folder, problems)
    assert not problems
    return book.game


def mistakes(folder):
    problems = Problems()
    book = load_game(folder, problems)
    return "\n".join(map(str, problems or play_faults(book.game)))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (SHEET, "table: armor", "table: armour", "sheet.yaml:5: Lantern has no table 'armour'"),
        (SHEET, "2 x Might", "2 x Mihgt", "sheet.yaml:9: 'mihgt' is not a field"),
        (SHEET, "2 x Might", "2 x", "sheet.yaml:9: In '8 + 2 x'"),
        (SHEET, "2 x Might", "2 / (Might - 1)", "Toughness cannot be worked out: it divides"),
        (SHEET, "8 + 2 x Might", "health", "cannot be worked out"),
        (SHEET, "max: toughness", "max: d6", "'d6' rolls dice where one number"),
        (SHEET, "min: 0, max: 5", "min: 6, max: 5", "'min' must not be above 'max'"),
        (SHEET, "max: 5, default: 1", "max: 5, default: 9", "Might must be a whole number"),
        (SHEET, "optional: yes", "default: Cloak", "Armor is never 'Cloak'"),
        (SHEET, "optional: yes", "optinal: yes", "Did you mean 'optional'?"),
        (SHEET, "calculator: risk", "calculator: risky", "no calculator 'risky'"),
        (SHEET, "{bonus:", "{bonsu:", "'bonsu' is not an input of 'risk'"),
        (SHEET, "  shaken:", "  wits:", "'wits' is the name of two things"),
        (SHEET, "  rest:\n", "  rest:\n    like: nap\n", "no 'nap' above it"),
        (SHEET, "2 x Might", 'count(weapons.name = "Sper")', "Did you mean 'Spear'?"),
        (SHEET, "modifier: -1}", "modifier: -1, counts_on: [risk]}", "Did you mean 'risks'?"),
        (SHEET, "  rest:", "  weapons: {then: {health: row.damage}}\n  rest:", "rolls dice"),
        (SHEET, "it + modifier", "it + health / health", "every wound and condition: There is no"),
        (FIGHT, "target.health", "weapon.health", "neither someone in a fight nor one of"),
        (SHEET, "8 + 2 x Might", "{formula: might, min: 9}", "yaml:9: 'min' does nothing for a f"),
        (SHEET, "list: yes", "list: yes, max: 2", "'max' does nothing for a choice"),
        (SHEET, "notes: notes", "kit: {each: {name: {type: text, max: 9}}}", "nothing for text"),
        (SHEET, "min: 1, default: 1", "roll: d6, min: 2", "'min' does nothing for a roll"),
        (SHEET, "optional: yes", "optional: yes, gives: {tuoghness: 1}", "mean 'toughness'?"),
        (FIGHT, "-damage", "-calculated.damge", "'damage' has no result 'damge'"),
        (SHEET, "list: yes", "list: yes, gives: {wits: weapons.cost}", "not one number"),
        (SHEET, "optional: yes", "optional: yes, gives: {health: 1}", "Give to health_max"),
        (SHEET, "notes: notes", "kit: {each: {ac: {}}, presets: {A: {acc: 1}}}", "mean 'ac'?"),
        (SHEET, "  rest:\n", "  rest:\n    due_when: in_fight\n", "'in_fight' is not a field"),
        (SHEET, "  rest:\n", "  rest:\n    due_when: shaken\n", "Add 'shaken: no' to 'then'"),
        (SHEET, "notes: notes", "club: {type: dice, default: 2-8}", "such as 2d4 for 2-8"),
        (SHEET, "max: toughness", "max: 9, overflow: health", "'health' is not another track"),
        (SHEET, "toughness}", "9, overflow: b}\n  b: {max: 1, overflow: health}", "in a circle"),
        (SHEET, "notes: notes", "share: {choices: [0,5, 1,5]}", "choice '5' is there twice"),
        (SHEET, "8 + 2 x Might", """{sum: 1, over: weapons, only: row.name = "Sper"}""", "Spear"),
        (FIGHT, "rest: rest", "each_round: {health: {by: -d4, when: shaken}}", "rolls dice"),
        (FIGHT, "rest: rest", "each_round: {target.health: -1}", "Only an action has a target"),
        (FIGHT, "    say:", "    forecast: {calculator: risk, with: {bonu: 1}}\n    say:", "bonus"),
        (SHEET, "notes: notes", "blood: {choices: [A+, A-]}", "'A+' and 'A-' would be saved alike"),
        (SHEET, "notes: notes", "vim: {was: wits}", "could be for 'vim' or for 'wits'"),
        (SHEET, "nights x 2}\n", "nights / 3}\n", "is 0.333, and needs rounding"),
        (FIGHT, " {target.health: -damage}", "\n      target.health: -damge", "yaml:11: 'damge'"),
        (FIGHT, "target.armor", "target.armour", "'armour' is not a field"),
        (FIGHT, "target.armor", "target.armor.stop", "has no column 'stop'"),
        (FIGHT, "target.health", "target.toughness", "'toughness' is not a track"),
        (FIGHT, "rest: rest", "rest: nap", "The sheet has no roll 'nap'"),
        (FIGHT, "rest: rest", "foes: beasts", "no table 'beasts'"),
        (FIGHT, "    then:", "    ask: [wepon]\n    then:", "'wepon' is not an input"),
        (FIGHT, "-damage", "-damage / 0", "divides by zero"),
        ("game.yaml", "name: Lantern", "name: Lantern\nfight: own.step", "no longer names Python"),
    ],
)
def test_a_mistake_is_named(lantern, file, old, new, message):
    edit(lantern / file, old, new)
    assert message in mistakes(lantern)


def test_a_sheet_borrowed_from_another_game(lantern):
    shutil.copytree(REPO / "rules_data/unisystem/play", lantern / "play", dirs_exist_ok=True)
    assert "Lantern has no table 'life-points'" in mistakes(lantern)


@pytest.mark.parametrize(
    ("table", "row", "message"),
    [
        ("attributes", "Willpower", "willpower"),
        ("holds", "Neck hold", "is never 'Neck hold'"),
        ("targets", "Human", "has no row 'human'"),
        ("skills", "Sports", "Slam-Tackle needs Strength + Sports"),
    ],
)
def test_a_renamed_row_that_play_needs(tmp_path, table, row, message):
    game = shutil.copytree(REPO / "rules_data/unisystem", tmp_path / "unisystem")
    edit(game / f"{table}.yaml", f"name: {row}", "name: Other")
    assert message in mistakes(game).replace("Willpower", "willpower")


def test_a_fight_needs_a_sheet_but_a_sheet_stands_alone(lantern):
    (lantern / FIGHT).rename(lantern / "play/fihgt.yaml")
    assert "Did you mean 'fight'?" in mistakes(lantern)
    (lantern / "play/fihgt.yaml").rename(lantern / "play/_fight.yaml")
    assert loaded(lantern).data["tools"] == ["characters"]
    (lantern / SHEET).replace(lantern / FIGHT)
    assert "A fight needs a sheet" in mistakes(lantern)


def test_a_saved_character_outlives_added_renamed_and_removed_fields(lantern):
    ada = new_character(loaded(lantern)).fill({"Might": 3, "Notes": "Tall", "Armor": "ring-shirt"})
    edit(lantern / SHEET, "  notes: notes", "  luck: {default: 4}")
    edit(lantern / SHEET, "  armor: {", "  coat: {was: armor, ")
    edit(lantern / FIGHT, "target.armor", "target.coat")
    edit(lantern / "armor.yaml", "name: Ring Shirt", "name: Mail, aliases: [Ring Shirt]")
    later = Player(loaded(lantern), ada.key, ada.device)
    assert "Coat Mail\nLuck 4\nToughness 14" in later.words("Details")
    assert "notes Tall" in later.words("No longer in the rules")
    edit(lantern / SHEET, "  luck: {default: 4}", "  notes: notes")
    assert Player(loaded(lantern), ada.key, ada.device, "edit").find("Notes")["value"] == "Tall"


def test_what_a_track_cannot_take_overflows(lantern):
    tracks = "{max: 4, overflow: cuts}\n  cuts: {kind: boxes, max: 2, overflow: scars}\n"
    edit(lantern / SHEET, "{max: toughness}\n", tracks + "  scars: {kind: boxes, max: 3}\n")
    assert not mistakes(lantern)
    fight = new_fight(loaded(lantern)).tap("Add a foe", "Damage or heal", "Foe 1")

    def after(amount):
        fight.fill({"Amount": amount}).tap("Damage")
        return [fight.track("Foe 1", at) for at in range(3)]

    assert [after(3), after(2), after(2), after(9)] == [[1, 0, 0], [0, 1, 0], [0, 2, 1], [0, 2, 3]]


@pytest.mark.parametrize(("into", "is_short"), [("luck", True), ("health", False)])
def test_points_run_short_unless_they_overflow_into_harm(lantern, into, is_short):
    tracks = (
        f"  mana: {{kind: points, max: 2, overflow: {into}}}\n  luck: {{kind: points, max: 1}}\n"
    )
    edit(lantern / SHEET, "tracks:\n", f"tracks:\n{tracks}")
    edit(lantern / SHEET, "  rest:\n", "  cast: {then: {mana: -9}}\n  rest:\n")
    ada = new_character(loaded(lantern)).show("play").tap("Cast")
    assert ("Mana can fall by 2 at most" in ada.words()) == is_short


def test_a_row_that_a_character_can_no_longer_have_is_named(lantern):
    edit(lantern / SHEET, "optional: yes}", "optional: yes, only: row.stops <= might}")
    ada = new_character(loaded(lantern)).fill({"Might": 3, "Armor": "ring-shirt"})
    assert "cannot have “Ring Shirt”" in ada.fill({"Might": 1}).words()


def test_wounds_and_conditions_outlive_a_new_name(lantern):
    ada = new_character(loaded(lantern)).show("play").fill({"Health": 4}).tap("Shaken")
    for file in (SHEET, FIGHT):
        (lantern / file).write_text((lantern / file).read_text().replace("health", "life"))
    edit(lantern / SHEET, "life: {max", "life: {was: health, max")
    edit(lantern / SHEET, "shaken: {", "rattled: {was: shaken, ")
    later = Player(loaded(lantern), ada.key, ada.device, "play")
    assert (later.find("Life")["value"], later.find("Rattled")["on"]) == ("4", True)


def test_house_rules_take_in_a_character_of_the_original_and_no_other(lantern):
    write(lantern.parent, {"ours/game.yaml": "name: Ours\nextends: Lantern\n"})
    ada, ours = new_character(loaded(lantern)).state, loaded(lantern.parent / "ours")
    found = arrivals(ours, [ada, ada | {"game": "other"}], {})
    assert [each["key"] for each in found["arrivals"]] == [f"character:ours:{ada['id']}"]
    assert found["errors"] == ["This is not for Ours."]


def test_an_empty_fight_is_no_update_of_a_running_one(lantern):
    game = loaded(lantern)
    running, empty = new_fight(game).tap("Add a foe"), new_fight(game)
    [arrival] = arrivals(game, [empty.state], running.device)["arrivals"]
    assert not (arrival["is_new"] or arrival["changes"])


def test_a_number_starts_at_its_min_and_may_be_rolled_by_other_fields(lantern):
    fields = "level: {min: 1, step: 2}\n  marks: {for_each: armor, min: 1}\n"
    fields += "  grit: {roll: (level)d(armor.stops)}"
    edit(lantern / SHEET, "notes: notes", fields)
    assert not mistakes(lantern)
    ada = new_character(loaded(lantern))
    assert [ada.find(label)["value"] for label in ("Level", "Ring Shirt")] == ["2", "1"]
    assert "roll" not in ada.find("Grit")
    ada.act(ada.fill({"Armor": "ring-shirt", "Level": 8}).find("Grit")["roll"])
    assert 8 <= int(ada.find("Grit")["value"]) <= 8 * 3


def test_a_field_of_entries_can_be_summed_and_renamed(lantern):
    edit(lantern / SHEET, "  notes:", "  gear: {each: {name: text, slots: {max: 3}}}\n  notes:")
    edit(lantern / SHEET, "derived:\n", "derived:\n  load: sum(gear.slots)\n  punch: d4 + Might\n")
    ada = new_character(loaded(lantern)).tap("Add: Gear").fill({"Slots": 2})
    assert "Load 2\nPunch d4 + 1" in ada.tap("Done").words("Details")
    edit(lantern / SHEET, "slots: {max: 3}", "bulk: {was: slots, max: 3}")
    edit(lantern / SHEET, "gear.slots", "gear.bulk")
    assert "Load 2" in Player(loaded(lantern), ada.key, ada.device).words("Details")


def test_a_sum_runs_over_each_entry_and_each_level(lantern):
    (lantern / "arts.yaml").write_text("columns: {name: Art}\nrows: [{name: Song}, {name: Dance}]")
    fields = "  gear: {each: {name: text, slots: {max: 3}}}\n  arts: {for_each: arts}\n"
    edit(lantern / SHEET, "  notes:", f"{fields}  notes:")
    load = 'load: sum(if(gear.name = "Rope", 2 x gear.slots, 1))'
    edit(lantern / SHEET, "derived:\n", f"derived:\n  {load}\n  fame: sum(max(arts - 1, 0))\n")
    ada = new_character(loaded(lantern)).fill({"Song": 4}).tap("Add: Gear")
    for path, value in {"1/name": "Rope", "1/slots": "3", "2/name": "Map", "2/slots": "2"}.items():
        ada.device[ada.key]["values"][f"gear/{path}"] = value
    assert "Load 7\nFame 3" in ada.tap("Done").words("Details")


def test_a_list_starts_with_several_rows_which_can_all_be_dropped(lantern):
    kit = "  kit: {choices: [Rope, 'Oil, lamp', Map], list: yes, default: [Rope, 'Oil, lamp']}\n"
    edit(lantern / SHEET, "  notes:", f"{kit}  notes:")
    edit(lantern / SHEET, "derived:\n", "derived:\n  load: count(kit)\n")
    assert "Load 2" in new_character(loaded(lantern)).tap("Done").words("Details")
    ada = new_character(loaded(lantern)).tap("Rope").tap("Oil, lamp").tap("Done")
    assert "Load 0" in ada.words("Details")
    edit(lantern / SHEET, "default: [Rope", "default: [Rop")
    assert "Kit is never 'Rop'" in mistakes(lantern)


def test_two_fields_that_become_one_lose_no_value(lantern):
    edit(lantern / SHEET, "  notes:", "  gold: {}\n  gems: {}\n  notes:")
    ada = new_character(loaded(lantern)).fill({"Gold": 45, "Gems": 7}).tap("Done")
    edit(lantern / SHEET, "  gold: {}\n  gems: {}", "  wealth: {was: [gold, gems]}")
    shown = Player(loaded(lantern), ada.key, ada.device).words()
    assert "Wealth 45" in shown and "No longer in the rules\ngems 7" in shown


def test_two_lists_that_become_one_are_not_mixed(lantern):
    gear = "  gear: {was: [arms, tools], each: {name: text, slots: {}}}\n"
    edit(lantern / SHEET, "  notes:", f"{gear}  notes:")
    values = {"arms/1/name": "Dagger", "tools/1/name": "Anvil", "tools/1/slots": 50}
    saved = new_character(game := loaded(lantern)).state | {"values": values}
    (arrived,) = arrivals(game, [saved], {})["arrivals"]
    assert [*arrived["kept"]["state"]["values"]] == ["gear/1/name", "tools/1/name", "tools/1/slots"]


def test_an_effect_changes_a_value_that_stands_on_a_decimal_bound(lantern):
    edit(lantern / SHEET, "  notes:", "  fuel: {max: 2.2, step: 0.1, default: 2.2}\n  notes:")
    edit(lantern / SHEET, "{health: nights x 2}", "{fuel: -0.5}")
    assert (
        new_character(loaded(lantern)).tap("Done", "Rest", "Apply").state["values"]["fuel"] == 1.7
    )


def test_a_value_whose_field_is_now_worked_out_is_still_listed(lantern):
    edit(lantern / SHEET, "  notes:", "  gold: {}\n  notes:")
    ada = new_character(loaded(lantern)).fill({"Gold": 45, "Weapons": "spear"})
    ada.fill({"Weapons": "sling"}).tap("Done")
    edit(lantern / SHEET, "  gold: {}\n", "")
    edit(lantern / SHEET, "tracks:\n", "tracks:\n  gold: {kind: points, max: 99}\n")
    edit(lantern / SHEET, "weapons, list: yes", "weapons")
    shown = Player(loaded(lantern), ada.key, ada.device).words()
    assert "No longer in the rules\ngold 45" in shown and "first of “Spear, Sling”" in shown


def test_an_effect_leaves_a_value_that_is_now_out_of_range(lantern):
    edit(lantern / SHEET, "  notes:", "  gold: {max: 500}\n  notes:")
    ada = new_character(loaded(lantern)).fill({"Gold": 450}).tap("Done")
    edit(lantern / SHEET, "max: 500", "max: 400")
    edit(lantern / SHEET, "{health: nights x 2}", "{gold: 5}")
    ada = Player(loaded(lantern), ada.key, ada.device).tap("Rest", "Apply")
    assert ada.state["values"]["gold"] == 450


def test_what_is_given_costs_nothing(lantern):
    edit(lantern / SHEET, "  notes:", "  blessed: {type: yes-no, gives: {might: 3}}\n  notes:")
    ada = new_character(loaded(lantern)).tap("Blessed").tap("Done")
    assert "Toughness 16" in ada.words("Details")
    assert ada.kept["is_legal"]


def test_a_sheet_lists_the_rows_that_are_had_and_names_a_preset(lantern):
    (lantern / "arts.yaml").write_text("columns: {name: Art}\nrows: [{name: Song}, {name: Dance}]")
    fields = "  arts: {for_each: arts}\n  kit: {each: {name: text}, presets: {Rope: {}}}\n"
    edit(lantern / SHEET, "  notes:", f"{fields}  notes:")
    edit(lantern / SHEET, "tracks:", 'summary: ["{arts}", "{kit}"]\ntracks:')
    ada = new_character(loaded(lantern)).fill({"Song": 2}).tap("Add: Rope", "Done")
    assert "Song 2" in ada.words("Arts")
    assert "Dance" not in ada.words()
    assert ada.kept["summary"] == "Song · Rope"


def test_a_roll_names_the_dice_of_a_derived_value(lantern):
    edit(lantern / SHEET, "derived:\n", "derived:\n  swing: 2d6 + Might\n")
    edit(lantern / SHEET, "rolls:\n", "rolls:\n  hew: {steps: {blow: {roll: swing}}}\n")
    assert new_character(loaded(lantern)).tap("Done", "Hew").find("Blow: 2d6 + 1")


POOL = """
inputs: {pool: {min: 0, max: 8}, push: {type: yes-no}, faces: {dice: (pool)d6, list: yes}}
steps: [{let: again, formula: 2d6, when: push}]
results: {sixes: {formula: count(faces = 6) + count(again = 6)}}
"""


def test_a_pool_of_no_dice_and_one_that_a_switch_brings(lantern):
    (lantern / "calculators/pool.yaml").write_text(POOL)
    roll = "rolls:\n  dare: {calculator: pool, with: {pool: 0}, then: {health: -sixes}}\n"
    edit(lantern / SHEET, "rolls:\n", roll)
    assert "Sixes: 0" in new_character(loaded(lantern)).tap("Done", "Dare").words()
    assert "'0 to 2' is not a number" in mistakes(lantern)


def test_an_action_that_never_ends_the_turn(lantern):
    edit(lantern / FIGHT, "    then:", "    ends_turn_when: no\n    then:")
    assert mistakes(lantern) == ""


def test_a_modifier_that_a_roll_does_not_take_is_called_so(lantern):
    edit(lantern / SHEET, "rolls:\n", "rolls:\n  luck: {steps: {die: {roll: d6}}}\n")
    ada = new_character(loaded(lantern)).tap("Done", "Luck")
    assert "takes no modifier" not in ada.words()
    assert "This roll takes no modifier." in ada.tap("+2", "Luck").words()


def test_a_renamed_field_takes_its_old_column_and_dice_in_text_their_mean(lantern):
    (lantern / "beasts.yaml").write_text(
        "columns: {name: text, pluck: text}\nrows: [{name: Eel, pluck: 2d8}]"
    )
    edit(lantern / SHEET, "  notes:", "  nerve: {was: pluck}\n  notes:")
    edit(lantern / FIGHT, "rest: rest", "foes: beasts")
    fight = new_fight(loaded(lantern)).fill({"A foe from": "beasts/eel"})
    assert fight.state["fighters"]["1"]["sheet"]["values"]["nerve"] == 9


def with_beasts(lantern, **cells):
    columns = ", ".join(f"{key}: formula" for key in cells)
    (lantern / "beasts.yaml").write_text(
        f"columns: {{name: text, {columns}}}\nrows: [{ {'name': 'Eel', **cells} }]"
    )
    edit(lantern / FIGHT, "rest: rest", "foes: beasts")
    return lantern


def test_a_foes_figure_that_its_sheet_would_not_have_is_named(lantern):
    with_beasts(lantern, might=2, toughness=12, health="4d14")
    assert mistakes(lantern).count("in its table") == 1
    assert "Eel has 'health' 30 in its table, but 12 on its sheet" in mistakes(lantern)
    edit(lantern / FIGHT, "foes: beasts", "foes: {beasts: {with: {health: row.health}}}")
    assert "'health' is not under the sheet's 'fields'" in mistakes(lantern)


def test_a_foes_fraction_that_its_sheet_has_too_is_no_mistake(lantern):
    edit(lantern / SHEET, "derived:\n", "derived:\n  reach: might / 2\n")
    assert mistakes(with_beasts(lantern, might=3, reach=1.5)) == ""


def test_a_foes_skill_is_filled_by_its_path(lantern):
    (lantern / "arts.yaml").write_text("columns: {name: Art}\nrows: [{name: Song}]")
    arts = "  arts: {for_each: arts, each: {it: {formula: level + 5}}}\n"
    edit(lantern / SHEET, "  notes:", f"{arts}  notes:")
    edit(
        with_beasts(lantern, song=7) / FIGHT,
        "beasts",
        "{beasts: {with: {arts/song: row.song - 5}}}",
    )
    assert mistakes(lantern) == ""
    fight = new_fight(loaded(lantern)).fill({"A foe from": "beasts/eel"})
    assert fight.state["fighters"]["1"]["sheet"]["values"]["arts/song/level"] == 2
    edit(lantern / FIGHT, "arts/song", "arts/sing/level")
    assert "'arts/sing/level' is nothing that can be filled in" in mistakes(lantern)


def test_a_track_keeps_its_wounds_among_fractions(lantern):
    edit(lantern / SHEET, "max: toughness", "max: toughness x 2 / 3")
    edit(lantern / SHEET, "rolls:\n", "rolls:\n  graze: {then: {health: -1 / 2}}\n")
    ada = new_character(loaded(lantern)).tap("Done").fill({"Health, of 6": 4})
    assert ada.tap("Graze", "Apply").log[-1].endswith("Health 4 → 3.5.")


def test_a_wound_that_the_rules_do_not_reach_is_told(lantern):
    (lantern / "states.yaml").write_text(
        "columns: {name: text, lost: range}\nrows: [{name: Up, lost: 0-5}]"
    )
    edit(lantern / SHEET, "derived:\n", "derived:\n  state: {look_up: states, by: health_lost}\n")
    ada = new_character(loaded(lantern)).tap("Done")
    assert "cannot be worked out" not in ada.fill({"Health": 5}).words()
    assert "State cannot be worked out" in ada.fill({"Health": 4}).words()


def test_a_targets_list_of_one_row_is_still_a_list(lantern):
    steps = "{worth: {sum: row.cost, over: target.weapons}}"
    edit(
        lantern / FIGHT,
        "actions:",
        f'actions:\n  eye: {{steps: {steps}, say: {{"Worth {{worth}}": yes}}}}',
    )
    assert "Worth 5" in started(loaded(lantern), "spear").tap("Pass").words()


def test_a_die_is_its_size_in_a_number_for_sizes(lantern):
    edit(lantern / SHEET, "  notes:", "  vigor: {max: 12, step: 2}\n  nerve: {max: 12}\n  notes:")
    fight = new_fight(loaded(with_beasts(lantern, vigor="d12", nerve="d12")))
    values = fight.fill({"A foe from": "beasts/eel"}).state["fighters"]["1"]["sheet"]["values"]
    assert (values["vigor"], values["nerve"]) == (12, 6)


def test_an_action_is_tried_with_things_to_choose_among(lantern):
    edit(lantern / SHEET, "  notes:", "  attacks: {each: {name: text, damage: dice}}\n  notes:")
    edit(
        lantern / FIGHT,
        "actions:",
        "actions:\n  maul: {steps: {how: {over: attacks, only: row.damage}}}",
    )
    assert "it needs a value for 'row'" in mistakes(lantern)


def test_a_choice_among_numbers_is_a_number(lantern):
    edit(lantern / SHEET, "might: {min: 0, max: 5, default: 1}", "might: {choices: [1, 3]}")
    assert mistakes(lantern) == ""
    assert "Health, of 14" in new_character(loaded(lantern)).fill({"Might": 3}).tap("Done").words()


def test_foes_come_from_an_imported_bestiary(tmp_path):
    game = shutil.copytree(STARTERS / "d20/rules_data/d20", tmp_path / "d20")
    beasts = """
columns: {name: text, guard: text, hit_points: formula, actions: markdown}
rows:
  - name: Marsh Hound
    guard: 14 (thick hide)
    hit_points: 3d8
    actions: |-
      ***Pack.*** It never hunts alone.

      ***Bite.*** +4 to hit. It does 7 (2d4 + 2), and 1d6 more in water.
"""
    (game / "beasts.yaml").write_text(beasts)
    edit(
        game / FIGHT, "foes:\n", "foes:\n  beasts: {with: {ac: row.guard, attacks: row.actions}}\n"
    )
    fight = new_fight(loaded(game)).fill({"A foe from": "beasts/marsh-hound"}).open("Marsh Hound")
    assert (fight.track("Marsh Hound"), fight.find("Armor class")["value"]) == (13, "14")
    values = fight.state["fighters"]["1"]["sheet"]["values"]
    assert [v for path, v in values.items() if path.startswith("attacks/")] == ["Bite", "2d4 + 2"]
    edit(game / "beasts.yaml", "14 (thick hide)", "varies")
    assert "for Marsh Hound: 'varies' is not a number" in mistakes(game)


@pytest.mark.parametrize(
    "cell",
    [
        "[Maw 2d6 + 2, Tail lash 1d8]",
        "[Maw (2d6 + 2), Tail lash (1d8)]",
        '"Maw (damage 2d6 + 2), Tail lash (damage 1d8)"',
        '"Maw 2d6 + 2; Tail lash: 1d8"',
        '"Maw (2d6 + 2) or Tail lash (1d8)"',
    ],
)
@pytest.mark.parametrize("foes", ["beasts", "[beasts]", "\n  beasts:"])
def test_a_foes_attacks_as_people_write_them(lantern, cell, foes):
    (lantern / "beasts.yaml").write_text(
        f"columns: {{name: text, attacks: {{list: yes}}}}\nrows: [{{name: Eel, attacks: {cell}}}]"
    )
    edit(lantern / SHEET, "  notes:", "  attacks: {each: {name: text, damage: dice}}\n  notes:")
    edit(lantern / FIGHT, "rest: rest", f"foes: {foes}")
    fight = new_fight(loaded(lantern)).fill({"A foe from": "beasts/eel"})
    values = fight.state["fighters"]["1"]["sheet"]["values"]
    attacks = [value for path, value in values.items() if path.startswith("attacks/")]
    assert attacks == ["Maw", "2d6 + 2", "Tail lash", "1d8"]


def started(game, *weapons):
    hero = new_character(game).fill({"Name": "Ada"})
    for weapon in weapons:
        hero.fill({"Weapons": weapon})
    fight = new_fight(game, hero).tap("Add a foe")
    return fight.fill({"Ada: d6 + 1": 7, "Foe 1: d6 + 1": 2}).tap("Start")


def test_a_weapon_is_asked_for_and_never_guessed(lantern):
    fight = started(loaded(lantern))
    assert "Weapon: choose one." in fight.words()
    assert fight.find("Roll")["disabled"] and fight.find("Apply")["disabled"]
    fight.fill({"Weapon: any other": "sling"}).fill({"Hit": 3}).tap("Apply")
    assert fight.track("Foe 1") == 10 - 3


def test_gear_that_a_calculator_does_not_take_is_no_weapon(lantern):
    edit(lantern / "weapons.yaml", "rows:\n", "rows:\n  - {name: Rope}\n")
    edit(lantern / "calculators/damage.yaml", "table: weapons", "table: weapons, having: damage")
    offered = started(loaded(lantern), "rope", "spear").words("Weapon")
    assert "Spear" in offered and "Rope" not in offered
    edit(lantern / SHEET, "weapons, list: yes", "weapons")
    assert "Rope does not go with the rest." in started(loaded(lantern), "rope").words()


def test_a_derived_value_adds_up_rows_or_runs_a_calculator(lantern):
    rows = (
        "{name: A, level: 1, cost: 1}, {name: B, level: 2, cost: 3}, {name: C, level: 3, cost: 9}"
    )
    (lantern / "costs.yaml").write_text(
        f"columns: {{name: text, level: number, cost: number}}\nrows: [{rows}]\n"
    )
    derived = """hidden: {prices: {table: costs}}
derived:
  price: {sum: row.cost, over: prices, only: row.level <= might}
  risked: {calculator: risk, with: {bonus: might, dice: 4}}
  reach: risked.total
"""
    edit(lantern / SHEET, "derived:\n", derived)
    ada = new_character(loaded(lantern)).fill({"Might": 2}).show("play")
    assert "Price 4\nReach 6\n" in ada.words("Details")


def test_a_derived_value_looks_a_name_up_in_a_column(lantern):
    rows = "{name: Bare, worn: Skin}, {name: Clanking, worn: Ring Shirt}"
    (lantern / "noise.yaml").write_text(f"columns: {{name: text, worn: text}}\nrows: [{rows}]\n")
    heard = "derived:\n  heard: {look_up: noise, by: armor, column: worn, when: armor}\n"
    edit(lantern / SHEET, "derived:\n", heard)
    ada = new_character(loaded(lantern)).fill({"Armor": "ring-shirt"}).show("play")
    assert "Heard Clanking" in ada.words("Details")


def test_the_manuals_example_plays(lantern):
    manual = (REPO / "docs/manual/play-reference.md").read_text()
    for file, text in re.findall(r"```yaml\n# (play/\w+\.yaml)\n(.*?)```", manual, re.DOTALL):
        (lantern / file).write_text(text)
    (lantern / "skills.yaml").write_text(
        "columns: {name: text}\nrows: [{name: Climb}, {name: Swim}]\n"
    )
    assert not mistakes(lantern)
    ada = new_character(loaded(lantern)).fill({"Name": "Ada", "Climb": 3, "Swim": 1})
    assert "Skill points 4 / 12" in ada.words()
    ada.show("play").tap("Shaken", "Climb").fill({"The dice": 6})
    assert "Outcome: Triumph · Total: 10" in ada.words()
    fight = new_fight(ada.game, ada).tap("Add a foe").fill({"Ada": 8, "Foe 1": 3}, "Initiative")
    fight.tap("Start").fill({"Weapon: any other": "spear"})
    assert fight.fill({"Hit": 5}).tap("Apply").track("Foe 1") == 14 - 5


def test_a_name_that_formulas_would_read_as_another_is_refused(lantern):
    edit(lantern / "game.yaml", "might: {", "might: {aliases: [mgt], ")
    assert not mistakes(lantern)
    edit(lantern / SHEET, "tracks:\n", "tracks:\n  mgt: {max: might}\n")
    edit(lantern / SHEET, "    steps:\n", "    steps:\n      Mgt: 2\n")
    assert mistakes(lantern).count("Formulas read 'mgt' as 'might'") == 2
