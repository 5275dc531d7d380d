"""`extends`: what house rules make of a game, what they list, and what they refuse."""

import json
import re
import shutil

import jsonschema
import pytest
import yaml

from rulesite.check import check_site, read_site
from rulesite.games import open_game
from rulesite.model.schema.editors import editor_files
from rulesite.problems import RulesiteError
from rulesite.project import Project
from rulesite.shipped import bundled_games, site_of, starters
from tests.gamerules.player import new_character
from tests.support import REPO, edit, run, write

KNIFE = "rows:\n  - {name: Knife, damage: 1d6 + Might}\n"


def house(folder, files=(), header="", original="lantern"):
    """A site whose game `mine` has these files. A page's name ends in .md."""
    files = {"game.yaml": f"name: Mine\nextends: {original}\n{header}", **dict(files)}
    for name, text in files.items():
        write(folder, {f"{'docs' if name.endswith('.md') else 'rules_data'}/mine/{name}": text})
    write(folder, {"mkdocs.yml": "site_name: Mine\ntheme: rulesite\nplugins: [rulesite]\n"})
    return folder


def with_lantern(folder):
    shutil.copytree(site_of("lantern"), folder, dirs_exist_ok=True)
    return folder


def read(folder):
    return read_site(Project(folder), folder / "docs")


def listed(folder):
    return [
        (part.id, change.name, change.how, [detail[:3] for detail in change.details])
        for part in read(folder).house_rules["mine"].parts
        for change in part.changes
    ]


def refusal(folder):
    with pytest.raises(RulesiteError) as error:
        check_site(Project(folder), folder / "docs")
    return str(error.value).replace(f"{folder}/", "")


@pytest.mark.parametrize("name", [*starters(), *bundled_games()])
def test_with_no_house_rules_a_game_is_its_original(tmp_path, name):
    site = read(house(tmp_path, original=name))
    book = site.books["mine"]
    assert book.game.data["tables"] == book.original.game.data["tables"]
    assert site.house_rules["mine"].parts == []
    assert site.house_rules["mine"].pages.inherited


@pytest.mark.parametrize("name", [*starters(), *bundled_games()])
def test_house_rules_that_repeat_every_file_change_nothing(tmp_path, name):
    shutil.copytree(site_of(name) / "rules_data" / name, tmp_path / "rules_data/mine")
    assert listed(house(tmp_path, original=name)) == []


def test_the_manuals_examples_are_sound(tmp_path):
    manual = (REPO / "docs/manual/house-rules.md").read_text()
    files = dict(re.findall(r"```yaml\n# rules_data/mine/(\S+)\n(.*?)```", manual, re.DOTALL))
    files["game.yaml"] += re.search(r"```yaml\n(remove:.*?)```", manual, re.DOTALL)[1]
    files["contests.md"] = re.search(r"```markdown\n(.*?)```", manual, re.DOTALL)[1]
    site = check_site(Project(house(tmp_path, files)), tmp_path / "docs")
    assert site.games["mine"].table("weapons").row("big-knife").name == "Machete"


def test_rows_cells_and_columns_are_changed_added_and_removed(tmp_path):
    weapons = """
columns: {damage: Harm}
rows:
  - {name: dagger-knife, id: knife, damage: 1d6 + Might}
  - {name: spear, notes: , reach: 2}
  - {name: Maul, damage: 1d6 + 2 x Might}
add:
  columns: {reach: number}
  rows after Knife: [{name: Whip, damage: 1d4, reach: 3}]
remove: {rows: Sling, columns: [cost]}
"""
    table = open_game("mine", house(tmp_path, {"weapons.yaml": weapons})).table("weapons")
    assert list(table.rows) == ["knife", "whip", "spear", "maul"]
    assert list(table.columns) == ["name", "damage", "notes", "reach"]
    assert table.columns["damage"]["type"] == "formula"
    assert [row.basis for row in table] == ["house rule"] * 3 + ["book"]
    assert listed(tmp_path) == [
        ("weapons", "Harm", "changed", [("Label", "", "Harm")]),
        ("weapons", "Reach", "added", [("Type", "", "number")]),
        ("weapons", "Cost", "removed", [("Type", "number", ""), ("Unit", "coins", "")]),
        (
            "weapons",
            "dagger-knife",
            "changed",
            [("Weapon", "Knife", "dagger-knife"), ("Harm", "1d4 + Might", "1d6 + Might")],
        ),
        ("weapons", "Whip", "added", [("Harm", "", "1d4"), ("Reach", "", "3")]),
        ("weapons", "Spear", "changed", [("Notes", "Can be thrown.", ""), ("Reach", "", "2")]),
        (
            "weapons",
            "Sling",
            "removed",
            [("Damage", "1d4", ""), ("Cost", "1 coins", ""), ("House", "Stones are free.", "")],
        ),
    ]


