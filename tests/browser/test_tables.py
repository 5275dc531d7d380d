import json
import re
import subprocess
import threading

import pytest
from playwright.sync_api import expect

from benchmarks import sites
from tests.browser.phone import SAVE_DATA
from tests.support import program

WEAPONS = "unisystem/tables/weapons/"
CELL = """([down, across]) => {
  const row = document.getElementById(`constitution-${down}`);
  const head = [...document.querySelectorAll("thead th")].find((th) => th.textContent == across);
  const cell = row.cells[head.cellIndex];
  cell.scrollIntoView({block: "start"});
  const isSeen = (element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return [cell.textContent, isSeen(head), isSeen(row.cells[0])];
}"""
BROKEN_WORDS = """(selector) => [...document.querySelectorAll(selector)].flatMap((cell) => {
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const boxes = range.getClientRects();
      const spills = boxes[0]?.right > cell.getBoundingClientRect().right + 1;
      if (boxes.length > 1 || spills) broken.push(word[0]);
    }
  }
  return broken;
})"""


def rows(phone):
    return phone.page.locator("tbody th").all_inner_texts()


def test_life_points_with_both_headers_in_view(new_phone):
    phone = new_phone(viewport={"width": 360, "height": 420}).open("unisystem/tables/life-points/")
    assert phone.page.evaluate(CELL, ["7", "10"]) == ["78", True, True]


def test_readable_without_javascript(new_phone):
    expect(
        new_phone(java_script_enabled=False).open(WEAPONS).page.locator("#shotgun")
    ).to_contain_text("20")


def test_filter_and_sort(phone):
    phone.open(WEAPONS).fill({"Filter Weapons": "rifle bullet", "Sort Weapons": "Base damage ↓"})
    assert rows(phone)[:3] == ["Sniper Rifle", "Buffalo Rifle", "Hunting Rifle"]
    phone.sees("5 of 56 rows").search("axe").first.tap()
    expect(phone.page.locator("#axe.landed")).to_be_in_viewport()


def test_what_is_typed_before_the_script_has_come_is_kept(phone, server):
    typed = threading.Event()
    server.fault = lambda path: "/app." in path and typed.wait(60) and None
    phone.page.goto(phone.root + WEAPONS, wait_until="commit")
    phone.fill({"Filter Weapons": "rifle bullet", "Sort Weapons": "Base damage ↓"})
    typed.set()
    phone.sees("5 of 56 rows")
    assert rows(phone)[0] == "Sniper Rifle"


def test_a_weapon_opens_its_calculator_in_one_tap(phone):
    phone.open(WEAPONS).follow("Shotgun").answers(base=20)


def test_my_numbers_need_no_python_and_are_remembered(new_phone, server):
    phone = new_phone(SAVE_DATA).open(WEAPONS).fill({"My Strength": 4})
    expect(phone.page.locator("#axe .reading")).to_have_text("20")
    later = phone.another_tab().open("unisystem/tables/maneuvers/")
    expect(later.page.locator("#kick .key .reading")).to_have_text("10")
    expect(later.search("axe").first.locator(".mine")).to_have_text("20")
    later.open(WEAPONS).follow("Axe").answers(base=20)
    assert not [sent for sent in server.transfers if "/python/" in sent.path]


def test_a_bad_number_leaves_no_reading(phone):
    phone.open(WEAPONS).fill({"My Strength": 4}).fill({"My Strength": 44}).sees("from 1 to 30")
    expect(phone.page.locator("#axe .reading")).to_have_text("")


def test_pins_make_a_screen(phone):
    phone.open(WEAPONS).tap("Pin Shotgun", "Pin Axe", "Pin Axe")
    phone.open("front-page-heroes/tables/progression/").tap("Pin table: Progression")
    phone.follow("Screen").sees("A skill", "rs-screen")
    assert rows(phone) == ["Shotgun", "A skill", "A characteristic", "A Paranormal Ability"]


