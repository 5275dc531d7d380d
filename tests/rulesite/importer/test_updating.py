import json
from pathlib import Path

import pytest

from rulesite.importer import Choices, Import
from rulesite.problems import RulesiteError
from rulesite.project import Project
from tests.support import invoke

FIRST = "Name,Cost,Note\nAxe,1,sharp\nBow,2,long\nNet,3,wide\nMace,4,blunt\nPike,5,tall\n"


@pytest.fixture
def site(run_import, tmp_path):
    run_import(FIRST, root=tmp_path)
    return tmp_path


def edit(site, *changes):
    file = site / "rules_data" / "test" / "gear.yaml"
    text = file.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    file.write_text(text, "utf-8")
    return file


def test_the_same_edition_changes_nothing(run_import, site):
    file = edit(site, ("cost: 1,", "cost:   9,"))
    before = file.read_bytes()
    assert "gear.yaml: no change" in run_import(FIRST, root=site, update=True).report
    assert file.read_bytes() == before


def test_the_authors_work_survives_a_new_edition(run_import, site):
    file = edit(
        site,
        ("title: Gear", "# Mine\ntitle: Arms  # Shorter"),
        ("  note: text", "  note: text\n  luck: number"),
        ("cost: 1, note: sharp}", "cost: 1, note: keen, luck: 7, aliases: [hatchet]}  # Best"),
        ("  - {name: Bow, cost: 2,", "  # House price\n  - {name: Bow, cost: 20,"),
        ("  - {name: Net, cost: 3, note: wide}\n", "  - name: Rock   # Free\n"),
    )
    second = (
        "Name,Cost,Note,Size\nAxe,10,sharp,2\nClub,1,,1\nBow,3,long,\nNet,4,wide,\nPike,5,tall,\n"
    )
    report = run_import(second, root=site, update=True).report
    assert file.read_text("utf-8") == (
        "# Mine\n"
        "title: Arms  # Shorter\n"
        "columns:\n  name: text\n  cost: number\n  note: text\n  size: number\n  luck: number\n"
        "rows:\n"
        "  # Best\n"
        "  - {name: Axe, cost: 10, note: keen, luck: 7, aliases: [hatchet], size: 2}\n"
        "  - {name: Club, cost: 1, size: 1}\n"
        "  # House price\n"
        "  - {name: Bow, cost: 20, note: long}\n"
        "  - name: Rock   # Free\n"
        "  - {name: Pike, cost: 5, note: tall}\n"
    )
    for line in ("~ Axe, cost: '1' becomes '10'", "+ Club", "- Mace", "your '20' stays"):
        assert line in report


def test_a_renamed_record_keeps_its_id(run_import, tmp_path):
    run_import('[{"id": 7, "name": "Axe", "cost": 1}]', "gear.json", tmp_path)
    edition = '[{"id": 8, "name": "Axe", "cost": 2}, {"id": 7, "name": "Hatchet", "cost": 1}]'
    table = run_import(edition, "gear.json", tmp_path, update=True).table
    assert {row.id: row.name for row in table} == {"axe-2": "Axe", "axe": "Hatchet"}


def test_a_row_that_is_changed_or_linked_to_is_not_removed(run_import, site):
    edit(site, ("blunt", "mine"))
    (site / "docs").mkdir()
    (site / "docs" / "a.md").write_text("A [[gear/net]] holds.")
    result = run_import("Name,Cost,Note\nAxe,1,sharp\n", root=site, update=True)
    assert result.names == {"gear": ["Axe", "Net", "Mace"]}


def test_a_table_written_by_hand_loses_nothing(run_import, tmp_path):
    (folder := tmp_path / "rules_data" / "test").mkdir(parents=True)
    (folder / "game.yaml").write_text("name: Test\n")
    (folder / "Gear.yml").write_text(
        "rows:\n"
        "- Weapon: Axe\n  id: chopper\n  Base Cost: 1\n  tale: |\n    # Old\n    Very.\n"
        "- {Weapon: Rock}\n"
        "columns: {Weapon: text, Base Cost: number, tale: markdown}  # Ours\n"
    )
    table = run_import("Name,Base cost\nAxe,2\nBow,3\n", root=tmp_path, update=True).table
    assert [(row.id, row["base_cost"]) for row in table] == [
        ("chopper", 2),
        ("bow", 3),
        ("rock", None),
    ]
    assert (table["chopper"]["tale"], table.columns["base_cost"]["label"]) == (
        "# Old\nVery.",
        "Base Cost",
    )
    assert "# Ours" in (folder / "Gear.yml").read_text()


def test_a_figure_never_takes_another_unit(run_import, tmp_path):
    (folder := tmp_path / "rules_data" / "test").mkdir(parents=True)
    (folder / "game.yaml").write_text("name: Test\n")
    table = "columns: {name: text, load: %s}\nrows: [{name: Axe, load: 4}]\n"
    (folder / "gear.yaml").write_text(table % "{type: number, unit: lb}")
    with pytest.raises(RulesiteError, match="'2 kg' is not a number"):
        run_import("Name,Load\nAxe,2 kg\n", root=tmp_path, update=True)
    (folder / "gear.yaml").write_text(table % "text")
    assert run_import("Name,Load\nAxe,2 kg\n", root=tmp_path, update=True).values("load") == [
        "2 kg"
    ]