def test_a_calculator_gains_a_step_and_leaves_the_originals_examples_behind(tmp_path):
    damage = """
steps: [{let: damage, formula: "max(hit + rage - armor.stops, 1)"}]
add:
  inputs: {angry: {type: yes-no}}
  steps before damage: [{let: rage, formula: 2 x angry}]
remove: {results: [hurts]}
"""
    house(tmp_path, {"calculators/damage.yaml": damage})
    calculator = (
        check_site(Project(tmp_path), tmp_path / "docs").games["mine"].calculators["damage"]
    )
    answer = calculator.answer({"weapon": "Spear", "might": "2", "angry": "yes"})
    assert [result["text"] for result in answer["shown"]] == ["5 to 10"]
    assert [change[1:3] for change in listed(tmp_path)] == [
        ("Angry", "added"),
        ("Rage", "added"),
        ("Damage", "changed"),
        ("Chance to hurt", "removed"),
    ]
    own = "examples:\n  - {given: {weapon: Spear, might: 2}, expect: {damage: 1}}\n"
    house(tmp_path, {"calculators/damage.yaml": damage + own})
    assert "mine/calculators/damage.yaml:8: This example expects" in refusal(tmp_path)


def test_a_step_may_work_a_value_out_again(tmp_path):
    added = "add: {steps: [{let: damage, formula: damage + 10, when: might > 1}]}"
    game = open_game("mine", house(tmp_path, {"calculators/damage.yaml": added}))
    answers = (game.calculators["damage"].answer({"might": might}) for might in "12")
    assert [answer["shown"][0]["text"] for answer in answers] == ["2 to 5", "13 to 16"]


def test_the_originals_examples_do_not_bind_a_changed_table(tmp_path):
    house(tmp_path, {"weapons.yaml": "rows: [{name: Spear, damage: 9}]"})
    assert "No mistakes found" in run(tmp_path, "rulesite", "check")


