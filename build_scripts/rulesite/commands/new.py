"""`rulesite new`"""

from argparse import ArgumentParser
from pathlib import Path

from rulesite.scaffold.new_site import make_site
from rulesite.shipped import bundled_games, starters


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--from", dest="game", help="Start from a copy of one of the games below.")
    parser.add_argument(
        "--source", metavar="URL", help="The https address that publishing installs from."
    )
    parser.epilog = (
        f"Small starters: {', '.join(starters())}\nWhole games: {', '.join(bundled_games())}"
    )


def run(folder: Path, game: str | None, source: str | None) -> str:
    return make_site(folder, game, source)
