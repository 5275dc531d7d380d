"""A house-ruled Unisystem from four lines, and a starter with every kind of change."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import OVERFLOW, SMALL_TARGETS
from tests.support import REPO, run, write

A_CHANGED_AXE = {
    "rules_data/mine/game.yaml": "name: Our Table\nextends: unisystem\n",
    "rules_data/mine/weapons.yaml": "rows:\n  - {name: Axe, damage: 6 x Strength}\n",
}
MARKUP = "<img src=x onerror=alert(1)>"
CLUB = {
    "game.yaml": "name: Lantern Club\nextends: lantern\n",
    "weapons.yaml": f"""
rows: [{{name: Spear, damage: 1d8 + Might, cost: 6}}, {{name: Maul, notes: {MARKUP}}}]
add: {{rows: [{{name: Whip, damage: 1d4, cost: 3, notes: Reaches three paces.}}]}}
remove: {{rows: [Sling]}}
""",
    "armor.yaml": """
add: {columns: {lore: markdown}}
rows: [{name: Ring Shirt, stops: 2, lore: It *jingles* at the worst moment.}]
""",
    "outcomes.yaml": "rows: [{name: Bargain, total: 7-10}, {name: Triumph, total: 11+}]",
    "herbs.yaml": "new: yes\ncolumns: {name: Herb, heals: number}\nrows: [{name: Rue, heals: 1}]",
    "calculators/damage.yaml": "steps: [{let: damage, formula: 'max(hit - armor.stops, 1)'}]",
    "play/sheet.yaml": "derived: {toughness: 10 + 2 x Might}\nadd: {fields: {luck: {max: 3}}}",
}
HOW_TO_PLAY = """# How to play

## Risks

When something could go wrong, roll two dice and add a bonus. A total of
{{ outcomes/triumph/total }} is a clean success.

## Fighting

Anyone may fight in the dark, at -2.
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    config = "site_name: Ours\ntheme: rulesite\nplugins: [rulesite]\nvalidation: {anchors: warn}\n"
    write(folder, A_CHANGED_AXE | {"mkdocs.yml": config, "docs/club/how-to-play.md": HOW_TO_PLAY})
    write(folder / "rules_data/club", CLUB)
    run(folder, "mkdocs", "build", "--strict")
    return folder / "site"


def test_a_changed_axe_is_changed_everywhere(phone):
    phone.open("mine/tables/weapons/").sees("6 x Strength", "#axe")
    expect(phone.page.locator("a.house")).to_have_count(1)
    phone.page.locator("#axe a.house").tap()
    phone.sees("Was: 5 x Strength", "dialog").close("Close")

    # 6 x 4, doubled for a blade.
    hit = phone.search("axe str 4").first
    expect(hit.locator("output").first).to_have_text("48")
    expect(hit.locator(".basis")).to_have_text("house rule")
    expect(phone.search("sword str 4").first.locator(".name")).to_have_text("Sword, Strength 4")
    expect(phone.search("axe").filter(has_text="6 x Strength")).to_contain_text("house rule")
    phone.open("mine/calculators/damage/?weapon=axe&strength=4").answers(damage=48, base=24)
    phone.sees("house rule", ".working")
    # Past the stored answers, on the original's Python.
    phone.fill({"Strength": 14}).answers(damage=168)
    phone.open("mine/damage/").sees("Two-handed grip")

    phone.open("mine/characters/").tap("New character").fill({"Name": "Ann"})
    phone.unfold("3. Attributes").fill({"Strength": 4, "Dexterity": 4})
    phone.unfold("6. Finishing").fill({"Weapons and maneuvers": "Axe"}).tap("Done")
    phone.sees("Axe", ".sheet").follow("Fight").tap("Add Ann", "Add a foe")
    phone.fill({"Ann: 1d10": 10, "Foe 1: 1d10": 1}).tap("Start").sees("Turn 1: Ann")
    # 9 + 4 = 13 has 3 levels: (6 x 4 + 3) x 2.
    phone.tap("Axe").fill({"Attack: 1d10": 9}).sees("54 damage")


@pytest.mark.parametrize(
    ("path", "badge", "shown", "not_shown"),
    [
        ("tables/weapons/", "#spear a.house", "Was: 1d6 + Might", "Whip"),
        ("tables/weapons/", ".house-note a", "Sling", "Ring Shirt"),
        ("tables/herbs/", ".house-note a", "Herbs", "Spear"),
        ("tables/armor/", "#ring-shirt a.house", "Was: 3", "Spear"),
        ("tables/armor/ring-shirt/", "h1 a.house", "It jingles", "Spear"),
        ("calculators/damage/", ".house-note a", "Was: max(hit - armor.stops, 0)", "Spear"),
        ("characters/", ".house-note a", "Was: 8 + 2 x Might", "Spear"),
        ("how-to-play/", ".house-note a", "Nobody fights in the dark", "Spear"),
        ("how-to-play/", "a.house-figure", "Was: 10+", "Bargain"),
    ],
)
def test_a_badge_shows_the_original(phone, path, badge, shown, not_shown):
    phone.open(f"club/{path}").page.locator(badge).tap()
    phone.sees(shown, "dialog")
    expect(phone.page.locator("dialog")).not_to_contain_text(not_shown)


def test_a_badge_on_a_line_of_its_own_covers_nothing(phone):
    page = phone.open("club/tables/weapons/").page
    page.add_style_tag(content="#maul th { max-width: 5.5rem !important }")
    name, badge, cost = (
        page.locator(f"#maul {part}").first.bounding_box() for part in ("a", "a .basis", ".column")
    )
    assert name["y"] + name["height"] <= badge["y"]
    assert badge["y"] + badge["height"] <= cost["y"] + 1


def test_one_page_lists_every_change_and_prints(phone):
    phone.open("club/").follow("House rules").sees(MARKUP)
    titles = ["Weapons", "Armor", "Herbs", "Outcomes", "Damage", "Characters", "How to play"]
    expect(phone.page.locator(".house-rules h2 a")).to_have_text(titles)
    expect(phone.page.locator("img[src=x]")).to_have_count(0)
    phone.page.emulate_media(media="print")
    phone.sees("Was: 1d6 + Might")
    assert phone.page.pdf().count(b"/Type /Page\n") == 1


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_badges_and_the_list_are_accessible(new_phone, theme):
    axe = (REPO / "node_modules/axe-core/axe.min.js").read_text()
    phone = new_phone(color_scheme=theme, viewport={"width": 320, "height": 740})
    for path in ("house-rules/", "tables/weapons/", "tables/armor/", "how-to-play/"):
        page = phone.open(f"club/{path}").page
        page.evaluate(axe)
        assert [found["id"] for found in page.evaluate("axe.run()")["violations"]] == []
        assert (page.evaluate(OVERFLOW), page.evaluate(SMALL_TARGETS)) == (0, [])
