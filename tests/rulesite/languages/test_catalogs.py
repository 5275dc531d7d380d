import re
from fractions import Fraction

import pytest

from gamerules.language import ENGLISH, _, alphabetical, ngettext, speaking
from gamerules.numbers import localised, percent, show
from rulesite.languages.catalogs import forms_of, is_translated, read_catalog
from rulesite.languages.marked import marked_in, our_sources
from rulesite.languages.site_language import cached_by_language, site_language
from rulesite.languages.updating import shipped_messages
from rulesite.problems import Problems, RulesiteError
from rulesite.project import Project
from tests.german_game import FILES
from tests.support import REPO, edit, invoke, run, write

ROWS = ("{count} row", "{count} rows")


@pytest.fixture(scope="module")
def marked():
    return shipped_messages(Project(REPO))


def language(code, site=REPO):
    return site_language(Project(site), code)


@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_every_marked_message_is_translated_with_its_fields(marked, code):
    """If not: `python run.py words`, then fill in what it adds."""
    assert len(marked) == 3
    for folder, wanted in marked.items():
        problems = Problems()
        catalog = read_catalog(folder / f"{code}.po", problems)
        problems.raise_any()
        assert "Model-translated" in catalog.header_comment
        assert {m.id for m in catalog if is_translated(m)} == {m.id for m in wanted if m.id}


def test_the_page_and_the_rules_each_get_their_own_messages(marked):
    german = language("de")
    for folder, share in (("rulesite/web/", german.page), ("gamerules/", german.rules)):
        sources = {name: file for name, file in our_sources().items() if name.startswith(folder)}
        needed = {forms_of(message.id)[0] for message in marked_in(sources) if message.id}
        assert needed <= share["messages"].keys()
    assert "Heal" not in german.page["messages"]
    assert "Search the rules" not in german.rules["messages"] | german.page["messages"]


def test_babel_overlooks_no_message_of_a_script():
    """It would miss one inside another's fields."""
    scripts = {name: file for name, file in our_sources().items() if name.endswith(".js")}
    texts = " ".join(file.read_text(encoding="utf-8") for file in scripts.values())
    written = re.findall(r'(?<![\w.])(?:_|ngettext)\(\s*"([^"\\]*)"', texts)
    assert set(written) == {forms_of(m.id)[0] for m in marked_in(scripts) if m.id}


def test_english_carries_nothing():
    english = language("en")
    assert (english.rules, english.heading(b"app")) == (ENGLISH, b"app")


@pytest.mark.parametrize(
    ("code", "number", "chance", "rows"),
    [
        ("en", "12,345.5", "<0.1%", "0 rows, 1 row, 1.5 rows, 201 rows"),
        ("de", "12.345,5", "<0,1 %", "0 Zeilen, 1 Zeile, 1,5 Zeilen, 201 Zeilen"),
        ("de_CH", "12’345.5", "<0.1%", "0 Zeilen, 1 Zeile, 1.5 Zeilen, 201 Zeilen"),
        ("fr", "12 345,5", "<0,1 %", "0 ligne, 1 ligne, 1,5 ligne, 201 lignes"),
        ("es", "12.345,5", "<0,1 %", "0 filas, 1 fila, 1,5 filas, 201 filas"),
    ],
)
def test_numbers_and_plurals(code, number, chance, rows):
    with speaking(language(code).whole):
        shown = [show(Fraction(24691, 2)), percent(Fraction(1, 9999)), localised("12,345.5")]
        assert [" ".join(text.split()).replace("'", "’") for text in shown] == [
            number,
            chance,
            number,
        ]
        assert (
            ", ".join(ngettext(*ROWS, n, count=show(n)) for n in (0, 1, Fraction(3, 2), 201))
            == rows
        )


def test_only_an_authors_figures_are_respelt():
    with speaking(language("de").whole):
        assert localised("max(1,2) x 1.5 + 2,5 + 1,000") == "max(1,2) x 1,5 + 2,5 + 1.000"


def test_sorting_follows_the_alphabet():
    names = ["oso", "Ñu", "nube", "Zorro", "Águila", "2 osos"]
    assert sorted(names, key=alphabetical) == ["2 osos", "Águila", "Ñu", "nube", "oso", "Zorro"]
    with speaking(language("es").whole):
        assert sorted(names, key=alphabetical)[2:4] == ["nube", "Ñu"]


def test_a_cache_of_words_follows_the_language():
    word = cached_by_language(1)(lambda: _("Fight"))
    with speaking(language("de").whole):
        assert word() == "Kampf"
    assert word() == "Fight"


@pytest.fixture
def own(tmp_path, monkeypatch):
    write(tmp_path, FILES)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_an_author_adds_a_language(own):
    assert "locales/pl.po" in invoke("translate", "pl").stdout
    file = own / "locales/pl.po"
    edit(file, '"Twice the load"\nmsgstr ""', '"Twice the load"\nmsgstr "Podwójnie"')
    forms = ("wiersz", "wiersze", "wierszy")
    edit(
        file,
        '"{count} rows"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""',
        '"{count} rows"' + "".join(f'\nmsgstr[{n}] "{word}"' for n, word in enumerate(forms)),
    )
    invoke("translate", "pl")
    polish = language("pl", own)
    assert list(polish.rules["messages"]) == ["Twice the load"]
    assert list(polish.page["messages"]) == ["{count} row"]
    with speaking(polish.whole):
        assert [ngettext(*ROWS, n) for n in (1, 1022, 112)] == list(forms)
        assert _("Fight") == "Fight"


