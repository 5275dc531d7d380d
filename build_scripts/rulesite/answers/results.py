"""Each trial's result: from the cache, or else from a runner."""

import compileall
import itertools
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from py_compile import PycInvalidationMode
from typing import NamedTuple

from gamerules import Game
from gamerules.calculator.shapes import Trail
from rulesite import cache
from rulesite.answers.budget import Stored
from rulesite.answers.grids import Grid
from rulesite.answers.probes import Fault
from rulesite.answers.runner import run_all
from rulesite.answers.trial import Job, Report
from rulesite.answers.watch import seen
from rulesite.cache import Files, compact_json, fingerprint, fingerprint_contents
from rulesite.reach.modules import declarations, named_modules, reach

_PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class StoredAnswers:
    """A game's. `key` changes whenever any answer does. `shards` are by name, less the ending."""

    key: str
    grids: dict[str, list[Grid]]
    shards: Files

    @classmethod
    def of(cls, stored: dict[str, Stored]) -> "StoredAnswers":
        shards = {
            f"{key}-{number}-{index}": shard
            for key, each in stored.items()
            for number, grid in enumerate(each.shards)
            for index, shard in enumerate(grid)
        }
        grids = {key: each.grids for key, each in stored.items()}
        return cls(fingerprint(compact_json(grids), fingerprint_contents(shards)), grids, shards)


class Result(NamedTuple):
    faults: list[Fault]
    stored: Stored
    read: list[Trail]
    first_sights: dict[str, object]


class Trials:
    """One site's. `code` is what the browser gets of its `sources`."""

    def __init__(self, site: Path, sources: Files, code: Files) -> None:
        self._site, self._sources = site, sources
        own = _own_code()
        self._code, self._own_key = own | code, fingerprint(fingerprint_contents(own), sys.version)
        self._code_keys: dict[tuple[str, ...], str] = {}

    def start(self, jobs: list[tuple[Game, Job]]) -> Iterator[Result]:
        """Sets off those that the cache lacks. Each result is waited for only when it is taken."""
        keys = [self._key(game, job) for game, job in jobs]
        known = [self._recall(game, key) for (game, _), key in zip(jobs, keys, strict=True)]
        wanted = [job for job, result in zip(jobs, known, strict=True) if not result]
        running = run_all(self._home(), wanted) if wanted else iter(())
        return (
            result or self._remember(game, key, next(running))
            for (game, _), key, result in zip(jobs, keys, known, strict=True)
        )

    def _key(self, game: Game, job: Job) -> str:
        name = job["calculator"]
        declared = game.calculators[name].data if name else declarations(game)
        code = self._code_key(declared, "gamerules" if name else "gamerules.service")
        return fingerprint(str(self._site), game.id, compact_json(job), self._own_key, code)

    def _recall(self, game: Game, key: str) -> Result | None:
        """A result stands for as long as the code, and the data that it read, are the same."""
        if not (files := cache.recall("trial", key)):
            return None
        result = _unpacked(files)
        return result if files["inputs"] == self._inputs_key(game, result.read) else None

    def _remember(self, game: Game, key: str, files: Files) -> Result:
        result = _unpacked(files)
        if not result.faults:
            cache.remember("trial", key, files | {"inputs": self._inputs_key(game, result.read)})
        return result

    def _code_key(self, declared: object, *roots: str) -> str:
        modules = (*roots, *named_modules(declared, self._sources))
        if modules not in self._code_keys:
            self._code_keys[modules] = fingerprint_contents(reach(modules, self._sources).files)
        return self._code_keys[modules]

    def _inputs_key(self, game: Game, read: list[Trail]) -> bytes:
        trails = [tuple(trail) for trail in read]
        # One calculator may run another.
        others = [trail[1] for trail in trails if trail[::2] == ("calculators", "python")]
        called = [game.data["calculators"].get(str(other)) for other in others]
        return fingerprint(compact_json(seen(game.data, trails)), self._code_key(called)).encode()

    def _home(self) -> Path:
        """A folder with the code, compiled."""

        def lay_out(folder: Path) -> None:
            cache.write_files(folder, self._code)
            mode = PycInvalidationMode.UNCHECKED_HASH
            compileall.compile_dir(folder, quiet=2, invalidation_mode=mode)

        key = fingerprint(fingerprint_contents(self._code), sys.version)
        return cache.cached_folder("code", key, lay_out)


def _unpacked(files: Files) -> Result:
    report: Report = json.loads(files["report.json"])
    shards = [
        list(itertools.takewhile(bool, (files.get(f"{n}-{i}", b"") for i in itertools.count())))
        for n in range(len(report["grids"]))
    ]
    faults = [Fault(*fault) for fault in report["faults"]]
    return Result(faults, Stored(report["grids"], shards), report["read"], report["first_sights"])


def _own_code() -> Files:
    files = cache.read_files(_PACKAGE, "answers/*.py")
    files |= cache.read_files(_PACKAGE, "problems.py")
    return {f"rulesite/{path}": content for path, content in files.items()}