def test_whole_files_are_added_removed_and_replaced(tmp_path):
    files = {
        "herbs.yaml": "new: yes\ncolumns: {name: Herb}\nrows: [{name: Rue}]",
        "calculators/risk.yaml": "new: yes\ninputs: {bonus: {}}\nresults: {bonus: B}",
        "inn.md": "---\nnew: yes\n---\n# The inn\n",
    }
    house(tmp_path, files, "remove: {tables: outcomes, calculators: [risk], pages: [how-to-play]}")
    site = read(tmp_path)
    assert [(part.id, part.how) for part in site.house_rules["mine"].parts] == [
        ("herbs", "added"),
        ("outcomes", "removed"),
        ("risk", "changed"),
        ("inn.md", "added"),
        ("how-to-play.md", "removed"),
    ]
    assert list(site.books["mine"].game.calculators["risk"].data["results"]) == ["bonus"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("weapons.yaml", "rows:\n- {name: Knive, cost: 1}", "2: The original has no 'Knive'"),
        ("weapons.yaml", "rows:\n- {name: Knife, cots: 1}", "2: 'cots' is not a column"),
        ("weapons.yaml", "rows:\n- name: Knife\n  cost: lots", "3: "),
        ("weapons.yaml", "rows:\n- {name: Knife, notes: a, b}", "2: 'b' stands alone"),
        ("weapons.yaml", "rows:\n- {cost: 1}", "2: This does not say which"),
        ("weapons.yaml", "rows:\n- Knife", "2: This does not say which"),
        ("weapons.yaml", "rows:\n  Knife: {cost: 1}", "1: 'rows' must be a list"),
        ("weapons.yaml", "rows:\n- {name: Maul}\n- {name: maul}", "3: 'maul' is changed twice"),
        ("weapons.yaml", "columns:\n  weight: number", "2: The original has no 'weight'"),
        ("weapons.yaml", "columns:\n  cost:", "2: 'cost' has nothing after it"),
        ("weapons.yaml", "columns: [[a]]\nrows: [{name: Maul}]", "1: 'columns' must be"),
        ("weapons.yaml", "titel: Arms", "1: 'titel' is not a known setting"),
        ("weapons.yaml", "add:\n  rows:\n  - {name: Maul}", "3: The original has 'Maul' already"),
        ("weapons.yaml", "add:\n- {name: Whip}", "1: 'add' must say where"),
        ("weapons.yaml", "add:\n  row: [{name: Whip}]", "2: 'row' holds no entries"),
        ("weapons.yaml", "add:\n  rows/Maul: [{name: W}]", "2: 'rows/Maul' holds no entries"),
        ("weapons.yaml", "add:\n  rows: {name: Whip}", "2: This is not the shape"),
        ("weapons.yaml", "add:\n  rows after Axe: [{name: W}]", "2: The original has no 'Axe'"),
        ("weapons.yaml", "remove:\n  rows:\n  - Maul\n  - Axe", "4: The original has no 'Axe'"),
        ("weapons.yaml", "remove:\n  rows: [{name: Maul}]", "2: This must be a list of names"),
        ("weapons.yaml", "new: yes\ncolumns: {name: N}", "1: The original has 'weapons' already"),
        ("wepons.yaml", "columns: {name: N}\nrows: [{name: A}]", "1: The original has no 'wepons'"),
        ("calculators/damage.yaml", "inputs:\n  mite: {max: 3}", "2: The original has no 'mite'"),
        ("calculators/damage.yaml", "steps:\n- {let: hit, formula: nope}", "2: "),
        (
            "game.yaml",
            "name: M\nextends: lantern\nremove: {pages: x}",
            "3: The original has no 'x'",
        ),
        ("game.yaml", "name: M\nextends: lanturn", "2: There is no game 'lanturn' to extend"),
        ("game.yaml", "name: M\nextends: mine", "2: These games extend each other in a circle"),
        ("game.yaml", "extends: lantern", "1: 'name' is missing"),
        ("how-to-paly.md", "# How", "1: The original has no 'how-to-paly'"),
    ],
)
def test_a_mistake_has_its_file_and_line(tmp_path, name, text, message):
    assert f"mine/{name}:{message}" in refusal(house(tmp_path, {name: text}))


def test_rows_that_differ_in_sign_are_told_apart(tmp_path):
    rows = "columns: {name: N, cost: number}\nrows: [{name: Axe -1}, {name: Axe +1}]"
    write(tmp_path / "rules_data/base", {"game.yaml": "name: Base", "gear.yaml": rows})
    house(tmp_path, {"gear.yaml": "rows: [{name: Axe +1, cost: 5}]"}, original="base")
    assert listed(tmp_path) == [("gear", "Axe +1", "changed", [("Cost", "", "5")])]


def test_a_circle_is_refused(tmp_path):
    write(tmp_path, {"rules_data/club/game.yaml": "name: Club\nextends: mine"})
    assert "mine extends club extends mine" in refusal(house(tmp_path, original="club"))
    with pytest.raises(RulesiteError, match="circle"):
        open_game("mine", tmp_path)


def test_a_game_follows_its_original_and_is_told_what_has_gone(tmp_path):
    house(with_lantern(tmp_path), {"weapons.yaml": KNIFE})
    weapons = tmp_path / "rules_data/lantern/weapons.yaml"
    assert open_game("mine", tmp_path).table("weapons").row("knife")["cost"] == 2
    edit(weapons, "cost: 2", "cost: 3")
    knife = open_game("mine", tmp_path).table("weapons").row("knife")
    assert (knife["cost"], knife.texts("damage")) == (3, ["1d6 + Might"])
    edit(weapons, "name: Knife", "name: Dirk")
    with pytest.raises(RulesiteError, match=r"mine/weapons\.yaml:2: The original has no 'Knife'"):
        open_game("mine", tmp_path)


