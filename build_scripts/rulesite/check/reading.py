"""Reads a site's YAML, prose and Python, and runs none of it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamerules import Game
from gamerules.tables.readings import all_readings
from rulesite.answers.readings import readings_need_python
from rulesite.cache import Files
from rulesite.model.house_rules import HouseRules, read_house_rules
from rulesite.model.lineage import borrowed_python
from rulesite.model.load import Rulebook, load_games
from rulesite.model.marks import check_prose
from rulesite.model.prose import Prose
from rulesite.problems import Problems
from rulesite.project import Project
from rulesite.reach.modules import Reach, declarations, named_modules, reach


@dataclass(frozen=True)
class ReadSite:
    """The games whose YAML is sound."""

    project: Project
    books: dict[str, Rulebook]
    sources: Files
    house_rules: dict[str, HouseRules]
    borrowed: dict[str, Path]
    """The packages of Python that come with Rulesite's own games."""

    @cached_property
    def games(self) -> dict[str, Game]:
        return {key: book.game for key, book in self.books.items()}

    @cached_property
    def games_with_python(self) -> dict[str, Game]:
        """Once Python is there, search has it work out any game's formulas."""
        needy = {key for key, game in self.games.items() if _needs_python(game)}
        return {
            key: game
            for key, game in self.games.items()
            if key in needy or (needy and _has_formulas(game))
        }

    @cached_property
    def modules(self) -> list[str]:
        return named_modules(list(map(declarations, self.games.values())), self.sources)

    def code_of(self, game: Game) -> Reach:
        return reach(named_modules(declarations(game), self.sources), self.sources)

    @cached_property
    def code(self) -> Reach:
        return reach(["gamerules.service", *self.modules], self.sources)


def read_sources(project: Project, docs: Path, prose: Prose, problems: Problems) -> ReadSite:
    books = load_games(project, problems)
    games = {key: book.game if book else None for key, book in books.items()}
    check_prose(docs, prose, games, problems)
    sound = {key: book for key, book in books.items() if book and book.is_sound}
    house_rules = read_house_rules(books, docs, problems)
    borrowed = borrowed_python((book.files.lineage for book in sound.values()), project.calculators)
    return ReadSite(project, sound, project.python_sources(borrowed), house_rules, borrowed)


def _needs_python(game: Game) -> bool:
    return bool(game.calculators or game.data["tools"] or readings_need_python(game))


def _has_formulas(game: Game) -> bool:
    return any("grid" in table.data for table in game.tables.values()) or bool(all_readings(game))
