"""Reads the sheets of an xlsx file. What the workbook hides stays out, unless asked for."""

import io
import re
import warnings
from bisect import bisect_left, bisect_right
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from rulesite import limits
from rulesite.importer.cells import Cells, Intake, Line, Origin, clean, one_line
from rulesite.importer.grids.sheet_facts import SheetFacts, read_facts
from rulesite.importer.grids.workbook_values import is_blanked, shown
from rulesite.importer.report import Report, quoted
from rulesite.problems import RulesiteError

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|planilha) ?\d*", re.I)
_EXTRAS = {"comments": "notes on cells", "drawings/drawing": "pictures, charts and text boxes"}
_HIDDEN = "Hidden, and so left out (--hidden imports them)"

Sheets = list[tuple[Origin, list[Line]]]


def read_workbook(content: bytes, title: str, report: Report, *, hidden: bool) -> Sheets:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _read(content, title, report, hidden=hidden)
    except RulesiteError:
        raise
    except Exception:  # A damaged file makes openpyxl raise errors of every kind.
        fix = "Open it in your spreadsheet program and save it as an Excel workbook (.xlsx)."
        raise report.refusal("this is not an xlsx workbook, or it is damaged", fix) from None


def _read(content: bytes, title: str, report: Report, *, hidden: bool) -> Sheets:
    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > limits.IMPORT_UNPACKED_BYTES:
        cause = f"it unpacks to more than {limits.IMPORT_UNPACKED_BYTES // 10**6} MB"
        raise report.refusal(cause, "Copy the tables to a new workbook, or to several.")
    for mark, what in _EXTRAS.items():
        if any(mark in name.lower() for name in archive.namelist()):
            report.note_here("Left out", what)
    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.read()
    paths = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
    intake = Intake(report)
    sheets = []
    for sheet in reader.wb.worksheets:
        name = one_line(clean(sheet.title)) or "Sheet"
        if sheet.sheet_state != "visible" and not hidden:
            report.note_here(_HIDDEN, f"sheet {quoted(name)}")
            continue
        origin = Origin(title if _UNNAMED_SHEET.fullmatch(name) else name, name, "typed")
        with archive.open(paths[sheet.title]) as xml:
            facts = read_facts(xml)
        if facts.has_links:
            report.note_here("Left out", "the addresses of links")
        rows = _read_rows(sheet, facts, origin, intake, report, hidden=hidden)
        _fill_merged(rows, facts.merges, intake)
        sheets.append((origin, _lines(rows, SheetFacts() if hidden else facts, origin, report)))
    return sheets


def _read_rows(
    sheet: Any, facts: SheetFacts, origin: Origin, intake: Intake, report: Report, *, hidden: bool
) -> dict[int, Cells]:
    intake.reach(facts.last_row, facts.width, origin.where(facts.last_row))
    rows: dict[int, Cells] = {}
    sheet.reset_dimensions()  # Some programs write wrong ones.
    for number, row in enumerate(sheet.iter_rows(max_row=facts.last_row or 1), 1):
        texts = []
        for column, cell in enumerate(row[: facts.width]):
            formula = facts.unsaved.get((number, column))
            if formula or cell.data_type == "e":
                remark = (
                    "These cells show an error, or a formula whose result was not saved, and are "
                    "kept as text (open the workbook, mend them and save it again)"
                )
                report.note_here(remark, f"{origin.sheet}!{cell.coordinate}")
            if cell.value is not None and not hidden and is_blanked(cell.value, cell.number_format):
                report.note_here(_HIDDEN, f"{origin.sheet}!{cell.coordinate}")
            elif formula or cell.value is not None:
                texts.append((column, formula or shown(cell.value, cell.number_format)))
        if cells := intake.cells(texts, origin, number):
            rows[number] = cells
    return rows


def _lines(rows: dict[int, Cells], facts: SheetFacts, origin: Origin, report: Report) -> list[Line]:
    """The sheet as it looks: a hidden row or column leaves no gap, which would part a table."""
    filled = {column for cells in rows.values() for column in cells}
    seen: dict[int, int] = {}
    for column in range(max(filled, default=0) + 1):
        if not any(column in span for span in facts.hidden_columns):
            seen[column] = len(seen)
        elif column in filled:
            report.note_here(
                _HIDDEN, f"sheet '{origin.sheet}' column {get_column_letter(column + 1)}"
            )
    lines = []
    after_gap = True
    for number in range(1, max(rows, default=0) + 1):
        cells = {seen[c]: text for c, text in sorted(rows.get(number, {}).items()) if c in seen}
        if number not in facts.hidden_rows:
            lines += [Line(number, cells, after_gap)] if cells else []
            after_gap = not cells
        elif cells:
            report.note_here(_HIDDEN, origin.where(number))
    return lines


def _fill_merged(rows: dict[int, Cells], merges: list[CellRange], intake: Intake) -> None:
    """A merged cell speaks for each cell that it covers, unless it is a title or a footnote."""
    numbers = sorted(rows)
    width = max((max(cells) + 1 for cells in rows.values()), default=0)
    wide = {(merge.min_row, merge.min_col - 1) for merge in merges if merge.max_col > merge.min_col}
    banners = {n for n in numbers if all((n, column) in wide for column in rows[n])}
    for merge in merges:
        text = rows.get(merge.min_row, {}).get(merge.min_col - 1)
        if text is None or merge.min_row in banners:
            continue
        covered = numbers[
            bisect_left(numbers, merge.min_row) : bisect_right(numbers, merge.max_row)
        ]
        columns = range(merge.min_col - 1, min(merge.max_col, width))
        copies = len(covered) * len(columns) - 1
        intake.count(copies, copies * len(text))
        for number in covered:
            for column in columns:
                rows[number].setdefault(column, text)
