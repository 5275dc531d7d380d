"""Everything that can be wrong with a site's sources, found before anything is written."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from gamerules import Game
from gamerules.language import ENGLISH
from rulesite.answers import budget
from rulesite.answers.results import Result, StoredAnswers
from rulesite.cache import Files, compact_json
from rulesite.check.reading import ReadSite, read_sources
from rulesite.check.trying import SiteTrials, Trial, check_python_names
from rulesite.languages.figures import check_figures
from rulesite.languages.site_language import check_own_catalogs, site_language
from rulesite.model.prose import PLAIN_PROSE, Prose
from rulesite.problems import Problems
from rulesite.project import Project
from rulesite.reach.columns import without_unread_columns
from rulesite.upgrade.steps import offering_an_upgrade


class CheckedSite:
    """A site whose rules are still being tried, so that its tables can be drawn meanwhile.

    Whatever rests on a trial waits for it, and raises `RulesiteError` if any rule has a fault.
    """

    def __init__(self, trials: SiteTrials) -> None:
        site, language, problems = trials.site, trials.language, Problems()
        self._trials, self.house_rules = trials, site.house_rules
        check_figures(site.books.values(), language, problems)
        check_python_names(site, problems)
        if problems:  # So that all mistakes come at once.
            trials.tried(problems)
        problems.raise_any()
        self.games = site.games
        if language != ENGLISH:  # What checking worked out is in English.
            self.games = {key: Game(game.data) for key, game in self.games.items()}

    def first_sight(self, game: Game, page: str) -> object:
        """What the page of its characters or its fight shows before Python has arrived."""
        return self._tried[game.id, None].first_sights[page]

    def wait(self) -> None:
        """Until every trial is done."""
        _ = self._stored

    @cached_property
    def _tried(self) -> dict[Trial, Result]:
        return _faultless(self._trials.tried)

    @cached_property
    def _stored(self) -> dict[Trial, Result]:
        _ = self._tried
        return _faultless(self._trials.stored)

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
        site, language = self._trials.site, self._trials.language
        results = [*self._tried.items(), *self._stored.items()]
        published, brought = {}, {} if language == ENGLISH else {"language": language}
        for key, game in site.games_with_python.items():
            read = (trail for trial, each in results if trial[0] == key for trail in each.read)
            data = without_unread_columns(game, site.code_of(game), read)
            published[key] = compact_json({**data, **brought}).encode()
        return published


def _faultless(take: Callable[[Problems], dict[Trial, Result]]) -> dict[Trial, Result]:
    problems = Problems()
    results = take(problems)
    problems.raise_any()
    return results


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
    site = read_site(project, docs, prose)
    checked = CheckedSite(SiteTrials(site, store_answers=store_answers, language=language))
    checked.wait()
    return checked


def read_site(project: Project, docs: Path, prose: Prose = PLAIN_PROSE) -> ReadSite:
    """A site whose YAML and prose are sound, and whose rules have yet to be run."""
    with offering_an_upgrade(project):
        problems = Problems()
        site = read_sources(project, docs, prose, problems)
        if problems:  # So that all mistakes come at once.
            check_python_names(site, problems)
            SiteTrials(site, store_answers=False, language=ENGLISH).tried(problems)
        problems.raise_any()
        return site
