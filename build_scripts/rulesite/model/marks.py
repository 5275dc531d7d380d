"""Marks in prose: `::: table weapons`, `{{ armor/chain-mail/value }}`, `[[spells/light]]`."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from gamerules import Game, Row, Table
from gamerules.tables.book import markdown_columns
from rulesite.model.comments import CODE_OR_COMMENT
from rulesite.model.links import LINK, Games, Link, find_target, is_meant_as_link, report_missing
from rulesite.model.prose import Neighbours, Prose
from rulesite.model.quotes import QUOTE, figure_text
from rulesite.problems import Place, Problems

_MARK = re.compile(
    # Most characters can start no mark, and looking ahead passes over them quickly.
    r"(?=[`{\[<]|^)(?:"
    rf"{CODE_OR_COMMENT}"
    r"|^(?P<indent>[ \t]*):::[ \t]*(?P<block>\S+)(?P<name>[^\n]*)$"
    rf"|(?P<quote>{QUOTE.pattern})"
    rf"|(?<!\\){LINK.pattern})",
    re.MULTILINE,
)
# Between two braces or brackets, it keeps them from whatever else takes those.
_SHIELD = "\ue000"
_HOLDS_BLOCKS = re.compile(r"!!!|\?\?\?|=== |[-*+] |\d+\. ")
_LONGEST_BLOCK = 20_000
_TAB = 4
_OPENINGS = (":::", "{{", "[[")
_OF_SITE = ("home", "screen", "search")
_OF_GAME = (
    "table",
    "entry",
    "calculator",
    "contents",
    "rulings",
    "characters",
    "fight",
    "house-rules",
)


class Embed(NamedTuple):
    """`kind` is a block's own word, or `basis`, `figure` or `link`, whose `name` is its text.

    `ref` is where a figure stands.
    """

    kind: str
    game: Game | None
    name: str
    target: Row | Table | None = None
    ref: str = ""

    @property
    def is_inline(self) -> bool:
        return self.kind in ("basis", "figure", "link")


def replace_marks(
    text: str,
    file: Path,
    folder: str,
    games: Games,
    problems: Problems,
    render: Callable[[Embed], str],
    neighbours: Neighbours | None = None,
) -> str:
    """Render each mark outside code and comments. `folder`, the page's top one, may be a game."""
    line, counted_to = 1, 0

    def replace(found: re.Match[str]) -> str:
        nonlocal line, counted_to
        line, counted_to = line + text.count("\n", counted_to, found.start()), found.start()
        place = Place(file, line)
        if _is_code(found) or (neighbours and _is_theirs(found, folder, games, neighbours)):
            return found[0]
        if found["block"] == "entry":
            embed = _of_row("entry", found["name"].strip(), "", folder, games, place, problems)
        elif found["block"] or found["quote"]:
            embed = _of_game(found, folder, games, place, problems)
        elif found["ref"] and is_meant_as_link((link := Link.at(found)).ref, folder, games):
            embed = _of_row("link", link.ref, link.shown, folder, games, place, problems)
        else:
            return found[0]
        return indent(render(embed), found["indent"] or "") if embed else ""

    return _MARK.sub(replace, text) if any(opening in text for opening in _OPENINGS) else text


def _is_code(found: re.Match[str]) -> bool:
    """An indented mark counts only if it is one of ours, in a list, a tab or an admonition."""
    if not (depth := _depth(found["indent"] or "")):
        return False
    above = found.string[max(found.start() - _LONGEST_BLOCK, 0) : found.start()].splitlines()
    opening = next((line for line in above[::-1] if line.strip() and _depth(line) < depth), "")
    is_held = _HOLDS_BLOCKS.match(opening.lstrip()) and depth - _depth(opening) < 2 * _TAB
    return not (is_held and found["block"] in _OF_GAME + _OF_SITE)


def _depth(line: str) -> int:
    return len(line.expandtabs(_TAB)) - len(line.expandtabs(_TAB).lstrip())


