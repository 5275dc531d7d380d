"""A whole evening in two starters, whose sheets and fights are YAML alone."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.test_fights import line, roll, tap_in_place
from tests.gamerules.saved.test_any_action import STARTERS
from tests.support import run


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starters")
    for game in ("2d6", "d20"):
        shutil.copytree(STARTERS / game, folder, dirs_exist_ok=True)
    shutil.copy(STARTERS.parent / "site" / "mkdocs.yml", folder)
    known = "\nfields:\n  known: {table: moves, list: yes}\n"
    sheet = folder / "rules_data/2d6/play/sheet.yaml"
    sheet.write_text(f"\n{sheet.read_text('utf-8')}".replace("\nfields:\n", known), "utf-8")
    run(folder, "rulesite", "build")
    return folder / "site"


def test_a_last_ferry_evening(phone):
    phone.open("2d6/characters/").tap("New character")
    phone.fill({"Name": "Ada", "Grit": 2, "Wits": 1, "Weapon": "Cleaver", "Armor": "Oilskins"})
    phone.sees("3 / 3").tap("Done", "+1")
    # 5 + 1 + 1.
    roll(phone, "Wits").fill({"The dice: 2d6": 5}).sees("Partial success, with 7", ".outcome")

    phone.follow("Fight").tap("Add Ada").fill({"A foe from the rules": "Weir Baron"}).tap("Start")
    # 6 + 2 trades blows: a Cleaver's 3 less 2, against a Harpoon's 3, which ignores armor.
    phone.fill({"The dice: 2d6": 6}).sees("deals 1 and takes 3").tap("Apply")
    expect(line(phone, "Ada")).to_contain_text("Hurt")
    # Three boxes cost 1, so 9 + 2 - 1 is just a full success.
    phone.fill({"The dice: 2d6": 9}).sees("Full success: deals 1").tap("Apply")
    phone.tap("Damage or heal").fill({"Amount": 4}).tap("Weir Baron", "Damage", "Done")
    phone.sees("Is the fight over?").tap("End the fight", "Time passes", "Rest and heal")
    phone.sees("Ada: Harm 3 → 2", ".latest").follow("Sheet")
    expect(phone.page.locator(".boxes [aria-pressed=true]")).to_have_count(2)
    tap_in_place(phone, "5", 1).sees("Harm 2 → 5, Failing", ".latest")


def test_an_entry_on_a_sheet_opens_over_it(phone):
    phone.open("2d6/characters/").tap("New character").fill({"Known": "Trade Blows"})
    phone.tap("Done").page.locator(".facts a", has_text="Trade Blows").tap()
    phone.sees("Trade Blows", "dialog rs-entry")


def test_a_barrowlight_evening(phone):
    phone.open("d20/characters/").tap("New character").fill({"Name": "Ida", "Strength": 16})
    phone.fill({"Dexterity": 18, "XP": 600, "Armor": "Scale Coat", "Weapons": "Sword"}).tap("Done")
    # A Scale Coat allows 2 of the 4 from Dex. The second level has 16 hit points.
    phone.sees("Armor class 16").sees("Hit points, of 16")
    roll(phone, "Strength").fill({"The die: d20": 12}).sees("Success against DC 15", ".outcome")
    phone.fill({"The die: d20": 11}).sees("Failure", ".outcome")

    phone.follow("Fight").tap("Add Ida").fill({"A foe from the rules": "Bone Sentry"})
    phone.fill({"Ida: d20": 5, "Bone Sentry: d20": 10}).tap("Start").sees("Round 1: Bone Sentry")
    # 12 + 2 + 2 reaches 16, and does 5 + 2.
    phone.fill({"The die: d20": 12}).page.get_by_label("The dice").first.fill("5")
    phone.sees("7 damage", ".outcome").tap("Apply").sees("Round 1: Ida")
    phone.fill({"The die: d20": 20}).page.get_by_label("The dice").first.fill("9")
    phone.sees("A critical hit: 12 damage").tap("Apply").sees("Is the fight over?")
    expect(line(phone, "Ida")).to_contain_text("9 / 16")
    phone.tap("End the fight", "Time passes", "Rest and heal").sees("Hit points 9 → 16", ".latest")
