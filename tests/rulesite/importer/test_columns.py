from fractions import Fraction

import pytest

from gamerules import Range


@pytest.fixture
def column(run_import):
    def run(*cells, header="Figure", separator="\t"):
        rows = [f"Row {n}{separator}{cell}" for n, cell in enumerate(cells)]
        result = run_import("\n".join([f"Name{separator}{header}", *rows]))
        result.key, result.column = list(result.table.columns.items())[1]
        result.read = result.values(result.key)
        return result

    return run


def test_a_unit_counts_with_or_without_its_space(column):
    assert column("0 KR", "5 KR", "10KR", "2 KR").read == [0, 5, 10, 2]


def test_numbers(column):
    result = column("+3", "−2", "010", "½", "1 1/2", "—", "special")
    assert result.read == [3, -2, 10, Fraction(1, 2), Fraction(3, 2), None, None]
    assert result.column["words"] == ["special"]
    assert "kept as words, with no value: 'special'" in result.report


@pytest.mark.parametrize(
    ("cells", "separator", "values"),
    [
        (["2,5", "1,250", "1.250", "1.250,5"], ";", [2.5, 1.25, 1250, 1250.5]),
        (["2.5", "1,250", "1.250"], "\t", [2.5, 1250, 1.25]),
        (["3", "4", "1,250"], "\t", [3, 4, 1250]),
        (["3", "4", "1,250"], ";", [3, 4, None]),
        (["3", "4", "1.125"], ";", [3, 4, None]),
        (["3", "4", "1.250"], "\t", [3, 4, None]),
        (["1", "2", "3,4"], "\t", [1, 2, None]),
    ],
)
def test_commas_and_points_are_settled_by_the_table_or_reported(column, cells, separator, values):
    result = column(*cells, separator=separator)
    assert result.read == values
    assert ("could be read two ways" in result.report) == (None in values)


def test_a_comma_is_no_decimal_mark_beside_a_list(column):
    assert column("4–9", "2+", "5,6,8", "2–5", "6,8").read[-1] is None


def test_a_shared_unit(column):
    result = column("10 gp", "1,500 gp", "free")
    assert (result.read, result.column["unit"]) == ([10, 1500, None], "gp")


def test_ranges(column):
    result = column("8 or less", "9–10", "11", "12 to 35", "36+")
    assert result.read == [(None, 8), (9, 10), (11, 11), (12, 35), (36, None)]
    assert result.column["bands"]


@pytest.mark.parametrize(
    ("cells", "fault"), [(["1-2", "5-6"], "no row covers 3 to 4"), (["1-3", "3-6"], "overlaps")]
)
def test_faulty_ranges_are_kept_and_reported(column, cells, fault):
    result = column(*cells)
    assert not result.column["bands"]
    assert fault in result.report


def test_a_d66_has_no_gap_between_its_tens(column):
    assert column("11-16", "21-36", "41-66", header="D66").column.get("bands", True)
    assert not column("11-16", "22-36", "41-66", header="D66").column["bands"]


def test_a_roll_table_can_be_looked_up(run_import):
    table = run_import("d%,Event\n01–95,Calm\n96–00,Storm\n").table
    assert table.look_up(100)["event"] == "Storm"
    assert run_import("d%,Event\n99,Calm\n00,Storm\n").table.look_up(100)["event"] == "Storm"


def test_ranges_that_became_dates_are_turned_back(column):
    result = column("2-Jan", "03-Apr", "Oct-5", "Nov-40")
    assert result.read == [Range(1, 2), Range(3, 4), Range(5, 10), Range(11, 40)]
    assert "'2-Jan' as 1-2" in result.report


def test_formulas_declare_their_new_names(column):
    result = column("2 × (Grit – 1)", "1d6 + Str", "16", "Str", header="Damage")
    assert [f.dice(grit=4, str=3).highest for f in result.read] == [6, 9, 16, 3]
    assert {k: n["label"] for k, n in result.game.numbers.items()} == {"grit": "Grit", "str": "Str"}


