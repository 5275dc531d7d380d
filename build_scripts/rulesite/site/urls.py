"""Where things are on the site, from its root."""

import posixpath
import re
from functools import lru_cache
from urllib.parse import quote, urlencode

from gamerules import Calculator, Row, Table
from gamerules.tables.book import markdown_columns

_MARKDOWN_FILE = re.compile(r"(?:(?:^|/)(?:index|README))?\.md$")


@lru_cache(maxsize=4096)
def page_url(*folders: str) -> str:
    return quote("".join(f"{folder}/" for folder in folders))


def root_from(url: str) -> str:
    """What leads from the page at `url` to the site's root."""
    return "../" * url.count("/")


def table_url(table: Table, **view: str) -> str:
    """`view` may hold `filter`, `sort` and each facet's choice."""
    path = page_url(table.game.id, "tables", table.id)
    return f"{path}?{urlencode(view, safe=',')}" if view else path


def row_url(row: Row) -> str:
    """An entry's own page, or any other row's place in its table."""
    if markdown_columns(row.table):
        return page_url(row.table.game.id, "tables", row.table.id, row.id)
    return f"{table_url(row.table)}#{row.id}"


def calculator_url(calculator: Calculator, **inputs: str) -> str:
    path = page_url(calculator.game.id, "calculators", calculator.id)
    return f"{path}?{urlencode(inputs)}" if inputs else path


def written_url(game_id: str, address: str) -> str:
    """Where a Markdown link in a cell leads: as from a page in the game's folder under docs/."""
    path, mark, anchor = address.partition("#")
    inside = posixpath.normpath(posixpath.join("/", game_id, path)).lstrip("/")
    page, is_page = _MARKDOWN_FILE.subn("", inside)
    return page + ("/" if page and (is_page or path.endswith("/")) else "") + mark + anchor
