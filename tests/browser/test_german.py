"""A German site, walked as its readers would. No word on it may be English."""

import json
import re

import pytest
from playwright.sync_api import expect

from rulesite.languages.catalogs import forms_of, read_catalog
from rulesite.languages.shares import SHIPPED
from rulesite.problems import Problems
from tests.browser.phone import SAVE_DATA
from tests.german_game import FILES
from tests.support import run, write

# Hidden text counts too, and so does all that is read aloud or drawn by a style.
ALL_TEXT = """() => {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("script, style, svg, noscript, mark")) continue;
    // A mark may cut a word in two.
    const nodes = element.querySelector(":scope > mark") ? [element]
      : [...element.childNodes].filter((node) => node.nodeType === 3);
    texts.push(...nodes.map((node) => node.textContent));
    for (const name of ["aria-label", "placeholder", "title", "alt", "data-label"])
      texts.push(element.getAttribute(name) ?? "");
    for (const side of ["::before", "::after"])
      texts.push(/^"(.*)"/.exec(getComputedStyle(element, side).content)?.[1] ?? "");
  }
  return texts.join(" ");
}"""
LAST = "funzel/calculators/traglast/"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}", " ", text).casefold()))


def vocabulary():
    """The catalog's German, and the game's words less the English ones of its YAML."""
    messages = [m for m in read_catalog(SHIPPED / "de.po", Problems()) if m.id]
    shown = [m for m in messages if "language-words" not in m.locations[0][0]]
    german = words_in(" ".join(form for m in shown for form in forms_of(m.string)))
    english = words_in(" ".join(form for m in messages for form in forms_of(m.id)))
    return german | (words_in(" ".join(FILES.values())) - english - {"twice"})


GERMAN = vocabulary()


def is_german(phone, *typed):
    expect(phone.page.locator("[aria-busy=true]")).to_have_count(0)
    assert words_in(phone.page.evaluate(ALL_TEXT)) - GERMAN - set(typed) == set()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    return phone


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("german")
    write(folder, FILES)
    run(folder, "mkdocs", "build", "--strict")
    return folder / "site"


def test_every_page(phone, site):
    paths = [file.parent.relative_to(site).as_posix() for file in site.rglob("index.html")]
    paths = [path for path in paths if "zauber/" not in path or path.endswith("blitz")]
    assert len(paths) > 20
    for path in paths:
        is_german(phone.open(f"{path}/"))
        assert phone.page.locator("html").get_attribute("lang") == "de"
    is_german(phone.open().sees("Alles geht ohne Netz", "rs-offline"))
    is_german(phone.open("screen/").sees("Mein Spickzettel").sees("nichts angeheftet"))
    is_german(phone.open("nirgends/").sees("Diese Seite gibt es nicht"))
    assert json.loads((site / "manifest.webmanifest").read_text())["lang"] == "de"


def test_tables(phone):
    phone.open("funzel/regeln/").sees("kostet 1.250").sees("2,5").sees("3 oder weniger")
    phone.page.get_by_role("link", name="Blitz").tap()
    is_german(phone.sees("Schaden", "dialog")).close("Schließen")
    phone.open("funzel/tables/raster/").sees("4,5")

    phone.open("funzel/tables/waffen/").sees("13 Zeilen").fill({"Mein Wert: Kraft": 5})
    names = phone.page.locator("tbody th").filter(visible=True)
    phone.sees("3.500").sees("2,5").fill({"Waffen sortieren": "Weite ↓"})
    expect(names).to_have_text(["Beil", "Dolch", *[re.compile(".")] * 10, "Äxtchen"])
    phone.fill({"Waffen sortieren": "Waffe ↑"})
    expect(names).to_have_text(["Ahle", "Äxtchen", "Beil", *[re.compile(".")] * 10])
    is_german(phone.fill({"Waffen filtern": "Speer"}).sees("1 von 13 Zeilen").tap("Diese anheften"))
    is_german(phone.fill({"Mein Wert: Kraft": 9}).sees("muss eine ganze Zahl von 0 bis 5 sein"))
    is_german(phone.open("screen/").sees("Speer"))

    phone.open("funzel/tables/wege/").sees("41,7 %").tap("2W6 würfeln")
    is_german(phone.sees("Neu würfeln", ".tray"))


