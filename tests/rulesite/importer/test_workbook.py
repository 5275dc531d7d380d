import io
from datetime import datetime, time
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from rulesite import limits
from rulesite.problems import RulesiteError


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def patched(book, old, new):
    """The workbook with a change to its XML that openpyxl itself would not write."""
    book.save(saved := io.BytesIO())
    with ZipFile(saved) as source, ZipFile(result := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


@pytest.fixture
def with_secrets():
    book = workbook(
        ["Name", "Cost", "Curse", "Weight", "Size"],
        ["Axe", 1, "secret", 4, 1],
        ["Secret bow", 2, None, 2, 2],
        ["Net", 3, None, 3, 3],
    )
    book.active.row_dimensions[3].hidden = True
    book.active.column_dimensions["C"].hidden = True
    book.active["A2"].comment = Comment("Sharp", "Sam")
    for title in ("Armor", "Plots"):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Soak"])
        sheet.append(["Mail", 8])
    sheet.sheet_state = "hidden"
    return book


def test_what_is_hidden_stays_at_home(run_import, with_secrets):
    result = run_import(with_secrets)
    assert result.names == {"gear": ["Axe", "Net"], "armor": ["Mail"]}
    assert list(result.game.table("gear").columns) == ["name", "cost", "weight", "size"]
    assert not any("secret" in file.read_text().lower() for file in result.folder.iterdir())
    for mention in ("'Plots'", "'Sheet' row 3", "column C", "notes on cells"):
        assert mention in result.report


def test_what_is_hidden_can_be_asked_for(run_import, with_secrets):
    result = run_import(with_secrets, hidden=True)
    assert result.names["gear"] == ["Axe", "Secret bow", "Net"]
    assert result.game.row("gear/axe")["curse"] == "secret"
    assert "plots" in result.names


def test_merged_cells(run_import):
    book = workbook(
        ["Weapons"],
        ["Name", "Kind", "Range"],
        [None, None, "Short", "Long"],
        ["Bow", "Missile", 10, 50],
        ["Sling", None, 5],
    )
    for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "B4:B5", "C5:D5"):
        book.active.merge_cells(cells)
    result = run_import(book)
    assert result.table.title == "Weapons"
    assert result.values("kind") == ["Missile", "Missile"]
    assert (result.values("range_short"), result.values("range_long")) == ([10, 5], [50, 5])


@pytest.mark.parametrize(
    ("value", "number_format", "text", "unit"),
    [
        (0.1 + 0.2, "General", "0.3", None),
        (1.125, "0.0", "1.125", None),
        (0.07, "0%", "7", "%"),
        (1250, '#,##0 "gp"', "1250", "gp"),
        (5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$5", None),
        (5, '[>=100]0" gp";0" sp"', "5", "sp"),
        (150, '[>=100]0" gp";0" sp"', "150", "gp"),
        (15000, '#,##0," kg"', "15", "kg"),
        (-5, '0" up";0" down"', "5", "down"),
        (-5, '0" kg";(0" kg")', "-5", "kg"),
        (0.3, '[>=0.3]0.0" gp";0.0" sp"', "0.3", "gp"),
        (-5, '0" gp";"-"0" gp"', "-5", "gp"),
        (-2, '[>0]"+"0;[<0]"-"0;0', "-2", None),
        (0, '[=0]"Free";0" gp"', "Free", None),
        (3, "+0;-0;0", "+3", None),
        (1 / 3, "# ?/?", "1/3", None),
        (True, "General", "yes", None),
        (time(1, 30), "h:mm", "1:30", None),
        (datetime(2024, 3, 1), "yyyy-mm-dd", "2024-03-01", None),
        (datetime(2024, 1, 2), "m/d", "1/2", None),
    ],
)
def test_values_keep_what_their_format_means(run_import, value, number_format, text, unit):
    book = workbook(["Name", "Value"], ["Axe", value])
    book.active["B2"].number_format = number_format
    table = run_import(book).table
    assert (table["axe"].texts("value"), table.columns["value"].get("unit")) == ([text], unit)


@pytest.mark.parametrize("number_format", ["d-mmm", "m-d", "dd.mm.yyyy"])
@pytest.mark.parametrize("day", [datetime(2024, 9, 10), datetime(2024, 10, 9)])
def test_a_range_that_became_a_date(run_import, day, number_format):
    book = workbook(["Roll", "Result"], [8, "Miss"], [day, "Hit"], ["11+", "Crit"])
    book.active["A3"].number_format = number_format
    result = run_import(book)
    assert result.values("roll") == [(8, 8), (9, 10), (11, None)]
    assert "as 9-10" in result.report


def test_formulas_give_their_saved_results(run_import):
    book = workbook(["Name", "Cost"], ["Axe", 2], ["Bow", "=B2*2"], ["Net", "=B2*3"])
    result = run_import(patched(book, b"<f>B2*2</f><v />", b"<f>B2*2</f><v>4</v>"))
    assert result.values("cost") == [2, 4, None]
    assert "result was not saved" in result.report
    assert "Sheet!B4" in result.report


def test_a_merge_over_the_whole_sheet_costs_nothing(run_import):
    book = workbook(["Name", "Cost"], ["Axe", 2], ["* Heavy"])
    book.active.merge_cells("A3:B3")
    assert run_import(patched(book, b"A3:B3", b"A3:XFD1048576")).values("cost") == [2]


def test_a_huge_sparse_sheet_is_refused(run_import):
    book = workbook(["Name", "Cost"], ["Axe", 2], ["stray"])
    far = patched(book, b'<row r="3"><c r="A3"', b'<row r="1048576"><c r="XFD1048576"')
    with pytest.raises(RulesiteError, match="row 1048576: the import reads only"):
        run_import(far)


def test_a_zip_bomb_is_refused(run_import):
    padding = b" " * limits.IMPORT_UNPACKED_BYTES
    with pytest.raises(RulesiteError, match="unpacks to more than 64 MB"):
        run_import(patched(workbook(["Name"]), b"<sheetData>", padding + b"<sheetData>"))


def test_a_cell_that_its_format_blanks_is_hidden(run_import):
    book = workbook(["Name", "Note", "Cost"], ["Ann", "traitor", 7], ["Bo", "cook", 0])
    for cell, pattern in (("B2", ";;;"), ("C2", ";;"), ("B3", ";;"), ("C3", "0;-0;;@")):
        book.active[cell].number_format = pattern
    result = run_import(book)
    assert (result.values("note"), result.values("cost")) == ([None, "cook"], [None, 0])
    assert "Sheet!B2, Sheet!C2" in result.report
    assert run_import(book, hidden=True).values("note") == ["traitor", "cook"]


def test_an_update_says_that_a_sheet_now_hidden_is_still_published(run_import, with_secrets):
    root = run_import(with_secrets, hidden=True).folder.parents[1]
    report = run_import(with_secrets, root=root, update=True).report
    assert "published until you delete it: rules_data/test/plots.yaml." in report
