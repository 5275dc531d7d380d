import re
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup

from tests.support import search_index


def pages(site):
    for file in sorted(site.rglob("index.html")):
        url = "/" + file.relative_to(site).as_posix().removesuffix("index.html")
        yield url, BeautifulSoup(file.read_bytes(), "html.parser")


def test_no_link_is_broken_and_none_leaves_the_site(site):
    """MkDocs checks links in Markdown only."""
    soups = dict(pages(site))
    ids = {url: [tag["id"] for tag in soup.select("[id]")] for url, soup in soups.items()}
    links = {
        urljoin(url, tag.get("href") or tag["src"])
        for url, soup in soups.items()
        for tag in soup.select("[href], [src]")
    }
    index = search_index(site)
    links |= {
        f"/{group['url']}" + entry["link"].replace("*", entry["name"].lower().replace(" ", "-"))
        for group in index["groups"]
        for entry in group["entries"]
    }
    assert len(links) > 400
    for link in map(urlsplit, links):
        assert not link.netloc
        assert link.path in soups or (site / unquote(link.path[1:])).is_file(), link
        assert not link.fragment or unquote(link.fragment) in ids[link.path], link
    assert all(len(set(each)) == len(each) for each in ids.values())


def test_every_row_is_in_the_html_with_its_anchor(site, unisystem, heroes):
    for table in (*unisystem.tables.values(), *heroes.tables.values()):
        html = (site / table.game.id / "tables" / table.id / "index.html").read_text()
        assert re.findall(r'<tr id="([^"]+)"', html) == list(table.rows)
    assert {"choke-strangle"} <= unisystem.table("weapons").rows.keys()
    assert {"dermal-armor-kevlar"} <= unisystem.table("armor").rows.keys()


def test_the_manual_is_built_but_not_searched(site):
    index = search_index(site)
    assert (site / "manual/tutorial/index.html").exists()
    assert not [group for group in index["groups"] if group["url"].startswith("manual")]


def test_materials_styles_are_those_for_prose_and_not_for_its_script(site):
    (sheet,) = site.glob("assets/stylesheets/*")
    styles = sheet.read_text()
    assert styles.count("{") == styles.count("}")
    for kept in (
        ".admonition-title",
        "--md-admonition-icon--tip:url(",
        ".md-button{",
        ".md-post__",
    ):
        assert kept in styles
    for dropped in (".md-search__input", ".md-social{", ".md-tooltip{", "--md-clipboard-icon:"):
        assert dropped not in styles
