import re
import shutil

import pytest

from rulesite.check import check_site
from rulesite.games import open_game
from rulesite.problems import RulesiteError
from rulesite.project import Project
from tests.support import edit, run, write

DATA = "rules_data/lantern/"
WEAPONS, OUTCOMES, GAME = (f"{DATA}{name}.yaml" for name in ("weapons", "outcomes", "game"))
DAMAGE, PROSE = f"{DATA}calculators/damage.yaml", "docs/lantern/how-to-play.md"

# The file, an edit to it, and what the message says of it.
MISTAKES = [
    (OUTCOMES, "7-9", "8-9", "No row covers 7"),
    (OUTCOMES, "10+", "9+", "overlaps '7-9'"),
    (OUTCOMES, "7-9", "seven", "not a range"),
    (WEAPONS, "1d4 + Might", "1d4 + Migth", "Did you mean 'might'?"),
    (WEAPONS, "1d4 + Might", "1d4 +", "is missing at the end"),
    (WEAPONS, "1d4 + Might", "900d6", "cannot roll 900 dice"),
    (WEAPONS, "cost: 2,", "cost: 1:30,", "'1:30' is not a number"),
    (WEAPONS, "cost: 2,", "cost: 2, cost: 3,", "given twice"),
    (WEAPONS, "cost: 2,", "csot: 2,", "Did you mean 'cost'?"),
    (WEAPONS, "name: Spear", "name: knife", "The id 'knife' is taken"),
    (WEAPONS, "Can be thrown.", "Light, and can be thrown.", '"quotes"'),
    (WEAPONS, "damage: formula", "damage: formla", "Did you mean 'formula'?"),
    (WEAPONS, "cost: 2,", "same_as: armor/robe,", "has no row 'robe'"),
    (WEAPONS, "  - {name: Knife", "\t- {name: Knife", "not tabs"),
    (GAME, "format: 1", "format: 2", "Upgrade Rulesite"),
    (GAME, "summary:", "sumary:", "Did you mean 'summary'?"),
    (DAMAGE, "table: armor", "table: armour", "Did you mean 'armor'?"),
    (DAMAGE, "armor.stops", "armor.stop", "Did you mean 'stops'?"),
    (DAMAGE, "default: 1", "default: 9", "from 0 to 5"),
    (DAMAGE, "0 to 5", "0 to 6", "expects damage 0 to 6, but gets 0 to 5"),
    (DAMAGE, "damage > 0", 'weapon = "Spaer"', "Did you mean 'Spear'?"),
    (DAMAGE, "might: {default: 1}", "might: {choices: [A+, A-]}", "cannot be told apart"),
    (PROSE, "::: table outcomes", "::: table outcome", "Did you mean 'outcomes'?"),
    (PROSE, "triumph/total", "trumph/total", "Did you mean 'triumph'?"),
]


def mistakes_in(project):
    with pytest.raises(RulesiteError) as failure:
        check_site(Project(project), project / "docs", store_answers=False)
    return str(failure.value)


@pytest.mark.parametrize(("path", "old", "new", "message"), MISTAKES)
def test_a_mistake_has_its_file_line_cause_and_fix(project, path, old, new, message):
    text = (project / path).read_text()
    line = text[: text.index(old)].count("\n") + 1
    edit(project / path, old, new)
    report = mistakes_in(project)
    assert re.search(rf"{path}:{line}: .*\n    \S", report), report
    assert message in report


def test_keys_that_differ_only_in_sign_are_one_mistake(project):
    table = 'columns: {to: range, "-1": number, "1": number}\nrows: [{to: 1, "-1": 9, "1": 7}]'
    (project / DATA / "matrix.yaml").write_text(table)
    report = mistakes_in(project)
    assert "A sign does not count" in report
    assert "given twice" not in report


def test_a_quoted_heading_is_not_taken_for_the_one_with_the_other_sign(project):
    table = 'columns: {to: range, 1: {label: "-1"}, 1_2: {label: "+1"}}\n'
    (project / DATA / "matrix.yaml").write_text(table + "rows: [{to: 1, 1: 9, 1_2: 7}]")
    (project / PROSE).write_text("{{ matrix/1/-1 }} {{ matrix/1/1_2 }} {{ matrix/1/+1 }}")
    assert re.findall(r"'(\S+)' is one column's heading", report := mistakes_in(project)) == ["+1"]
    assert "Write '1_2'" in report


def test_all_mistakes_come_at_once_and_the_last_good_site_stays(project):
    run(project, "rulesite", "build")
    page = project / "site/lantern/tables/weapons/index.html"
    before = page.read_bytes()
    for path, old, new, _ in (MISTAKES[0], MISTAKES[3], MISTAKES[16], MISTAKES[-1]):
        edit(project / path, old, new)
    for command in (("rulesite", "check"), ("rulesite", "build"), ("mkdocs", "build")):
        assert "4 mistakes to fix" in run(project, *command, fails=True)
    assert page.read_bytes() == before


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "def one(game, given, work):\n    return {'n': 1 / 0}\n",
            "own.py:2: Python stopped with Zero",
        ),
        ("def one(*_):\n    return {'m': 1}\n", "one.yaml:1: The function gives no result"),
        ("def one(:\n", "own.py:1: Python stopped with SyntaxError"),
        ("def two(): pass\n", "one.yaml:1: Python stopped with AttributeError"),
        (
            "import yaml\n\ndef one(*_):\n    return {'n': 1}\n",
            "own.py:1: This does not load in the browser",
        ),
    ],
)
def test_a_fault_in_an_authors_python_stops_the_build(project, source, message):
    declaration = "python: own.one\ninputs: {a: A}\nresults: {n: N}\n"
    write(project, {"calculators/own.py": source, f"{DATA}calculators/one.yaml": declaration})
    assert message in run(project, "rulesite", "build", fails=True)


def test_cells_mean_what_the_author_wrote(project):
    table = (
        "columns: {name: Name, word: text, code: text, time: text, bonus: number, count: number}\n"
        "rows:\n  - {name: no, word: no, code: 010, time: 1:30, bonus: +3, count: 010}\n"
    )
    write(project, {f"{DATA}odd.yaml": table})
    row = open_game("lantern", project).row("odd/no")
    assert [row[key] for key in ("word", "code", "time", "bonus", "count")] == [
        "no",
        "010",
        "1:30",
        3,
        10,
    ]
    assert row.texts("bonus") == ["+3"]


def test_yaml_in_the_wrong_folder_is_not_ignored(project):
    write(project, {f"{DATA}tables/gear.yaml": "", "calculators/fall.yaml": ""})
    assert mistakes_in(project).count("YAML in this folder is never read") == 2


def test_only_the_smallest_unit_may_label_figures(project):
    edit(project / GAME, "bases:", "units: {bits: 1, coins: 10}\nbases:")
    assert "Use 'unit: bits' here" in mistakes_in(project)


def test_a_site_needs_no_prose(project):
    shutil.rmtree(project / "docs")
    assert "No mistakes found" in run(project, "rulesite", "check")
