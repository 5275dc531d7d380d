import csv
import io
import re

from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from rulesite.problems import RulesiteError

fuzz = settings(derandomize=True, max_examples=150, deadline=None, database=None)

PIECES = (
    "Name|id|Cost|d6|1|00|9-10|36+|2,5|1.250|1/2|Str| x |+|-|–|(|)|%| gp|10-Sep|*|#|: |\"|'|é|İ"
)
awkward = st.one_of(
    st.just(""),
    st.lists(st.sampled_from([*PIECES.split("|"), "\n", "|", "{{", "\\"]), max_size=4).map("".join),
    st.text(max_size=6),
)
# `{}` becomes a mark that no other cell has.
marked = st.sampled_from(["", "", "", "q{}", "q{}", "{}", "{}", "* q {}", "{}+", "Str + {}"])


def grids(cells):
    return st.lists(st.lists(cells, max_size=6), max_size=9)


def as_csv(grid, separator=","):
    csv.writer(stream := io.StringIO(), delimiter=separator).writerows(grid)
    return stream.getvalue()


def as_markdown(grid):
    lines = ["| " + " | ".join(row) + " |" if row[1:] else "".join(row) for row in grid]
    return "\n".join([*lines[:1], "|---|---|", *lines[1:]])


def check_imports_or_refuses(run_import, content, name):
    try:
        result = run_import(content, name)
    except RulesiteError as error:
        # A refusal of the importer's own YAML would name that file.
        assert str(error).startswith(name)
    else:
        assert result.game.tables


@fuzz
@given(st.binary(max_size=200), st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"a,b\n"]))
def test_any_bytes(run_import, content, start):
    check_imports_or_refuses(run_import, start + content, "gear.csv")


@fuzz
@given(grids(awkward), st.sampled_from(",;\t"))
def test_any_grid(run_import, grid, separator):
    check_imports_or_refuses(run_import, as_csv(grid, separator), "gear.csv")


@fuzz
@given(grids(awkward))
def test_any_markdown(run_import, grid):
    check_imports_or_refuses(run_import, as_markdown(grid), "gear.md")


@fuzz
@given(st.lists(awkward, min_size=1, max_size=5))
def test_any_column(run_import, cells):
    grid = [["Name", "Damage"], *(["Axe", cell] for cell in cells)]
    check_imports_or_refuses(run_import, as_csv(grid), "gear.csv")


@fuzz
@given(grids(marked), st.sampled_from(["csv", "md", "xlsx"]))
def test_every_cell_survives(run_import, grid, kind):
    marks = iter(range(7001, 8000, 2))
    grid = [[cell.format(next(marks)) for cell in row] for row in grid]
    content = as_markdown(grid) if kind == "md" else as_csv(grid)
    if kind == "xlsx":
        content = Workbook()
        for row in grid:
            content.active.append(row)
    try:
        result = run_import(content, f"gear.{kind}")
    except RulesiteError as error:
        assert "no table was found" in str(error)
        return
    written = "".join(file.read_text("utf-8") for file in result.folder.iterdir())
    left_out = "".join(re.findall(r"(?i)left out.*", result.report))
    # The report shortens the text that it leaves out, or gives its lines.
    for row in grid:
        if kind == "md" and len(row) == 1 and " to " in left_out:
            continue
        for cell in row:
            assert cell in written or cell in left_out or "…" in left_out
