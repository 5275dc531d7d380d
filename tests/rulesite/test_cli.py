import json
import socket
import subprocess
import sys
import time
import urllib.request

import pytest

from tests.cases import OUT_OF_RANGE, RIGHT_ANSWERS
from tests.support import REPO, edit, invoke, run, write


@pytest.fixture
def calc(monkeypatch):
    monkeypatch.chdir(REPO)
    return lambda *arguments: invoke("calc", *arguments)


@pytest.mark.parametrize(("game", "calculator", "inputs", "expected"), RIGHT_ANSWERS)
def test_right_answer(calc, game, calculator, inputs, expected):
    answer = json.loads(calc(game, calculator, *inputs.split(), "--json").stdout)
    assert {name: answer["results"][name] for name in expected} == expected
    assert answer["steps"]


def test_check_names_a_random_table_that_cannot_be_rolled(tmp_path):
    table = (
        "columns: {roll: {label: d6, type: range}, name: Omen}\nrows: [{roll: 1-%d, name: Crow}]"
    )
    files = {
        "mkdocs.yml": "site_name: Omens\ntheme: {name: rulesite}\nplugins: [rulesite]\n",
        "docs/about.md": "# About\n",
        "rules_data/omens/game.yaml": "name: Omens\n",
        "rules_data/omens/short.yaml": table % 4,
        "rules_data/omens/whole.yaml": table % 6,
    }
    write(tmp_path, files)
    _summary, *remarks, verdict = run(tmp_path, "rulesite", "check").splitlines()
    assert remarks == ["  Short has no Roll button: 5 has no row, or has several."]
    assert verdict == "No mistakes found."


def test_the_answer_comes_first_then_the_working():
    output = run(
        REPO / "docs", "rulesite", "calc", "unisystem", "damage", "weapon=Axe", "strength=4"
    )
    assert output.startswith("Damage: 40\n")
    assert "Axe: 5 x 4" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (" ".join(OUT_OF_RANGE[:3]), "strength: Strength must be a whole number from 1 to 30."),
        ("unisystem damage weapon=shotgnu", "Did you mean 'shotgun'?"),
        ("unisystem damage wepon=axe", "There is no such input"),
        ("unisystem damage axe", "not name=value"),
        ("unisystem damage levels=1 levels=2", "given twice"),
        ("unisystem lifting strength=3 pounds=20", "not both"),
        ("unisystem damge", "Did you mean 'damage'?"),
        ("unisystm damage", "Did you mean 'unisystem'?"),
    ],
)
def test_bad_input_is_named(calc, arguments, message):
    result = calc(*arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_outside_a_site(tmp_path):
    assert "rulesite new DIR" in run(tmp_path, "rulesite", "build", fails=True)


def test_a_missing_node_gets_a_clear_message(project, tmp_path):
    env = {"PATH": str(tmp_path), "RULESITE_CACHE": str(tmp_path / "cache")}
    assert "needs Node.js 20" in run(project, "rulesite", "build", fails=True, env=env)


def test_a_build_never_empties_a_folder_of_other_work(project, tmp_path):
    write(tmp_path, {"papers/thesis.txt": "mine"})
    assert "would delete" in run(
        project, "rulesite", "build", "--site-dir", tmp_path / "papers", fails=True
    )
    assert (tmp_path / "papers/thesis.txt").read_text() == "mine"


def test_serve_follows_yaml_prose_and_python(project):
    write(
        project,
        {
            "calculators/own.py": "def one(game, given, work):\n    return {'n': 1}\n",
            "rules_data/lantern/calculators/one.yaml": "python: own.one\n"
            "inputs: {a: A}\nresults: {n: N}\n",
        },
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def page_once(path, test):
        for _ in range(600):
            try:
                text = (
                    urllib.request.urlopen(f"http://{address}/{path}", timeout=60).read().decode()
                )
                if test(text):
                    return text
            except OSError:
                pass
            time.sleep(0.2)
        return pytest.fail(f"{path} never changed")

    def rules_part(text):
        return text.partition("assets/python/rules.")[2][:16]

    server = subprocess.Popen(
        [sys.executable, "-m", "rulesite", "serve", "-a", address], cwd=project
    )
    try:
        first = page_once("lantern/tables/weapons/", lambda text: "Maul" in text)
        assert '"offline": false' in first
        edit(project / "rules_data/lantern/weapons.yaml", "Maul", "Mattock")
        page_once("lantern/tables/weapons/", lambda text: "Mattock" in text)
        edit(project / "docs/lantern/how-to-play.md", "Nobody", "Everybody")
        page_once("lantern/how-to-play/", lambda text: "Everybody" in text)
        edit(project / "calculators/own.py", "1}", "2}")
        page_once("", lambda text: rules_part(text) not in ("", rules_part(first)))
    finally:
        server.terminate()
        server.wait()
