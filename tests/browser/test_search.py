import random
import re

import pytest
from playwright.sync_api import expect

from benchmarks.search import places_by_name, typo_queries
from tests.browser.phone import SAVE_DATA
from tests.support import REPO


def names(hits):
    return [name.strip() for name in hits.locator(".name").all_inner_texts()]


def test_a_hit_shows_its_figure_and_opens_on_its_row(phone):
    first = phone.open().search("shotgun").first
    expect(first).to_contain_text(re.compile(r"Shotgun.*20.*Weapons · Unisystem"))
    first.tap()
    expect(phone.page.locator("tr#shotgun.landed")).to_be_in_viewport(ratio=1)


def test_grapple_comes_before_the_moves_that_need_it(phone):
    hits = phone.open().search("grapple")
    expect(hits.nth(1).locator(".more")).to_contain_text(re.compile("^Needs a Grapple"))
    expect(hits.nth(4)).to_be_attached()
    assert names(hits)[0] == "Grapple"
    assert {"Break Neck", "Toss", "Vampire Bite", "Wrestling Hold"} <= set(names(hits)[1:5])


def test_forgiving(phone):
    phone.open()
    for query, name in {
        "headbutt": "Head Butt",
        "armour": "Armor",
        "SMG": "Submachine Gun",
        "HP": "Life Points",
        "shotgnu": "Shotgun",
        "quarters": "Quarterstaff",
        "knives": "Knife",
        "Grénade!": "Grenade",
        "slam tackle": "Slam-Tackle",
        "concealable": "Holdout Gun",
        "aim": "Aim",
    }.items():
        assert names(phone.search(query))[0] == name, query
    hits = phone.search("stab")
    expect(hits.nth(20)).to_be_attached()
    assert {"Axe", "Sword", "Knife"} <= set(names(hits))


def test_every_name_and_nearly_every_typo_finds_its_row_first(phone):
    places = places_by_name(REPO)
    typos = typo_queries(sorted(places), 4, random.Random(11))
    phone.open().search("")
    phone.page.add_script_tag(path=REPO / "benchmarks/in_page.js")

    def misses(asked):
        firsts = phone.page.evaluate("(q) => firstResults('rulesite', q)", [q for q, _ in asked])
        pairs = zip(firsts, asked, strict=True)
        return [
            query
            for url, (query, name) in pairs
            if url.removeprefix(phone.root) not in places[name]
        ]

    assert misses([(name, name) for name in places]) == []
    assert len(misses(typos)) <= 0.01 * len(typos)


def test_a_maneuver_that_is_a_weapon_is_one_entry(phone):
    hits = phone.open().search("spin kick")
    assert names(hits).count("Spin Kick") == 1
    expect(hits.first).to_contain_text(re.compile(r"2 x \(Strength \+ 2\).*Kung Fu - 2"))


@pytest.mark.parametrize(
    ("game", "short"), [("unisystem", "Unisystem"), ("front-page-heroes", "Heroes")]
)
def test_the_game_being_read_ranks_first(phone, game, short):
    expect(phone.open(f"{game}/").search("initiative").first).to_contain_text(short)


@pytest.mark.parametrize(
    ("query", "result", "text"),
    [
        ("axe str 4", "damage", "40"),
        ("axe str 4 vs chain mail", "damage", "24"),
        ("axe str 4 vs armor 0", "damage", "40"),
        ("axe str 4 no armor", "damage", "40"),
        ("shotgun 3", "damage", "46"),
        ("lift 12", "pounds", "2,500"),
        ("rolled 17", "levels", "5"),
    ],
)
def test_it_answers_without_python_and_opens_the_calculator(new_phone, server, query, result, text):
    phone = new_phone(SAVE_DATA).open()
    first = phone.search(query).first
    expect(first.locator("output").first).to_have_attribute("name", result)
    expect(first.locator("output").first).to_have_text(text)
    first.tap()
    phone.answers(**{result: text})
    assert not [sent for sent in server.transfers if "/python/" in sent.path]


def test_by_keyboard(new_phone):
    phone = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False).open("unisystem/")
    expect(phone.page.locator("rs-search.ready")).to_be_attached()
    phone.page.keyboard.press("/")
    phone.page.keyboard.type("pistol")
    second = phone.page.locator("[role=option]").nth(1).get_attribute("href")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        phone.page.keyboard.press(key)
    expect(phone.page).to_have_url(second)
    expect(phone.page.locator("tr.landed")).to_be_focused()


def test_the_bar_opens_search_and_nonsense_finds_nothing(phone):
    phone.open("unisystem/tables/armor/").tap("Search")
    expect(phone.page.locator("input[type=search]")).to_be_focused()
    for query in ("zzzzqq", "<zq>zq</zq>" * 18, "\\(", "9" * 200):
        expect(phone.search("axe").first).to_be_visible()
        expect(phone.search(query)).to_have_count(0)
        phone.sees("Nothing matches.", ".panel")


def test_back_closes_only_search(phone):
    phone.open("unisystem/").follow("Armor")
    address = phone.page.url
    expect(phone.search("axe").first).to_be_visible()
    phone.page.go_back()
    expect(phone.page.locator("rs-search .panel")).to_be_hidden()
    assert phone.page.url == address
    phone.sees("Chain Mail")
    # However search was left, it leaves no step behind in the history.
    phone.search("axe")
    phone.tap("Close search").search("shotgun").first.tap()
    expect(phone.page.locator("tr#shotgun.landed")).to_be_visible()
    phone.page.go_back()
    expect(phone.page).to_have_url(address)
    phone.page.go_back()
    expect(phone.page).to_have_url(f"{phone.root}unisystem/")


def test_the_books_own_words_find_their_rows(phone):
    phone.open()
    for query, name in {
        "teleport": "Ranks",
        "asphyxiation": "Choke/Strangle",
        "swat": "Combat Armor",
        "roughhousing": "Wrestling Hold",
    }.items():
        assert names(phone.search(query))[0] == name, query


def test_a_hit_shows_the_cell_that_matched(phone):
    first = phone.open("front-page-heroes/").search("titanium").first
    expect(first.locator(".name")).to_have_text("Rank 6")
    expect(first.locator(".more")).to_contain_text(re.compile("^PA resilience titanium"))
    expect(first.locator("mark")).to_have_text("titanium")


def test_an_answer_is_said_and_escape_gives_the_focus_back(phone):
    link = phone.open("unisystem/tables/weapons/").page.get_by_role("link", name="Shotgun").first
    link.press("/")
    phone.search("axe str 4 vs chain mail")
    expect(phone.page.locator(".said")).to_have_text("Damage 24, Base 20")
    tree = phone.page.context.new_cdp_session(phone.page).send("Accessibility.getFullAXTree")
    names = [node["name"]["value"] for node in tree["nodes"] if node["role"]["value"] == "option"]
    assert any("Damage 24" in name for name in names)
    phone.page.keyboard.press("Escape")
    expect(link).to_be_focused()
