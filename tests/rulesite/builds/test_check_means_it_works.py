import pytest

from rulesite.check import check_site
from rulesite.problems import RulesiteError
from rulesite.project import Project
from tests.support import edit, run, write

SOURCE = "https://example.org/rulesite.git"
DATA = "rules_data/lantern/"


def mistakes_in(project):
    with pytest.raises(RulesiteError) as failure:
        check_site(Project(project), project / "docs")
    return str(failure.value)


def test_an_input_in_range_with_no_answer(project):
    declared = "inputs:\n  n: {min: 0, max: 90, default: 1, more: yes}\n"
    declared += "results:\n  r: {formula: 9 / (n - 73)}"
    write(project, {f"{DATA}calculators/one.yaml": declared})
    assert "one.yaml:4: With n=73: There is no answer" in mistakes_in(project)


def test_a_total_that_only_two_inputs_reach(project):
    declared = "inputs:\n  a: {min: 0, max: 9, default: 0}\n  b: {min: 0, max: 9, default: 0}\n"
    declared += "steps: [{let: r, look_up: bands, by: a + b}]\nresults: {r: R}"
    bands = "columns: {name: Name, total: range}\nrows: [{name: Some, total: 0-17}]"
    write(project, {f"{DATA}calculators/one.yaml": declared, f"{DATA}bands.yaml": bands})
    assert "has no row for 18" in mistakes_in(project)


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ("object() if given.n == 5 else 1", "With n=5, the answer shows a Python object"),
        ("len", "the answer shows a Python object"),
        ("game.row('armor/robe').name if given.n == 777 else 1", "needs the row 'robe'"),
        ("game.table('armor')['robe'].name if given.n == 777 else 1", "needs the row 'robe'"),
        ("2 if given.a.id == 'ring-mail' else 1", "Did you mean 'ring-shirt'?"),
        ("__import__('sqlite3')", "does not load in the browser"),
        ("print('so far', end='') or 1 / (given.n - 5)", "ZeroDivisionError"),
        ("input()", "EOFError"),
        ("print('bye', flush=True) or __import__('os')._exit(1)", "could not start:\nbye"),
        ("all(__import__('itertools').repeat(1))", "Look for a loop that never ends"),
    ],
)
def test_a_fault_in_python_that_the_default_inputs_miss(project, monkeypatch, result, message):
    if "never ends" in message:
        monkeypatch.setattr("rulesite.answers.runner.limits.CALCULATOR_SECONDS", 1)
    declared = "python: own.one\ninputs: {a: {table: armor}, n: {min: 1, max: 9, default: 1}}\n"
    source = f"def one(game, given, work):\n    return {{'r': {result}}}\n"
    files = {f"{DATA}calculators/one.yaml": f"{declared}results: {{r: R}}"}
    write(project, files | {"calculators/own.py": source})
    assert message in mistakes_in(project)


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("attributes", "name: Dexterity", "name: Agility", "dexterity"),
        ("damage-rules", "id: armor, ", "", "has no row 'armor'"),
    ],
)
def test_a_renamed_row_that_a_bundled_game_needs(tmp_path, table, old, new, message):
    run(tmp_path, "rulesite", "new", "mine", "--from", "unisystem", "--source", SOURCE)
    edit(tmp_path / f"mine/rules_data/unisystem/{table}.yaml", old, new)
    assert message in mistakes_in(tmp_path / "mine").lower()


def test_a_windows_terminal_gets_no_crash(project):
    edit(project / DATA / "game.yaml", "name: Lantern", "name: Lantern ≥ Фонарь")
    env = {"PYTHONIOENCODING": "cp1252"}
    assert r"Lantern \u2265 \u0424" in run(project, "rulesite", "check", env=env)


def test_a_roll_is_tried_with_a_total_typed_in(project):
    declared = """
inputs: {roll: {dice: 3d6}, need: {min: 1, max: 6, default: 5}}
results: {hits: {formula: count(roll >= need)}}
"""
    write(project, {"rules_data/lantern/calculators/best.yaml": declared})
    with pytest.raises(RulesiteError, match="With roll=3: There is no answer"):
        check_site(Project(project), project / "docs")


def test_a_blank_sheet_may_call_the_authors_python(project):
    sheet = project / "rules_data/lantern/play/sheet.yaml"
    edit(sheet, "fields:\n", "fields:\n  luck: {default: omen.sign}\n")
    edit(sheet, "derived:\n", "derived:\n  omen: {calculator: omen}\n")
    declared = "python: stars.omen\ninputs: {night: {default: 1}}\nresults: {sign: Sign}\n"
    write(project, {"rules_data/lantern/calculators/omen.yaml": declared})
    for sign in (713, 824):
        code = f"def omen(game, given, work):\n    return {{'sign': {sign}}}\n"
        write(project, {"calculators/stars.py": code})
        run(project, "rulesite", "build")
        assert f'"{sign}"' in (project / "site/lantern/characters/index.html").read_text()
