"""Runs trials in a few processes, each one after another: starting one costs more than most do."""

import logging
import os
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from gamerules import Game
from rulesite import limits
from rulesite.answers.trial import DONE, Job
from rulesite.cache import Files, compact_json, read_files
from rulesite.problems import RulesiteError

log = logging.getLogger("mkdocs.plugins.rulesite")


def run_all(code: Path, jobs: list[tuple[Game, Job]]) -> Iterator[Files]:
    """Starts them now, in order, and gives the files that each writes.

    `code` is a folder with all that they may import, besides the standard library.
    """
    count = min(len(jobs), os.cpu_count() or 1)
    idle: SimpleQueue[_Runner] = SimpleQueue()
    for _ in range(count):
        idle.put(_Runner(code))
    data = {game: compact_json(game.data).encode() for game in {game for game, _ in jobs}}

    def run(game: Game, job: Job) -> Files:
        if job["room"] and job["calculator"]:
            title = game.calculators[job["calculator"]].title
            log.info("Storing common answers: %s, %s", game.name, title)
        runner = idle.get()
        try:
            return runner.run(job, game.name, data[game])
        finally:
            idle.put(runner)

    pool = ThreadPoolExecutor(count)
    files = pool.map(lambda pair: run(*pair), jobs)
    for _ in range(count):
        pool.submit(lambda: idle.get().close())
    pool.shutdown(wait=False)
    return files


class _Runner:
    def __init__(self, code: Path) -> None:
        outer = {name: text for name, text in os.environ.items() if not name.startswith("PYTHON")}
        self._scratch = tempfile.TemporaryDirectory()
        self._is_overdue = False
        self._process = subprocess.Popen(
            [sys.executable, "-BPS", "-Xutf8", "-m", "rulesite.answers.trial"],
            cwd=self._scratch.name,
            env=outer | {"PYTHONPATH": str(code), "PYTHONHASHSEED": "0"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, job: Job, game: str, data: bytes) -> Files:
        """The files that the trial wrote. `game` is a name, and `data` its JSON.

        After an error, the runner is of no more use.
        """
        folder = tempfile.mkdtemp(dir=self._scratch.name)
        patience = threading.Timer(limits.CALCULATOR_SECONDS, self._give_up)
        patience.start()
        try:
            printed = self._ask(b"%b\n%b\n" % (compact_json([folder, job]).encode(), data))
        finally:
            patience.cancel()
        if printed.endswith(DONE):
            return read_files(Path(folder), "*")
        if self._is_overdue:
            raise RulesiteError(
                f"The calculators of {game} ran for {limits.CALCULATOR_SECONDS} seconds.\n"
                "Look for a loop that never ends, or narrow the inputs' 'common' ranges."
            )
        last_words = printed.decode(errors="replace").rstrip()
        raise RulesiteError(f"The calculators of {game} could not start:\n{last_words}")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._scratch.cleanup()

    def _ask(self, question: bytes) -> bytes:
        """The last lines that it prints until it is done, or has stopped."""
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError):  # It has stopped, and will have said why.
            self._process.stdin.write(question)
            self._process.stdin.flush()
        last: deque[bytes] = deque(maxlen=4)
        for line in self._process.stdout:
            last.append(line)
            if line.endswith(DONE):
                break
        return b"".join(last)

    def _give_up(self) -> None:
        self._is_overdue = True
        self._process.kill()