@pytest.mark.parametrize(
    "cells",
    [
        ["Slash/stab", "Bash"],
        ["one-handed", "two-handed"],
        ["1-handed", "2-handed"],
        ["Strength", "Dexterity"],
        ["Str/Dex", "Str or Con"],
        ["Sword +1", "Sword +2"],
        ["AK-47", "AK-74"],
        ["2/day", "3/day"],
        ["1d6/level", "1d4/level"],
        ["1d6/1d8", "1d8/1d10"],
        ["1d6 or 2d4", "1d8 or 2d6"],
        ["1d6 + poison", "1d8 + poison"],
        ["1d6 + Str (fire)", "1d8 + Str (fire)"],
        ["20/60", "5/15", "1/2"],
        ["10 x 10", "5 x 20"],
        ["25-Dec", "31-Oct"],
        ["2024-03-01", "2024-07-19"],
        ["no", "1:30", "null", "~"],
        ["5 lb.", "3 oz."],
        ["{{ armor/x/y }}", "<b>x</b>", "*a", "&b", "!c", "a: b", "a #1", "[x]", "'q'", "\\n"],
    ],
    ids=lambda cells: cells[0],
)
def test_prose_stays_as_written(column, cells):
    result = column(*cells, header="Damage")
    assert (result.column["type"], result.read) == ("text", cells)


def test_things_are_not_names_for_numbers(column):
    assert column("2 x Torch", "5 x Torch", header="Loot").column["type"] == "text"


def test_dice_past_the_limits_are_words(column):
    assert column("1d6", "2d6", "900d6").column["words"] == ["900d6"]


def test_every_row_gets_its_own_id(run_import):
    result = run_import("Name,Cost\nAxe,1\naxe,2\nAxe 2,3\n???,4\n,5\n-1,6\n1,7\n")
    assert list(result.table.rows) == ["axe", "axe-3", "axe-2", "row", "no-name", "minus-1", "1"]
    assert "named alike" in result.report
    assert "(no name)': line 6" in result.report


@pytest.mark.parametrize("separator", [";", "\t"])
def test_rolls_listed_with_commas_are_ranges(run_import, separator):
    rows = ["d12;Foe", "1,2;Rat", "3-7;Bat", "8, 9, 10;Cat", "11,12;Ogre"]
    result = run_import("\n".join(rows).replace(";", separator))
    assert result.values("d12") == [(1, 2), (3, 7), (8, 10), (11, 12)]


def test_decimal_commas_are_not_rolls(run_import):
    result = run_import("Level;Weight\n1,2;1,2\n2,5;3,4\n")
    assert result.values("level") == [Fraction("1.2"), Fraction("2.5")]
    assert result.values("weight") == [Fraction("1.2"), Fraction("3.4")]


def test_mixed_coins_count_by_worth_and_show_as_written(column):
    result = column("5 sp", "1 gp", "2 cp", "1,500 gp")
    assert result.read == [Fraction(1, 2), 1, Fraction(1, 50), 1500]
    assert result.table["row-0"].texts("figure") == ["5 sp"]
    assert "were assumed" in result.report
    assert "cp = 1/100, sp = 1/10, gp = 1" in result.report


def test_coins_follow_the_one_that_the_game_counts_in(run_import, tmp_path):
    run_import("Name,Cost\nAle,2 sp\n", "inn.csv", tmp_path)
    result = run_import("Name,Cost\nAxe,1 gp\nNail,5 cp\n", root=tmp_path)
    costs = [result.game.row(ref)["cost"] for ref in ("inn/ale", "gear/axe", "gear/nail")]
    assert costs == [2, 10, Fraction(1, 2)]


def test_dice_with_a_word(column):
    result = column("1d8 slashing", "2d6 fire", "1 piercing", "1d4", header="Damage")
    assert [formula.dice().highest for formula in result.read] == [8, 12, 1, 4]
    assert result.table["row-0"].texts("damage") == ["1d8 slashing"]


@pytest.mark.parametrize(
    ("cells", "values"), [(["1st", "2nd", "13th"], [1, 2, 13]), (["1/4", "2"], [Fraction(1, 4), 2])]
)
def test_ordinals_and_fractions_are_numbers_shown_as_written(column, cells, values):
    result = column(*cells, header="Level")
    assert result.read == values
    assert [row.texts("level")[0] for row in result.table] == cells


def test_yes_and_no(column):
    assert column("Yes", "no", "TRUE").read == [True, False, True]


def test_an_empty_column_is_kept_as_it_is(run_import):
    result = run_import("Name,Cost,Notes\nAxe,1,\n")
    assert result.table.columns["notes"]["show"] == "column"


