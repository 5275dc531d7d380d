"""The cache can make a build faster, and can never change its result."""

import shutil

import pytest

from rulesite import cache
from rulesite.check import check_site, read_site
from rulesite.problems import RulesiteError
from rulesite.project import Project
from rulesite.reach.scan import plain_imports, scan
from rulesite.runtime import node, scripts
from rulesite.runtime.browser import prove_that_it_answers, python_parts
from tests.support import REPO, edit, run, write

DATA = "rules_data/lantern/"
OWN = {
    f"{DATA}calculators/one.yaml": "python: own.one\ninputs: {a: {table: armor}}\nresults: {r: R}",
    "calculators/own.py": "import word\ndef one(game, given, work):\n    return {'r': word.IT}\n",
    "calculators/word.py": "IT = 'first'\n",
}


@pytest.fixture
def steps(tmp_path, monkeypatch):
    monkeypatch.setenv("RULESITE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/steps"


@pytest.fixture
def store(project, steps, caplog):
    """Stores the answers. Gives them, and the calculators that had to be run."""

    def store():
        caplog.clear()
        with caplog.at_level("INFO", "mkdocs"):
            site = check_site(Project(project), project / "docs", store_answers=True)
        return site.answers["lantern"].shards, {line.split(", ")[-1] for line in caplog.messages}

    write(project, OWN)
    return store


def test_an_edit_redoes_just_what_read_it(project, store, steps):
    assert store()[1] >= {"Damage", "Taking a risk", "One"}
    edits = [
        (f"{DATA}game.yaml", "A tiny", "A small", set()),
        (f"{DATA}weapons.yaml", "cost: 5", "cost: 6", set()),
        (f"{DATA}weapons.yaml", "1d6 + Might", "1d8 + Might - 2", {"Damage"}),
        (f"{DATA}weapons.yaml", "free.}", "free.}\n  - {name: Axe, damage: 1d8}", {"Damage"}),
        (f"{DATA}outcomes.yaml", "Setback", "Failure", {"Taking a risk"}),
        ("calculators/word.py", "first", "other", {"One"}),
    ]
    edit(project / DATA / "calculators/damage.yaml", "  - {given", "#  - {given")
    store()
    for path, old, new, redone in edits:
        edit(project / path, old, new)
        shards, ran = store()
        assert ran == redone, (path, new)
    shutil.rmtree(steps)
    assert store()[0] == shards


def test_only_an_edit_to_settings_loads_the_schemas(project, steps):
    def check(**how):
        return run(project, "rulesite", "check", env={"PYTHONPROFILEIMPORTTIME": "1"}, **how)

    assert "pydantic" in check()
    edit(project / DATA / "weapons.yaml", "cost: 5", "cost: 6")
    assert "pydantic" not in check()
    edit(project / DATA / "weapons.yaml", "columns:", "colour: red\ncolumns:")
    assert "'colour' is not a known setting" in check(fails=True)


def test_what_a_module_kept_for_one_trial_is_not_there_for_the_next(project, store, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    source = "kept = {}\ndef one(game, given, work):\n    if not kept:\n"
    source += "        kept['r'] = game.table('weapons').row('spear')['cost']\n    return kept\n"
    second = {f"{DATA}calculators/two.yaml": OWN[f"{DATA}calculators/one.yaml"]}
    write(project, second | {"calculators/own.py": source})
    store()
    edit(project / DATA / "weapons.yaml", "cost: 5", "cost: 6")
    assert store()[1] == {"One", "Two"}


def test_a_renamed_module_is_missed_at_once(project, store):
    store()
    (project / "calculators/word.py").rename(project / "calculators/term.py")
    with pytest.raises(RulesiteError, match="No module named 'word'"):
        store()


def test_a_failure_is_not_kept(project, store, monkeypatch):
    write(project, {"calculators/word.py": "import os\nIT = os.environ['WEATHER']\n"})
    with pytest.raises(RulesiteError, match="KeyError"):
        store()
    monkeypatch.setenv("WEATHER", "fair")
    assert b"fair" in store()[0]["one-0-0"]


def test_a_data_file_is_refused_since_the_browser_has_none(project, store):
    source = "from pathlib import Path\nIT = Path(__file__).with_name('word.txt').read_text()\n"
    write(project, {"calculators/word.py": source, "calculators/word.txt": "first"})
    with pytest.raises(RulesiteError, match=r"(?s)word\.py:2.*no files to read"):
        store()


def test_files_cut_short_are_made_again(store, steps):
    shards, _ = store()
    for file in (file for file in steps.rglob("*") if file.is_file()):
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert store()[0] == shards


def test_it_forgets_only_its_own_entries(steps, monkeypatch):
    write(steps, {"my-notes/a.txt": "mine", f"web-{'0' * 16}/app.js": "old"})
    monkeypatch.setattr(cache, "_IDLE_SECONDS", -60)
    cache.cached("new", cache.fingerprint(), dict)
    assert sorted(entry.name[:4] for entry in steps.glob("[!.]*")) == ["my-n", "new-"]


def test_only_pinned_packages_are_bundled_whatever_an_old_cache_holds(tmp_path, monkeypatch):
    good, _ = scripts.bundled(), node.packages()
    web = shutil.copytree(node.WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    for name in ("pyodide", "preact", "minisearch"):
        write(tmp_path, {f"node_modules/{name}/index.js": "throw Error('a stranger')"})
    # 0.1.0 kept a spoiled bundle as a plain folder, under this key.
    sources = [file for file in web.rglob("*") if file.is_file()]
    key = cache.fingerprint_files([scripts._BUNDLER, *sources])
    write(tmp_path / f"cache/steps/web-{key}", dict.fromkeys(good, "spoiled"))
    monkeypatch.setenv("RULESITE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(node, "WEB", web)
    assert scripts.bundled() == good


def test_a_bundle_that_cannot_answer_stops_the_build(project):
    site = read_site(Project(project), project / "docs")
    bundle, parts = scripts.bundled(), python_parts(site)
    prove_that_it_answers(bundle["worker.js"], parts, site.games_with_python)
    dead = bundle["worker.js"].replace(b"gamerules.service", b"gamerules.nothing")
    with pytest.raises(RulesiteError, match=r"(?s)would not work in a browser.*nothing"):
        prove_that_it_answers(dead, parts, site.games_with_python)
    with pytest.raises(RulesiteError, match="would not work in a browser"):
        other = parts | {"rules": parts["library"]}
        prove_that_it_answers(bundle["worker.js"], other, site.games_with_python)


def test_rules_that_fail_only_in_the_browser_leave_the_last_site(project):
    run(project, "rulesite", "build")
    before = cache.read_files(project / "site")
    source = "import sys\ndef one(game, given, work):\n"
    source += "    return {'r': 1 // (sys.platform != 'emscripten')}\n"
    write(project, OWN | {"calculators/own.py": source})
    assert "would not work in a browser" in run(project, "rulesite", "build", fails=True)
    assert cache.read_files(project / "site") == before


def test_a_fault_met_only_in_storing_answers_leaves_the_last_site(project):
    run(project, "rulesite", "build")
    before = cache.read_files(project / "site")
    inputs = "{a: {default: 1, common: 1-5}, b: {default: 1, common: 1-5}}"
    source = "def one(game, given, work):\n    return {'r': 1 // (given.a * given.b - 12)}\n"
    declared = f"python: own.one\ninputs: {inputs}\nresults: {{r: R}}"
    write(project, {f"{DATA}calculators/one.yaml": declared, "calculators/own.py": source})
    run(project, "rulesite", "check")
    printed = run(project, "rulesite", "build", fails=True)
    assert "own.py:2: Python stopped with ZeroDivisionError" in printed
    assert "Traceback" not in printed
    assert cache.read_files(project / "site") == before


def test_the_quick_scan_finds_each_import_of_gamerules():
    sources = cache.read_files(REPO / "calculators/gamerules", "**/*.py")
    assert sources
    for path, source in sources.items():
        assert sorted(set(plain_imports(source))) == scan(source).imports, path
