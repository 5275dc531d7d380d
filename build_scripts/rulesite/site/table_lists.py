"""How the home page and a game's contents list its tables."""

from collections import Counter

from gamerules import Game, Table
from gamerules.tables.book import markdown_columns

_LONGEST_LIST = 40


def table_groups(game: Game) -> dict[str, list[tuple[str, Table]]]:
    """Plain tables with their names. In a long list, `Planet: Peril` is Peril, under Planet."""
    tables = plain_tables(game)
    shared = Counter(table.title.partition(": ")[0] for table in tables)
    groups: dict[str, list[tuple[str, Table]]] = {"": []}
    for table in tables:
        group, _colon, name = table.title.partition(": ")
        if not name or shared[group] == 1 or len(tables) <= _LONGEST_LIST:
            group, name = "", table.title
        groups.setdefault(group, []).append((name, table))
    return groups


def entry_tables(game: Game) -> list[Table]:
    return [table for table in game.tables.values() if markdown_columns(table)]


def plain_tables(game: Game) -> list[Table]:
    return [table for table in game.tables.values() if not markdown_columns(table)]


def front_lists(game: Game) -> list[Table]:
    """The tables of entries as the home page offers them: the author's order, then the longest."""
    ordered = game.data["order"]["tables"]
    lists = entry_tables(game)
    others = sorted((t for t in lists if t.id not in ordered), key=lambda table: -len(table.rows))
    return [table for table in lists if table.id in ordered] + others
