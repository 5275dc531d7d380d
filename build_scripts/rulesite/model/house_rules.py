"""All that sets a game apart from its original: the parts that differ, and its pages."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gamerules import Game
from rulesite.model.changes import (
    Change,
    Detail,
    Part,
    game_changes,
    how,
    row_changes,
    setting_changes,
)
from rulesite.model.comments import without_comments
from rulesite.model.game_files import GameFiles
from rulesite.model.house_pages import HousePages, house_pages, inherited_text, without_front_matter
from rulesite.model.keys import label_for
from rulesite.model.kinds import PLAY_KINDS, FileKind
from rulesite.model.lineage import as_inherited
from rulesite.model.links import Games
from rulesite.model.load import Rulebook
from rulesite.model.marks import replace_marks
from rulesite.model.yaml_source import Mapping
from rulesite.problems import Problems

_TITLE = re.compile(r"^# +(.+)", re.MULTILINE)


class HouseRules(NamedTuple):
    original: Game
    parts: list[Part]
    pages: HousePages
    files: GameFiles


def read_house_rules(
    books: dict[str, Rulebook | None], docs: Path, problems: Problems
) -> dict[str, HouseRules]:
    """Those of each game that extends another. The prose that it inherits is proofread too."""
    games = {key: book.game if book else None for key, book in books.items()}
    rules = {}
    for key, book in books.items():
        if not book or not (original := book.original):
            continue
        found = Problems()
        pages = house_pages(book.files, docs, found)
        for file in (file for file in pages.inherited.values() if file.suffix == ".md"):
            replace_marks(inherited_text(file, book.files), file, key, games, found, lambda _: "")
        problems += as_inherited(found, book.files.lineage, docs)
        if book.is_sound:
            parts = [*_rule_parts(original, book), *_page_parts(original.game, book, pages, games)]
            differing = [part for part in parts if part.changes or part.how != "changed"]
            rules[key] = HouseRules(original.game, differing, pages, book.files)
    return rules


def _rule_parts(old: Rulebook, new: Rulebook) -> Iterator[Part]:
    for key in new.game.tables | old.game.tables:
        table = (old.game.tables | new.game.tables)[key]
        sources = (book.table_files.get(key) for book in (old, new))
        part = _part("table", key, table.title, *(s.file if s else None for s in sources))
        if part.how == "changed":
            part.changes.extend(row_changes(old.game.table(key), table))
        yield part
    for key in new.calculator_files | old.calculator_files:
        title = (old.game.calculators | new.game.calculators)[key].title
        files = (book.calculator_files.get(key) for book in (old, new))
        yield _part("calculator", key, title, *files)
    for kind in PLAY_KINDS:
        if kind in new.play_files | old.play_files:
            yield _part(kind, "", "", *(book.play_files.get(kind) for book in (old, new)))
    changes = game_changes(old.game_file, new.game_file)
    yield Part("game", "", "", "changed", changes)


def _part(
    kind: FileKind, key: str, title: str, before: Mapping | None, after: Mapping | None
) -> Part:
    changes = setting_changes(kind, before, after) if before and after else []
    return Part("characters" if kind == "sheet" else kind, key, title, how(before, after), changes)


def _page_parts(original: Game, book: Rulebook, pages: HousePages, games: Games) -> Iterator[Part]:
    own = book.game.id

    def words(file: Path | None, game: Game) -> str:
        """With each mark as the figure or name that it stands for."""
        text = without_front_matter(inherited_text(file, book.files)) if file else ""
        return replace_marks(
            without_comments(text),
            Path(),
            own,
            {**games, own: game},
            Problems(),
            lambda embed: embed.name if embed.kind in ("figure", "link") else "",
        )

    for path in pages.current | pages.original:
        before, after = pages.original.get(path), pages.current.get(path)
        if before != after and path != "house-rules.md":
            was, now = words(before, original), words(after, book.game)
            found = _TITLE.search(now or was)
            title = found[1].strip() if found else label_for(Path(path).stem)
            detail = Detail("", was, now, is_markdown=True)
            changes = [Change("", "changed", [detail])] if before and after and was != now else []
            yield Part("page", path, title, how(before, after), changes)