def test_translating_again_keeps_a_changed_word_and_the_shipped_ones(own):
    assert ": 0 messages" in invoke("translate", "de").stdout
    assert "#. Now: Kampf\n" in (own / "locales/de.po").read_text(encoding="utf-8")
    with speaking(language("de", own).whole):
        assert (_("My screen"), _("Fight")) == ("Mein Spickzettel", "Kampf")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_english_site_changes_a_word(own, encoding):
    (own / "locales/en.po").write_text('msgid "Foe"\r\nmsgstr "Bête noire"\r\n', encoding=encoding)
    assert language("en", own).rules["messages"] == {"Foe": ["Bête noire"]}


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ('\nmsgid "Pin {name}"\nmsgstr "{Name} merken"', r"de.po:2: The fields.*\n.*\{name\}"),
        ('msgid "Pin {name}"\nmsgstr "{name.id} merken"', "de.po:1: The fields"),
        ('msgid "Fight"\nmsgstr "Kampf}"', "de.po:1: The fields"),
        ('msgid "Fight"\nmsgstr "Kampf"\nFight: Gefecht', "de.po:3: This line"),
        ('msgid "Fight"\nmsgstr Gefecht', "de.po:2: This line"),
        ('msgid "Fight"\nmsgstr "Gefecht', "de.po:2: This line"),
    ],
)
def test_a_mistake_in_a_catalog_has_its_line(own, written, told):
    write(own, {"locales/de.po": written})
    with pytest.raises(RulesiteError, match=told):
        language("de", own)
    assert re.search(told, invoke("translate", "de").stderr)
    assert (own / "locales/de.po").read_text() == written


def test_check_reads_catalogs_and_figures_as_a_build_does(own):
    write(own, {"locales/fr.po": 'msgid "Fight"\nmsgstr "{x}"'})
    assert "fr.po:1: The fields" in run(own, "rulesite", "check", fails=True)
    (own / "locales/fr.po").unlink()
    edit(own / "rules_data/funzel/waren.yaml", "2.5", "1.125")
    assert "waren.yaml:6: In this site's language, '1.125' could" in run(
        own, "rulesite", "check", fails=True
    )


def test_a_bundled_games_words_come_only_with_a_game_that_extends_it(own):
    assert "The jump" not in language("fr", own).rules["messages"]
    write(own, {"rules_data/mine/game.yaml": "name: Mine\nextends: unisystem"})
    assert language("fr", own).rules["messages"]["The jump"] == ["Le saut"]
    invoke("translate", "it")
    assert 'msgid "The jump"' in (own / "locales/it.po").read_text(encoding="utf-8")


def test_a_misspelt_message_is_pointed_out(own):
    write(own, {"locales/de.po": 'msgid "Add a Foe"\nmsgstr "Her damit"\n'})
    assert "never says 'Add a Foe'. Did you mean 'Add a foe'?" in run(own, "rulesite", "check")


def test_an_unknown_code_is_refused(own):
    assert "not a language's code" in invoke("translate", "../deutsch").stderr


@pytest.mark.parametrize(
    ("code", "tag", "words"),
    [("de_CH", "de-CH", "Zum Inhalt"), ("DE", "de", "Zum Inhalt"), ("no", "no", "Skip to")],
)
def test_a_language_as_people_write_it(project, code, tag, words):
    edit(project / "mkdocs.yml", "name: rulesite", f"name: rulesite\n  language: {code}")
    run(project, "rulesite", "build")
    page = (project / "site/index.html").read_text("utf-8")
    assert f'<html lang="{tag}"' in page
    assert words in page


@pytest.mark.parametrize(
    ("code", "cells", "message"),
    [
        ("en", ("1,250", "3,5"), "Beside '3,5', '1,250' could"),
        ("fr", ("1,125", "3"), "In this site's language, '1,125' could"),
    ],
)
def test_a_comma_that_could_be_a_decimal_one_is_asked_about(project, code, cells, message):
    rows = "".join(f"  - {{name: R{at}, kg: '{cell}'}}\n" for at, cell in enumerate(cells))
    theme = f"{{name: rulesite, language: {code}}}"
    files = {
        "rules_data/lantern/loads.yaml": f"columns: {{name: text, kg: number}}\nrows:\n{rows}",
        "mkdocs.yml": f"site_name: A\nplugins: [rulesite]\ntheme: {theme}",
    }
    write(project, files)
    assert message in run(project, "rulesite", "check", fails=True)


def test_a_range_that_names_its_row_is_in_the_sites_language(own):
    table = "columns: {d6: range, find: text}\nrows: [{d6: 4 or less, find: A}, {d6: 5+, find: B}]"
    write(own, {"rules_data/funzel/funde.yaml": table})
    run(own, "rulesite", "build")
    assert ">4 oder weniger<" in (own / "site/funzel/tables/funde/index.html").read_text("utf-8")


def test_a_translated_list_outlives_new_english_words(own):
    older = 'msgid "chance, chances, odds, probability, prob"\nmsgstr "probabilità, quota"\n'
    write(own, {"locales/it.po": older})
    messages = language("it", own).page["messages"]
    assert [forms for english, forms in messages.items() if "likelihood" in english] == [
        ["probabilità, quota"]
    ]
    run(own, "rulesite", "translate", "it")
    assert 'percent"\nmsgstr "probabilità, quota"' in (own / "locales/it.po").read_text("utf-8")


def test_so_is_a_comma_in_a_calculators_formula(project):
    config = "site_name: A\nplugins: [rulesite]\ntheme: {name: rulesite, language: fr}"
    calculator = "inputs: {a: {min: 0, max: 9}}\nresults: {b: {formula: 'a x 1,125'}}"
    write(project, {"mkdocs.yml": config, "rules_data/lantern/calculators/tax.yaml": calculator})
    told = run(project, "rulesite", "check", fails=True)
    assert re.search(r"tax.yaml:2\b.*'1,125' could", told, re.DOTALL)
