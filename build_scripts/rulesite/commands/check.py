"""`rulesite check`"""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from gamerules import Game
from gamerules.tables.random_tables import dice_heading, landings
from rulesite.plugin import running
from rulesite.problems import counted
from rulesite.project import Project


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run() -> str:
    site = running.check(Project.around(Path()))
    lines = (line for game in site.games.values() for line in (_summary(game), *_remarks(game)))
    return "\n".join([*lines, "No mistakes found."])


def _remarks(game: Game) -> Iterator[str]:
    """Books do print such tables, so they are no mistake."""
    for table in game.tables.values():
        rows = landings(table, heading) if (heading := dice_heading(table)) else {}
        if lost := [total for total, row in rows.items() if not row]:
            yield f"  {table.title} has no Roll button: {min(lost)} has no row, or has several."


def _summary(game: Game) -> str:
    counts = {
        "table": len(game.tables),
        "row": sum(len(table.rows) for table in game.tables.values()),
        "calculator": len(game.calculators),
        "example": sum(len(c.data["examples"]) for c in game.calculators.values()),
    }
    return f"{game.name}: {', '.join(counted(count, noun) for noun, count in counts.items())}."
