import json
import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

from rulesite.cache import read_files
from tests.host_site import THEMES, add_rulesite, build, host_site
from tests.support import edit, run, write

NEIGHBOURS = ("search", "macros", "mkdocstrings", "awesome-nav", "section-index")
MINIFY = "minify: {minify_html: true}"
# These list every page, and so ours too.
LISTS = {"search/search_index.json", "sitemap.xml", "sitemap.xml.gz"}


def page(site, path):
    return BeautifulSoup((site / "site" / path).read_text(encoding="utf-8"), "html.parser")


def changed_by_rulesite(site):
    """Builds twice into the same folder, as a host would. Only notes.md gains marks."""
    build(site)
    before = read_files(site / "site")
    said = build(add_rulesite(site))
    assert "upgrade" not in said
    after = read_files(site / "site")
    assert {"index.html", "_static/site.js", "licences.txt"} <= before.keys()
    assert not {"service-worker.js", "manifest.webmanifest"} & after.keys()
    return {path for path in before if before[path] != after.get(path)} - LISTS


@pytest.mark.parametrize("theme", THEMES)
def test_a_hosts_own_pages_are_the_same_before_and_after(tmp_path, theme):
    assert changed_by_rulesite(host_site(tmp_path, theme)) == {"notes/index.html"}
    assert (tmp_path / "site/_partial/index.html").exists()
    assert page(tmp_path, "notes/index.html").select("rs-calculator, rs-table, rs-search")[2:]
    assert [h.text for h in page(tmp_path, "lantern/tables/weapons/index.html")("h1")] == [
        "Weapons"
    ]

    found = json.loads((tmp_path / "site/search/search_index.json").read_bytes())["docs"]
    [maul] = (entry for entry in found if entry["title"] == "Maul")
    assert maul["location"] == "lantern/tables/weapons/#maul"
    assert "Might" in maul["text"]
    assert any("hungry wolf" in e["text"] for e in found if "spells/ember/" in e["location"])
    assert not any("Only the referee" in e["text"] or "Pin table" in e["text"] for e in found)


def with_neighbours(folder, theme):
    more = "extra: {name: Sol, gold: 10, houses: few}"
    host_site(folder, theme, (*NEIGHBOURS, MINIFY), more)
    edit(folder / "docs/lore/gods.md", "::: warning", "::: tables\n")
    edit(folder / "docs/lore/gods.md", "\n:::\n", "\n")
    write(folder, {"tables.py": '"""Rolls on tables."""\n', "docs/lore/index.md": "# Lore\n"})
    return folder


def assert_all_have_their_marks(site):
    gods = page(site, "lore/gods/index.html").text
    assert "Write Sol, 5.0 or [[lore/gods]]" in gods
    assert "Rolls on tables." in gods
    notes = page(site, "notes/index.html")
    assert "A maul deals 1d6 + 2 x Might" in notes.text
    assert json.loads(notes.find("rs-calculator")["data-spec"])["id"] == "damage"
    assert json.loads(notes.find(id="rulesite").text)["root"] == "../"
    assert "Deals" in page(site, "book/tables/spells/ember/index.html").text


def test_it_lives_with_the_usual_plugins(tmp_path):
    site = with_neighbours(tmp_path, "material")
    assert changed_by_rulesite(site) == {"notes/index.html"}
    assert_all_have_their_marks(site)
    write(site, {"docs/lantern/cover.md": "{{ houses }}, {{ house }} and {{ huose }}\n"})
    assert "'huose'.\n    Did you mean 'house'?\n1 mistake" in build(site, fails=True)


def test_so_does_the_frame(tmp_path):
    build(add_rulesite(with_neighbours(tmp_path, "{name: rulesite}")))
    assert_all_have_their_marks(tmp_path)
    menu = page(tmp_path, "lore/index.html").select_one("nav.side")
    assert {"Lore", "Gods"} <= {link.text for link in menu("a")}
    assert not menu.find("a", string="Ember")


@pytest.mark.parametrize("plugins", [("search",), NEIGHBOURS])
def test_a_typo_in_one_of_our_marks_is_caught(tmp_path, plugins):
    site = add_rulesite(host_site(tmp_path, plugins=plugins))
    typos = {
        "::: tabel lantern/weapons": "'table'",
        "::: table lantern/wepons": "'weapons'",
        "{{ wepons/maul/damage }}": "'weapons'",
        "{{ weapons/mual/damage }}": "'maul'",
        "[[wepons/maul]]": "'weapons'",
    }
    write(site, {f"docs/lantern/{at}.md": typo for at, typo in enumerate(typos)})
    said = run(site, "rulesite", "check", fails=True)
    assert "5 mistakes" in said
    for at, meant in enumerate(typos.values()):
        assert meant in said.partition(f"{at}.md:1:")[2].split("\n")[1]


