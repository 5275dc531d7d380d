"""Starts a game's trial, or finds its result in the cache."""

import json
import logging
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from rulesite import limits
from rulesite.answers.stored import Grid
from rulesite.cache import cached_folder, compact_json, fingerprint, fingerprint_files
from rulesite.model.load import Rulebook
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problems, RulesiteError
from rulesite.project import Project

log = logging.getLogger("mkdocs.plugins.rulesite")


@dataclass(frozen=True)
class StoredAnswers:
    """`key` changes whenever any answer could. `shards` are by name, less the ending."""

    key: str
    grids: dict[str, list[Grid]]
    shards: dict[str, Path]


def run_calculators(
    project: Project, book: Rulebook, problems: Problems, *, store: bool
) -> StoredAnswers:
    """Verify the worked examples and, if asked, work out the stored answers."""
    game = book.game
    if not (game.calculators or game.data["tools"]):
        return StoredAnswers("", {}, {})
    code = [*project.python_sources().values(), *Path(__file__).parent.glob("*.py")]
    key = fingerprint(compact_json(game.data), fingerprint_files(code), str(store))

    def fill(folder: Path) -> None:
        if store:
            log.info("Storing the common answers of %s", game.name)
        job = {"game": game.data, "store": store, "own_code": str(project.calculators)}
        (folder / "job.json").write_text(json.dumps(job))
        _run_trial(project, folder, game.name)
        (folder / "job.json").unlink()

    folder = cached_folder("answers", key, fill)
    report = json.loads((folder / "report.json").read_bytes())
    for fault in report["faults"]:
        file = book.calculator_files.get(fault.get("calculator"), book.game_file)
        if "source" in fault:
            place = Place(project.calculators / fault["source"][0], fault["source"][1])
        else:
            place = place_of(file, *fault["at"])
        problems.add(place, fault["cause"], fault["fix"])
    return StoredAnswers(key, report["grids"], {f.stem: f for f in sorted(folder.glob("*.shard"))})


def _run_trial(project: Project, folder: Path, game_name: str) -> None:
    # Bytecode is dated to the second, so a quick edit could be missed: write none.
    command = [sys.executable, "-B", "-P", "-m", "rulesite.answers.trial", str(folder)]
    paths = filter(None, (str(project.calculators), os.environ.get("PYTHONPATH")))
    try:
        done = subprocess.run(
            command,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            capture_output=True,
            text=True,
            errors="replace",
            timeout=limits.CALCULATOR_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise RulesiteError(
            f"The calculators of {game_name} ran for {limits.CALCULATOR_SECONDS} seconds.\n"
            "Look for a loop that never ends, or narrow the inputs' 'common' ranges."
        ) from None
    if done.returncode:
        last_lines = "\n".join(done.stderr.splitlines()[-4:])
        raise RulesiteError(f"The calculators of {game_name} could not start:\n{last_lines}")
