"""What MkDocs' other plugins keep from readers, Rulesite does not give away."""

import pytest

from rulesite.cache import read_files
from tests.host_site import add_rulesite, build, host_site
from tests.support import edit, run, write

PASSWORD = "password: nine-Owls-hoot-at-7-Moons"
HOUSE = {"rules_data/ours/game.yaml": "name: Ours\nextends: lantern\n"}
# As mkdocs-exclude does it, listed before Rulesite or after it.
EXCLUDE = """
def on_files(files, config):
    for file in [file for file in files if file.src_uri.startswith("lantern/gm/")]:
        files.remove(file)
"""


def locked(text):
    return f"---\n{PASSWORD}\n---\n# Plot\n\n{text}\n"


def files_with(site, word):
    return {path for path, content in read_files(site / "site").items() if word in content}


@pytest.fixture(params=["material", "{name: rulesite}"])
def site_with(request, tmp_path):
    def make(plugins, files, more=""):
        site = add_rulesite(host_site(tmp_path, request.param, plugins, more))
        write(site, {"docs/lore/gods.md": "A quokka."} | files)
        return site

    return make


def test_a_page_with_a_password_is_told_of_nowhere(site_with):
    files = {
        "docs/gm.md": locked("A wombat casts [[book/spells/ember]]."),
        "docs/lantern/plot.md": locked("The duke is a wombat.\n\n::: table weapons"),
        "docs/ours/plot.md": locked("The earl is a wombat."),
        "docs/lantern/gm/.meta.yml": PASSWORD,
        "docs/lantern/gm/end.md": "A wombat wins.",
    }
    site = site_with(("search", "material/meta", "encryptcontent"), HOUSE | files)
    run(site, "mkdocs", "build")
    assert (site / "site/ours/gm/end/index.html").exists()
    assert files_with(site, b"wombat") == set()
    assert any(path.startswith("assets/search/") for path in files_with(site, b"quokka"))
    entry = (site / "site/book/tables/spells/ember/index.html").read_text("utf-8")
    assert "gm/" not in entry.partition("<rs-entry")[2].partition("</rs-entry>")[0]


def test_a_password_on_the_rules_is_refused(site_with):
    site = site_with((f"encryptcontent: {{global_{PASSWORD}}}",), {})
    assert "published in the clear" in run(site, "mkdocs", "build", fails=True)


@pytest.mark.parametrize("priority", [1, 0])
def test_a_page_that_is_taken_away_has_no_copy_and_no_mention(site_with, priority):
    files = {
        "hook.py": f"{EXCLUDE}on_files.mkdocs_priority = {priority}",
        "docs/lantern/gm/plot.md": "# The wombat\n",
    }
    site = site_with((), HOUSE | files, "hooks: [hook.py]")
    build(site)
    assert files_with(site, b"wombat") == set()


def test_a_blogs_draft_is_not_listed_under_an_entry(site_with):
    site = site_with(("material/blog",), {})
    post = "---\ndate: 2020-01-01\ndraft: true\n---\n# The wombat\n\n[[book/spells/ember]]\n"
    write(site, {"docs/blog/index.md": "# Blog\n", "docs/blog/posts/one.md": post})
    write(site, {"docs/blog/posts/two.md": "---\ndate: 2020-01-02\n---\n# Two\n"})
    build(site)
    assert files_with(site, b"wombat") == set()


def test_what_is_kept_from_one_search_is_kept_from_both(tmp_path):
    site = host_site(tmp_path, more="markdown_extensions: [attr_list]")
    add_rulesite(site, "rulesite: {not_searched: [/lantern/gm/*]}")
    files = {
        "docs/lantern/gm/plot.md": "# Plot\n\n## The wombat\n",
        "docs/shy.md": "---\nsearch: {exclude: true}\n---\n# Shy\n\nA wombat.",
        "docs/part.md": "#### B { data-search-exclude }\n\nA wombat.\n\n#### C\n\n"
        "<div data-search-exclude><div>A</div>numbat</div>\n\nA quokka.",
    }
    write(site, HOUSE | files)
    build(site)
    pages = ("lantern/gm/plot", "ours/gm/plot", "shy", "part")
    assert files_with(site, b"wombat") == {f"{page}/index.html" for page in pages}
    assert any(path.startswith("assets/search/") for path in files_with(site, b"quokka"))
    assert not any(path.startswith("assets/") for path in files_with(site, b"numbat"))
    edit(site / "mkdocs.yml", "/lantern/gm/*", "docs/lantern/")
    assert "starts with 'docs/lantern/'" in build(site, fails=True)


def test_a_picture_that_an_included_draft_shows_is_published(site_with):
    files = {
        "docs/lantern/town.md": '--8<-- "docs/lantern/_part.md"\n',
        "docs/lantern/_part.md": "![Map](_img/map.png)\n",
        "docs/lantern/_img/map.png": "a map",
        "docs/lantern/_img/lair.png": "a wombat",
    }
    site = site_with((), files, "markdown_extensions: [pymdownx.snippets]")
    build(site)
    assert (site / "site/lantern/_img/map.png").exists()
    assert files_with(site, b"wombat") == set()
