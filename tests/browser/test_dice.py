"""Rolling on a page, on a random table and in search."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from benchmarks.questions import first_hit
from gamerules import Formula
from rulesite.site.dice import PageDice
from tests.browser.test_every_page import OVERFLOW, SMALL_TARGETS
from tests.cases import DICE_CHANCES, DICE_MEANS
from tests.support import REPO, run, write

ROAD = "moor/tables/road/"
FILES = {
    "mkdocs.yml": "site_name: Moor\ntheme: {name: rulesite}\nplugins: [rulesite]\n",
    "rules_data/moor/game.yaml": "name: Moor\n",
    "rules_data/moor/road.yaml": """title: On the road
columns: {roll: {label: 2d6, type: range}, meeting: Meeting}
rows:
  - {roll: 2-5, meeting: "1d4 wolves <b>& it's dark"}
  - {roll: 6-9, meeting: Nobody}
  - {roll: 10-11, meeting: A pedlar, roll_on: wares}
  - {roll: 12, meeting: Two at once, roll_again: 2}
""",
    "rules_data/moor/wares.yaml": """title: Wares
columns: {name: Ware, roll: {label: d66, type: range}, use: {type: markdown}}
rows: [{name: Salve, roll: 11-36, use: Heals *2d4 + 2*.}, {name: Rope, roll: 41-66, use: Long.}]
""",
    "rules_data/moor/omens.yaml": """columns: {roll: {label: 3d6, type: range}, omen: Omen}
rows:
  - roll: 3-18
    omen: A ferryman asks the way north, offers his lantern for news of the war, and follows
      the party at a distance for three days if he is refused.
