"""Reads every sheet of an xlsx file.

openpyxl's full mode builds each cell of a merged range, however vast, and its read-only mode
hides merges and hidden rows. The sheet parser under both has neither fault, so it is used here.
"""

import io
import re
import warnings
from bisect import bisect_left, bisect_right
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from rulesite import limits
from rulesite.importer.cells import Cells, Intake, Line, Origin, clean, one_line
from rulesite.importer.report import Report, quoted
from rulesite.importer.workbook_values import shown
from rulesite.problems import RulesiteError

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|planilha) ?\d*", re.I)
_EXTRAS = {"comments": "notes on cells", "drawings/drawing": "pictures, charts and text boxes"}


class _Parser(WorkSheetParser):
    """Gives a formula's saved result or, where none was saved, the formula itself."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        if cell["value"] is None and formula is not None and element.get("t") != "str":
            cell.update(value=f"={formula.text or ''}", data_type="f")
        return cell


def read_workbook(content: bytes, title: str, report: Report) -> list[tuple[Origin, list[Line]]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _read(content, title, report)
    except RulesiteError:
        raise
    except Exception:  # A damaged file makes openpyxl raise errors of every kind.
        fix = "Open it in your spreadsheet program and save it as an Excel workbook (.xlsx)."
        raise report.refusal("this is not an xlsx workbook, or it is damaged", fix) from None


def _read(content: bytes, title: str, report: Report) -> list[tuple[Origin, list[Line]]]:
    parts = ZipFile(io.BytesIO(content)).infolist()
    if sum(part.file_size for part in parts) > limits.IMPORT_UNPACKED_BYTES:
        cause = f"it unpacks to more than {limits.IMPORT_UNPACKED_BYTES // 10**6} MB"
        raise report.refusal(cause, "Copy the tables to a new workbook, or to several.")
    for mark, what in _EXTRAS.items():
        if any(mark in part.filename.lower() for part in parts):
            report.note("Left out", what)
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    intake = Intake(report)
    sheets = []
    for sheet in book.worksheets:
        name = one_line(clean(sheet.title)) or "Sheet"
        if sheet.sheet_state == "visible":
            origin = Origin(title if _UNNAMED_SHEET.fullmatch(name) else name, name, "workbook")
            sheets.append((origin, _read_sheet(sheet, origin, intake, report)))
        else:
            report.note("Hidden sheets were left out; unhide them to import them", quoted(name))
    return sheets


def _read_sheet(sheet: Any, origin: Origin, intake: Intake, report: Report) -> list[Line]:
    book = sheet.parent
    rows: dict[int, Cells] = {}
    with sheet._get_source() as source:
        parser = _Parser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for number, row in parser.parse():
            filled = [ReadOnlyCell(sheet, **cell) for cell in row if cell["value"] is not None]
            texts = [(cell.column - 1, _text(cell, origin, report)) for cell in filled]
            if cells := intake.cells(texts, origin, number):
                rows.setdefault(number, {}).update(cells)
    _report_unseen(parser, rows, origin, report)
    _fill_merged(rows, parser.merged_cells.mergeCell if parser.merged_cells else (), intake)
    return [Line(n, dict(sorted(rows[n].items())), n - 1 not in rows) for n in sorted(rows)]


def _text(cell: Any, origin: Origin, report: Report) -> str:
    if cell.data_type in ("f", "e"):
        remark = (
            "These cells show an error, or a formula whose result was not saved, and are kept "
            "as text (open the workbook, mend them and save it again)"
        )
        report.note(remark, f"{origin.sheet}!{cell.coordinate}")
    return shown(cell.value, cell.number_format)


def _report_unseen(parser: Any, rows: dict[int, Cells], origin: Origin, report: Report) -> None:
    remark = "Hidden rows and columns were imported too, so players will see them"
    for number, settings in parser.row_dimensions.items():
        if settings.get("hidden") in ("1", "true") and int(number) in rows:
            report.note(remark, origin.where(number))
    for letter, settings in parser.column_dimensions.items():
        if settings.get("hidden") in ("1", "true"):
            last = get_column_letter(int(settings.get("max", settings["min"])))
            span = f"column {letter}" if last == letter else f"columns {letter} to {last}"
            report.note(remark, f"sheet '{origin.sheet}' {span}")
    if parser.hyperlinks.hyperlink:
        report.note("Left out", "the addresses of links")


def _fill_merged(rows: dict[int, Cells], merges: Any, intake: Intake) -> None:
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
