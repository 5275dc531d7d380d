"""Hands a file to the reader for its kind."""

import re
from pathlib import Path

from bs4.dammit import UnicodeDammit

from rulesite import limits
from rulesite.importer import markdown
from rulesite.importer.cells import Draft, Origin, clean, one_line
from rulesite.importer.delimited import read_delimited
from rulesite.importer.layout import find_tables
from rulesite.importer.report import Report, quoted
from rulesite.model.validation import label_for

_SAVE_AS = "Save it as an Excel workbook (.xlsx) or as 'CSV UTF-8'."
_OTHER_FORMATS = re.compile(
    r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype html|<html|<table|\{\| ?class)", re.IGNORECASE
)
_BEYOND_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")


def read_drafts(file: Path, report: Report) -> list[Draft]:
    with file.open("rb") as stream:
        content = stream.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        cause = f"it is larger than {limits.FILE_BYTES // 10**6} MB"
        raise report.refusal(cause, "Split it into several files.")
    origin = Origin(label_for(one_line(clean(file.stem))).strip() or "Table")
    drafts: list[Draft] = []
    if content.startswith(b"PK\x03\x04"):
        # openpyxl is slow to load, and text files do without it.
        from rulesite.importer.workbook import read_workbook

        sheets = read_workbook(content, origin.title, report)
    elif markdown.holds_table(text := _text(content, report), file.suffix):
        sheets, drafts = [], markdown.read_markdown(text, origin, report)
    else:
        sheets = [read_delimited(text, origin, report)]
    for sheet, lines in sheets:
        drafts += find_tables(lines, sheet, report)
    if len(drafts) > limits.IMPORT_TABLES:
        cause = f"it has more than {limits.IMPORT_TABLES} tables"
        raise report.refusal(cause, "Split it into several files.")
    for draft in drafts:
        if not draft.rows:
            texts = filter(None, (draft.title, draft.header.text, *(n.text for n in draft.notes)))
            where = draft.origin.where(draft.header.number)
            report.note("Left out, having no rows", f"{quoted(' '.join(texts))} ({where})")
    return [draft for draft in drafts if draft.rows]


def _text(content: bytes, report: Report) -> str:
    if not content:
        return ""
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text or _OTHER_FORMATS.match(text):
        cause = "this is not a CSV, TSV, xlsx or Markdown file, or it has a password"
        raise report.refusal(cause, _SAVE_AS)
    if decoded.contains_replacement_characters:
        raise report.refusal("some of its letters cannot be read", _SAVE_AS)
    if not str(decoded.original_encoding).startswith("utf"):
        remark = (
            f"The file is not UTF-8, and was read as {decoded.original_encoding}. "
            "If these look wrong, save it as 'CSV UTF-8' and import that instead"
        )
        report.note(remark, *map(quoted, dict.fromkeys(_BEYOND_ASCII.findall(text))))
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")
    if text.count("\n") >= limits.IMPORT_LINES:
        cause = f"the import reads only {limits.IMPORT_LINES:,} rows down"
        raise report.refusal(cause, "Delete empty rows, or split the file.")
    return text
