"""Tries calculators, sheets and fights, and works out stored answers, in a process apart.

The process has what the browser has: the published modules and the standard library. It reads a
line with a folder and a `Job`, and one with a game's data. It writes `report.json` and any shards
to that folder, prints `DONE`, and reads on. Each job has the game and the author's modules afresh.
"""

import gc
import io
import json
import os
import sys
from pathlib import Path
from typing import TypedDict

from gamerules import Calculator, Game
from gamerules.calculator.shapes import GameData, Trail
from gamerules.language import ENGLISH, Language, speak
from rulesite.answers.grids import Grid, plan_grids
from rulesite.answers.probes import Fault, faults_of
from rulesite.answers.shards import shards
from rulesite.answers.watch import watch

DONE = b"rulesite: this trial is done\n"
_CODE = Path(__file__).parents[2]
_OURS = {"gamerules", "rulesite"}
_NOT_IN_THE_BROWSER = ("curses", "dbm", "lzma", "sqlite3", "ssl", "tkinter", "turtle", "venv")


class Job(TypedDict):
    calculator: str | None
    """`None` stands for the game's sheet and fight."""
    room: int
    """The bytes to fill with stored answers. With none, the job is to look for faults."""
    language: Language


class Report(TypedDict):
    faults: list[Fault]
    grids: list[Grid]
    read: list[Trail]
    first_sights: dict[str, object]
    """By page, what a sheet or a fight shows before Python has arrived."""


def _crash(error: BaseException, at: str) -> Fault:
    """The error, at the last line of the author's code that it passed through."""
    import traceback

    frames = [(f.filename, f.lineno or 1) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((str(error.filename), error.lineno or 1))
    own = [
        (path.as_posix(), line)
        for file, line in frames
        if Path(file).is_relative_to(_CODE)
        and (path := Path(file).relative_to(_CODE)).parts[0] not in _OURS
    ]
    cause = f"Python stopped with {type(error).__name__}: {error}".replace(
        str(_CODE), "calculators"
    )
    if not own:
        fix = "Name a function as 'file.function', with file.py under calculators/."
    elif isinstance(error, ModuleNotFoundError):
        cause = f"this does not load in the browser: {error}"
        fix = "The browser has calculators/ and the standard library, less sqlite3, ssl and lzma."
    elif isinstance(error, OSError):
        fix = "The browser's Python has no files to read. Put the data in a table, or in a module."
    else:
        fix = "Mend this line."
    return Fault(cause, fix, (at,), own[-1] if own else None)


def _store(calculator: Calculator, room: int, folder: Path) -> list[Grid]:
    grids = plan_grids(calculator)
    for number, grid in enumerate(grids):
        for index, shard in enumerate(shards(calculator, grid)):
            (folder / f"{number}-{index}").write_bytes(shard)
            if (room := room - len(shard)) < 0:
                return grids[: number + 1]
    return grids


def _first_sights(game: Game, language: Language) -> dict[str, object]:
    """They are drawn here, since a blank sheet may call the author's Python."""
    from gamerules.saved.desk import first_sight

    speak(language)
    # What a game has worked out so far is in English.
    game = game if language == ENGLISH else Game(game.data)
    return {page: first_sight(game, page) for page in game.data["tools"]}


def _report(job: Job, data: GameData, folder: Path) -> Report:
    speak(job["language"] if job["room"] else ENGLISH)  # Faults are told in English.
    read: set[Trail] = set()
    game, name = Game(watch(data, read)), job["calculator"]
    faults: list[Fault] = []
    grids: list[Grid] = []
    first_sights: dict[str, object] = {}
    try:
        if name is None:
            from rulesite.answers.play_probes import play_faults

            faults = list(dict.fromkeys(play_faults(game)))
            first_sights = {} if faults else _first_sights(game, job["language"])
        elif job["room"]:
            grids = _store(game.calculators[name], job["room"], folder)
        else:
            faults = faults_of(game.calculators[name])
    except (Exception, SystemExit) as error:
        faults = [_crash(error, "python" if name else "sheet")]
    return {"faults": faults, "grids": grids, "read": list(read), "first_sights": first_sights}


def _forget_own_modules() -> None:
    """What one has kept from a table, the next job would not be seen to read."""
    own = {entry.stem for entry in _CODE.iterdir()} - _OURS
    for name in [name for name in sys.modules if name.partition(".")[0] in own]:
        del sys.modules[name]


def main() -> None:
    sys.modules.update(dict.fromkeys(_NOT_IN_THE_BROWSER))  # type: ignore[arg-type]
    gc.set_threshold(100_000)
    gc.freeze()
    lines, sys.stdin = sys.stdin.buffer, io.StringIO()
    for line in lines:
        (folder, job), data = json.loads(line), json.loads(next(lines))
        Path(folder, "report.json").write_text(json.dumps(_report(job, data, Path(folder))))
        os.write(1, DONE)
        _forget_own_modules()
        gc.collect()


if __name__ == "__main__":
    main()
