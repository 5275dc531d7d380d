"""What search looks through, and the readings that My numbers needs."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, NotRequired, TypedDict

from markupsafe import Markup

from gamerules import Game
from gamerules.language import _
from rulesite.answers.readings import StoredReadings, stored_readings
from rulesite.cache import compact_json
from rulesite.site import urls
from rulesite.site.calculator_spec import CalculatorSpec
from rulesite.site.pages import tool_titles
from rulesite.site.search_calculators import calculator_form
from rulesite.site.search_forms import QuestionForm, names_of
from rulesite.site.search_tables import table_form
from rulesite.site.search_text import TextFiles, text_files
from rulesite.site.table_view import Cell, RowView, TableView
from rulesite.site.widgets import WIDGET, Widgets

_HEADING = re.compile(r'<h([1-3]) id="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)
_EXCLUDED = re.compile(r"<(\w+) [^>]*data-search-exclude")
_MARKS = re.compile(r'<(span class="basis"|a class="headerlink")[^>]*>[^<]*</\w+>')
_TAG = re.compile(r"<(script|style)\b.*?</\1>|<!--.*?-->|<[^>]*>", re.DOTALL)
# Every page loads the index. Past this size, compressed, it loads only the names.
_EAGER_BYTES = 50_000


class Entry(TypedDict):
    name: str
    link: str
    aliases: NotRequired[list[str]]
    figures: NotRequired[list[list[str]]]
    """Each has a label, its text, and the key of its reading if it has one."""
    details: NotRequired[list[list[str]]]
    text: NotRequired[str]
    words: NotRequired[list[str]]
    """More that it is found by, and that is not shown."""
    also: NotRequired[str]
    basis: NotRequired[str]
    isHouseRule: NotRequired[bool]


Kind = Literal["row", "calculator", "table", "prose"]


class Group(TypedDict):
    kind: Kind
    game: str
    where: str
    url: str
    entries: list[Entry]
    hasText: NotRequired[bool]


class WholeIndex(TypedDict):
    groups: list[Group]
    forms: list[QuestionForm]
    calculators: list[CalculatorSpec]
    text: TextFiles


class SiteIndex(TypedDict):
    readings: dict[str, StoredReadings]
    whole: WholeIndex | str
    """Its URL, in a large book."""
    names: list[Group]
    """What a large book's search has until the whole arrives."""


PAGE_TYPES = (SiteIndex,)


class ProsePage(NamedTuple):
    url: str
    title: str
    html: str


class _Listed(NamedTuple):
    """A group, and the long text of each of its entries."""

    group: Group
    texts: list[str]


def search_index(
    games: dict[str, Game],
    widgets: Widgets,
    prose: Iterable[ProsePage],
    add: Callable[[str, bytes], str],
) -> SiteIndex:
    """`add` takes each further file that the index needs, and gives its URL."""
    listed = [g for key, game in games.items() for g in _game_groups(game, widgets.tables[key])]
    listed += (_prose_group(page, games) for page in prose)
    forms = [calculator_form(game, c) for game in games.values() for c in game.calculators.values()]
    forms += (
        table_form(games[g], v) for g, views in widgets.tables.items() for v in views.values()
    )
    for entry in (entry for group, _texts in listed for entry in group["entries"]):
        entry["link"] = _starred(entry["link"], entry["name"])
    for form in forms:
        _shorten_options(form)
    specs = (widgets.spec_of(c) for game in games.values() for c in game.calculators.values())
    whole: WholeIndex = {
        "groups": [{**group, "hasText": True} if any(texts) else group for group, texts in listed],
        "forms": forms,
        "calculators": [_without_form(spec) for spec in specs],
        "text": text_files([text for _group, texts in listed for text in texts], add),
    }
    readings = {key: stored_readings(game) for key, game in games.items()}
    content = compact_json(whole).encode()
    if len(content) < 10 * _EAGER_BYTES and len(zlib.compress(content)) <= _EAGER_BYTES:
        return {"readings": readings, "whole": whole, "names": []}
    names = [_names_only(group) for group in whole["groups"]]
    return {"readings": readings, "whole": add("search/whole.json", content), "names": names}


def _names_only(group: Group) -> Group:
    entries = group["entries"][:1] if group["kind"] == "prose" else group["entries"]
    names = [_entry(e["name"], e["link"], e.get("aliases")) for e in entries]
    # A page's title is its first entry's name too. web/search/unpacking.js puts it back.
    is_repeated = group["kind"] == "prose" and names and names[0]["name"] == group["where"]
    return {**group, "where": "" if is_repeated else group["where"], "entries": names}


def _starred(link: str, name: str) -> str:
    """With `*` for the name, which is most of it. web/search/unpacking.js puts that back."""
    link = link.replace("*", "%2A")  # An author may give a heading any id.
    return link.replace(name.lower().replace(" ", "-"), "*", 1) if name and name.isascii() else link


def _shorten_options(form: QuestionForm) -> None:
    """A row of the form's own page keeps only its anchor."""
    for option in (each for slot in form["slots"] for each in slot.get("options", ())):
        if "url" in option:
            page, sign, anchor = option["url"].partition("#")
            url = sign + anchor if sign and page == form["url"] else option["url"]
            name = option["names"][0]
            option["id"], option["url"] = _starred(option["id"], name), _starred(url, name)


