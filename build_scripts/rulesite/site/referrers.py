"""What links to each row: other rows, and pages of prose."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from gamerules import Game, Row
from gamerules.language import _
from rulesite.model.links import find_target
from rulesite.model.markdown_cells import links_in
from rulesite.model.marks import Embed, replace_marks
from rulesite.problems import Problems
from rulesite.site import urls
from rulesite.site.pages import WrittenPage


class Referrer(NamedTuple):
    name: str
    url: str
    is_row: bool


# Under the title of what holds them.
Referrers = dict[str, list[Referrer]]


def referrers(games: Mapping[str, Game], pages: Iterable[WrittenPage]) -> dict[Row, Referrers]:
    found: dict[Row, Referrers] = defaultdict(lambda: defaultdict(list))
    for page in (page for page in pages if not page.may_be_secret):
        for target in _linked_from_page(page, games):
            found[target][_("Rules")].append(Referrer(page.title, page.url, is_row=False))
    for table in (table for game in games.values() for table in game.tables.values()):
        for row in table:
            for target in dict.fromkeys(_linked_from_row(row, games)):
                if target is not row:
                    found[target][table.title].append(Referrer(row.name, urls.row_url(row), True))
    return dict(found)


def _linked_from_page(page: WrittenPage, games: Mapping[str, Game]) -> set[Row]:
    rows = set()

    def note(embed: Embed) -> str:
        if isinstance(embed.target, Row):
            rows.add(embed.target)
        return ""

    folder = page.path.partition("/")[0]
    replace_marks(page.markdown, Path(page.path), folder, games, Problems(), note)
    return rows


def _linked_from_row(row: Row, games: Mapping[str, Game]) -> Iterator[Row]:
    for _column, link in links_in(row):
        if isinstance(target := find_target(link.ref, row.table.game.id, games), Row):
            yield target
    for key, column in row.table.columns.items():
        if column["type"] == "row" and column["show"] != "never" and (cell := row[key]):
            yield from cell if isinstance(cell, list) else [cell]
