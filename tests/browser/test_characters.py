import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_tables import printed_pages
from tests.gamerules.saved.test_older import HERE, STORAGE

HEROES = "front-page-heroes/characters/"
CLIPBOARD = """(navigator.clipboard ?? {}).write = async ([item]) => {
  window.copied = await (await item.getType("text/plain")).text();
}"""


@pytest.fixture
def ann(phone):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"})
    phone.unfold("3. Attributes").fill({"Strength": 4, "Dexterity": 3})
    return phone.unfold("5. Skills").fill({"Kung Fu": 2}).sees("Kung Fu: 2")


def test_the_active_character_supplies_my_numbers(ann):
    ann.follow("Contents").follow("Maneuvers")
    expect(ann.page.locator("#kick .reading")).to_have_text(["+4", "10"])
    expect(ann.search("spin kick").first).to_contain_text("Roll +3")
    ann.open("unisystem/calculators/lifting/").answers(pounds=200)


def test_a_roll_shows_each_die_until_a_total_is_typed(phone):
    phone.open(HEROES).tap("Load Fireshot").page.locator(".rolls > button").first.tap()
    total = phone.page.locator(".field", has=phone.page.locator(".pools")).first
    faces = total.locator(".die b")
    expect(faces).to_have_count(2)
    assert sum(map(int, faces.all_inner_texts())) == int(total.locator("input").input_value())
    expect(phone.page.locator(".pools")).to_have_count(2)
    total.locator("input").fill("13")
    expect(phone.page.locator(".pools")).to_have_count(1)


def test_a_sheet_prints_on_one_page(ann, tmp_path):
    ann.tap("Done").sees("Conditions")
    for paper in ("A4", "Letter"):
        (page,) = printed_pages(ann, paper, tmp_path)
        assert "Life Points, of 30" in page
        assert "Share" not in page


def test_two_tabs_keep_each_others_work(ann):
    other = ann.another_tab().open(ann.page.url.removeprefix(ann.root)).unfold("3. Attributes")
    other.fill({"Constitution": 5})
    ann.fill({"Willpower": 3})
    for tab in (ann, other):
        expect(tab.field("Constitution")).to_have_value("5")
        expect(tab.field("Willpower")).to_have_value("3")


def test_back_from_a_new_sheet_is_the_list(ann):
    ann.page.go_back()
    ann.sees("Ann", ".roster")


def test_undo_and_delete(ann):
    ann.tap("Undo")
    expect(ann.field("Kung Fu")).to_have_value("0")
    ann.tap("Done", "Delete").sees("No characters yet").tap("Undo").sees("Ann", ".roster")


def shared_link(phone):
    phone.tap("Share").sees("copied", ".notice").tap("Dismiss")
    return phone.page.evaluate("copied").removeprefix(phone.root)


def exported(phone, button):
    with phone.page.expect_download() as download:
        phone.tap(button)
    return download.value.path().read_text()


def take(phone, content, encoding="utf-8"):
    file = {"name": "hero.json", "mimeType": "application/json", "buffer": content.encode(encoding)}
    phone.page.locator("input[type=file]").set_input_files(file)
    return phone


def test_sharing_again_updates_the_copy(new_phone):
    phone = new_phone(CLIPBOARD).open(HEROES).tap("Load Fireshot", "Edit")
    link = shared_link(phone.fill({"Name": "<i>Zoë</i> & 火"}).tap("Done").sees("Zoë", ".sheet"))
    friend = new_phone().open(link).sees("<i>Zoë</i> & 火", ".sheet").sees("20 points")

    phone.tap("Edit").unfold("Characteristics").fill({"Speed": 3}).tap("Done").sees("21 points")
    friend.open(shared_link(phone)).sees("This would update").sees("2 → 3").tap("Update")
    friend.sees("21 points").follow("All characters").sees("Not legal")
    expect(friend.page.locator(".roster a")).to_have_count(1)

    for bad in (
        f"{HEROES}#character=%%%",
        link[:-9],
        link.replace("front-page-heroes", "unisystem"),
    ):
        friend.open().open(bad).sees("Nothing was changed", ".notice")
        expect(friend.page.locator(".roster a")).to_have_count(int(HEROES in bad))


def test_one_undo_brings_back_all_that_was_just_deleted(ann):
    ann.tap("Done", "Delete").tap("New character").fill({"Name": "Bo"}).tap("Done", "Delete")
    ann.sees("Deleted: Ann, Bo.", ".notice").tap("Undo").sees("Ann", ".roster").sees(
        "Bo", ".roster"
    )


def test_undo_brings_back_the_latest_copy_of_one_deleted_twice(ann):
    file = exported(ann.tap("Done"), "Export")
    take(ann.tap("Delete"), file).tap("Edit").fill({"Name": "Anna"}).tap("Done", "Delete")
    ann.sees("Deleted: Ann, Anna.", ".notice").page.locator(".notice button", has_text="Undo").tap()
    ann.sees("Anna", ".roster")