def _without_form(spec: CalculatorSpec) -> CalculatorSpec:
    """Less what only the calculator's own form shows."""
    inputs = [each.copy() for each in spec["inputs"]]
    for each in inputs:
        each.pop("options", None)
        each.pop("bars", None)
        each.pop("help", None)
        each.pop("wide", None)
    return {**spec, "inputs": inputs}


def _entry(name: str, link: str, aliases: list[str] | None = None, text: str = "") -> Entry:
    entry = Entry(name=name, link=link)
    if aliases:
        entry["aliases"] = aliases
    if text:
        entry["text"] = text
    return entry


def _game_groups(game: Game, views: dict[str, TableView]) -> Iterator[_Listed]:
    def group(kind: Kind, where: str, url: str, entries: list[Entry]) -> _Listed:
        listed = Group(kind=kind, game=game.id, where=where, url=url, entries=entries)
        return _Listed(listed, [""] * len(entries))

    calculators = [
        _entry(c.title, urls.calculator_url(c), c.data["aliases"], c.data["description"])
        for c in game.calculators.values()
    ]
    yield group("calculator", _("Calculator"), "", calculators)
    tools = [_entry(tool_titles()[tool], f"{game.id}/{tool}/") for tool in game.data["tools"]]
    if "extends" in game.data:
        tools.append(_entry(_("House rules"), urls.page_url(game.id, "house-rules")))
    yield group("calculator", _("Play"), "", tools)
    yield group("table", _("Table"), "", [_table_entry(view) for view in views.values()])
    twins = {
        v.row.data["same_as"]: v for t in views.values() for v in t.rows if "same_as" in v.row.data
    }
    for view in views.values():
        if "grid" not in view.table.data:
            own = [row for row in view.rows if "same_as" not in row.row.data]
            url = urls.table_url(view.table)
            entries = [_row_entry(row, twins.get(row.row.ref), url) for row in own]
            texts = [" ".join(text for _label, text in view.passages(row.row)) for row in own]
            yield group("row", view.table.title, url, entries)._replace(texts=texts)


def _table_entry(view: TableView) -> Entry:
    data = view.table.data
    text = data["grid"]["formula"] if "grid" in data else view.description
    entry = _entry(view.table.title, urls.table_url(view.table), data["aliases"], text)
    if words := [word for column in data["columns"].values() for word in column.get("aliases", ())]:
        entry["words"] = words
    return entry


def _row_entry(view: RowView, twin: RowView | None, table_url: str) -> Entry:
    """One entry, even for a thing that stands in two tables."""
    cells: dict[str, Cell] = {}
    for part in filter(None, (view, twin)):
        for cell in part.cells + part.notes:
            is_repeat = part is twin and any(cell.text == known.text for known in cells.values())
            if cell.text and not is_repeat:
                cells[cell.label or cell.text] = cell

    def facts(is_key: bool) -> list[list[str]]:
        chosen = (cell for cell in cells.values() if (cell.show == "key") == is_key)
        return [[c.label, c.text, c.reading][: 3 if c.reading else 2] for c in chosen]

    row = view.row
    entry = _entry(row.name, urls.row_url(row).removeprefix(table_url), names_of(row)[1:])
    if figures := facts(True):
        entry["figures"] = figures
    if details := facts(False):
        entry["details"] = details
    if twin:
        entry["also"] = twin.row.table.title
    if row.basis != "book":
        entry["basis"] = row.basis
    if "is_house_rule" in row.data or "is_house_rule" in row.table.data:
        entry["isHouseRule"] = True
    return entry


def _plain_text(html: str) -> str:
    return " ".join(Markup(_TAG.sub("", _MARKS.sub("", html))).unescape().split())


def _less_excluded(html: str) -> str:
    """Material's mark takes out an element or, on a heading, all up to the next one."""
    while "data-search-exclude" in html and (found := _EXCLUDED.search(html)):
        html = html[: found.start()] + _after_element(found[1], html[found.end() :])
    return html


def _after_element(name: str, rest: str) -> str:
    if re.fullmatch(r"h\d", name):
        return rest[heading.start() :] if (heading := re.search(r"<h\d\b", rest)) else ""
    depth = 1
    for tag in re.finditer(rf"<(/?){name}\b[^>]*>", rest):
        if not (depth := depth + (-1 if tag[1] else 1)):
            return rest[tag.end() :]
    return rest.partition(">")[2]  # It has no end, as a picture has none.


@lru_cache(maxsize=10_000)
def _sections(title: str, html: str) -> list[tuple[Entry, str]]:
    """A page's entry for each heading, with the text under it."""
    lead, *pieces = _HEADING.split(_less_excluded(WIDGET.sub(" ", html)))
    lead = _plain_text(lead)
    sections = [(_entry(title, ""), lead)] if lead or not pieces else []
    for start in range(0, len(pieces), 4):
        level, anchor, heading, body = pieces[start : start + 4]
        link = "" if level == "1" else f"#{anchor}"
        sections.append((_entry(_plain_text(heading) or title, link), _plain_text(body)))
    return sections


def _prose_group(page: ProsePage, games: dict[str, Game]) -> _Listed:
    title = _plain_text(page.title)
    sections = _sections(title, page.html)
    folder = page.url.partition("/")[0]
    game = folder if folder in games else ""
    entries = [entry for entry, _text in sections]
    group = Group(kind="prose", game=game, where=title, url=page.url, entries=entries)
    return _Listed(group, [text for _entry, text in sections])
