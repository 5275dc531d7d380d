"""Everything that can be wrong with a site's sources, found before anything is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gamerules import Game
from gamerules.language import ENGLISH, Language
from rulesite.answers import budget
from rulesite.answers.probes import Fault
from rulesite.answers.readings import readings_need_python
from rulesite.answers.results import Result, StoredAnswers, Trials
from rulesite.answers.trial import Job
from rulesite.cache import Files, compact_json
from rulesite.languages.figures import check_figures
from rulesite.languages.site_language import check_own_catalogs, site_language
from rulesite.model.house_rules import HouseRules, read_house_rules
from rulesite.model.lineage import as_inherited, borrowed_python
from rulesite.model.load import Rulebook, load_games
from rulesite.model.marks import check_prose
from rulesite.model.prose import PLAIN_PROSE, Prose
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problem, Problems
from rulesite.project import Project
from rulesite.reach.columns import without_unread_columns
from rulesite.reach.modules import Reach, declarations, named_modules, reach
from rulesite.reach.rows import check_named_rows
from rulesite.upgrade.steps import offering_an_upgrade

#: A game's id, and a calculator's; `None` stands for the game's sheet and fight.
Trial = tuple[str, str | None]


@dataclass(frozen=True)
class ReadSite:
    """A site whose YAML and prose are sound, and whose rules have yet to be run."""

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
        return {key: game for key, game in self.games.items() if _needs_python(game)}

    @property
    def calculators(self) -> list[Trial]:
        return [(key, name) for key, game in self.games.items() for name in game.calculators]

    @cached_property
    def modules(self) -> list[str]:
        return named_modules(list(map(declarations, self.games.values())), self.sources)

    def code_of(self, game: Game) -> Reach:
        return reach(named_modules(declarations(game), self.sources), self.sources)

    @cached_property
    def code(self) -> Reach:
        return reach(["gamerules.service", *self.modules], self.sources)


class CheckedSite:
    """Making one tries the rules, and raises `RulesiteError` if any has a fault.

    Common answers are then stored in the background: `answers` and `published` wait for them.
    """

    def __init__(self, site: ReadSite, *, store_answers: bool, language: Language) -> None:
        self._site, self._language, self.house_rules = site, language, site.house_rules
        problems = Problems()
        check_figures(site.books.values(), language, problems)
        self._storing = site.calculators if store_answers else []
        self._tried, self._coming = _try(site, self._storing, language, problems)
        problems.raise_any()
        self.games = site.games
        if language != ENGLISH:  # What checking worked out is in English.
            self.games = {key: Game(game.data) for key, game in self.games.items()}

    @cached_property
    def _stored(self) -> dict[Trial, Result]:
        results, problems = dict(zip(self._storing, self._coming, strict=True)), Problems()
        _add_faults(self._site, results, problems)
        problems.raise_any()
        return results

    @cached_property
    def answers(self) -> dict[str, StoredAnswers]:
        kept = budget.within_budget({trial: each.stored for trial, each in self._stored.items()})
        return {
            key: StoredAnswers.of({str(n): each for (game, n), each in kept.items() if game == key})
            for key in self.games
        }

    @cached_property
    def published(self) -> Files:
        """The JSON of each game that the browser's Python opens."""
        site, results = self._site, [*self._tried.items(), *self._stored.items()]
        published, brought = {}, {} if self._language == ENGLISH else {"language": self._language}
        for key, game in site.games_with_python.items():
            read = (trail for trial, each in results if trial[0] == key for trail in each.read)
            data = without_unread_columns(game, site.code_of(game), read)
            published[key] = compact_json({**data, **brought}).encode()
        return published


def check_site(
    project: Project,
    docs: Path,
    prose: Prose = PLAIN_PROSE,
    *,
    store_answers: bool = False,
    language_code: str = "en",
) -> CheckedSite:
    """The site's games. Raises `RulesiteError` with every mistake, if there is any."""
    check_own_catalogs(project)
    language = site_language(project, language_code).rules
    return CheckedSite(
        read_site(project, docs, prose), store_answers=store_answers, language=language
    )


def read_site(project: Project, docs: Path, prose: Prose = PLAIN_PROSE) -> ReadSite:
    with offering_an_upgrade(project):
        return _read_site(project, docs, prose)


def _read_site(project: Project, docs: Path, prose: Prose) -> ReadSite:
    problems = Problems()
    books = load_games(project, problems)
    games = {key: book.game if book else None for key, book in books.items()}
    check_prose(docs, prose, games, problems)
    sound = {key: book for key, book in books.items() if book and book.is_sound}
    house_rules = read_house_rules(books, docs, problems)
    borrowed = borrowed_python((book.files.lineage for book in sound.values()), project.calculators)
    site = ReadSite(project, sound, project.python_sources(borrowed), house_rules, borrowed)
    if problems:
        _try(site, [], ENGLISH, problems)  # So that all mistakes come at once.
    problems.raise_any()
    return site


def _needs_python(game: Game) -> bool:
    return bool(game.calculators or game.data["tools"] or readings_need_python(game))


def _try(
    site: ReadSite, storing: list[Trial], language: Language, problems: Problems
) -> tuple[dict[Trial, Result], Iterator[Result]]:
    """Looks for faults. The results of `storing` are still to come."""
    games, room = site.games, budget.most_for_one(len(storing))
    trying = [
        *((key, None) for key, game in games.items() if game.data["tools"]),
        *site.calculators,
    ]
    jobs = [(games[key], Job(calculator=name, room=0, language=ENGLISH)) for key, name in trying]
    jobs += (
        (games[key], Job(calculator=name, room=room, language=language)) for key, name in storing
    )
    results = Trials(site.project.root, site.sources, site.code.files).start(jobs)
    for key, game in games.items():
        found = Problems()
        check_named_rows(game, site.code_of(game), games.values(), site.project.calculators, found)
        problems += _where_written(site, key, found)
    tried = dict(zip(trying, results, strict=False))
    _add_faults(site, tried, problems)
    return tried, results


def _add_faults(site: ReadSite, results: dict[Trial, Result], problems: Problems) -> None:
    for trial, result in results.items():
        found = Problems()
        for fault in result.faults:
            found.add(_place(site, trial, fault), fault.cause, fault.fix)
        problems += _where_written(site, trial[0], found)


def _where_written(site: ReadSite, game: str, found: Problems) -> list[Problem]:
    placed = Problems(each._replace(place=_at_home(site, each.place)) for each in found)
    return as_inherited(placed, site.books[game].files.lineage)


def _at_home(site: ReadSite, place: Place) -> Place:
    """Borrowed Python is published as the site's own, but stands elsewhere."""
    for name, package in site.borrowed.items():
        if place.file.is_relative_to(published := site.project.calculators / name):
            return place._replace(file=package / place.file.relative_to(published))
    return place


def _place(site: ReadSite, trial: Trial, fault: Fault) -> Place:
    if fault.source:
        return Place(site.project.calculators / fault.source[0], fault.source[1])
    book = site.books[trial[0]]
    if trial[1]:
        return place_of(book.calculator_files[trial[1]], *fault.at)
    return place_of(book.play_files[str(fault.at[0])], *fault.at[1:])
