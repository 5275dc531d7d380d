"""The pages that every site gets."""

import json
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from gamerules import Game, Row
from gamerules.language import _
from gamerules.tables.book import markdown_columns


class WrittenPage(NamedTuple):
    """An author's page. `path` is from docs/. `is_standard` if it replaces a generated one."""

    path: str
    url: str
    title: str
    markdown: str
    is_standard: bool
    may_be_secret: bool
    """If so, no other page may tell what it says."""


def tool_titles() -> dict[str, str]:
    return {"fight": _("Fight"), "characters": _("Characters")}


def generated_pages(games: Mapping[str, Game], site_name: str) -> dict[str, str]:
    """Markdown by path. An author's page at the same path takes the place of one."""
    pages = {"index.md": _page(site_name, "home"), "screen.md": _page(_("My screen"), "screen")}
    for key, game in games.items():
        pages[f"{key}/index.md"] = _page(game.name, "contents")
        if "extends" in game.data:
            pages[f"{key}/house-rules.md"] = _page(_("House rules"), "house-rules")
        for tool, title in tool_titles().items():
            if tool in game.data["tools"]:
                pages[f"{key}/{tool}.md"] = _page(title, tool)
        for name, table in game.tables.items():
            pages[f"{key}/tables/{name}/index.md"] = _page(table.title, f"table {key}/{name}")
    # These come last, since drawing one waits for the stored answers.
    for key, game in games.items():
        for name, calculator in game.calculators.items():
            mark = f"calculator {key}/{name}"
            pages[f"{key}/calculators/{name}/index.md"] = _page(calculator.title, mark)
    return pages


def entry_pages(games: Mapping[str, Game]) -> dict[str, Row]:
    """Each entry, by its page's path."""
    return {
        f"{key}/tables/{table.id}/{row.id}/index.md": row
        for key, game in games.items()
        for table in game.tables.values()
        if markdown_columns(table)
        for row in table
    }


def _page(title: str, mark: str) -> str:
    return f"---\ntitle: {json.dumps(escape(title), ensure_ascii=False)}\n---\n::: {mark}\n"