def test_an_open_offer_lists_what_another_tab_has_changed_since(phone):
    phone.open(HEROES).tap("Load Fireshot").sees("20 points")
    file, sheet = exported(phone, "Export"), phone.page.url
    phone.tap("Edit").fill({"Name": "Blaze"}).tap("Done").follow("All characters")
    take(phone, file).sees("Blaze → Fireshot")
    other = phone.another_tab().open(sheet.removeprefix(phone.root))
    other.tap("Edit").fill({"Name": "Cinder"}).tap("Done")
    other.sees("Cinder", ".sheet")
    phone.sees("Cinder", ".roster").tap("Update").sees("Cinder → Fireshot")


def test_an_update_is_undone_only_until_there_is_later_work(new_phone):
    phone = new_phone(CLIPBOARD).open(HEROES).tap("Load Fireshot").sees("20 points")
    friend = new_phone().open(shared_link(phone)).sees("20 points")
    phone.tap("Edit").unfold("Characteristics").fill({"Speed": 3}).tap("Done").sees("21 points")
    link, undo = shared_link(phone), friend.page.locator(".notice button", has_text="Undo")
    friend.open(link).tap("Update").sees("21 points")
    undo.tap()
    friend.sees("20 points").open().open(link).tap("Update").sees("21 points")
    friend.tap("Edit").fill({"Name": "Blaze"}).tap("Done").sees("Blaze", ".sheet")
    undo.tap()
    friend.sees("changed again", ".notice").sees("Blaze", ".sheet")


def test_an_import_replaces_only_the_chosen_copies_and_spares_newer_ones(phone, new_phone):
    def rename(device, old, new):
        device.page.locator(".roster a", has_text=old).tap()
        device.tap("Edit").fill({"Name": new}).tap("Done").sees(new, ".head")
        device.follow("All characters")

    for name in ("Ann", "Bob", "Cy"):
        phone.open(HEROES).tap("New character").fill({"Name": name}).tap("Done").sees(name, ".head")
    other = take(new_phone().open(HEROES), exported(phone.open(HEROES), "Export everything"))
    other.sees("3 things are added", ".notice").sees("my numbers", ".roster a:first-child")
    rename(other, "Bob", "Robert")
    rename(phone, "Ann", "Anna")
    rename(phone, "Cy", "Cyril")
    take(other, exported(phone, "Export everything")).sees("Older than yours", ".bad")
    expect(other.page.locator(".update [aria-pressed=true]")).to_have_count(2)
    other.page.get_by_role("group", name="Cyril").get_by_role("button").tap()
    other.tap("Update").sees("Updated: Anna.", ".notice")
    names = [re.compile(f"^{name}(?![a-z])") for name in ("Anna", "Cy", "Robert")]
    expect(other.page.locator(".roster a")).to_have_text(names)


def test_typed_numbers_can_be_had_back_from_a_first_character(phone):
    phone.open("unisystem/tables/weapons/").fill({"My Strength": 4})
    phone.open("unisystem/characters/").tap("New character").sees("replace those", ".notice")
    phone.page.locator(".notice button", has_text="Undo").tap()
    phone.fill({"Name": "Ann"}).open("unisystem/calculators/lifting/").answers(pounds=200)


def test_exported_and_imported(phone, new_phone):
    text = exported(phone.open(HEROES).tap("Load Fireshot").sees("20 points"), "Export")
    other = new_phone().open(HEROES)
    for content, message in {
        text[:-20]: "damaged or cut short",
        json.dumps(json.loads(text) | {"format": 3}): "newer Rulesite",
        '{"rulesite": "everything", "format": "1"}': "not a character",
        '{"rulesite": "everything", "format": 2}': "newer Rulesite",
        "[1, 2]": "not a character",
    }.items():
        take(other, content).sees(message, ".notice").sees("No characters yet")
    take(other, text.replace("Fireshot", "Zoë"), "cp1252").sees("damaged or cut short", ".notice")
    take(other, "\ufeff" + text.replace(",", ",\r\n", 2)).sees("generate heat", ".sheet")


def test_an_import_into_full_storage_is_not_called_saved(new_phone):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
    file = HERE / "from-0.1.0" / "front-page-heroes-exported.json"
    phone = take(new_phone(full).open(HEROES), file.read_text()).sees("generate heat", ".sheet")
    expect(phone.page.locator(".notice p")).to_have_text([re.compile("storage is full or blocked")])


