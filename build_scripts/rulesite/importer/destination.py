"""The game that receives the tables. It gets all of them or none, and loses no file."""

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from gamerules import Game
from gamerules.names import slug
from rulesite import limits
from rulesite.importer.report import Report, quoted
from rulesite.importer.table import Namer
from rulesite.importer.yaml_text import scalar
from rulesite.model.load import load_game
from rulesite.problems import Problems, RulesiteError
from rulesite.project import Project

_LONGEST_NAME = 50
# game.yaml is not a table, and Windows keeps the others for devices.
_RESERVED_FILES = ("game", "con", "prn", "aux", "nul")


class Destination:
    def __init__(self, project: Project, game_id: str) -> None:
        if not game_id or game_id != slug(game_id) or len(game_id) > _LONGEST_NAME:
            example = slug(game_id[:_LONGEST_NAME]) or "my-game"
            raise RulesiteError(
                f"{quoted(game_id)} cannot be a game's id.\n"
                f"    Use lower-case letters, digits and hyphens, as in: --game {example}"
            )
        self._folder = project.rules_data / game_id
        self._files: dict[str, bytes] = {}
        present = {slug(file.stem) for file in self._folder.glob("*") if not file.is_dir()}
        self._namer = Namer("-", {*present, *_RESERVED_FILES})
        self._present = present
        if "game" not in present:
            name = scalar(game_id.replace("-", " ").title())
            self._files["game.yaml"] = f"format: 1\nname: {name}\n".encode()
        self.game = self._rehearse()
        self.rows = sum(len(table.data["rows"]) for table in self.game.tables.values())

    def add(self, title: str, text: str, report: Report) -> Path:
        wanted = slug(title)[:_LONGEST_NAME].rstrip("-") or "table"
        name = f"{self._namer.claim(wanted)}.yaml"
        if wanted in self._present:
            report.note(f"The game has '{wanted}' already, so the new table is in {name}")
        self._files[name] = text.encode()
        if len(self._files[name]) > limits.FILE_BYTES:
            cause = f"{quoted(title)} would take more than {limits.FILE_BYTES // 10**6} MB as YAML"
            raise report.refusal(cause, "Split it into several tables.")
        return self._folder / name

    def _rehearse(self) -> Game:
        """Load a copy of the game with the new files in it."""
        problems = Problems()
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, self._folder.name)
            copy.mkdir()
            for file in self._folder.glob("[!.]*"):
                if file.suffix.lower() in (".yaml", ".yml"):
                    shutil.copyfile(file, copy / file.name)
            for name, content in self._files.items():
                (copy / name).write_bytes(content)
            book = load_game(copy, problems)
        # The game's own mistakes matter only if they keep it from loading.
        faults = [p for p in problems if book is None or p.place.file.name in self._files]
        if book is None or faults:
            places = [p.place._replace(file=self._folder / p.place.file.name) for p in faults]
            lines = [str(p._replace(place=at)) for p, at in zip(faults[:20], places, strict=False)]
            raise RulesiteError("\n".join([*lines, "Nothing was imported."]))
        return book.game

    def write(self, report: Report) -> None:
        self._rehearse()
        with ExitStack() as undo:
            for folder in (self._folder.parent, self._folder):
                if not folder.is_dir():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            for name, content in self._files.items():
                with (self._folder / name).open("xb") as stream:
                    undo.callback((self._folder / name).unlink)
                    stream.write(content)
            undo.pop_all()
        if "game.yaml" in self._files:
            report.note(f"The game is new, and game.yaml calls it {quoted(self.game.name)}")
