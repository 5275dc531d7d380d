"""The pages that every site gets, and the menu that leads to them."""

import json
from collections.abc import Collection, Mapping
from html import escape
from pathlib import PurePosixPath
from typing import Any

from gamerules import Game

TOOL_TITLES = {"fight": "Fight", "characters": "Characters"}


def generated_pages(games: Mapping[str, Game], site_name: str) -> dict[str, str]:
    """Markdown by path. An author's page at the same path takes the place of one."""
    pages = {"index.md": _page(site_name, "home"), "screen.md": _page("My screen", "screen")}
    for key, game in games.items():
        pages[f"{key}/index.md"] = _page(game.name, "contents")
        for tool, title in TOOL_TITLES.items():
            if tool in game.data["tools"]:
                pages[f"{key}/{tool}.md"] = _page(title, tool)
        for name, calculator in game.calculators.items():
            mark = f"calculator {key}/{name}"
            pages[f"{key}/calculators/{name}/index.md"] = _page(calculator.title, mark)
        for name, table in game.tables.items():
            pages[f"{key}/tables/{name}/index.md"] = _page(table.title, f"table {key}/{name}")
    return pages


def _page(title: str, mark: str) -> str:
    return f"---\ntitle: {json.dumps(escape(title), ensure_ascii=False)}\n---\n::: {mark}\n"


def prose_of(game: Game, written: Collection[str], generated: Collection[str]) -> list[str]:
    """The paths of a game's own pages, in its order."""
    order = game.data["order"]["pages"]

    def position(path: str) -> tuple[int, str]:
        stem = PurePosixPath(path).stem
        return order.index(stem) if stem in order else len(order), path

    own = (path for path in written if path.startswith(f"{game.id}/") and path not in generated)
    return sorted(own, key=position)


def navigation(
    games: Mapping[str, Game], written: Collection[str], standard: Mapping[str, str]
) -> list[Any]:
    """The menu, shaped as mkdocs.yml's `nav`. `standard` maps each generated path to its page."""
    generated = set(standard.values())
    menu: list[Any] = [{"Home": standard["index.md"]}, standard["screen.md"]]
    for key, game in games.items():
        tools = [standard[f"{key}/{t}.md"] for t in TOOL_TITLES if t in game.data["tools"]]
        groups = {
            "Calculators": [standard[f"{key}/calculators/{c}/index.md"] for c in game.calculators],
            "Rules": prose_of(game, written, generated),
            "Tables": [standard[f"{key}/tables/{t}/index.md"] for t in game.tables],
        }
        sections = [{title: paths} for title, paths in groups.items() if paths]
        contents = {"Contents": standard[f"{key}/index.md"]}
        menu.append({escape(game.name): [contents, *tools, *sections]})
    folders: dict[str, list[str]] = {}
    for path in written:
        folder, slash, _ = path.partition("/")
        if slash and folder not in games:
            folders.setdefault(folder, []).append(path)
        elif not slash and path not in generated:
            menu.append(path)
    return menu + [{escape(f.replace("-", " ").capitalize()): p} for f, p in folders.items()]
