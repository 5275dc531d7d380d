import re

import pytest
from playwright.sync_api import expect

from benchmarks import sites
from tests.browser.test_every_page import OVERFLOW, UNFOLD
from tests.browser.test_tables import BROKEN_WORDS, printed_pages, rows
from tests.small_book import small_book
from tests.support import REPO

SPELLS = "book/tables/spells/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = small_book(tmp_path_factory.mktemp("book"))
    return sites.build(project, project / "site")


def chip(phone, facet, label):
    group = phone.page.get_by_role("group", name=facet, exact=True)
    return group.get_by_role("button").filter(has_text=re.compile(f"^{label} "))


def test_three_taps_narrow_the_list_and_the_address_holds_them(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 640}).open(SPELLS)
    for facet, label in (("Level", "3"), ("Classes", "Wizard"), ("Concentration", "No")):
        expect(chip(phone, facet, label)).to_be_in_viewport(ratio=1)
        chip(phone, facet, label).tap()
    assert rows(phone) == ["Ember", "Charm 3", "Charm 11"]
    assert phone.page.url.endswith("?level=3&classes=wizard&concentration=no")
    expect(chip(phone, "Concentration", "Yes")).to_have_text("Yes 2")
    expect(chip(phone, "Classes", "Priest")).to_have_text("Priest 1")
    expect(chip(phone, "Classes", "Priest")).to_have_accessible_name("Priest: 1 row")
    phone.follow("Charm 11").sees("Hums.").page.go_back()
    phone.sees("3 of 33 rows").tap("Clear").sees("33 rows")
    expect(phone.page.locator(".count")).to_be_focused()
    assert phone.page.url.endswith(SPELLS)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("cost=..2.5&sort=-cost", ["Charm 2", "Charm 1", "Ember"]),
        ("cost=..9&classes=priest,druid&level=2..", ["Charm 6", "Charm 7"]),
        ("filter=spark&sort=nonsense&other=1", ["Ember"]),
        ("classes=bard", []),
    ],
)
def test_an_address_opens_the_same_list(phone, query, names):
    phone.open(f"{SPELLS}?{query}").sees(f"{len(names)} of 33 rows")
    assert rows(phone) == names


def test_a_range(phone):
    phone.open(SPELLS).unfold("More filters").fill({"Cost, at least": "1/4", "Cost, at most": "1"})
    assert rows(phone) == ["Ember", "Charm 1"]


def test_a_link_previews_its_row_and_keeps_the_place(phone):
    phone.open("book/cover/").page.get_by_role("link", name="Ember").scroll_into_view_if_needed()
    place = phone.page.evaluate("scrollY")
    phone.follow("Ember").sees("One more die.", "dialog")
    phone.follow("Knocked flat").sees("Crawls.", "dialog")
    expect(phone.page.locator("dialog")).not_to_contain_text("Gropes")
    phone.tap("Back").sees("One more die.", "dialog").page.go_back()
    expect(phone.page.locator("dialog")).to_be_hidden()
    assert place > 500
    assert phone.page.evaluate("[scrollY, window.ran]") == [place, None]
    phone.follow("Ember").follow("Open its page").sees("Referred to by")
    expect(phone.page.locator("dialog")).to_be_hidden()


def test_pinned_entries_print_as_cards(phone, tmp_path):
    phone.open(f"{SPELLS}ember/").tap("Pin Ember").open(f"{SPELLS}?cost=1..2").tap("Pin these")
    phone.open("screen/").sees("One more die.", "rs-screen").tap("Pin Charm 2")
    (printed,) = printed_pages(phone, "A4", tmp_path)
    assert "One more die." in printed
    assert "Charm 2" not in printed
    assert printed.count("Hums.") == 1


def test_a_wide_table_in_prose_scrolls_and_breaks_no_word(new_phone):
    page = new_phone(viewport={"width": 320, "height": 640}).open("book/cover/").page
    assert page.evaluate(BROKEN_WORDS, "th, td") == []
    assert page.evaluate(OVERFLOW) == 0
    assert page.locator(".wordy").bounding_box()["width"] > 150
    page.get_by_text("Heading11").scroll_into_view_if_needed()
    expect(page.get_by_text("Heading11")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("Thunderwave")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(new_phone, theme):
    axe = (REPO / "node_modules/axe-core/axe.min.js").read_text()
    phone = new_phone(color_scheme=theme, viewport={"width": 320, "height": 640})
    for visit in (
        lambda: phone.open(f"{SPELLS}?level=3&cost=..3"),
        lambda: phone.open(f"{SPELLS}ember/").tap("Pin Ember"),
        lambda: phone.follow("hungry wolf").sees("Grey.", "dialog"),
        lambda: phone.open("screen/").sees("Ember"),
        lambda: phone.open("book/cover/"),
    ):
        visit().page.evaluate(f"{UNFOLD};{axe}")
        violations = phone.page.evaluate("axe.run()")["violations"]
        assert {found["id"]: found["nodes"][0]["html"] for found in violations} == {}
        assert phone.page.evaluate(OVERFLOW) == 0
