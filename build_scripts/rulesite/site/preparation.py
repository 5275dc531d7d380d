"""A build's slow steps. They mostly wait for other processes, so they run side by side."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from gamerules.language import Language
from rulesite.check import CheckedSite, read_site
from rulesite.check.trying import SiteTrials
from rulesite.model.prose import Prose
from rulesite.project import Project
from rulesite.runtime.browser import prove_that_it_answers, python_parts
from rulesite.runtime.python_parts import runtime_parts
from rulesite.runtime.scripts import bundled


class Preparation:
    """Making one checks the sources, bundles the scripts and packs Python.

    Trying the rules, storing answers and proving that Python works go on while pages are drawn.
    A preview needs only the first: its Python is local, and starts at once.
    """

    def __init__(
        self, project: Project, docs: Path, prose: Prose, language: Language, *, is_preview: bool
    ) -> None:
        with ThreadPoolExecutor() as pool:
            if any(project.rules_data.glob("*/calculators/*")):
                pool.submit(runtime_parts)  # The slowest of `python_parts` gets a head start.
            bundling = pool.submit(bundled)
            self.sources = read_site(project, docs, prose)
            trials = SiteTrials(self.sources, store_answers=not is_preview, language=language)
            packing = pool.submit(python_parts, self.sources)
            self.site = CheckedSite(trials)
            if packing.exception():  # A trial tells the same fault better.
                self.site.wait()
            self.scripts, self.parts = bundling.result(), packing.result()
        self._proof: Future[None] | None = None
        if self.parts and not is_preview:
            proved = self.scripts["worker.js"], self.parts, self.sources.games_with_python
            self._proof = ThreadPoolExecutor().submit(prove_that_it_answers, *proved)

    def wait(self) -> None:
        """Until every step is done. Raises if one failed."""
        self.site.wait()
        if self._proof:
            self._proof.result()