@pytest.mark.parametrize("theme", ["material", "{name: rulesite}"])
def test_excluded_pages_drafts_and_addresses_that_name_files(tmp_path, theme):
    more = "use_directory_urls: false\nexclude_docs: old/\ndraft_docs: /screen.md\n"
    site = add_rulesite(host_site(tmp_path, theme, more=more))
    write(
        site,
        {
            "docs/lore/gods.md": "# Gods\n",
            "docs/old/rules.md": "::: table lantern/gone\n",
            "docs/screen.md": "Unfinished\n\n::: table lantern/to-come\n",
            "docs/book/cover.md": "# Cover\n\n## Walls\n",
            "docs/lantern/tables/weapons.md": "# Arms\n\n::: table weapons\n",
        },
    )
    build(site)
    built = read_files(site / "site")
    assert not any(path.startswith("old") or b"Unfinished" in built[path] for path in built)
    assert page(site, "lantern/tables/weapons.html").find("tr", id="maul")
    for path in (path for path in built if path.endswith(".html") and path != "404.html"):
        for link in page(site, path).select("a[href], link[href]"):
            target = urlsplit(urljoin(f"/{path}", link["href"]))
            assert target.netloc or unquote(target.path)[1:] in built, (path, link)


def test_a_blogs_excerpts_work_where_they_are_shown(tmp_path):
    site = add_rulesite(host_site(tmp_path, plugins=("blog",)))
    post = "---\ndate: 2020-01-01\n---\n# Night one\n\nShe cast [[book/spells/ember]].\n"
    write(site, {"docs/blog/index.md": "# Blog\n", "docs/blog/posts/one.md": post})
    build(site)
    listing = page(site, "blog/index.html")
    assert listing.select_one("a.ref")["href"] == "../book/tables/spells/ember/"
    assert len(listing("rs-page")) == 1


def test_a_blog_whose_addresses_name_files(tmp_path):
    site = add_rulesite(host_site(tmp_path, plugins=("blog",), more="use_directory_urls: false"))
    post = "---\ndate: 2020-01-01\n---\n# Night one\n\nShe cast [[book/spells/ember]].\n"
    write(site, {"docs/blog/index.md": "# Blog\n", "docs/blog/posts/one.md": post})
    build(site)
    for path in ("blog/2020/01/01/night-one.html", "blog/archive/2020.html"):
        link = page(site, path).select_one("a.ref")["href"]
        assert urljoin(f"/{path}", link) == "/book/tables/spells/ember/index.html"


def test_the_theme_says_that_it_needs_the_plugin(tmp_path):
    site = host_site(tmp_path, "{name: rulesite}")
    command = [sys.executable, "-m", "mkdocs", "build"]
    said = subprocess.run(command, cwd=site, capture_output=True, text=True).stderr
    assert "needs 'rulesite' under 'plugins'" in said.splitlines()[-1]


def test_a_guest_empties_only_a_folder_that_mkdocs_built(tmp_path):
    site = add_rulesite(host_site(tmp_path))
    write(site, {"letters/mum.txt": "Dear Mum"})
    for folder in ("rules_data", "letters"):
        before = read_files(site / folder)
        assert "would delete" in run(site, "mkdocs", "build", "-d", folder, fails=True)
        assert read_files(site / folder) == before


def test_offline_use_never_replaces_a_hosts_own_worker(tmp_path):
    site = add_rulesite(host_site(tmp_path), "rulesite: {offline: true}")
    write(site, {"docs/service-worker.js": "// Theirs"})
    assert "own service-worker.js" in build(site, fails=True)


def test_an_upgrade_leaves_a_host_alone(tmp_path):
    before = read_files(add_rulesite(host_site(tmp_path)))
    assert "up to date" in run(tmp_path, "rulesite", "upgrade")
    assert read_files(tmp_path) == before


def test_properdocs_builds_it(tmp_path):
    site = add_rulesite(host_site(tmp_path))
    (site / "mkdocs.yml").rename(site / "properdocs.yml")
    build(site, command="properdocs")
    assert page(site, "notes/index.html").find("rs-calculator")
    assert "No mistakes" in run(site, "rulesite", "check")
