from fractions import Fraction

import pytest

from rulesite.games import open_game
from rulesite.model.load import load_game
from rulesite.problems import Problems
from rulesite.site.table_view import table_views
from tests.support import write

GEAR = (
    "units: {gp: 1, sp: 1/10}\ncolumns: {name: text, cost: number}\nrows: [{name: A, cost: 5 sp}]"
)


def load(folder, units):
    folder.mkdir()
    (folder / "game.yaml").write_text(f"name: Test\nunits: {units}\n")
    (folder / "gear.yaml").write_text(GEAR)
    return load_game(folder, problems := Problems()), problems


def test_a_tables_units_join_the_games(tmp_path):
    book, problems = load(tmp_path / "test", "{ton: 2000, SP: 0.1}")
    assert problems == []
    assert book.game.row("gear/a")["cost"] == Fraction(1, 2)
    assert book.game.units == {"ton": 2000, "sp": Fraction(1, 10), "gp": 1}


def test_a_unit_has_one_size(tmp_path):
    _, problems = load(tmp_path / "test", "{gp: 100}")
    assert [p.cause for p in problems] == ["'gp' is 1 here, and 100 elsewhere in the game"]


@pytest.mark.parametrize(
    ("column", "cell", "value", "shown"),
    [
        ("number, unit: '%'", "150%", "150", "150%"),
        ("number, unit: Cr", "Cr250", "250", "Cr250"),
        ("number, unit: Cr", "250", "250", "250 Cr"),
        ("range, unit: m", "5-10 m", "5 to 10", "5-10 m"),
        ("formula, unit: '%'", "25%", "25", "25%"),
        ("formula, unit: d", "d6", "d6", "d6 d"),
    ],
)
def test_a_cell_may_repeat_its_columns_unit(tmp_path, column, cell, value, shown):
    table = f"columns: {{name: text, it: {{type: {column}}}}}\nrows: [{{name: A, it: {cell}}}]"
    write(tmp_path / "rules_data/g", {"game.yaml": "name: G\n", "t.yaml": table})
    row = (game := open_game("g", tmp_path)).row("t/a")
    assert (str(row["it"]), table_views(game)["t"].cell(row, "it").text) == (value, shown)


def numbers_of(tmp_path, in_game, in_table):
    table = f"numbers: {{might: {in_table}}}\ncolumns: {{name: text}}\nrows: [{{name: A}}]"
    write(tmp_path / "g", {"game.yaml": f"name: G\nnumbers: {{might: {in_game}}}", "t.yaml": table})
    book = load_game(tmp_path / "g", problems := Problems())
    return book and book.game.numbers["might"], [problem.cause for problem in problems]


def test_a_number_that_a_table_declares_again_gains_what_it_lacks(tmp_path):
    might, causes = numbers_of(
        tmp_path, "{label: Brawn, min: 1, aliases: [mt]}", "{max: 6, ask: yes, aliases: [power]}"
    )
    assert causes == []
    assert (might["label"], might["min"], might["max"], might["ask"]) == ("Brawn", "1", "6", True)
    assert might["aliases"] == ["mt", "power"]


def test_a_number_has_one_range(tmp_path):
    _, causes = numbers_of(tmp_path, "{min: 1, max: 6}", "{min: 1.0, max: 10}")
    assert causes == ["'max' is 10 here, and 6 elsewhere in the game"]
