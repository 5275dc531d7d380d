"""Opens a site's game for Python callers and for `rulesite calc`."""

import json
import sys
from pathlib import Path

import gamerules
from gamerules import Game
from rulesite.cache import cached_folder, fingerprint, fingerprint_files
from rulesite.problems import Problems, RulesiteError, suggest
from rulesite.project import Project

_READERS = (Path(__file__).with_name("model"), Path(gamerules.__file__).parent)


def open_game(game_id: str, site: Path | str = ".") -> Game:
    """Read and check one game. The site's calculators/ folder joins `sys.path`."""
    project = Project(Path(site).resolve())
    folders = project.game_folders()
    if game_id not in folders:
        raise RulesiteError(f"There is no game '{game_id}'. {suggest(game_id, folders)}")

    def read(cache: Path) -> None:
        from rulesite.model.load import load_game  # Loading pydantic takes longer than all else.

        problems = Problems()
        book = load_game(folders[game_id], problems)
        problems.raise_any()
        (cache / "game.json").write_text(json.dumps(book and book.game.data))

    files = sorted(file for file in folders[game_id].rglob("*") if file.is_file())
    code = [file for folder in _READERS for file in folder.glob("*.py")]
    paths = (str(file.relative_to(project.rules_data)) for file in files)
    key = fingerprint(fingerprint_files([*files, *code]), *paths)
    if str(project.calculators) not in sys.path:
        sys.path.append(str(project.calculators))
    return Game(json.loads((cached_folder("game", key, read) / "game.json").read_bytes()))
