"""Finds the files to import, and hands each to the reader for its kind."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from rulesite import limits
from rulesite.importer.cells import Draft, Origin, clean, one_line
from rulesite.importer.grids.delimited import read_delimited, without_quoted_cells
from rulesite.importer.grids.folded import unfolded
from rulesite.importer.grids.layout import find_tables
from rulesite.importer.grids.markdown import holds_table, read_markdown
from rulesite.importer.grids.outlines import outline_of
from rulesite.importer.outline import Outline
from rulesite.importer.records.finding import Document, find_collections
from rulesite.importer.records.pages import (
    front_matter_in,
    has_front_matter,
    is_private,
    read_pages,
)
from rulesite.importer.records.shaping import outlines_of
from rulesite.importer.records.structured import read_json, read_yaml
from rulesite.importer.report import Report, quoted
from rulesite.importer.text import read_text
from rulesite.model.keys import label_for

_PARSERS = {".json": read_json, ".jsonl": read_json, ".yaml": read_yaml, ".yml": read_yaml}
_MARKDOWN = (".md", ".markdown")
_DELIMITED = (".csv", ".tsv")
_READ_IN_FOLDERS = (*_PARSERS, *_MARKDOWN, *_DELIMITED, ".xlsx")
_KEPT_AT_HOME = "Drafts, hidden files and symbolic links were left out"
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')


class Choices(NamedTuple):
    """The command's options for reading. `markdown` says what a Markdown file stands for."""

    title: str = ""
    markdown: Literal["tables", "entries"] | None = None
    encoding: str = ""
    hidden: bool = False


class _File(NamedTuple):
    path: Path
    name: str
    is_named: bool


def read_sources(paths: list[Path], choices: Choices, report: Report) -> list[Outline]:
    outlines: list[Outline] = []
    documents: list[Document] = []
    markdown: dict[_File, str] = {}
    for file in _files(paths, report):
        report.file = file.name
        content, suffix = _content(file.path, report), file.path.suffix.lower()
        if content.startswith(b"PK\x03\x04"):
            outlines += _from_workbook(content, file, choices, report)
            continue
        text = read_text(content, choices.encoding, report)
        if parse := _PARSERS.get(suffix, read_json if _JSON_START.match(text) else None):
            documents.append(Document(file.path, file.name, parse(text, report)))
        elif suffix in _MARKDOWN and is_private(text):
            report.note(_KEPT_AT_HOME, file.name)
        elif suffix in _MARKDOWN:
            markdown[file] = text
        else:
            outlines += _from_text(text, file, report)
    pages = _pages_among(markdown, choices)
    for file in (file for file in markdown if file not in pages):
        report.file = file.name
        outlines += _from_text(markdown[file], file, report)
    texts = [Document(file.path, file.name, text) for file, text in pages.items()]
    for collection in (*read_pages(texts, report), *find_collections(documents, report)):
        report.file = collection.file
        outlines += outlines_of(collection, report)
    report.file = report.sources
    if len(outlines) > limits.IMPORT_TABLES:
        cause = f"it has more than {limits.IMPORT_TABLES} tables"
        raise report.refusal(cause, "Import it in several parts.")
    return outlines


def _files(paths: list[Path], report: Report) -> list[_File]:
    files: dict[Path, _File] = {}
    for path in paths:
        for file in _walk(path, report) if path.is_dir() else [_File(path, path.name, True)]:
            files.setdefault(file.path.resolve(), file)
            if len(files) > limits.IMPORT_FILES:
                cause = f"there are more than {limits.IMPORT_FILES:,} files"
                raise report.refusal(cause, "Import them in several parts.")
    if len(files) > 1 and sum(file.stat().st_size for file in files) > limits.IMPORT_BYTES:
        cause = f"the files hold more than {limits.IMPORT_BYTES // 10**6} MB"
        raise report.refusal(cause, "Import them in several parts.")
    report.has_several_files = len(files) > 1
    return [file._replace(path=Path(os.path.abspath(file.path))) for file in files.values()]  # noqa: PTH100


def _walk(top: Path, report: Report) -> Iterator[_File]:
    folders = [top]
    while folders:
        for path in sorted(folders.pop(0).iterdir()):
            name = Path(top.resolve().name, path.relative_to(top)).as_posix()
            if path.name.startswith((".", "_", "~")) or path.is_symlink():
                report.note(_KEPT_AT_HOME, name)
            elif path.is_dir():
                folders.append(path)
            elif path.is_file() and path.suffix.lower() in _READ_IN_FOLDERS:
                yield _File(path, name, False)
            else:
                report.note("Files of other kinds were left out", name)


def _content(path: Path, report: Report) -> bytes:
    with path.open("rb") as stream:
        content = stream.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        cause = f"it is larger than {limits.FILE_BYTES // 10**6} MB"
        raise report.refusal(cause, "Split it into several files.")
    return content


def _pages_among(markdown: dict[_File, str], choices: Choices) -> dict[_File, str]:
    """The files that are an entry each. The others are searched for tables."""
    if choices.markdown:
        return markdown if choices.markdown == "entries" else {}
    named = [text for file, text in markdown.items() if file.is_named]
    are_pages = sum(map(holds_table, named)) * 2 < len(named) and (
        len(named) > 1 or has_front_matter(named[0])
    )
    return {file: text for file, text in markdown.items() if are_pages or not file.is_named}


def _origin(file: _File) -> Origin:
    return Origin(label_for(one_line(clean(file.path.stem))).strip() or "Table")


def _from_workbook(content: bytes, file: _File, choices: Choices, report: Report) -> list[Outline]:
    # openpyxl is slow to load, and text files do without it.
    from rulesite.importer.grids.workbook import read_workbook

    sheets = read_workbook(content, _origin(file).title, report, hidden=choices.hidden)
    return _filled(
        [d for sheet, lines in sheets for d in find_tables(lines, sheet, report)], report
    )


def _from_text(text: str, file: _File, report: Report) -> list[Outline]:
    if text.count("\n") >= limits.IMPORT_LINES:
        cause = f"the import reads only {limits.IMPORT_LINES:,} rows down"
        raise report.refusal(cause, "Delete empty rows, or split the file.")
    if _is_markdown(text, file.path.suffix.lower()):
        if (front := front_matter_in(text)) and not holds_table(front):
            report.note("Left out", "front matter")
            text = "\n" * front.count("\n") + text.removeprefix(front)
        return _filled(read_markdown(text, _origin(file), report), report)
    origin, lines = read_delimited(text, _origin(file), report)
    return _filled(find_tables(lines, origin, report), report)


def _is_markdown(text: str, suffix: str) -> bool:
    if suffix in _MARKDOWN:
        return "|" in text or "\t" not in text  # A browser copies a table with tabs.
    return holds_table(without_quoted_cells(text))


def _filled(drafts: list[Draft], report: Report) -> list[Outline]:
    for draft in drafts:
        if not draft.rows:
            texts = filter(None, (draft.title, draft.header.text, *(n.text for n in draft.notes)))
            where = draft.origin.where(draft.header.number)
            report.note_here(
                "Left out, having no rows", f"{' '.join(map(quoted, texts))} ({where})"
            )
    return [outline_of(unfolded(draft, report), report) for draft in drafts if draft.rows]