""",
    "docs/moor/sums.md": "# Sums\n\nRoll 100d6 or 3d6 x 100,000,000.\n",
    "docs/moor/rules.md": "# Rolling 3d6\n\nHit for 2d6 + 3, start with 4d6kh3, open with d6! and "
    "pray with 4dF; mend with 2d6ro<=2 or 7d10!kh4. "
    "Not `9d9`, [8d8](rules.md) or 900d6.\n\n"
    "See [[wares/salve]].\n",
}
# Each draw is the next of these, and then the last for ever.
LOADED = "load = (...all) => { Math.random = () => all.length > 1 ? all.shift() : all[0] }"


@pytest.fixture(scope="module")
def moor_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moor")
    write(folder, FILES)
    run(folder, "mkdocs", "build", "--strict")
    assert not (folder / "site/assets/python").exists()
    return folder / "site"


@pytest.fixture
def moor(new_phone, server, moor_site):
    """A phone with loaded dice, on a site that ships no Python."""
    server.sites = {"/repo/": moor_site}
    return new_phone(LOADED)


def load(phone, *draws):
    phone.page.evaluate("(draws) => load(...draws)", list(draws))
    return phone


def dice(phone, kind=""):
    return phone.page.locator(f".die{kind} b")


def test_dice_in_prose_roll_and_show_what_became_of_each(moor):
    buttons = moor.open("moor/rules/").page.locator("article button")
    expect(buttons).to_have_text(["2d6 + 3", "4d6kh3", "d6!", "4dF", "2d6ro<=2", "7d10!kh4"])
    load(moor, 0.2, 0.9).tap("2d6 + 3").answers(rolled=11)
    expect(dice(moor)).to_have_text(["2", "6"])
    load(moor, 0).tap("Roll again").answers(rolled=5).tap("4d6kh3").answers(rolled=3)
    expect(dice(moor, ".dropped")).to_have_text(["1"])
    load(moor, 0.84).tap("d6!").answers(rolled=7)
    expect(dice(moor, ".exploded")).to_have_text(["6+1"])
    load(moor, 0, 0.5, 0.9).tap("4dF").answers(rolled=1)
    expect(dice(moor)).to_have_text(["−", "0", "+", "+"])
    load(moor, 0.05, 0.915, 0.45, 0.15, 0.85, 0.25, 0.35).tap("7d10!kh4").answers(rolled=30)
    expect(dice(moor)).to_have_text(["1", "10+2", "5", "2", "9", "3", "4"])
    expect(dice(moor, ".dropped")).to_have_text(["1", "2", "3"])


def test_dice_stay_with_their_brackets():
    marked = PageDice(None).marked("<p>Hit: 17 (2d6 + 5), or d4 more &amp; (d6)(d8)</p>")
    assert re.sub(r"<button[^>]*><span>|</span></button>", "", marked) == (
        '<p>Hit: 17 <span class="unbroken">(2d6 + 5),</span> or d4 more &amp; '
        '<span class="unbroken">(d6)</span><span class="unbroken">(d8)</span></p>'
    )


def test_dice_roll_in_an_entry_and_in_its_preview(moor):
    load(moor.open("moor/tables/wares/salve/"), 0.99).tap("2d4 + 2").answers(rolled=10)
    load(moor.open("moor/rules/"), 0).follow("Salve").tap("2d4 + 2", "Roll again").answers(rolled=4)


def test_a_random_table_shows_chances_and_lands_on_its_row(moor):
    moor.open(ROAD)
    expect(moor.page.locator("td.chance")).to_have_text(["27.8%", "55.6%", "13.9%", "2.8%"])
    load(moor, 0).tap("Roll 2d6").sees("1d4 wolves <b>& it's dark", ".tray")
    expect(moor.page.locator("tr.landed")).to_contain_text("wolves")
    moor.page.locator(".tray button.dice").tap()
    moor.answers(rolled=1)


def test_a_row_rolls_on_other_tables_and_again(moor):
    twelve, ten, seven = (0.9, 0.9), (0.7, 0.7), (0.4, 0.6)
    load(moor.open(ROAD), *twelve, *twelve, *ten, 0.99, *seven).tap("Roll 2d6")
    expect(moor.page.locator(".tray output")).to_have_text(["12", "10", "66", "7"])
    expect(moor.page.locator(".tray p")).to_have_text(["Two at once", "A pedlar", "Rope", "Nobody"])


def test_plain_dice_in_search_need_no_python(moor):
    hit = moor.open().search("3d6").first
    load(moor.answers(mean=10.5), 0.5).tap("Roll").answers(rolled=12)
    expect(hit.locator(".odds")).to_contain_text("12.5%")
    load(moor, 0).page.locator("input[type=search]").press("Enter")
    moor.answers(rolled=3)
    expect(moor.search("4d6kh3").first).to_contain_text("only plain dice")


def test_a_formula_is_no_row_of_a_table_that_has_its_dice(moor):
    moor.open().search("2d6")
    for query in ("2d6+3", "2d6 plus 4", "roll 2d6 - 1", "2d6 over 7"):
        expect(moor.search(query).first).to_contain_text(re.compile(r"^2d6 ?[-+>]"))
    assert first_hit(moor.page, "road 2d6+3").outputs == []
    assert first_hit(moor.page, "2d6 7").outputs[0] == "Nobody"


@pytest.mark.parametrize("text", ["2W6 - 1", "2D+1", "d66", "d% - d4 + 2", "4dF", "20d100", "-d7"])
def test_the_page_reads_plain_dice_as_gamerules_does(moor, text):
    exact = Formula(text).dice()
    moor.open().search(text)
    load(moor, 0).tap("Roll")
    first = moor.page.locator("output[name=rolled]").inner_text()
    load(moor, 0.99999).tap("Roll")
    expect(moor.page.locator("output[name=rolled]")).not_to_have_text(first)
    ends = [
        int(t.replace(",", "")) for t in (first, moor.page.locator("[name=rolled]").inner_text())
    ]
    if " - d" in text:
        assert ends == [2, 98]
    else:
        assert sorted(ends) == [exact.lowest, exact.highest]


def test_a_roll_past_the_limits_is_refused_without_python(phone, server):
    server.fault = lambda path: "hang" if "/python/" in path else None
    for text, why in {"101d6kh3": "100 dice", "d1001": "1000 sides", "21d100": "2000"}.items():
        expect(phone.open().search(text).first).to_contain_text(why)
        expect(phone.button("Roll")).to_have_count(0)
    phone.search("2d6 + 100")
    phone.tap("Roll").sees(re.compile(r"1[01]\d"), "output[name=rolled]")


def test_a_question_about_dice_is_not_taken_for_a_broken_formula(phone):
    phone.open().search("")
    assert "Roll" in first_hit(phone.page, "max(5d12)").text
    assert first_hit(phone.page, "max roll on 5d12").outputs[:2] == ["60", "5 to 60"]


def test_a_question_about_the_ends_of_a_roll_leads_with_them(phone):
    hit = phone.open().search("range of 3d4+2").first
    expect(hit.locator("output")).to_have_text(["5 to 14", "9.5"])
    hit = phone.open().search("highest possible on 3d4+2").first
    expect(hit.locator("output")).to_have_text(["14", "5 to 14", "9.5"])


def test_search_gives_the_odds_of_any_formula_and_rolls_it(phone):
    phone.open()
    for formula, chance in (DICE_CHANCES | {"4d6 vs 3d6": 0.743}).items():
        hit = phone.search(formula).first
        expect(hit).to_contain_text(formula.replace("vs", ">"))
        shown = float(hit.locator("output[name=chance]").inner_text().rstrip("%"))
        assert shown == pytest.approx(chance * 100, abs=0.0501), formula
    for formula, mean in DICE_MEANS.items():
        phone.search(formula)
        phone.answers(mean=round(mean, 3))
    phone.search("count(30d10 >= 8)")
    count = int(phone.tap("Roll").page.locator("output[name=rolled]").inner_text())
    faces = Counter(int(face) >= 8 for face in dice(phone).all_inner_texts())
    assert (faces.total(), faces[True], dice(phone, ".counted").count()) == (30, count, count)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_rolls_are_accessible_and_fit(moor, theme):
    moor.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    moor.page.set_viewport_size({"width": 320, "height": 640})
    axe = (REPO / "node_modules/axe-core/axe.min.js").read_text()
    for path, query, button in (
        ("moor/rules/", "", "4d6kh3"),
        (ROAD, "", "Roll 2d6"),
        ("", "3d6", "Roll"),
    ):
        moor.open(path)
        if query:
            moor.search(query)
        expect(moor.tap(button).page.locator("output[name=rolled]").first).to_be_visible()
        moor.page.evaluate(axe)
        assert [fault["id"] for fault in moor.page.evaluate("axe.run()")["violations"]] == []
        assert (moor.page.evaluate(OVERFLOW), moor.page.evaluate(SMALL_TARGETS)) == (0, [])


def test_a_long_result_is_seen_whole_on_a_small_phone(moor):
    moor.page.emulate_media(reduced_motion="reduce")
    moor.page.set_viewport_size({"width": 320, "height": 568})
    total = load(moor.open("moor/sums/"), 0.99).tap("100d6").page.locator(".tray output")
    expect(total).to_be_in_viewport(ratio=1, timeout=3000)
    line = total.bounding_box()["height"]
    moor.tap("3d6 x 100,000,000").answers(rolled="1,800,000,000")
    assert total.bounding_box()["height"] == line
    moor.open("moor/tables/omens/").tap("Roll 3d6")
    expect(moor.page.locator(".tray li")).to_be_in_viewport(ratio=1, timeout=3000)


def test_the_keyboard_goes_to_the_tray_and_back(moor):
    page = moor.open("moor/rules/").page
    dice = page.get_by_role("button", name="2d6 + 3")
    dice.press("Enter")
    expect(page.locator(".tray .fallen")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Roll again")).to_be_focused()
    page.keyboard.press("Escape")
    expect(dice).to_be_focused()
