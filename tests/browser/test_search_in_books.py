"""Search in games that nobody tuned it for, and in a book too large to load whole."""

import pytest
from playwright.sync_api import expect

from benchmarks import books
from benchmarks.pages_server import PagesServer
from benchmarks.questions import first_hit
from rulesite.plugin import running
from rulesite.project import Project
from rulesite.site import search_index


@pytest.fixture(scope="module")
def large_site(tmp_path_factory):
    """A small book, built as a large one is."""
    folder = books.as_rulesite(books.generate_book(60, 30), tmp_path_factory.mktemp("large"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search_index, "_EAGER_BYTES", 0)
        running.build(Project(folder), None)
    return folder / "site"


@pytest.fixture
def server(request):
    name = "large_site" if "large_site" in request.fixturenames else "untuned_site"
    with PagesServer({"/repo/": request.getfixturevalue(name)}) as server:
        yield server


def test_formulas_cells_and_ranges_are_answered(phone):
    phone.open("small/").search("")
    for query, outputs in {
        "falchion -1 vigor 4": ["7"],
        "falchion +1 vigor 4": ["9"],
        "falchion vigor 40": [],
        "duel 5 vs 4": ["58.3%"],
        "weather -2": ["Gale"],
        "d66 33": ["Comet"],
    }.items():
        assert first_hit(phone.page, query).outputs[:1] == outputs, query


def test_a_roll_s_answer_is_headed_by_its_table(phone):
    phone.open("small/").search("")
    assert first_hit(phone.page, "d66 33").name == "Omens, d66 33"


def test_with_no_answer_a_row_leads_with_the_cell_that_is_named(phone):
    phone.open("small/").search("")
    name, outputs, figures, _text = first_hit(phone.page, "how strong are those hungry otters")
    assert (name, outputs, figures) == ("Otter", [], ["15"])


def test_typed_facets_list_their_rows_and_open_the_table(phone):
    hits = phone.open("small/").search("level 3 wizard spells")
    phone.answers(count=4)
    expect(hits.nth(1).locator(".name")).to_have_text("Glacier Step")
    hits.first.tap()
    expect(phone.page).to_have_url(f"{phone.root}small/tables/spells/?level=3&classes=wizard")
    phone.sees("4 of 25")


def test_an_entry_is_found_by_its_text_and_shows_the_passage(phone):
    first = phone.open("small/").search("rime cafe").first
    expect(first.locator("mark")).to_have_text(["rime", "café"])
    expect(first.locator(".more")).to_contain_text("bridge of rime forms")
    first.tap()
    expect(phone.page).to_have_url(f"{phone.root}small/tables/spells/glacier-step/")


def test_an_exact_word_beats_a_typo_and_scripts_need_no_spaces(phone):
    names = phone.open("small/").search("wizard").locator(".name")
    expect(names.last).to_have_text("Lizard")
    assert "Who lives there" in [name.strip() for name in names.all_inner_texts()]
    expect(phone.search("lizzard").first.locator(".name")).to_have_text("Lizard")
    expect(phone.search("魔法").first.locator(".name")).to_have_text("炎の魔法狐")
    expect(phone.search("精霊").first).to_contain_text("森の精霊たち")


def test_a_large_book_gives_names_at_once_and_fetches_text_as_needed(new_phone, server, large_site):
    spell = books.generate_book(60, 30).tables["spells"][7]
    server.fault = lambda path: "drop" if "/assets/search/" in path else None
    phone = new_phone(service_workers="block").open("book/")
    expect(phone.search(spell["name"]).first.locator(".name")).to_have_text(spell["name"])
    page = f"{phone.root}book/tables/spells/{spell['name'].lower()}/"
    expect(phone.search(spell["name"]).first).to_have_attribute("href", page)
    phone.sees("could not be downloaded", ".panel")
    server.fault = lambda _: None
    phone.page.locator(".panel").get_by_role("button", name="Try again").tap()
    expect(phone.search(f"{spell['name']} level").first.locator("output")).to_have_text(
        spell["level"]
    )
    word = max(spell["description"].split()[3:20], key=len)
    expect(phone.search(f"{spell['name']} {word}").first.locator("mark").first).to_have_text(word)
    fetched = {sent.path for sent in server.transfers if "/assets/search/" in sent.path}
    assert len(fetched) < len(list((large_site / "assets/search").iterdir()))
