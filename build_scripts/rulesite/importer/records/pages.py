"""Reads Markdown files that are an entry each: front matter, a title, fields, and text."""

import json
import posixpath
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import cast
from urllib.parse import unquote

from markdown import Markdown

from gamerules.names import slug
from rulesite import limits
from rulesite.importer.cells import clean, is_dash
from rulesite.importer.links import MARKDOWN_LINK
from rulesite.importer.prose import plain, uncommented
from rulesite.importer.records import values
from rulesite.importer.records.finding import Collection, Document, Member
from rulesite.importer.records.folders import table_folders
from rulesite.importer.records.stat_lines import Head, Labels, fields_of, read_head, shared_labels
from rulesite.importer.records.structured import read_json, read_yaml
from rulesite.importer.records.values import Record
from rulesite.importer.records.wording import Verbatim
from rulesite.importer.report import Report, quoted
from rulesite.model.keys import label_for

_FENCED = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_UNFENCED = re.compile(r"[A-Za-z0-9_-]+:(?!//)")
_TITLE = re.compile(r"#{1,3} +(.+?)[ #]*(?:\n|$)|(.+)\n=+ *(?:\n|$)")
_WIKI_PICTURE = re.compile(r"(?i)!\[\[([^][|\n]+\.(?:png|jpe?g|gif|webp|svg))(?:\|[^][\n]*)?]]")
_TOML = re.compile(r"\s*\+\+\+[ \t]*\n(.*?\n)??\+\+\+[ \t]*(?:\n|$)", re.DOTALL)
_HIDING = re.compile(
    r"(?im)(?:^|[{,])[ \t]*(?:(?:draft|private) *[:=] *(?:true|yes|on)"
    r"|(?:dg[-_ ]?)?publish(?:ed)? *[:=] *(?:false|no|off))[ \t]*(?:[,}#]|$)"
)
_CONTENTS_PAGES = ("index", "readme")
# Front matter that tells Jekyll, Docusaurus or Obsidian how to show the page.
_FOR_THE_SITE = re.compile(
    r"layout|permalink|redirect_from|(grand_)?parent|(nav|search|sidebar)_\w+|has_(children|toc)"
    r"|css_?class(es)?|created|updated|modified|statblock"
)


@dataclass
class _Page:
    member: Member
    lines: list[str]
    head: Head


def has_front_matter(text: str) -> bool:
    return bool(_FENCED.match(text) or _TOML.match(text) or _UNFENCED.match(text))


def is_private(text: str) -> bool:
    """By its front matter, which need not be sound for that."""
    fenced = _FENCED.match(text) or _TOML.match(text)
    front = fenced[0] if fenced else text.partition("\n\n")[0]
    return has_front_matter(text) and bool(_HIDING.search(re.sub("[\"']", "", front)))


def front_matter_in(text: str) -> str:
    """With its fences. Nothing, if the text does not start with any."""
    fenced = _FENCED.match(text)
    return fenced[0] if fenced and _UNFENCED.match(fenced[1] or "") else ""


def read_pages(documents: list[Document], report: Report) -> list[Collection]:
    """A collection for each folder, or for several that hold one kind of entry."""
    folders = _pages_by_folder(documents, report)
    tops = {each.path.parents[max(each.file.count("/") - 1, 0)] for each in documents}
    homes = table_folders({f: [*map(_field_names, pages)] for f, pages in folders.items()}, tops)
    tables: dict[Path, list[_Page]] = {}
    for folder, pages in folders.items():
        tables.setdefault(homes[folder], []).extend(pages)
        if groups := folder.relative_to(homes[folder]).parts:
            for page in pages:
                page.member.record["Folder"] = [*map(label_for, groups)]
    collections = []
    for home, pages in tables.items():
        labels = shared_labels([page.head for page in pages])
        members = [_finished(page, labels) for page in pages]
        title, context = label_for(home.name), label_for(home.parent.name)
        collections.append(Collection(title, home.name, context, members=members))
    return collections


def _pages_by_folder(documents: list[Document], report: Report) -> dict[Path, list[_Page]]:
    folders: dict[Path, list[_Page]] = {}
    counts = Counter(document.path.parent for document in documents)
    meta = Markdown(extensions=["meta"])
    for document in documents:
        report.file, folder = document.file, document.path.parent
        if _is_contents(document, has_neighbours=counts[folder] > 1):
            report.note("Pages of contents were left out", document.file)
            continue
        folders.setdefault(folder, []).append(_read_page(document, meta, report))
    return folders


def _is_contents(document: Document, *, has_neighbours: bool) -> bool:
    """`Giants/Giants.md` may be an entry, unless it is long enough to hold all the others."""
    path = document.path
    is_whole = path.stem == path.parent.name and len(str(document.value)) > limits.MARKDOWN_LENGTH
    return has_neighbours and (is_whole or path.stem.lower() in _CONTENTS_PAGES)