def test_a_mistake_in_the_original_is_told_once_as_its_own(tmp_path):
    house(with_lantern(tmp_path), {"weapons.yaml": KNIFE})
    edit(tmp_path / "rules_data/lantern/weapons.yaml", "cost: 9", "cost: lots")
    message = refusal(tmp_path)
    assert "1 mistake to fix" in message
    assert "house rules" not in message


def test_what_a_removal_breaks_in_the_original_is_explained(tmp_path):
    message = refusal(house(tmp_path, header="remove: {tables: [armor]}"))
    assert "lantern/calculators/damage.yaml:5: " in message
    assert "no longer fits 'mine'" in message


def test_house_rules_over_house_rules_list_both(tmp_path):
    club = {"game.yaml": "name: Club\nextends: Lantern", "weapons.yaml": KNIFE}
    write(tmp_path / "rules_data/club", club)
    house(tmp_path, {"weapons.yaml": "rows: [{name: Maul, cost: 7}]"}, original="club")
    assert [change[1] for change in listed(tmp_path)] == ["Knife", "Maul"]


def test_a_twin_and_a_quote_are_changes_too_and_hidden_cells_stay_hidden(tmp_path):
    files = {
        "weapons.yaml": "rows: [{name: Kick, damage: 3 x Strength}, {name: Axe, edged: no}]",
        "called-shots.yaml": "rows: [{name: Decapitation, multiplier: 6}]",
    }
    changes = {change[:2]: change[3] for change in listed(house(tmp_path, files, "", "unisystem"))}
    assert changes["maneuvers", "Kick"] == [("Damage", "2 x (Strength + 1)", "3 x Strength")]
    assert "x6" in changes["maneuvers", "Decapitation"][0][2]
    assert changes["weapons", "Axe"] == []


def test_parts_of_the_sheet_and_the_fight_change_at_any_depth(tmp_path):
    sheet = """
fields:
  attributes: {each: {cost: {label: Price}}}
tracks: {life: life_points + 5}
add:
  fields after concept: {age: {max: 99}}
  fields/drawbacks/each: {secret: yes-no}
remove: {rolls: [stabilize]}
"""
    fight = """
add:
  actions/attack/steps/attack/add: {High ground: 1}
remove: {actions: chase}
"""
    house(tmp_path, {"play/sheet.yaml": sheet, "play/fight.yaml": fight}, original="unisystem")
    changes = {change[1]: change[2:] for change in listed(tmp_path)}
    assert changes["Life Points"] == ("changed", [("Max", "life_points", "life_points + 5")])
    assert changes["Attack"] == ("changed", [("Steps / attack / add / High ground", "", "1")])
    assert changes["Drawbacks"] == ("changed", [("Each / secret / type", "", "yes-no")])
    assert (changes["Age"][0], changes["Chase"][0]) == ("added", "removed")
    # The original's YAML gives skills the same `cost` by an alias.
    assert "Skills" not in changes
    house(tmp_path, {"play/fight.yaml": "actions:\n  atack: {when: no}"}, original="unisystem")
    assert "play/fight.yaml:2: The original has no 'atack'" in refusal(tmp_path)


def test_calc_runs_the_originals_python_and_the_sites_own(tmp_path):
    files = {
        "weapons.yaml": "rows: [{name: Axe, damage: 6 x Strength}]",
        "calculators/damage.yaml": "python: ours.damage",
    }
    ours = "from unisystem.damage import damage as usual\n\ndef damage(*given):\n"
    write(tmp_path, {"calculators/ours.py": ours + "    return usual(*given) | {'base': 1}\n"})
    house(tmp_path, files, original="unisystem")
    printed = run(tmp_path, "rulesite", "calc", "mine", "damage", "weapon=axe", "strength=4")
    assert "Damage: 48\nBase: 1\n" in printed
    assert "house rule" in printed