def _is_theirs(found: re.Match[str], folder: str, games: Games, others: Neighbours) -> bool:
    if found["block"]:
        return others.leave_block(found["block"], found["name"].strip(), _OF_GAME + _OF_SITE)
    if found["quote"]:
        return others.leave_quote(found["quote"].strip("{}").strip(), folder, games)
    return not found["ref"] or others.leave_link(found["ref"], folder, games)


def shielded(text: str, folder: str, games: Games, others: Neighbours | None) -> str:
    """The text, with our `{{ }}` and `[[ ]]` hidden from a plugin that would take them."""
    if not others or not (others.fill_braces or others.take_brackets):
        return text

    def shield(found: re.Match[str]) -> str:
        is_ours = (found["quote"] or found["ref"]) and not _is_theirs(found, folder, games, others)
        return f"{found[0][0]}{_SHIELD}{found[0][1:]}" if is_ours else found[0]

    return _MARK.sub(shield, text)


def unshielded(text: str) -> str:
    return text.replace(f"{{{_SHIELD}{{", "{{").replace(f"[{_SHIELD}[", "[[")


def _of_row(
    kind: str, ref: str, shown: str, folder: str, games: Games, place: Place, problems: Problems
) -> Embed | None:
    target = find_target(ref, folder, games)
    if kind == "link" and target:
        return Embed(kind, None, shown or str(target), target)
    if isinstance(target, Row) and markdown_columns(target.table):
        return Embed(kind, games[target.table.game.id], target.table.id, target)
    if target:
        fix = f"Name a row of a table with a markdown column, or write a link: [[{ref}]]."
        problems.add(place, f"'{ref}' is not an entry", fix)
    else:
        report_missing(ref, folder, games, place, problems)
    return None


def _of_game(
    found: re.Match[str], folder: str, games: Games, place: Place, problems: Problems
) -> Embed | None:
    kind = found["block"] or "figure"
    name = (found["name"] if found["block"] else found["quote"].strip("{}")).strip()
    first, _, rest = name.partition("/")
    names_game = first in games and (rest or kind not in ("table", "calculator", "figure"))
    game_id, name = (first, rest) if names_game else (folder, name)
    if kind in _OF_SITE:
        return Embed(kind, None, "")
    if kind != "figure" and kind not in _OF_GAME:
        problems.unknown(place, f"'::: {kind}' is not known", kind, _OF_GAME + _OF_SITE)
    elif game_id not in games:
        fix = f"Start with the game's id, as in {next(iter(games))}/{name}, or put it in `code`."
        problems.add(place, f"'{found[0].strip()}' is on a page of no game", fix)
    elif game := games[game_id]:
        return _resolve(kind, game, name, place, problems)
    return None


def _resolve(kind: str, game: Game, name: str, place: Place, problems: Problems) -> Embed | None:
    if kind == "figure" and "/" in name:
        return Embed(kind, game, figure_text(game, name, place, problems), ref=name)
    kind = "basis" if kind == "figure" else kind
    known: dict[str, Collection[str]] = {
        "basis": game.data["bases"],
        "table": game.tables,
        "calculator": game.data["declared_calculators"],
    }
    if kind in known and name not in known[kind]:
        problems.unknown(place, f"{game.name} has no {kind} '{name}'", name, known[kind])
    elif kind in ("characters", "fight") and kind not in game.data["tools"]:
        file = "play/fight.yaml" if kind == "fight" else "play/sheet.yaml"
        problems.add(place, f"{game.name} has no {file}", "Add it, or remove this line.")
    elif kind == "house-rules" and "extends" not in game.data:
        problems.add(place, f"{game.name} has no 'extends' in its game.yaml", "Remove this line.")
    else:
        return Embed(kind, game, name)
    return None


def check_prose(docs: Path, prose: Prose, games: Games, problems: Problems) -> None:
    for file in sorted(docs.glob("**/*.md")):
        path = file.relative_to(docs).as_posix()
        if "/." in f"/{path}" or prose.is_left_out(path) or not file.is_file():
            continue
        try:
            text = file.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
            problems.add(place, "this is not UTF-8 text", "Save the file with the UTF-8 encoding.")
        else:
            folder = path.partition("/")[0]
            replace_marks(text, file, folder, games, problems, lambda _: "", prose.neighbours)
