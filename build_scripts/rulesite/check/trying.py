"""Has a site's rules run, and places each fault in the author's files."""

from gamerules.language import ENGLISH, Language
from rulesite.answers import budget
from rulesite.answers.probes import Fault
from rulesite.answers.results import Result, Trials
from rulesite.answers.trial import Job
from rulesite.check.reading import ReadSite
from rulesite.model.lineage import as_inherited
from rulesite.model.play_places import home_of, homes_in
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problem, Problems
from rulesite.reach.rows import check_named_rows

#: A game's id, and a calculator's; `None` stands for the game's sheet and fight.
Trial = tuple[str, str | None]


class SiteTrials:
    """Making one starts them, in other processes: first the search for faults, then any storing."""

    def __init__(self, site: ReadSite, *, store_answers: bool, language: Language) -> None:
        self.site, self.language = site, language
        games = site.games
        plays: list[Trial] = [(key, None) for key, game in games.items() if game.data["tools"]]
        calculators: list[Trial] = [
            (key, n) for key, game in games.items() for n in game.calculators
        ]
        self._trying, self._storing = plays + calculators, calculators if store_answers else []
        room = budget.most_for_one(len(calculators))
        jobs = [
            (games[key], Job(calculator=n, room=0, language=ENGLISH if n else language))
            for key, n in self._trying
        ]
        jobs += (
            (games[key], Job(calculator=n, room=room, language=language))
            for key, n in self._storing
        )
        self._results = Trials(site.project.root, site.sources, site.code.files).start(jobs)

    def tried(self, problems: Problems) -> dict[Trial, Result]:
        """Waits for the search for faults."""
        return self._take(self._trying, problems)

    def stored(self, problems: Problems) -> dict[Trial, Result]:
        """After `tried`, waits for the rest. Storing may meet a fault that the search did not."""
        return self._take(self._storing, problems)

    def _take(self, trials: list[Trial], problems: Problems) -> dict[Trial, Result]:
        results = {trial: next(self._results) for trial in trials}
        for trial, result in results.items():
            found = Problems()
            for fault in result.faults:
                found.add(_place(self.site, trial, fault), fault.cause, fault.fix)
            problems += _where_written(self.site, trial[0], found)
        return results


def check_python_names(site: ReadSite, problems: Problems) -> None:
    for key, game in site.games.items():
        found, others = Problems(), site.games.values()
        check_named_rows(game, site.code_of(game), others, site.project.calculators, found)
        problems += _where_written(site, key, found)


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
    file, path = book.play_files[str(fault.at[0])], fault.at[1:]
    if path[1:] and path[0] == "fields":
        path = home_of(str(path[1]), homes_in(file))
    return place_of(file, *path)