def _field_names(page: _Page) -> set[str]:
    return {*map(values.word, (*page.member.record, *(stat.label for stat in page.head.stats)))}


def _read_page(document: Document, meta: Markdown, report: Report) -> _Page:
    if len(str(document.value)) > limits.MARKDOWN_LENGTH + limits.CELL_LENGTH:
        cause = f"an entry's text has at most {limits.MARKDOWN_LENGTH:,} characters"
        raise report.refusal(cause, "Put long text in a page under docs/.")
    record, text = _front_matter(str(document.value), meta, report)
    _leave_out_settings(record, report)
    if (bare := uncommented(text)) != text:
        report.note("Comments were left out of", document.file)
    for picture in _WIKI_PICTURE.findall(bare):
        report.note("Pictures were left out", quoted(picture))
    text = _WIKI_PICTURE.sub("", bare)
    text = MARKDOWN_LINK.sub(lambda link: _from_anywhere(link, document), text)
    text = clean(f"{text}\n\n.")[:-1].strip()  # The empty line has it read as Markdown.
    name, stem = values.name_of(record), document.path.stem
    if title := _TITLE.match(text):
        heading = plain(title[1] or title[2])
        # A heading in capitals is only a style, where the file's name spells it.
        heading = stem if heading == stem.upper() and not stem.islower() else heading
        is_of_section = text.startswith("##") and values.word(heading) in values.PROSE
        if not (name or is_of_section) or slug(heading) == slug(name):
            name, text = name or heading, text[title.end() :].lstrip()
    if not values.name_of(record):
        record = {"name": name or label_for(stem), **record}
    lines = text.split("\n")
    member = Member(record, stem, f"{document.path.parent.name}/{stem}")
    return _Page(member, lines, read_head(lines))


def _leave_out_settings(record: Record, report: Report) -> None:
    settings = [key for key in record if _FOR_THE_SITE.fullmatch(values.word(key))]
    # On their own, these may be a god's.
    for key in settings if {*map(values.word, settings)} - {"parent", "created"} else ():
        del record[key]
        report.left_out(values.FOR_PROGRAMS, quoted(key))


def _front_matter(text: str, meta: Markdown, report: Report) -> tuple[Record, str]:
    if fenced := _TOML.match(text):
        try:
            settings = json.dumps(tomllib.loads(fenced[1] or ""), default=str)
        except tomllib.TOMLDecodeError as error:
            raise report.refusal(f"its front matter is not TOML: {error}", "Mend it.") from None
        return cast(Record, read_json(settings, report)), text[fenced.end() :]
    if fenced := _FENCED.match(text):
        # The empty line stands for the fence, so that a mistake's line is the file's.
        record = read_yaml("\n" + (fenced[1] or ""), report) or {}
        return (record, text[fenced.end() :]) if isinstance(record, dict) else ({}, text)
    if not _UNFENCED.match(text):
        return {}, text
    rest = meta.preprocessors["meta"].run(text.expandtabs(4).split("\n"))
    fields: Record = {}
    for key, lines in vars(meta)["Meta"].items():
        if items := [cleaned for line in lines if (cleaned := clean(line))]:
            is_wrapped = any(item.count(" ") > 4 for item in items)
            fields[key] = " ".join(items) if is_wrapped or not items[1:] else [*items]
    return fields, "\n".join(rest)


def _from_anywhere(link: re.Match[str], document: Document) -> str:
    """A link to another page, by its folder and name, which is how pages are addressed."""
    path = unquote(link["address"]).partition("#")[0]
    if not path or ":" in path or link["picture"]:
        return link[0]
    whole = posixpath.normpath(posixpath.join(document.path.parent.as_posix(), path))
    address = "/".join(whole.split("/")[-2:]).replace(" ", "%20")
    return f"[{link['text']}]({address})"


def _finished(page: _Page, labels: Labels) -> Member:
    """Fields that several pages have become columns, and the rest is the text."""
    record, moved = page.member.record, set[int]()
    if page.head.subtitle and "subtitle" not in record:
        record["subtitle"] = " · ".join(page.head.subtitle.values())
        moved |= page.head.subtitle.keys()
    for stat in (stat for stat in page.head.stats if stat.label in labels.first):
        fields = fields_of(stat, labels)
        words = {values.word(label) for label, _ in fields} - {*map(values.word, record)}
        if len(words - {*values.PROSE}) == len(fields):
            record |= {label: value for label, value in fields if not is_dash(value)}
            moved.add(stat.line)
    moved |= {n for n, line in enumerate(page.lines[: max(moved, default=0)]) if line == ">"}
    if text := clean("\n".join(line for n, line in enumerate(page.lines) if n not in moved)):
        for key in [key for key in record if values.word(key) in ("description", "desc")]:
            record["summary" if "summary" not in record else f"{key} in brief"] = record.pop(key)
        record["description"] = Verbatim(text)
    return page.member
