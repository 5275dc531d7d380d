import io
from dataclasses import dataclass
from pathlib import Path

import pytest
from openpyxl import Workbook

from gamerules import Game
from rulesite.importer import import_file
from rulesite.model.load import load_game
from rulesite.problems import Problems
from rulesite.project import Project


@dataclass
class Imported:
    game: Game
    report: str
    folder: Path

    @property
    def table(self):
        (table,) = self.game.tables.values()
        return table

    @property
    def names(self):
        """Each table's row names, by the table's id."""
        return {key: [row.name for row in table] for key, table in self.game.tables.items()}

    def values(self, column):
        return [row[column] for row in self.table]


@pytest.fixture(scope="session")
def run_import(tmp_path_factory):
    """Import text, bytes or a workbook into a new site, and hold the result to `check`."""

    def run(content, name="gear.csv", root=None, game="test"):
        root = root or tmp_path_factory.mktemp("site")
        if isinstance(content, Workbook):
            content.save(stream := io.BytesIO())
            content, name = stream.getvalue(), "gear.xlsx"
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        report = import_file(root / name, Project(root), game)
        problems = Problems()
        book = load_game(root / "rules_data" / game, problems)
        assert problems == []
        return Imported(book.game, report, root / "rules_data" / game)

    return run