def test_an_imported_table_is_new_and_leaves_the_originals_alone(tmp_path):
    house(with_lantern(tmp_path))
    write(tmp_path, {"weapons.csv": "Name,Cost\nWhip,2\nNet,3\n"})
    command = ("rulesite", "import", "weapons.csv", "--game", "mine")
    assert "extends" in run(tmp_path, *command, "--update", fails=True)
    run(tmp_path, *command)
    assert [part.how for part in read(tmp_path).house_rules["mine"].parts] == ["added"]


def test_a_page_left_out_of_the_original_is_left_out_here(tmp_path):
    tables_only = {
        "rules_data/base/game.yaml": "name: Base",
        "rules_data/base/gear.yaml": "columns: {a: A, cost: number}\nrows: [{a: Rope, cost: 2}]",
        "docs/base/shop.md": "# Shop\n\nRope costs {{ base/gear/rope/cost }}. ![](map.svg)",
        "docs/base/map.svg": "<svg/>",
        "docs/base/plot.md": "# Plot\n\nThe butler.",
        "docs/base/twist.md": "# Twist\n\nThe butler.",
    }
    write(tmp_path, tables_only)
    files = {"gear.yaml": "rows: [{a: Rope, cost: 5}]", "twist.md": "# Twist\n\nNone."}
    house(tmp_path, files, original="base")
    edit(
        tmp_path / "mkdocs.yml",
        "plugins",
        "exclude_docs: |\n  base/plot.md\n  base/twist.md\nplugins",
    )
    run(tmp_path, "mkdocs", "build", "--strict")
    site = tmp_path / "site"
    assert ">5</a>" in (site / "mine/shop/index.html").read_text()
    assert "Rope costs 2" in (site / "base/shop/index.html").read_text()
    assert (site / "mine/map.svg").exists()
    assert not [f for f in site.rglob("*.*") if f.is_file() and b"butler" in f.read_bytes()]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("game", "{name: M, extends: lantern, remove: {tables: [armor]}}"),
        ("table", "{add: {rows: [{name: Whip}]}, remove: {rows: Maul}}"),
        ("calculator", "{inputs: {might: {default: 2}}}"),
        ("table", "{new: yes, columns: {name: Herb}}"),
    ],
)
def test_an_editor_accepts_house_rules(kind, text):
    jsonschema.validate(yaml.safe_load(text), json.loads(editor_files()[f"schemas/{kind}.json"]))


def test_a_removed_row_does_not_show_a_column_that_is_hidden(tmp_path):
    original = {
        "game.yaml": "name: Base",
        "beasts.yaml": "columns: {name: Beast, size: text, lair: text}\n"
        "rows: [{name: Rat, size: tiny, lair: hole}, {name: Elk}]",
    }
    write(tmp_path / "rules_data/base", original)
    hiding = {"beasts.yaml": "columns: {lair: {show: never}}\nremove: {rows: [Rat]}\n"}
    folder = house(tmp_path, hiding, original="base")
    assert listed(folder) == [("beasts", "Rat", "removed", [("Size", "tiny", "")])]


def test_a_rule_still_knows_a_row_that_is_renamed(tmp_path):
    files = {"consequences.yaml": "rows: [{id: rattled, name: Shaken}]"}
    game = read(house(tmp_path, files, original="fate")).games["mine"]
    test = game.formula('taken = "Rattled" and taken.name = "Rattled"')
    assert [bool(test.value({"taken": row})) for row in game.table("consequences")] == [True, False]
    assert game.row("consequences/rattled").aliases[-1] == "Rattled"


def test_a_test_of_a_rows_name_follows_a_rename(tmp_path):
    files = {"characteristics.yaml": "rows: [{id: stamina, name: Grit}]"}
    game = read(house(tmp_path, files, original="front-page-heroes")).games["mine"]
    hero = new_character(game).fill({"Grit": 5}).tap("Done").fill({"Stamina, of 5": 3})
    assert "Grit 3 · Exceptional" in hero.words()


def test_an_outcome_that_is_added_after_the_last_resort_is_refused(tmp_path):
    files = {"play/fight.yaml": "add: {actions/attack/say: {Ouch: stress > 1}}"}
    with pytest.raises(RulesiteError, match="'Ouch' is never said"):
        read(house(tmp_path, files, original="fate"))
