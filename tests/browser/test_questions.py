"""Questions typed into search, in the games that we ship. Their lists are model-labelled."""

import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.pages_server import PagesServer
from benchmarks.questions import first_hit, first_hits, read_questions, verdict
from tests.browser.phone import Phone
from tests.support import REPO, run, write

QUESTIONS = REPO / "tests/search/questions"


def judged(phone, name):
    questions = read_questions(QUESTIONS / f"{name}.jsonl")
    found = {"right": [], "silent": [], "wrong": []}
    for question, hit in zip(questions, first_hits(phone.page, phone.root, questions), strict=True):
        found[verdict(question, hit)].append((question.question, hit.text))
    return found


def test_what_once_gave_a_wrong_number_or_none_gets_its_answer(phone):
    found = judged(phone, "cases")
    assert found["silent"] + found["wrong"] == []


@pytest.mark.parametrize("game", ["unisystem", "front-page-heroes"])
def test_nine_questions_in_ten_are_answered_and_none_wrongly(phone, game):
    found = judged(phone, game)
    assert found["wrong"] == []
    assert len(found["right"]) >= 9 * len(found["silent"]), found["silent"]


def test_and_so_are_those_about_the_starters(browser, tmp_path):
    for rules in (REPO / "build_scripts/rulesite/scaffold/starters").glob("*/rules_data"):
        shutil.copytree(rules, tmp_path / "rules_data", dirs_exist_ok=True)
    config = "site_name: All\ntheme: {name: rulesite}\nplugins: [rulesite]\n"
    write(tmp_path, {"mkdocs.yml": config, "docs/about.md": "# About\n"})
    run(tmp_path, "rulesite", "build")
    with PagesServer({"/": tmp_path / "site"}) as server, browser.new_context() as context:
        found = judged(Phone(context.new_page(), f"{server.origin}/"), "starters")
    assert found["wrong"] == []
    assert len(found["right"]) >= 9 * len(found["silent"]), found["silent"]


def test_an_answer_says_truly_how_it_read_the_question(phone):
    phone.open("unisystem/").search("")
    for query, (outputs, said) in {
        "how much damage does a sword do at strength 3": (["24", "12"], "Sword, Strength 3"),
        "axe str 4 rolled 17": (["50", "20", "5"], "Success Levels 5"),
        "success level 3": (["Good", "13-14"], "Levels 3"),
        "pistol at 20": (["24", "12"], "No difference here: Yards from the centre 20."),
        "vampire with pistol vs human": (["24", "12"], "Vampire attacks."),
        "heal 20 con 3": (["3", "7", "17"], "With Days of rest 1."),
        "chance of 3 successes with +6": (["40%", "0 to 4"], "Needed at least 3"),
        "raise dex to 6": (["8"], "With Levels already bought 0."),
        "odds 6 difficult": (["60% to 70%"], "-2 to -1 (Difficult)"),
        "axe str 4 blessed": ([], "“blessed” could not be placed"),
        "axe str 4 7": ([], "“7” could not be placed"),
        "decapitation pistol": ([], "Pistol"),
    }.items():
        hit = first_hit(phone.page, query)
        assert hit.outputs == outputs, query
        assert said in hit.text, query
        assert "With Success Levels" not in hit.text


def test_the_row_that_the_answer_used_stands_under_it(phone):
    phone.open("unisystem/")
    for query, row in {"axe str 4": "Axe", "axe str 4 thrown": "Thrown Axe"}.items():
        expect(phone.search(query).nth(1).locator(".name")).to_have_text(row)


def test_two_plausible_readings_are_both_offered(phone):
    hits = phone.open("unisystem/").search("axe str 4 vs leather")
    for hit, armor, damage in ((hits.nth(0), "Jacket", "36"), (hits.nth(1), "Armor", "34")):
        expect(hit.locator(".name")).to_have_text(f"Axe, Strength 4, Leather {armor}")
        expect(hit.locator("output[name=damage]")).to_have_text(damage)


def test_chips_ask_for_what_is_missing_and_change_the_answer(phone):
    first = phone.open("unisystem/").search("axe vs chain mail").first
    expect(first).to_contain_text("Still needed: Strength.")
    expect(first.locator("output")).to_have_count(0)
    phone.page.keyboard.press("Enter")
    expect(phone.field("Strength")).to_be_focused()
    phone.page.keyboard.type("4")
    phone.answers(damage=24).field("Armor").select_option(label="Plate Armor")
    phone.answers(damage=16).field("Strength").fill("4x")
    expect(first.locator("output")).to_have_count(0)
    phone.field("Strength").fill("5")
    phone.answers(damage=26)
    first.tap()
    expect(phone.field("Strength")).to_have_value("5")
    phone.answers(damage=26)


def test_a_word_that_cannot_be_placed_can_be_left_out(phone):
    first = phone.open("unisystem/").search("axe str 4 vs xander").first
    expect(first.locator("output")).to_have_count(0)
    phone.tap("Leave out “xander”").answers(damage=40)


def test_my_character_fills_in_what_i_leave_out_and_says_so(new_phone):
    phone = new_phone().open("unisystem/tables/weapons/").fill({"My Strength": 5})
    first = phone.search("axe vs chain mail").first
    expect(first.locator("output[name=damage]")).to_have_text("34")
    expect(first).to_contain_text("Strength 5, from My numbers.")
    expect(phone.search("muscle score for me").first).to_contain_text("16")
    expect(phone.search("axe str 2").first.locator("output[name=damage]")).to_have_text("20")
    expect(first).not_to_contain_text("My numbers")


def test_an_answer_and_its_chips_are_accessible(phone):
    phone.open("unisystem/").search("2h axe vs chain mail blessed 7")
    expect(phone.page.locator(".read.unplaced")).to_have_count(2)
    phone.page.add_script_tag(path=REPO / "node_modules/axe-core/axe.min.js")
    found = phone.page.evaluate("axe.run('rs-search')")["violations"]
    assert [violation["id"] for violation in found] == []


def test_another_games_figure_is_offered_but_never_first(phone):
    hits = phone.open("front-page-heroes/").search("axe str 4")
    expect(hits.nth(1).locator("output[name=damage]")).to_have_text("40")
    expect(hits.first.locator("output")).to_have_count(0)