def test_what_0_1_0_stored_opens_whole_and_moves_to_another_phone(phone, new_phone):
    phone.open().page.evaluate("(stored) => Object.assign(localStorage, stored) && 0", STORAGE)
    expect(phone.open("unisystem/").follow("Sheet").field("Life Points, of 51")).to_have_value("43")
    # The other game has not been opened here, so the file holds it as 0.1.0 left it.
    everything = exported(phone.follow("All characters"), "Export everything")
    other = take(new_phone().open(HEROES), everything).sees("4 things are added", ".notice")
    for each in (phone, other):
        each.open("screen/").sees("Axe")
        each.open("unisystem/fight/").sees("32 damage", ".outcome").tap("Undo", "Undo", "Undo")
        each.sees("Turn 1: Foe 2").sees("51 / 51")
        each.open("front-page-heroes/fight/").sees("Round 2: Fireshot").tap("Undo").sees("Round 1")
    for link in json.loads((HERE / "from-0.1.0" / "links.json").read_text()).values():
        other.open(link).sees("is here already", ".notice")


def test_what_is_typed_before_python_arrives_or_before_a_reload_is_kept(phone, server):
    server.fault = lambda path: "drop" if "/python/" in path else None
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"})
    phone.unfold("3. Attributes").field("Strength").fill("4")
    phone.page.reload()
    expect(phone.unfold("3. Attributes").field("Strength")).to_have_value("4")
    server.fault = lambda _: None
    phone.page.reload()
    expect(phone.sees("Strength: 4").tap("Done").field("Life Points, of 30")).to_have_value("30")
    phone.sees("Ann", ".head")


@pytest.mark.parametrize(("page", "where"), [("fight", ".saved"), ("characters", ".roster")])
def test_characters_that_were_left_before_python_arrived_are_listed(phone, server, page, where):
    server.fault = lambda path: "drop" if "/python/" in path else None
    for name in ("Ann", "Bob"):
        phone.open("unisystem/characters/").tap("New character").fill({"Name": name})
    expect(phone.open("unisystem/characters/").page.locator(".roster a")).to_have_count(2)
    server.fault = lambda _: None
    phone.open(f"unisystem/{page}/").sees("Ann", where).sees("Bob", where)
    phone.follow("Sheet").sees("Ann", ".head")


def test_a_fight_lists_a_character_that_another_tab_makes(phone):
    phone.open("unisystem/fight/").tap("Add a foe").sees("Foe 1")
    phone.another_tab().open("unisystem/characters/").tap("New character").fill({"Name": "Ann"})
    phone.tap("Add Ann").sees("Ann joins")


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


def under_an_older_name(text):
    return text.replace("unisystem", "old-name")


def test_what_was_saved_before_a_game_was_renamed_can_be_brought_over(phone, new_phone):
    stored = json.loads(under_an_older_name(json.dumps(STORAGE)))
    phone.open().page.evaluate("(stored) => Object.assign(localStorage, stored) && 0", stored)
    phone.open("unisystem/characters/").sees("No characters yet")
    other = take(new_phone().open("unisystem/characters/"), exported(phone, "Export everything"))
    other.sees("has no game “old-name”", ".notice").tap("Dismiss")
    for each in (phone.unfold("Saved for “old-name”"), other):
        each.tap("Yes, bring it here").sees("Ann", ".roster")
        each.open("screen/").sees("Axe")
        each.open("unisystem/fight/").sees("32 damage", ".outcome").tap("Undo", "Undo", "Undo")
        each.sees("Turn 1: Foe 2").sees("51 / 51")


def test_an_older_names_copy_stays_until_it_is_deleted(ann):
    file = exported(ann.tap("Done").follow("All characters"), "Export everything")
    older = under_an_older_name(file).replace("Ann", "Annie")
    stored = {f"rulesite:/repo/:{k}": json.dumps(v) for k, v in json.loads(older)["stored"].items()}
    ann.page.evaluate("(stored) => Object.assign(localStorage, stored) && 0", stored)
    ann.open("unisystem/characters/").unfold("Annie").tap("Yes, bring it here")
    ann.sees("Ann → Annie", ".update").tap("Leave it as it is").sees("Annie", ".fold")
    ann.tap("Delete").sees("Deleted: Annie", ".notice").sees("Ann", ".roster")
    expect(ann.page.locator(".fold")).to_have_count(0)


def test_a_renamed_game_leaves_what_was_typed_as_it_is_and_can_still_undo(ann, new_phone):
    name = "fight:old-name:1"
    ann.fill({"Name": name}).fill({"Strength": 5}).sees("Strength: 5")
    file = exported(ann.tap("Done").follow("All characters"), "Export everything")
    other = take(new_phone().open("unisystem/characters/"), under_an_older_name(file))
    other.tap("Dismiss", "Yes, bring it here").sees(name, ".roster").sees("my numbers", ".roster")
    other.page.locator(".roster a").tap()
    expect(other.tap("Edit", "Undo").unfold("3. Attributes").field("Strength")).to_have_value("4")