def test_a_long_text_shows_only_what_differs(run_import, tmp_path):
    text = "Word after word. " * 20 + "It burns for {} rounds.\n\nThe end."
    run_import(json.dumps([{"name": "Zap", "text": text.format(2)}]), "a.json", tmp_path)
    edition = json.dumps([{"name": "Zap", "text": text.format(3)}])
    report = run_import(edition, "a.json", tmp_path, update=True).report
    assert "for 2 rounds. The end.' becomes 'word. It burns for 3 rounds. The end.'" in report


@pytest.mark.parametrize(
    ("typed", "more", "cost"), [("", [], 1), ("n\n", [], 1), ("y\n", [], 6), ("", ["--yes"], 6)]
)
def test_the_command_shows_the_changes_and_asks(site, monkeypatch, typed, more, cost):
    monkeypatch.chdir(site)
    Path("mkdocs.yml").touch()
    Path("second.csv").write_text(FIRST.replace("Axe,1", "Axe,6"))
    command = ["import", "second.csv", "--game", "test", "--update", "--title", "Gear", *more]
    result = invoke(*command, typed=typed)
    assert "~ Axe, cost: '1' becomes '6'" in result.output
    assert (result.exit_code == 0) == (cost == 6)
    assert f"Axe, cost: {cost}," in Path("rules_data/test/gear.yaml").read_text()


def test_an_edit_made_while_the_question_waits_is_not_lost(site):
    (site / "gear.csv").write_text(FIRST.replace("Axe,1", "Axe,6"))
    job = Import([site / "gear.csv"], Project(site), "test", Choices(), update=True)
    file = edit(site, ("sharp", "keen"))
    with pytest.raises(RulesiteError, match="changed meanwhile"):
        job.write()
    assert "keen" in file.read_text()


def updated(run_import, root, first, change, second):
    run_import(first, root=root)
    edit(root, change)
    return run_import(second, root=root, update=True)


def test_an_edit_stays_with_its_row_among_rows_named_alike(run_import, tmp_path):
    first = "Name,Size,Cost\nTent,small,2\nTent,large,5\n"
    second = first.replace("Cost\n", "Cost\nTent,tiny,1\n")
    table = updated(run_import, tmp_path, first, ("cost: 5", "cost: 6"), second).table
    assert [(row.id, row["size"], row["cost"]) for row in table] == [
        ("tent-3", "tiny", 1),
        ("tent", "small", 2),
        ("tent-2", "large", 6),
    ]


def test_an_edit_follows_its_result_to_another_roll(run_import, tmp_path):
    first = "d6,Result\n1,Rain\n2-4,Wolves\n5-6,Fog\n"
    second = "d6,Result\n1,Rain\n2-3,Wolves\n4-5,Heat\n6,Fog\n"
    table = updated(run_import, tmp_path, first, ("Wolves", "Dire wolves"), second).table
    assert [f"{row.name} {row['result']}" for row in table] == [
        "1 Rain",
        "2-3 Dire wolves",
        "4-5 Heat",
        "6 Fog",
    ]


def test_the_authors_figure_keeps_its_unit(run_import, tmp_path):
    first, change = "Name,Cost\nAxe,10 gp\nBow,25 gp\n", ("cost: 25", "cost: 30")
    mixed = updated(run_import, tmp_path / "a", first, change, f"{first}Club,5 sp\n")
    assert mixed.table["bow"].texts("cost") == ["30 gp"]
    with pytest.raises(RulesiteError, match=r"(?s)30 gp.*Nothing was imported"):
        updated(run_import, tmp_path / "b", first, change, first.replace(" gp", "0 sp"))


def test_a_hidden_column_stays_hidden_under_a_new_name(run_import, tmp_path):
    change = ("note: text", "note: {show: never}")
    result = updated(run_import, tmp_path, FIRST, change, FIRST.replace("Note", "Secrets"))
    assert result.table.columns["secrets"]["show"] == "never"
    assert "hidden, as it may be your 'note'" in result.report


def test_a_change_to_a_row_that_the_author_renamed_is_told(run_import, tmp_path):
    second = FIRST.replace("Net,3", "Net,9")
    result = updated(run_import, tmp_path, FIRST, ("name: Net", "name: Mesh"), second)
    assert "! this edition changes Net, which you removed or renamed" in result.report


def test_a_change_to_a_column_that_the_author_renamed_is_told(run_import, site):
    file = site / "rules_data/test/gear.yaml"
    file.write_text(file.read_text("utf-8").replace("cost:", "price:"), "utf-8")
    assert "no change" in run_import(FIRST, root=site, update=True).report
    report = run_import(FIRST.replace("Axe,1", "Axe,12"), root=site, update=True).report
    assert "! this edition changes the column 'cost'" in report