def printed_pages(phone, paper, folder):
    phone.page.pdf(path=folder / "print.pdf", format=paper)
    text = subprocess.check_output(
        [program("pdftotext"), "-raw", folder / "print.pdf", "-"], text=True
    )
    return text.split("\f")[:-1]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_print_splits_no_row_and_cuts_no_column(phone, paper, tmp_path, unisystem, heroes):
    tables = [*unisystem.tables.values(), *heroes.tables.values()]
    pins = [f"{table.game.id}/{table.id}" for table in tables]
    phone.open().page.evaluate(
        "(p) => localStorage['rulesite:/repo/:pins'] = JSON.stringify(p)", pins
    )
    for path in ("screen/", WEAPONS, "front-page-heroes/tables/ranks/"):
        expect(phone.open(path).page.locator("tbody tr").first).to_be_visible()
        pages = [re.sub(r"\W", "", page) for page in printed_pages(phone, paper, tmp_path)]
        for text in phone.page.locator("tbody tr").all_inner_texts():
            whole = re.sub(r"\W", "", text)
            assert any(whole in page for page in pages), text


def test_a_long_table_filters_sorts_scrolls_and_lands(phone, server, tmp_path):
    project = sites.generate_game(tmp_path, 1_000, 1_000)
    server.sites = {"/repo/": sites.build(project, tmp_path / "site")}
    names = phone.open("large/tables/items-0/").page.locator("tbody th").all_text_contents()
    phone.fill({"My Might": 3})
    expect(phone.page.locator(".reading:empty")).to_have_count(0)
    phone.fill({"Sort Items 0": "Item ↑"})
    phone.page.wait_for_function(
        "() => (scrollBy(0, 9000), document.querySelectorAll('tbody tr').length === 1000)"
    )
    phone.fill({"Filter Items 0": "sword"}).sees(f"{sum('Sword' in n for n in names)} of 1000 rows")
    phone.search(names[900]).first.tap()
    expect(phone.page.locator(".landed th")).to_have_text(names[900])
    expect(phone.page.locator(".landed")).to_be_in_viewport()


def test_order_and_filter_follow_my_strength(phone):
    phone.open(WEAPONS).fill({"Sort Weapons": "Base damage ↓", "My Strength": 1})
    expect(phone.page.locator("#axe .reading")).to_have_text("5")
    assert rows(phone).index("Shotgun") < rows(phone).index("Axe")
    phone.fill({"My Strength": 5})
    expect(phone.page.locator("#axe .reading")).to_have_text("25")
    assert rows(phone).index("Axe") < rows(phone).index("Shotgun")
    phone.fill({"Filter Weapons": "25"})
    expect(phone.page.locator("#axe")).to_be_visible()
    phone.fill({"My Strength": 4})
    expect(phone.page.locator("#axe")).to_have_count(0)


def test_filter_and_sort_are_kept_on_back(phone):
    phone.open(WEAPONS).fill({"Filter Weapons": "rifle", "Sort Weapons": "Base damage ↓"})
    before = rows(phone)
    phone.follow("Sniper Rifle").page.go_back()
    expect(phone.field("Filter Weapons")).to_have_value("rifle")
    assert rows(phone) == before


@pytest.mark.parametrize(
    ("table", "word", "name"),
    [("weapons", "dagger", "Knife"), ("weapons", "smg", "Submachine Gun")],
)
def test_the_filter_knows_aliases(phone, table, word, name):
    assert name in rows(phone.open(f"unisystem/tables/{table}/?filter={word}"))


