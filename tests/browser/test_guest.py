"""What Rulesite adds to another theme works there, in that theme's colours."""

import pytest
from playwright.sync_api import expect

from benchmarks.pages_server import PagesServer
from tests.browser.test_every_page import LOST_FOCUS
from tests.host_site import THEMES, add_rulesite, build, host_site
from tests.support import REPO, write

LAPTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False}
OURS = "() => axe.run('.rs').then(({violations}) => violations.map((v) => v.nodes[0].html + v.id))"
STYLE = "p => [...getComputedStyle(p)].map((key) => getComputedStyle(p).getPropertyValue(key))"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Each host at its own path. `flat` names files, and has asked for offline use."""
    folders = {name: tmp_path_factory.mktemp(name) for name in (*THEMES, "flat")}
    with PagesServer({f"/{name}/": folder / "site" for name, folder in folders.items()}) as server:
        for name, folder in folders.items():
            if name == "flat":
                host_site(folder, "readthedocs", more="use_directory_urls: false")
                add_rulesite(folder, "rulesite: {offline: true}")
            else:
                add_rulesite(host_site(folder, name, ("search", "minify: {minify_html: true}")))
            write(folder, {"docs/plain.md": '# Plain\n\n<p class="notice fields grid">Own.</p>\n'})
            build(folder, SITE_URL=f"{server.origin}/{name}/")
        yield server


@pytest.fixture
def visit(new_phone, server):
    def make(host, **options):
        phone = new_phone(**options)
        phone.root = f"{server.origin}/{host}/"
        # Only Material has an article, and the rest is the same.
        sees = phone.sees
        phone.sees = lambda text, where="body": sees(text, where)
        return phone

    return make


def colour(locator, name):
    return locator.first.evaluate("(element, name) => getComputedStyle(element)[name]", name)


@pytest.mark.parametrize("host", THEMES)
def test_widgets_work_and_are_legible(visit, host):
    phone = visit(host).open("notes/")
    page = phone.page
    phone.fill({"Weapon": "Spear", "Might": 2}).answers(damage="3 to 8")
    page.locator("rs-table .dice").first.tap()
    expect(page.locator(".tray")).to_be_in_viewport(ratio=1)
    page.evaluate((REPO / "node_modules/axe-core/axe.min.js").read_text())
    assert page.evaluate(OURS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert colour(page.locator(".rules td"), "borderLeftWidth") == "0px"
    phone.tap("Put the dice away").follow("Ember").sees("hungry wolf", "dialog").tap("Close")
    assert "/notes/" in page.url
    page.locator("rs-search input").fill("maul might 3")
    hit = page.locator("rs-search [role=option]").first
    expect(hit).to_contain_text("7 to 12")
    hit.tap()
    phone.sees("Maul")
    assert "/notes/" not in page.url


def test_a_sheet_and_a_fight_outlive_instant_navigation(visit):
    phone = visit("material", **LAPTOP).open()
    page, asked = phone.page, []
    page.on("request", lambda request: asked.append(request.url))
    page.reload(wait_until="networkidle")
    assert not [url for url in asked if "/assets/app." in url or "/assets/style." in url]
    page.evaluate("window.sameVisit = true")
    for _ in range(2):
        phone.follow("Notes").fill({"Weapon": "Maul", "Might": 2}).answers(damage="5 to 10")
        own = page.locator("p.notice").evaluate(STYLE)
        phone.follow("Plain").sees("Own.")
        expect(page.locator(".rs")).to_have_count(0)
        assert page.locator("p.notice").evaluate(STYLE) == own
    phone.follow("Notes").follow("Ember").sees("hungry wolf", "dialog").tap("Close")
    phone.follow("Weapons").follow("Lantern").follow("Characters").tap("New character")
    phone.fill({"Name": "Ann"}).tap("Done").sees("Ann", ".sheet")
    phone.follow("All characters").sees("Ann", ".roster").page.go_back()
    phone.sees("Ann", ".sheet").follow("Lantern").follow("Fight").tap("Add Ann").sees(
        "Ann", ".order"
    )
    assert page.evaluate("window.sameVisit")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_keyboards_focus_is_never_under_a_bar(visit):
    phone = visit("material", viewport={"width": 360, "height": 500}).open("lantern/characters/")
    phone.tap("New character").fill({"Name": "Ann"}).tap("Done").sees("Ann", ".sheet")
    phone.button("Edit").focus()
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 9:
        phone.page.keyboard.press(key)
        phone.page.wait_for_function(f"() => ({LOST_FOCUS})() === null")


@pytest.mark.parametrize("host", ["mkdocs", "readthedocs"])
def test_an_entrys_table_keeps_its_look_when_the_host_gives_it_a_class(visit, host):
    page = visit(host).open("book/tables/spells/ember/").page
    expect(page.locator(".wide-table table[class] th").first).to_have_css("padding-left", "9px")


def test_colours_follow_the_hosts_switch(visit):
    page = visit("material", **LAPTOP).open("lantern/tables/weapons/").page
    for switch in ("Go dark", "Go light"):
        before = colour(page.locator("body"), "backgroundColor")
        page.get_by_title(switch).click()
        expect(page.locator("body")).not_to_have_css("background-color", before)
        paper = colour(page.locator("body"), "backgroundColor")
        expect(page.locator(".rules thead")).to_have_css("background-color", paper)
        page.evaluate((REPO / "node_modules/axe-core/axe.min.js").read_text())
        assert page.evaluate(OURS) == []


def test_the_hosts_own_search_lands_on_a_row(visit):
    page = visit("material", **LAPTOP).open().page
    page.get_by_placeholder("Search").click()
    page.keyboard.type("sling", delay=50)
    page.locator(".md-search-result__link", has_text="Sling").click()
    expect(page.locator("tr.landed")).to_contain_text("Sling")


def test_a_host_may_name_files_and_work_offline(visit, server):
    phone = visit("flat").open("lantern/index.html").tap("Save it").saved_for_offline()
    try:
        phone.lose_signal(server).open("plain.html").sees("Own.").open("notes.html")
        phone.page.locator("rs-search input").fill("maul might 3")
        hit = phone.page.locator("rs-search [role=option]").first
        assert "/index.html" in hit.get_attribute("href")
        phone.open("lantern/characters.html").tap("New character").fill({"Name": "Ann"})
        phone.tap("Done").sees("Ann", ".sheet")
    finally:
        server.fault = lambda _: None