def test_a_calculator_reads_german_numbers_and_its_address_is_the_same_for_all(phone):
    phone.open(LAST).answers(doppelt="3").sees("Zweimal das Gewicht")
    expect(phone.field("Gewicht")).to_have_value("1,5")
    for typed, asked, doubled in [("1.250", "1250", "2.500"), ("1,250", "1.25", "2,5")]:
        phone.fill({"Gewicht": typed}).answers(doppelt=doubled)
        expect(phone.field("Gewicht")).to_have_value(typed)
        assert phone.page.url.endswith(f"?gewicht={asked}")
    phone.tap("Gewicht erhöhen").answers(doppelt="3")
    expect(phone.field("Gewicht")).to_have_value("1,5")
    phone.open(f"{LAST}?gewicht=1,250").answers(doppelt="2.500")
    expect(phone.field("Gewicht")).to_have_value("1250")

    is_german(phone.fill({"Gewicht": "viel"}).sees("von 0 bis 5.000 in Schritten von 0,25"), "viel")
    is_german(phone.tap("Gewicht erhöhen").sees("einfache Zahl", ".notice"))
    is_german(phone.open(f"{LAST}?quatsch=1").sees("unbekannte Eingabe"), "quatsch")
    is_german(phone.open("funzel/calculators/hieb/?waffe=nix").sees("muss eines von"), "nix")


def test_with_no_python_answers_and_failures_are_german(new_phone, server):
    server.fault = lambda path: "drop" if "/python/" in path else None
    phone = new_phone(SAVE_DATA).open("funzel/calculators/hieb/?waffe=speer&kraft=2")
    is_german(phone.answers(schaden="3 bis 8", hart="33,3 %").sees("Datenvolumen", "rs-offline"))
    phone.open(f"{LAST}?gewicht=99")
    expect(phone.page.locator(".status.failed")).to_be_visible()
    is_german(phone)


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("Wie viel Schaden macht ein Speer mit Kraft zwei?", "3 bis 8"),
        ("was kostet ein Ross", "1.250"),
        ("Traglast Gewicht 1.250", "2.500"),
        ("Traglast bei Gewicht 2,25", "4,5"),
        ("Wie hoch ist die Chance auf mindestens 8 mit 2W6?", "41,7 %"),
    ],
)
def test_a_question_in_german(phone, question, figure):
    hits = phone.open("funzel/").search(question)
    expect(hits.first.locator("output").first).to_have_text(figure)
    is_german(phone, *words_in(question))


def test_search_says_in_german_what_it_cannot_answer(phone):
    expect(phone.open("funzel/").search("Lanzen").first).to_contain_text("Lanze")
    for query, said in {
        "speer kraft 2 nass": "nicht zuordnen",
        "xyzzy": "Nichts gefunden",
        "2W0": "Seiten",
        "1W6!!": "explodiert nur einmal",
    }.items():
        phone.search(query)
        is_german(phone.sees(said, "rs-search"), "nass")


def test_a_sheet_and_a_fight(phone):
    for name in ("Ute", "Ölaf"):
        is_german(phone.open("funzel/characters/").tap("Neuer Charakter"), "ute")
        phone.fill({"Name": name, "Kraft": 4, "Waffen": "Speer", "Gold": "1.250,5"})
        is_german(phone.sees("über der Grenze"), "ute", "ölaf")
    phone.page.reload()
    expect(phone.field("Gold")).to_have_value("1250,5")
    assert "1250.5" in phone.page.evaluate("JSON.stringify(localStorage)")

    def check():
        return is_german(phone, "ute", "ölaf")

    phone.fill({"Kraft": 77}).sees("muss eine ganze Zahl")
    check().fill({"Kraft": 2}).tap("Fertig").sees("Zustände")
    phone.page.locator(".rolls > button").first.tap()
    phone.sees("Probe")
    check().open("funzel/characters/")
    expect(phone.page.locator(".roster a")).to_contain_text(["Ölaf", "Ute"])
    file = {"name": "ute", "mimeType": "application/json", "buffer": b"{"}
    phone.page.locator("input[type=file]").set_input_files(file)
    phone.sees("beschädigt", "body")

    check().open("funzel/fight/").tap("Ute hinzufügen", "Ölaf hinzufügen")
    check().fill({"Ute: W6 + 4 insgesamt": 99}).sees("nie 99")
    check().fill({"Ute: W6 + 4 insgesamt": 10, "Ölaf: W6 + 2 insgesamt": 3}).tap("Beginnen").sees(
        "Runde 1: Ute"
    )
    check().tap("Würfeln", "Anwenden").sees("Ölaf: Leben 12 →", ".latest")
    for panel in ("Schaden oder Heilung", "Zeit vergeht", "Dieser Kampf"):
        check().tap(panel)
    check().tap("Kampf beenden").sees("Der Kampf ist vorbei")
    check().tap("Rückgängig")
    check()
