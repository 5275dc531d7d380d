"""A whole evening in each game. The comments work each figure out from the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_characters import exported, take

FIGHT = "unisystem/fight/"


def line(phone, name):
    return phone.page.locator(".order .line", has_text=name)


def open_fighter(phone, name):
    line(phone, name).tap()
    return phone.sees("Conditions", ".main")


def roll(phone, name):
    phone.page.locator(".rolls > button", has_text=name).first.tap()
    return phone


def tap_in_place(phone, name, times):
    """As a thumb does: at one spot, whatever is there by then."""
    box = phone.button(name).bounding_box()
    for _ in range(times):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(phone.page.locator("[aria-busy]")).to_have_count(0)
    assert phone.button(name).bounding_box() == pytest.approx(box, abs=1)
    return phone


def build_unisystem(phone, name, attributes, skills, weapon, armor):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": name})
    phone.unfold("2. Character type").fill({"Type": "Mortal: Badass Normal"})
    phone.unfold("3. Attributes").fill(attributes).unfold("5. Skills").fill(skills)
    phone.unfold("6. Finishing").fill({"Weapons and maneuvers": weapon, "Armor": armor})
    return phone.tap("Done").sees(armor, ".sheet")


def test_a_unisystem_evening(phone, server):
    ann = {"Strength": 3, "Dexterity": 4, "Constitution": 3}
    bob = {"Strength": 4, "Dexterity": 2, "Constitution": 4, "Willpower": 2}
    build_unisystem(phone, "Ann", ann, {"Getting Medieval": 3}, "Sword", "Leather Jacket")
    build_unisystem(phone, "Bob", bob, {"Kung Fu": 3}, "Baton", "Leather Armor")
    phone.follow("Fight").tap("Add Ann", "Add Bob")
    # Life Points: 4 x (3 + 3) + 10 and 4 x (4 + 4) + 10.
    expect(line(phone, "Ann")).to_contain_text("34 / 34")
    expect(line(phone, "Bob")).to_contain_text("42 / 42")
    # Initiative: 5 + 4 against 6 + 2.
    phone.fill({"Ann: 1d10": 5, "Bob: 1d10": 6}).tap("Start").sees("Turn 1: Ann")

    # 6 + 7 = 13 beats 3 + 5, with 3 levels: (4 x 3 + 3 - 3) x 2 = 24.
    phone.tap("Sword", "Bob").fill({"Attack: 1d10": 6, "Defense: 1d10": 3})
    expect(phone.button("Apply")).to_be_in_viewport(ratio=1)
    phone.unfold("The working").sees("x 2 Slash/stab").sees("24 damage").tap("Apply")
    phone.sees("Bob: Life Points 42 → 18", ".latest")

    # 9 + 5 = 14 beats 2 + 7, with 3 levels: 2 x 4 + 3 - 2 = 9.
    phone.sees("Turn 1: Bob").tap("Punch").fill({"Attack: 1d10": 9, "Defense: 1d10": 2})
    phone.sees("9 damage").saved_for_offline().lose_signal(server).page.reload()
    phone.sees("9 damage").tap("Apply").sees("Turn 2: Ann")
    expect(line(phone, "Ann")).to_contain_text("25 / 34")

    # 10 + 7 = 17 has 5 levels: (12 + 5 - 3) x 2 = 28. It is taken back.
    phone.fill({"Attack: 1d10": 10, "Defense: 1d10": 1}).tap("Apply").sees("Bob: Survival Test")
    expect(line(phone, "Bob")).to_contain_text("-10 / 42")
    expect(line(phone.tap("Undo"), "Bob")).to_contain_text("18 / 42")
    # 4 + 7 = 11 has 2 levels: (12 + 2 - 3) x 2 = 22. Then 6 + 2 + 4 - 4 = 8 fails.
    phone.fill({"Attack: 1d10": 4}).tap("Apply").sees("Bob: Consciousness Test")
    phone.fill({"Test: 1d10": 6}).sees("Passes out").tap("Apply")
    expect(line(phone, "Bob")).to_contain_text("Unconscious")
    expect(line(phone, "Bob")).to_contain_text("-4 / 42")

    # Two days heal 2 x 3 and 2 x 4.
    phone.tap("Time passes").fill({"Days of rest": 2}).tap("Rest and heal")
    expect(line(phone, "Bob")).to_contain_text("Points 4 / 42")
    expect(line(phone, "Bob")).not_to_contain_text("Unconscious")
    phone.unfold("Log").sees("Ann, Sword: 22 damage (Attack 11, Defense 6).", ".log")
    expect(phone.page.locator(".log")).not_to_contain_text("28 damage")

    # Her own sheet knows. A Drama Point heals half of the 3 that are left.
    expect(phone.follow("Sheet").field("Life Points, of 34")).to_have_value("31")
    roll(phone, "Drama Point to heal").sees("Heals 1").tap("Apply")
    phone.sees("Life Points 31 → 32, Drama Points 20 → 19", ".latest")


def test_a_heroes_evening(phone, server):
    phone.open("front-page-heroes/characters/").tap("Load Fireshot").sees("20 points")
    phone.follow("All characters").tap("New character").fill({"Name": "Slab", "Budget": 15})
    phone.unfold("Characteristics").fill({"Strength": 4, "Stamina": 4, "Speed": 2})
    phone.unfold("Paranormal").tap("Add: PA")
    phone.fill({"PA": "stone skin", "Rank": 2, "In a fight": "A physical defense"}).sees("15 / 15")
    phone.follow("Fight").tap("Add Fireshot", "Add Slab")
    phone.fill({"Fireshot: 2d6": 7, "Slab: 2d6": 7}).tap("Start")
    phone.fill({"Fireshot, tied: 2d6": 9, "Slab, tied: 2d6": 4}).tap("Start")

    # Strength 2 cannot pass a PA defense of 2. Rank 3.5 can, on 3 dice against 2 + 2: 9 / 4 = 2.
    phone.sees("Round 1: Fireshot").tap("Speed 2")
    phone.fill({"Attack total: 2d6": 12, "Defense total: 4d6": 8}).sees("No damage: stopped")
    phone.tap("generate heat 3.5").fill({"Attack total: 3d6": 17}).sees("2 off Stamina").tap(
        "Apply"
    )
    expect(line(phone, "Slab")).to_contain_text("Stamina 2 / 4")

    phone.saved_for_offline().lose_signal(server).page.reload()
    # 5 / 4 = 1, which is taken back. Then 19 / 4 = 4.
    phone.sees("Round 1: Slab").fill({"Attack total: 4d6": 10, "Defense total: 2d6": 5}).tap(
        "Apply"
    )
    expect(line(phone, "Fireshot")).to_contain_text("Stamina 1 / 2")
    expect(line(phone.tap("Undo"), "Fireshot")).to_contain_text("Stamina 2 / 2")
    phone.fill({"Attack total: 4d6": 24}).sees("4 off Stamina: unconscious").tap("Apply")
    expect(line(phone, "Fireshot")).to_contain_text("Stamina -2 / 2")

    # Fireshot heals 1 a week and wakes above 0; Slab heals 1 + 1, up to 4.
    phone.tap("Time passes").fill({"Weeks of rest": 2}).tap("Rest and heal")
    expect(line(phone, "Fireshot")).to_contain_text("UnconsciousStamina 0")
    expect(line(phone, "Slab")).to_contain_text("Stamina 4 / 4")
    phone.fill({"Weeks of rest": 1}).sees("Weeks").tap("Rest and heal")
    expect(line(phone, "Fireshot")).to_contain_text("PartyStamina 1")


def test_nothing_moves_under_a_finger(phone):
    tap_in_place(phone.open(FIGHT).tap("Add a foe").sees("Foe 1"), "Add a foe", 3)
    expect(line(phone, "Foe")).to_have_count(4)
    open_fighter(phone.tap("Start").sees("Turn 1"), "Foe 1")
    tap_in_place(phone, "Lower Life Points, of 26", 5)
    expect(line(phone, "Foe 1")).to_contain_text("21 / 26")

    # Typing 8 and tapping ± is one step, which never passes through 8.
    phone.fill({"Life Points, of 26": -3}).sees("21 → -3", ".latest")
    phone.field("Life Points, of 26").fill("8")
    phone.tap("Change the sign of Life Points, of 26").sees("-3 → -8", ".latest")

    # On a sheet, one roll's card closes above the finger as the next opens.
    phone.open("unisystem/characters/").tap("New character", "Done")
    roll(phone, "Punch").sees("", ".outcome").button("Willpower 1").scroll_into_view_if_needed()
    tap_in_place(phone, "Willpower 1", 2).sees("Willpower", ".latest")


def test_a_saved_foe_and_an_encounter(phone):
    open_fighter(phone.open(FIGHT).tap("Add a foe"), "Foe 1")
    phone.fill({"Name": "Ghoul", "Most Life Points": 40}).tap("Save this foe", "Copy", "Done")
    phone.tap("This fight").fill({"Name of the encounter": "Crypt"})
    phone.tap("Save these foes", "End the fight")
    phone.open("unisystem/characters/").sees("Ghoul, Ghoul 2").tap("New character")
    phone.fill({"Name": "Ann"}).sees("Name: Ann").follow("Fight").tap("Add Ann", "Add Crypt")
    phone.sees("Turn 1").tap("Add", "Add Ghoul")
    expect(line(phone, "Ghoul 3")).to_contain_text("40 / 40")


def test_undo_brings_a_character_back_and_leaves_later_wounds_alone(phone):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"}).sees("Name: Ann")
    phone.tap("Done").fill({"Life Points, of 18": 15}).sees("18 → 15")
    sheet = phone.page.url
    open_fighter(phone.follow("Fight").tap("Add Ann"), "Ann").tap("Remove").sees("Ann leaves")
    phone.tap("Undo")
    expect(line(phone, "Ann")).to_contain_text("Party")
    open_fighter(phone, "Ann").fill({"Life Points, of 18": 12}).sees("15 → 12")
    phone.page.goto(sheet)
    phone.tap("Undo").sees("changed again")
    expect(phone.field("Life Points, of 18")).to_have_value("12")


def test_an_encounter_is_prepared_while_a_fight_is_on(phone):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"}).sees("Name: Ann")
    phone.follow("Fight").tap("Add Ann", "Add a foe", "Start").sees("Turn 1")
    order = phone.page.locator(".order").inner_text()
    phone.follow("Prepare an encounter").sees("Name of the encounter").tap("Add a foe", "Add a foe")
    expect(phone.button("Add Ann")).to_have_count(0)
    phone.fill({"Name of the encounter": "Crypt"}).tap("Save these foes").sees("Crypt is saved")
    expect(phone.page.locator(".order .line")).to_have_count(0)
    phone.follow("Back to the fight").sees("Turn 1")
    assert phone.page.locator(".order").inner_text() == order
    phone.tap("Add", "Add Crypt")
    expect(phone.page.locator(".order .line")).to_have_count(4)


def test_a_laptop_shows_all_side_by_side_and_the_keyboard_runs_it(new_phone):
    laptop = new_phone(is_mobile=False, has_touch=False, viewport={"width": 1280, "height": 720})
    page = laptop.open(FIGHT).page
    for _ in range(3):
        laptop.button("Add a foe").click()
    laptop.fill({"Foe 1: 1d10": 9, "Foe 2: 1d10": 5}).field("Foe 3: 1d10").fill("1")
    page.keyboard.press("Enter")
    laptop.sees("Turn 1: Foe 1").button("Apply").dblclick(delay=100)
    laptop.sees("Turn 1: Foe 2")
    order, main, log = (page.locator(part).bounding_box() for part in (".order", ".main", ".log"))
    assert order["x"] + order["width"] <= main["x"] <= log["x"] - main["width"]
    laptop.button("Dodge").click()
    for key, seen in (
        ("u", "Turn 1: Foe 1"),
        ("2", "Foe"),
        ("Enter", "Foe 1, Punch"),
        ("n", "Turn 1: Foe 3"),
    ):
        page.keyboard.press(key)
        expect(page.locator("[aria-busy]")).to_have_count(0)
        laptop.sees(seen)
    assert '"target":"3"' in page.evaluate("localStorage['rulesite:/repo/:fight:unisystem']")


def test_a_letter_in_an_empty_field_is_a_key_and_escape_leaves_it(new_phone):
    laptop = new_phone(is_mobile=False, has_touch=False, viewport={"width": 1280, "height": 720})
    page = laptop.open(FIGHT).page
    for _ in range(2):
        laptop.button("Add a foe").click()
    laptop.field("Foe 2: 1d10").focus()
    page.keyboard.press("Escape")
    expect(laptop.field("Foe 2: 1d10")).not_to_be_focused()
    laptop.field("Foe 1: 1d10").focus()
    page.keyboard.press("u")
    expect(line(laptop, "Foe")).to_have_count(1)
    expect(laptop.field("Foe 1: 1d10")).to_have_value("")


def test_two_tabs_with_actions_waiting_lose_none(phone, server):
    """Python is held back until both have had their taps."""
    server.fault = lambda path: "drop" if "/python/" in path else None
    tabs = [phone.open(FIGHT), phone.another_tab().open(FIGHT)]
    for tab in tabs * 3:
        tab.tap("Add a foe")
    server.fault = lambda _: None
    for tab in tabs:
        tab.page.reload()
    for tab in tabs:
        expect(line(tab, "Foe")).to_have_count(6)


def test_a_second_tab_repeats_no_tap(phone):
    other = phone.open(FIGHT).tap("Add a foe").sees("Foe 1").another_tab().open(FIGHT).sees("Foe 1")
    for _ in range(20):
        phone.button("Add a foe").dispatch_event("click")
        phone.page.wait_for_timeout(200)
    for tab in (phone, other):
        expect(line(tab, "Foe")).to_have_count(21)
    past = phone.page.evaluate("JSON.parse(localStorage['rulesite:/repo/:past:fight:unisystem'])")
    assert len(past["steps"]) == 21


def test_undo_goes_back_200_steps_among_50_fighters(phone):
    page = phone.open(FIGHT).tap("Add a foe").sees("Foe 1").page
    press = """([name, times]) => {
      const button = [...document.querySelectorAll("button")].find((b) => b.textContent === name);
      while (times--) button.click();
    }"""
    page.evaluate(press, ["Add a foe", 49])
    open_fighter(phone.sees("Foe 50"), "Foe 50")
    phone.fill({"Most Life Points": 300}).sees("300 / 300")
    page.evaluate(press, ["−", 199])
    phone.sees("101 / 300")
    page.evaluate(press, ["Undo", 200])
    expect(line(phone, "Foe 50")).to_contain_text("26 / 26")
    expect(phone.button("Undo")).to_be_disabled()


TWICE_THE_SIZE = "document.documentElement.style.fontSize = '250%'"
CUT_SHORT = """[...document.querySelectorAll(".dock > .chips > button")]
  .filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
  .map((each) => each.textContent)"""


def test_the_trays_buttons_stay_whole_in_text_of_twice_the_size(phone):
    phone.open("front-page-heroes/characters/").tap("Load Fireshot").sees("+0.5", ".dock")
    phone.page.evaluate(TWICE_THE_SIZE)
    assert phone.page.evaluate(CUT_SHORT) == []
    phone.follow("Fight").tap("Add Fireshot", "Add a foe", "Start", "Roll")
    expect(phone.button("Apply")).to_be_enabled()
    phone.page.evaluate(TWICE_THE_SIZE)
    assert phone.page.evaluate(CUT_SHORT) == []


def test_the_focus_follows_the_fight_and_what_changes_is_said(phone):
    page = phone.open(FIGHT).tap("Add a foe", "Add a foe").page
    phone.fill({"Foe 1: 1d10": 9, "Foe 2: 1d10": 5}).tap("Start").sees("Turn 1: Foe 1")
    line(phone, "Foe 2").press("Enter")
    expect(page.locator(".main h2").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(line(phone, "Foe 2")).to_be_focused()
    phone.button("Pass").press("Enter")
    expect(page.locator(".said")).to_contain_text("Turn 1: Foe 2")
    page = phone.open("front-page-heroes/fight/").tap("Add a foe", "Add a foe", "Start").page
    expect(phone.button("Roll")).to_be_enabled()
    phone.button("Roll").press("Enter")
    expect(phone.button("Apply")).to_be_focused()
    expect(page.locator(".said")).to_contain_text(page.locator(".text.outcome").inner_text())


def test_a_phone_on_its_side_has_room_for_the_fight(new_phone):
    phone = new_phone(viewport={"width": 640, "height": 360}).open(FIGHT)
    phone.tap("Add a foe", "Add a foe").page.mouse.wheel(0, 120)
    expect(phone.page.locator(".top")).not_to_be_in_viewport()
    assert phone.page.locator(".dock").bounding_box()["y"] > 300


def hurt_and_deleted(phone):
    """Ann has 26 Life Points. She loses 1 in the fight, and 2 on her sheet."""
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"})
    phone.unfold("3. Attributes").fill({"Strength": 2, "Constitution": 2}).tap("Done")
    file = exported(phone, "Export")
    phone.follow("Fight").tap("Add Ann", "Damage or heal", "Ann", "Damage").sees("26 → 25")
    her_sheet(phone).fill({"Life Points, of 26": 23}).sees("25 → 23").tap("Delete")
    phone.sees("No characters yet")
    return file


def deleted_and_hurt(phone):
    """She then loses 4 more."""
    file = hurt_and_deleted(phone)
    phone.follow("Fight").sees("Deleted from your characters", ".order")
    phone.tap("Damage or heal").fill({"Amount": 4}).tap("Damage").sees("23 → 19")
    return file


def her_sheet(phone):
    phone.page.locator("rs-my-sheet a").filter(visible=True).first.tap()
    return phone.sees("Life Points", ".sheet")


def undo_deletion(phone):
    phone.page.locator(".notice button", has_text="Undo").tap()


def has_life(phone, points):
    expect(her_sheet(phone).field("Life Points, of 26")).to_have_value(str(points))


def test_undoing_a_deletion_keeps_the_wounds_taken_meanwhile(phone):
    deleted_and_hurt(phone)
    undo_deletion(phone)
    expect(line(phone, "Ann")).not_to_contain_text("Deleted")
    expect(line(phone, "Ann")).to_contain_text("19 / 26")
    has_life(phone, 19)
    phone.follow("Fight").tap("Undo").sees("23 / 26", ".order")
    has_life(phone, 23)


def test_a_deleted_character_who_has_left_the_fight_comes_back_hurt(phone):
    deleted_and_hurt(phone)
    open_fighter(phone, "Ann").tap("Remove").sees("Ann leaves")
    undo_deletion(phone)
    has_life(phone, 19)


def test_an_older_file_does_not_quietly_heal_a_deleted_fighter(phone):
    file = deleted_and_hurt(phone)
    take(phone.open("unisystem/characters/"), file).sees("19 → 26", ".update")
    phone.tap("Leave it as it is").follow("Fight").sees("19 / 26", ".order")


def test_a_newer_fight_brings_the_wounds_of_a_deleted_fighter(phone, new_phone):
    deleted_and_hurt(phone)
    file = exported(phone.open("unisystem/characters/"), "Export everything")
    other = take(new_phone().open("unisystem/characters/"), file).sees(
        "saved on this device", "body"
    )
    other.open(FIGHT).tap("Damage or heal").fill({"Amount": 10}).tap("Damage")
    file = exported(other.sees("19 → 9").open("unisystem/characters/"), "Export everything")
    take(phone, file).sees("19 → 9", ".update").tap("Update").sees("Updated", "body").open(FIGHT)
    expect(line(phone, "Ann")).to_contain_text(" 9 / 26")


def test_a_fight_is_exported_with_the_last_wounds_of_a_deleted_fighter(phone, new_phone):
    hurt_and_deleted(phone)
    file = exported(phone, "Export everything")
    other = take(new_phone().open("unisystem/characters/"), file)
    other.sees("saved on this device", "body").open(FIGHT).sees("23 / 26", ".order")


def test_undoing_a_deletion_keeps_the_wounds_that_an_imported_fight_brought(phone, new_phone):
    hurt_and_deleted(phone)
    other = take(new_phone().open("unisystem/characters/"), exported(phone, "Export everything"))
    other.sees("saved on this device", "body").open(FIGHT).tap("Damage or heal")
    other.fill({"Amount": 10}).tap("Damage").sees("23 → 13").open("unisystem/characters/")
    take(phone, exported(other, "Export everything")).tap("Update").sees("Updated", "body")
    phone.page.locator(".notice > div", has_text="Deleted").get_by_text("Undo").tap()
    has_life(phone, 13)


@pytest.mark.parametrize("above", [0, 2000])
def test_a_new_turn_starts_from_its_heading(phone, above):
    phone.open(FIGHT).tap("Add a foe", "Add a foe", "Add a foe", "Start").sees("Turn 1")
    phone.page.add_style_tag(content=f"rs-fight {{margin-top: {above}px}}")
    phone.page.evaluate(f"scrollTo(0, {above + 400})")
    expect(heading := phone.page.locator(".main h2").first).not_to_be_in_viewport()
    phone.tap("Pass")
    expect(heading).to_be_in_viewport()


def test_a_sheet_knows_that_its_character_is_fighting(phone):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": "Ann"})
    phone.unfold("2. Character type").fill({"Type": "Mortal: Badass Normal"}).tap("Done")
    phone.follow("Fight").tap("Add Ann", "Add a foe", "Start").sees("Turn 1")
    her_sheet(phone).fill({"Life Points, of 18": 12}).sees("18 → 12")
    roll(phone, "Drama Point to heal").tap("Apply").sees("12 → 15")
    expect(phone.page.locator(".rolls > button", has_text="Drama Point to heal")).to_be_disabled()


def test_an_import_says_that_it_would_end_the_fight(phone, new_phone):
    phone.open(FIGHT).tap("Add a foe", "Add a foe", "Start").sees("Turn 1")
    other = new_phone().open(FIGHT).tap("Add a foe").sees("Foe 1", ".order")
    file = exported(other.open("unisystem/characters/"), "Export everything")
    take(phone.open("unisystem/characters/"), file).sees("would end the fight", ".update")
