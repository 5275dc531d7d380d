"""`rulesite import`"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulesite.importer import Choices, Import
from rulesite.problems import RulesiteError
from rulesite.project import Project
from rulesite.terminal import printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH")
    add("--game", required=True, metavar="ID", help="The game's folder under rules_data.")
    add("--update", action="store_true", help="Update the game's tables from a newer edition.")
    add("--yes", action="store_true", help="With --update, make the changes without asking.")
    add("--title", default="", help="The table's title, if there is only one.")
    add(
        "--as",
        dest="markdown",
        choices=["tables", "entries"],
        help="Take the tables out of Markdown files, or make each file an entry.",
    )
    add("--encoding", default="", metavar="NAME", help="Such as windows-1250.")
    add(
        "--hidden", action="store_true", help="Import a workbook's hidden sheets, rows and columns."
    )


def run(paths: list[Path], game: str, update: bool, yes: bool, **choices: Any) -> str:
    found = [match for path in paths for match in _matches(path)]
    job = Import(found, Project.around(Path()), game, Choices(**choices), update=update)
    if update:
        print(printable(job.report("Changes to" if job.changes_anything else "Compared")) + "\n")
        if job.changes_anything and not yes and not _is_confirmed():
            raise RulesiteError("Nothing was changed.")
    job.write()
    ending = "See the result with: rulesite serve" if job.changes_anything else "Nothing is new."
    return ending if update else f"{job.report('Imported')}\n\n{ending}"


def _matches(path: Path) -> list[Path]:
    """Windows leaves `classes/*.md` for the program to expand."""
    found = [path] if path.exists() else sorted(path.parent.glob(path.name.replace("**", "*")))
    if not found:
        raise RulesiteError(f"{path} does not exist.")
    return found


def _is_confirmed() -> bool:
    try:
        return input("Make these changes? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