@pytest.mark.parametrize(
    ("rolls", "label"), [("1-5 6-20", "Roll (d20)"), ("2-6 7-12", "Roll"), ("1-5 6+", "Roll")]
)
def test_rolls_that_fit_one_die_are_headed_by_it(run_import, rolls, label):
    result = run_import("Roll,Foe\n" + "".join(f"{roll},Rat\n" for roll in rolls.split()))
    assert result.table.columns["roll"]["label"] == label
    assert ("can be rolled" in result.report) == (label != "Roll")


@pytest.mark.parametrize(("before", "last", "low"), [("6-9", "0", 10), ("6-8", "9–0", 9)])
def test_a_d10_ends_in_ten_however_it_is_printed(column, before, last, low):
    result = column("1-5", before, last, header="d10")
    assert result.read[-1] == Range(low, 10)
    assert "read as a d10's 10" in result.report


def test_a_name_made_from_a_key_keeps_its_sign(run_import):
    records = '{"Sword +1": {"v": 1}, "Sword -1": {"v": 2}, "A-": {"v": 3}, "war-axe": {"v": 4}}'
    table = run_import(records, name="gear.json").table
    assert [row.name for row in table] == ["Sword +1", "Sword -1", "A-", "War axe"]


def test_a_number_with_a_remark_keeps_its_value(run_import):
    result = run_import("Name,Guard\nRat,9\nOx,11\nBat,12\nKnight,17 (plate mail)\n")
    assert result.values("guard") == [9, 11, 12, 17]
    assert result.text("gear/knight", "guard") == "17 (plate mail)"


@pytest.mark.parametrize(
    ("header", "cells", "values"),
    [
        ("Rare", "Y N", [True, False]),
        ("Rare?", "N N", [False, False]),
        ("Alignment", "N N", ["N", "N"]),
    ],
)
def test_letters_are_yes_and_no_only_where_nothing_else_can_be_meant(
    run_import, header, cells, values
):
    result = run_import(f"Name,{header}\nAxe,{cells[0]}\nBow,{cells[2]}\n")
    assert result.values(header.lower().rstrip("?")) == values


def test_tags_become_a_list_and_sentences_do_not(run_import):
    result = run_import(
        'Name,Tags,Traits\nAxe,"loud, thrown (20, 60)","Breaks, if it is swung at stone"\n',
    )
    assert result.text("gear/axe", "tags") == "loud|thrown (20, 60)"
    assert result.text("gear/axe", "traits") == "Breaks, if it is swung at stone"


@pytest.mark.parametrize(
    "cells",
    [
        ("2 à 4", "05-juin", "07-août", "09-oct", "11 ou plus"),
        ("2 a 4", "05-jun", "07-ago", "09-oct", "11 o más"),
        ("2 bis 4", "05. Jun", "07. Aug", "09. Okt", "11 oder mehr"),
    ],
)
def test_ranges_in_other_languages(column, cells):
    expected = [Range(2, 4), Range(5, 6), Range(7, 8), Range(9, 10), Range(11, None)]
    assert column(*cells).read == expected


@pytest.mark.parametrize("cells", [("Oui", "Non"), ("Sí", "No"), ("WAHR", "FALSCH"), ("○", "×")])
def test_yes_and_no_in_other_languages(column, cells):
    assert column(*cells, cells[1]).read == [True, False, False]


def test_a_figure_with_a_unit_settles_the_decimal_mark(run_import):
    result = run_import("Arma;Precio;Peso\nDaga;2 mo;0,5 kg\nMaza;1.500 mo;2 kg\n")
    assert result.values("precio") == [2, 1500]


def test_units_of_unknown_size_are_reported(column):
    assert "under 'units': 'pa', 'po'" in column("5 pa", "15 po").report


@pytest.mark.parametrize("cells", [("2 a 1", "3 a 1", "3 a 2"), ("Si", "Si", "Fe"), (*"◎○△×○",)])
def test_look_alikes_of_foreign_words_stay_text(column, cells):
    assert column(*cells).read == [*cells]


def test_a_calibre_settles_no_decimal_mark(run_import):
    result = run_import("Name;Preis;Kaliber\nGewehr;1.500;7.62 mm\nPistole;400;9 mm\n")
    assert "could be read two ways" in result.report


def test_a_columns_own_amounts_settle_its_decimal_mark(column):
    assert column("2,5 kg", "1,125 kg").read == [Fraction(5, 2), Fraction(9, 8)]


def test_a_worded_range_may_end_at_00(column):
    assert column("01 bis 90", "91 bis 00").read == [Range(1, 90), Range(91, 100)]