def test_the_screen_prints_units_descriptions_and_badges_but_no_unpinned_row(phone, tmp_path):
    wanted = []
    for table, title in (("ranges", "Ranges"), ("healing", "Healing rates")):
        page = phone.open(f"unisystem/tables/{table}/").tap(f"Pin table: {title}").page
        wanted += page.locator(".about p, thead .key, .legend, tbody tr").all_inner_texts()
    phone.open(WEAPONS).tap("Pin Shotgun", "Pin Axe").open("screen/").tap("Pin Shotgun")
    printed = re.sub(r"\W", "", "".join(printed_pages(phone, "A4", tmp_path)))
    assert [text for text in wanted if re.sub(r"\W", "", text) not in printed] == []
    assert "Axe" in printed
    assert "Shotgun" not in printed.partition("Weapons")[2]


def test_the_printed_screen_says_whose_numbers_it_uses(phone, tmp_path):
    def printed():
        return " ".join("".join(printed_pages(phone, "A4", tmp_path)).split())

    phone.open(WEAPONS).tap("Pin Axe").open("screen/").sees("Axe")
    assert "worked out for" not in printed()
    phone.open(WEAPONS).fill({"My Strength": 4}).open("screen/").sees("20", "rs-screen")
    assert "Unisystem: worked out for Strength 4." in printed()
    other = phone.another_tab().open("unisystem/characters/").tap("New character")
    other.fill({"Name": "Ann"}).unfold("3. Attributes").fill({"Strength": 3})
    phone.sees("Unisystem: worked out for Ann, Strength 3.")


@pytest.mark.parametrize("font", ["sans-serif", "monospace"])
def test_no_name_breaks_inside_a_word_at_320_px(new_phone, site, font):
    phone = new_phone(viewport={"width": 320, "height": 640})
    broken = []
    for file in site.glob("*/tables/*/index.html"):
        phone.open(file.relative_to(site).as_posix())
        phone.page.add_style_tag(content=f"* {{ font-family: {font} !important }}")
        broken += phone.page.evaluate(BROKEN_WORDS, ".rules :is(tbody th, .key)")
    assert broken == []


@pytest.mark.parametrize("width", [320, 360, 390])
def test_each_of_several_figures_stands_under_its_heading(new_phone, width):
    page = new_phone(viewport={"width": width, "height": 640}).open("unisystem/tables/ranges/").page
    edges = "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
    headings = page.locator("thead .key").evaluate_all(edges)
    assert len(set(headings)) == 3
    assert page.locator("tbody .key").evaluate_all(edges) == pytest.approx(headings * 2, abs=12)


def test_no_title_or_tile_breaks_inside_a_word_with_large_text(new_phone):
    phone = new_phone(viewport={"width": 390, "height": 740})
    fonts = {"fontSizes": {"standard": 32}}
    phone.page.context.new_cdp_session(phone.page).send("Page.setFontSizes", fonts)
    for path in ("", WEAPONS):
        assert phone.open(path).page.evaluate(BROKEN_WORDS, "h1, .tiles a") == []


def test_the_side_menu_shows_the_page_and_keeps_its_place(new_phone):
    phone = new_phone(viewport={"width": 1280, "height": 600}, is_mobile=False)
    menu = phone.open("unisystem/tables/targets/").page.locator("nav.side")
    expect(menu.get_by_role("link", name="Targets")).to_be_in_viewport(ratio=1)
    place = menu.evaluate("(menu) => menu.scrollTop")
    menu.get_by_role("link", name="Skills").click()
    expect(menu.locator("[aria-current=page]")).to_have_text("Skills")
    expect(menu).to_have_js_property("scrollTop", place)


def test_a_pin_follows_a_row_that_has_its_old_name_as_an_alias(phone):
    old = ["unisystem/weapons/heavy-club", "unisystem/weapons/no-such-thing"]
    phone.open().page.evaluate(
        "(pins) => localStorage['rulesite:/repo/:pins'] = pins", json.dumps(old)
    )
    phone.open("screen/").sees("Baseball Bat").sees(
        "offline use): unisystem/weapons/no-such-thing."
    )
    expect(phone.button("Pin Baseball Bat")).to_have_attribute("aria-pressed", "true")
