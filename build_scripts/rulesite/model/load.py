"""Reads every game under rules_data/, gathering all mistakes on the way."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gamerules import Calculator, Game, RuleError
from gamerules.calculator.shapes import GameData
from gamerules.names import slug
from rulesite import limits
from rulesite.model import derived
from rulesite.model.calculator_file import read_calculator
from rulesite.model.changes import mark_rows
from rulesite.model.game_files import GameFiles
from rulesite.model.game_header import add_numbers, add_units, read_header
from rulesite.model.lineage import Lineage, as_inherited, lineage_of
from rulesite.model.look import Look, read_look
from rulesite.model.proofread_links import proofread_links
from rulesite.model.proofread_recipes import RecipeProofreader
from rulesite.model.proofread_rolls import proofread_rolls
from rulesite.model.proofread_tables import proofread_table
from rulesite.model.quotes import fill_quotes
from rulesite.model.table_file import TableSource, read_table
from rulesite.model.yaml_source import Mapping, place_of, section
from rulesite.problems import Place, Problems
from rulesite.project import Project, sources_under


@dataclass
class Rulebook:
    """A game and where its declarations stand. `is_sound` if its calculators can be run."""

    game: Game
    game_file: Mapping
    calculator_files: dict[str, Mapping]
    is_sound: bool
    table_files: dict[str, TableSource]
    play_files: dict[str, Mapping]
    files: GameFiles
    look: Look
    original: "Rulebook | None" = None


def load_games(project: Project, problems: Problems) -> dict[str, Rulebook | None]:
    """Each game by id, in the order of their names; `None` for one too broken to look into."""
    for file in sources_under(project.calculators, "**/*.y*ml"):
        _report_misplaced(file, problems)
    books = {key: load_game(folder, problems) for key, folder in project.game_folders().items()}
    games = {key: book.game if book else None for key, book in books.items()}
    for book in filter(None, books.values()):
        found = Problems()
        proofread_links(book.game, book.table_files, games, found)
        problems += as_inherited(found, book.files.lineage)
    return dict(sorted(books.items(), key=lambda pair: pair[1].game.name if pair[1] else ""))


def load_game(folder: Path, problems: Problems, rules_data: Path | None = None) -> Rulebook | None:
    """`rules_data` holds the games that this may extend, if `folder` stands elsewhere."""
    lineage = lineage_of(folder, problems, rules_data)
    original = _load(lineage[:1], problems) if lineage else None
    if len(lineage) == 1:
        return original
    if not original or not original.is_sound:
        return None
    found = Problems()
    book = _load(lineage, found)
    problems += as_inherited(found, lineage)
    if book:
        book.original = original
        mark_rows(original.game, book.game)
    return book


def _load(lineage: Lineage, problems: Problems) -> Rulebook | None:
    before, folder = len(problems), lineage[-1].rules
    sources = GameFiles(lineage, problems)
    files = sources.paths("tables")
    for file in sources_under(folder, "*/**/*.y*ml"):
        if file.parent not in (folder / "calculators", folder / "play"):
            _report_misplaced(file, problems)
    header = read_header(folder, sources, problems)
    if header is None:
        for file in files.values():
            sources.read(file, "table")
        return None
    game_file, data = header
    homes, place = [home.rules for home in reversed(lineage)], partial(place_of, game_file, "look")
    look = read_look(section(game_file, "look"), homes, place, problems)
    tables: dict[str, TableSource] = {}
    for key, file in _in_order(files, "tables", data, game_file, problems).items():
        source = sources.read(file, "table")
        if source is not None and (table := read_table(source, list(data["bases"]), problems)):
            tables[key] = table
            add_numbers(table.numbers, data["numbers"], source, problems)
            add_units(table.units, data["units"], source, problems)
    if sum(len(table.data["rows"]) for table in tables.values()) > limits.ROWS_IN_GAME:
        cause = f"this game has more than {limits.ROWS_IN_GAME:,} rows"
        problems.add(game_file.place, cause, "Split it into several games.")
        return None
    derived.tell_titles_apart(tables)
    data["tables"] = {key: table.data for key, table in tables.items()}
    game = Game(data)
    found = Problems()
    _complete_tables(game, tables, found)
    paths = sources.paths("calculators")
    data["declared_calculators"] = list(paths)
    calculator_files = _add_calculators(
        game, sources, _in_order(paths, "calculators", data, game_file, problems), found
    )
    play_files: dict[str, Mapping] = {}
    if play_paths := sources.paths("play"):
        from rulesite.model.play_file import add_play  # Only such a game loads the engines.

        play_files = add_play(game, sources, play_paths, found)
    # A table that could not be read is reported once, not at each mention.
    unread = files.keys() - tables.keys()
    problems += (problem for problem in found if slug(problem.unknown) not in unread)
    if unread:
        return None
    is_sound = len(problems) == before
    return Rulebook(game, game_file, calculator_files, is_sound, tables, play_files, sources, look)


def _report_misplaced(file: Path, problems: Problems) -> None:
    fix = "Move a table to rules_data/GAME/, and a calculator to rules_data/GAME/calculators/."
    problems.add(Place(file), "YAML in this folder is never read", fix)


def _in_order(
    files: dict[str, Path], kind: str, data: GameData, game_file: Mapping, problems: Problems
) -> dict[str, Path]:
    for name in data["order"][kind]:
        if name not in files:
            place = place_of(game_file, "order", kind)
            problems.unknown(place, f"'{name}' is not one of the {kind}", name, files)
    return {name: files[name] for name in (*data["order"][kind], *files) if name in files}


def _complete_tables(game: Game, tables: dict[str, TableSource], problems: Problems) -> None:
    for table in tables.values():
        if "grid" in table.data:
            derived.fill_grid(game, table, problems)
    for table in tables.values():
        if table.quotes_figures:
            fill_quotes(game, table, problems)
    for key, table in tables.items():
        derived.join_twins(game, key, table, problems)
    for key, table in tables.items():
        proofread_table(game.table(key), table, problems)
    if not problems:
        proofread_rolls(game, tables, problems)


def _add_calculators(
    game: Game, sources: GameFiles, paths: dict[str, Path], problems: Problems
) -> dict[str, Mapping]:
    files = {}
    for key, path in paths.items():
        file = sources.read(path, "calculator")
        try:
            if file is not None and (data := read_calculator(game, file, problems)):
                game.data["calculators"][key], files[key] = data, file
                RecipeProofreader(Calculator(game, key, data), file, problems).proofread()
        except RuleError as error:
            if not problems:  # Otherwise the cell at fault is reported already.
                problems.add(Place(path), str(error), "Mend the table that this calculator reads.")
    return files
