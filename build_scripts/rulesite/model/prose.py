"""Which pages of a site are read, and which marks are ours where others write marks too."""

import difflib
from collections.abc import Callable, Collection
from typing import NamedTuple

from rulesite.model.links import Games
from rulesite.project import is_kept_at_home

# One slip in a word of five letters, such as `tabel`.
_LIKENESS = 0.8


class Neighbours(NamedTuple):
    """Others may write `{{ }}`, `:::` and `[[ ]]`. These take even what is not theirs."""

    fill_braces: bool
    take_colons: bool
    take_brackets: bool

    def leave_block(self, word: str, name: str, kinds: Collection[str]) -> bool:
        if self.take_colons and not name:  # mkdocstrings' is a single word.
            return word not in kinds or word in ("table", "entry", "calculator")
        return not _resembles(word, kinds)

    def leave_quote(self, text: str, folder: str, games: Games) -> bool:
        game = games.get(folder)
        first, *rest = text.split("/")
        if not rest:
            bases = game.data["bases"] if game else ()
            return text not in bases and (self.fill_braces or not _resembles(text, bases))
        if not rest[1:] and rest != ["formula"] and self.fill_braces:  # A division.
            return not (game and first in game.tables and game.tables[first].find(rest[0]))
        tables = (name for each in games.values() if each for name in each.tables)
        return not _resembles(first, [*games, *tables])

    def leave_link(self, ref: str, folder: str, games: Games) -> bool:
        game = games.get(folder)
        first, *rest = ref.split("/")
        return not _resembles(first, [*(games if rest[1:] else ()), *(game.tables if game else ())])


class Prose(NamedTuple):
    """Paths are from docs/. With no `neighbours`, every mark is ours."""

    is_left_out: Callable[[str], bool] = is_kept_at_home
    neighbours: Neighbours | None = None


PLAIN_PROSE = Prose()


def _resembles(word: str, known: Collection[str]) -> bool:
    return word in known or bool(difflib.get_close_matches(word[:100], list(known), 1, _LIKENESS))
