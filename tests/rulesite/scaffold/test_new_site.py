import json
import subprocess

import pytest

from rulesite.scaffold import origin
from tests.support import REPO, program, run, write


def test_it_never_overwrites(tmp_path):
    write(tmp_path, {"mine/mkdocs.yml": "precious"})
    assert "Nothing was written" in run(tmp_path, "rulesite", "new", "mine", fails=True)
    assert [file.name for file in (tmp_path / "mine").iterdir()] == ["mkdocs.yml"]
    assert (tmp_path / "mine/mkdocs.yml").read_text() == "precious"


@pytest.mark.parametrize("game", ["unisystem", "front-page-heroes"])
def test_a_copy_of_a_bundled_game_builds_without_the_manual(tmp_path, game):
    run(tmp_path, "rulesite", "new", "house: #rules", "--from", game)
    project = tmp_path / "house: #rules"
    run(project, "mkdocs", "build", "--strict")
    assert (project / "site" / game / "fight/index.html").exists()
    assert "House: #rules" in (project / "site/index.html").read_text()
    assert not (project / "site/manual").exists()


def test_the_workflows_pass_actionlint(project):
    workflows = [folder / ".github/workflows/pages.yml" for folder in (REPO, project)]
    done = subprocess.run([program("actionlint"), *workflows], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize(
    ("url", "commit", "expected"),
    [
        ("https://example.org/a/rulesite.git", "abc", "git+https://example.org/a/rulesite.git@abc"),
        ("https://me:token@example.org/a/r.git", "abc", "git+https://example.org/a/r.git@abc"),
        ("ssh://git@example.org/a/r.git", "abc", "git+https://example.org/a/r.git@abc"),
        (
            "https://example.org/rulesite-1-py3-none-any.whl",
            None,
            "https://example.org/rulesite-1-py3-none-any.whl",
        ),
        ("https://example.org/r.whl?signature=secret", None, None),
        ("file:///somewhere/rulesite", "abc", None),
    ],
)
def test_the_workflow_installs_from_where_rulesite_came(monkeypatch, url, commit, expected):
    record = json.dumps({"url": url} | ({"vcs_info": {"commit_id": commit}} if commit else {}))
    kind = type(origin.distribution("rulesite"))
    read_text = kind.read_text
    monkeypatch.setattr(
        kind,
        "read_text",
        lambda self, name: record if name == "direct_url.json" else read_text(self, name),
    )
    line, files = origin.requirement(None)
    if expected:
        assert (line, files) == (f"rulesite @ {expected}", {})
    else:
        assert [f"./{path}" for path in files] == [line]
