"""A stranger's game: the tutorial word for word, and text that stays text."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import REPO, run, write

BLOCK = re.compile(r"(?:Save this as\s`(?P<path>[^`]+)`:\n\n)?```\w+\n(?P<body>.*?)```", re.DOTALL)
IDENTITY = {
    f"GIT_{role}_{part}": "t@example.org"
    for role in ("AUTHOR", "COMMITTER")
    for part in ("NAME", "EMAIL")
}
MARKUP = "<img src=x onerror=alert(1)> {{ 7 * 7 }} {% raw %} **b** </script> &amp;"


def tutorial_script(source, repository):
    lines = ["set -e"]
    for block in BLOCK.finditer((REPO / "docs/manual/tutorial.md").read_text()):
        if path := block["path"]:
            lines.append(f"mkdir -p {Path(path).parent}")
            lines.append(f"printf %s {shlex.quote(block['body'])} > {path}")
        else:
            commands = block["body"].replace("SOURCE", shlex.quote(source))
            lines.append(commands.replace("REPOSITORY", shlex.quote(str(repository))))
    return "\n".join(lines)


def shell(script, folder):
    """With this Python first on the path, but none of its packages."""
    path = os.pathsep.join((str(Path(sys.base_prefix, "bin")), os.environ["PATH"]))
    done = subprocess.run(
        ["bash", "-c", script],
        cwd=folder,
        env=os.environ | IDENTITY | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    for path in shell("git ls-files --cached --others --exclude-standard", REPO).splitlines():
        if (REPO / path).exists():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPO / path, folder / path)
    shell("git init -q && git add . && git commit -qm t", folder)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_tutorial(phone, server, clone, origin, tmp_path):
    source = f"git+{clone.as_uri()}"
    if origin == "wheel":
        run(tmp_path, "pip", "wheel", "-q", "--no-deps", clone)
        source = str(next(tmp_path.glob("*.whl")))
    shell("git init -q --bare -b main pushed.git", tmp_path)
    script = tutorial_script(source, tmp_path / "pushed.git")
    assert "Days on the road: 11" in shell(script, tmp_path)

    # What the site's workflow does, with only what was pushed.
    commands = [
        "git clone -q pushed.git published",
        "cd published",
        ". ../rulesite-env/bin/activate",
        "pip uninstall -qy rulesite",
        "pip install -q -r requirements.txt",
        "rulesite build",
        "rulesite new ../b --from unisystem",
        # Here, unlike in a clone, nothing but the site itself has the game's Python.
        "cd ../b",
        "rulesite build",
    ]
    shell(" && ".join(commands), tmp_path)
    assert "Attributes" in (tmp_path / "b/site/unisystem/characters/index.html").read_text()

    server.sites = {"/repo/": tmp_path / "published/site"}
    expect(phone.open().search("axe might 2").first).to_contain_text("3 to 10")
    phone.open("embers/tables/weapons/").sees("1d8 + Might")
    phone.open("embers/tables/spells/firebolt/").sees("grown large").tap("2d6")
    phone.sees(re.compile(r"^\d+$"), "output[name=rolled]")
    phone.open("embers/tables/omens/").sees("27.8%").tap("Roll 2d6")
    expect(phone.page.locator("tr.landed")).to_have_count(1)
    phone.open("embers/calculators/damage/?weapon=axe&might=2&armor=1").answers(damage="2 to 9")
    phone.open("embers/calculators/travel/?miles=100").answers(days=11)
    phone.fill({"Miles": 36}).answers(days=3)
    phone.open("embers/characters/").tap("New character").fill({"Name": "Ann", "Might": 3})
    phone.fill({"Weapons": "Axe"}).sees("Weapons: Axe").tap("Done", "Axe")
    expect(phone.field("Health, of 16")).to_have_value("16")
    phone.fill({"Hit: 1d8 + 3 in all": 9}).sees("Damage: 9", ".outcome")


def test_markup_in_yaml_stays_text(phone, server, project):
    quoted = f"'{MARKUP}'"
    write(
        project / "rules_data/lantern",
        {
            "odd.yaml": f"title: {quoted}\ncolumns: {{name: {quoted}, cost: number, note: Note}}\n"
            f"rows: [{{id: it, name: {quoted}, cost: 3, note: {quoted}}}]\n",
            "calculators/odd.yaml": f"title: {quoted}\n"
            f"inputs: {{thing: {{label: {quoted}, table: odd}}}}\n"
            f"results: {{note: {{label: {quoted}, formula: thing.note}}}}\n",
        },
    )
    run(project, "mkdocs", "build", "--strict")
    server.sites = {"/repo/": project / "site"}
    phone.open("lantern/tables/odd/")
    for place in ("h1", "thead th", "#it th", "#it .column", ".side [aria-current=page]"):
        expect(phone.page.locator(place).first).to_have_text(MARKUP)
    assert phone.page.title().startswith(MARKUP)
    expect(phone.search("onerror").first).to_contain_text(MARKUP)
    phone.open("lantern/calculators/odd/").answers(note=MARKUP)
    expect(phone.page.locator("img[src=x]")).to_have_count(0)


def test_an_authors_python_may_import_any_standard_module(phone, server, project):
    source = (
        "import importlib\nimport statistics\n\ndef run(game, given, work):\n"
        "    name = ''\n    if given.n > 500:\n"
        "        name = importlib.import_module('calendar').month_name[given.n % 12]\n"
        "    return {'middle': statistics.median([1, given.n, 900]), 'month': name}\n"
    )
    declaration = (
        "python: own.run\ninputs: {n: {min: 1, max: 999}}\nresults: {middle: M, month: N}\n"
    )
    write(
        project,
        {"calculators/own.py": source, "rules_data/lantern/calculators/own.yaml": declaration},
    )
    run(project, "rulesite", "build")
    server.sites = {"/repo/": project / "site"}
    phone.open("lantern/calculators/own/?n=7").answers(middle=7).saved_for_offline().lose_signal(
        server
    )
    phone.fill({"N": 601}).answers(middle=601, month="January")
