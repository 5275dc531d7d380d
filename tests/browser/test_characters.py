import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_tables import printed_pages

HEROES = "front-page-heroes/characters/"
CLIPBOARD = """(navigator.clipboard ?? {}).write = async ([item]) => {
  window.copied = await (await item.getType("text/plain")).text();
}"""


@pytest.fixture
def ann(phone):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"})
    phone.unfold("3. Attributes").fill({"Strength": 4, "Dexterity": 3})
    return phone.unfold("5. Skills").fill({"Kung Fu": 2}).sees("Kung Fu", ".sheet")


def test_the_active_character_supplies_my_numbers(ann):
    ann.follow("Contents").follow("Maneuvers")
    expect(ann.page.locator("#kick .reading")).to_have_text(["+4", "10"])
    expect(ann.search("spin kick").first).to_contain_text("Roll +3")
    ann.open("unisystem/calculators/lifting/").answers(pounds=200)


def test_a_sheet_prints_on_one_page(ann, tmp_path):
    for paper in ("A4", "Letter"):
        (page,) = printed_pages(ann, paper, tmp_path)
        assert "Life Points 30" in page
        assert "Share" not in page


def test_two_tabs_keep_each_others_work(ann):
    other = ann.another_tab().open(ann.page.url.removeprefix(ann.root)).unfold("3. Attributes")
    other.fill({"Constitution": 5})
    ann.fill({"Willpower": 3})
    for tab in (ann, other):
        expect(tab.field("Constitution")).to_have_value("5")
        expect(tab.field("Willpower")).to_have_value("3")


def test_undo_and_delete(ann):
    ann.tap("Undo")
    expect(ann.field("Kung Fu")).to_have_value("0")
    ann.tap("Delete").sees("No characters yet").tap("Undo").sees("Ann", ".sheet")


def test_shared_by_link(new_phone):
    phone = new_phone(CLIPBOARD).open(HEROES).tap("Load Fireshot")
    phone.fill({"Name": "<i>Zoë</i> & 火"}).sees("Zoë", ".sheet").tap("Share").sees(
        "copied", ".notice"
    )
    link = phone.page.evaluate("copied").removeprefix(phone.root)
    new_phone().open(link).sees("<i>Zoë</i> & 火", ".sheet").sees("20 of 20")
    for bad in (
        link[:-9],
        f"{HEROES}#character=%%%",
        link.replace("front-page-heroes", "unisystem"),
    ):
        new_phone().open(bad).sees("Nothing was changed", ".notice").sees("No characters yet")


def test_exported_and_imported(phone, new_phone, tmp_path):
    phone.open(HEROES).tap("Load Fireshot").sees("20 of 20")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    text = download.value.path().read_text()
    other = new_phone().open(HEROES)

    def take(content):
        (tmp_path / "hero.json").write_bytes(content.encode())
        other.page.locator("input[type=file]").set_input_files(tmp_path / "hero.json")
        return other

    for content, message in {
        text[:-20]: "damaged or cut short",
        json.dumps(json.loads(text) | {"format": 2}): "newer Rulesite",
        "[1, 2]": "not a character",
        json.dumps(json.loads(text) | {"ranks": "high"}): "This character is damaged",
    }.items():
        take(content).sees(message, ".notice").sees("No characters yet")
    take("\ufeff" + text.replace("\n", "\r\n")).sees("generate heat", ".sheet")


def test_a_damaged_store_is_reported_and_left_as_it_is(phone):
    keys = [f"rulesite:/repo/:{key}" for key in ("character:unisystem:a", "fight:unisystem")]
    phone.open().page.evaluate(
        "(keys) => keys.forEach((key) => { localStorage[key] = '{oops'; })", keys
    )
    phone.open("unisystem/characters/").follow("A damaged character").sees("This is damaged")
    phone.follow("Fight").sees("This is damaged")
    assert (
        phone.page.evaluate("(keys) => keys.map((key) => localStorage[key])", keys) == ["{oops"] * 2
    )
    phone.tap("Discard it").tap("Add a foe").sees("Foe 1")
