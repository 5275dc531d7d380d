"""The manual against the code: every key and option is in it, and its old addresses lead on."""

import re
from argparse import ArgumentParser
from importlib import import_module

import pytest
from markdown.extensions.toc import slugify

from rulesite.games import open_game
from rulesite.model.schema import SCHEMAS
from rulesite.site.menu import as_listed
from tests.support import REPO

PAGES = {file.stem: file.read_text("utf-8") for file in sorted(REPO.glob("docs/manual/*.md"))}
REFERENCES = {
    "game": ["yaml-reference", "look"],
    "table": ["yaml-reference"],
    "calculator": ["calculator-reference"],
    "sheet": ["play-reference"],
    "fight": ["play-reference"],
}
RELEASED_HEADINGS = {
    "architecture": "answering-quickly sheets-and-fights developing",
    "calculator-reference": "inputs steps results python",
    "figures": "starting search odds building browsers-tried",
    "importing": "files several-tables-in-a-file cells limits",
    "playing": "search tables calculators characters the-fight offline",
    "publishing": "github-pages where-the-workflow-gets-rulesite other-hosts "
    "how-an-update-reaches-a-phone",
    "tutorial": "install make-a-site import-a-table add-a-calculator add-a-harder-rule-in-python "
    "check-and-build",
    "writing-a-game": "the-folders prose commands",
    "yaml-reference": "gameyaml tables columns rows formulas limits",
}


def words_in_code(pages):
    spans = re.findall(r"```.*?```|`[^`]+`", "\n".join(PAGES[page] for page in pages), re.DOTALL)
    return set(re.findall(r"[\w-]+", " ".join(spans)))


def anchors_of(page):
    return {slugify(title, "-") for title in re.findall(r"(?m)^#+ (.+)", PAGES[page])}


@pytest.mark.parametrize("kind", SCHEMAS)
def test_every_yaml_key_is_in_its_reference(kind):
    schema = SCHEMAS[kind].model_json_schema()
    parts = [schema, *schema.get("$defs", {}).values()]
    keys = {key for part in parts for key in part.get("properties", {})}
    assert keys and not keys - words_in_code(REFERENCES[kind])


def test_every_command_and_option_is_described():
    described = words_in_code(["writing-a-game", "importing", "dice"])
    for file in REPO.glob("build_scripts/rulesite/commands/[a-z]*.py"):
        parser = ArgumentParser(add_help=False)
        import_module(f"rulesite.commands.{file.stem}").add_arguments(parser)
        assert f"| `rulesite {file.stem.rstrip('_')}" in PAGES["writing-a-game"]
        assert not set(re.findall(r"--[\w-]+", parser.format_help())) - described


@pytest.mark.parametrize("page", RELEASED_HEADINGS)
def test_released_addresses_still_lead_to_their_section(page):
    assert not set(RELEASED_HEADINGS[page].split()) - anchors_of(page)


@pytest.mark.parametrize("name", ["README.md", "CHANGELOG.md"])
def test_links_from_outside_the_built_site_lead_to_their_section(name):
    links = re.findall(r"docs/manual/([\w-]+)\.md#([\w-]+)", (REPO / name).read_text("utf-8"))
    assert links and not [link for link in links if link[1] not in anchors_of(link[0])]


def test_the_calculator_references_example_answers(tmp_path):
    path, text = re.search(
        r"(?s)```yaml\n# (\S+)\n(.*?)```", PAGES["calculator-reference"]
    ).groups()
    game = tmp_path / "rules_data/mine"
    (game / "calculators").mkdir(parents=True)
    (game / "game.yaml").write_text("name: Mine")
    (game / path).write_text(text)
    action = open_game("mine", tmp_path).calculators["action"]
    assert action.answer({"pool": 3})["results"] == {"success": 7 / 8}
    assert action.answer({"pool": 3, "faces": "1 3 2"})["results"] == {"success": 0}


def test_the_readme_and_the_index_list_every_page_in_the_menus_order():
    readme = (REPO / "README.md").read_text("utf-8").replace("docs/manual/", "")
    rows = [re.findall(r"(?m)^\| \[.*", text) for text in (readme, PAGES["index"])]
    assert rows[0] == rows[1]
    listed = [f"manual/{name}" for name in re.findall(r"\]\((.+?)\)", "".join(rows[1]))]
    menu = as_listed([f"manual/{page}.md" for page in PAGES], lambda _: PAGES["index"])
    assert menu == ["manual/index.md", *listed]
