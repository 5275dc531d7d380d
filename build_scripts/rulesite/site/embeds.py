"""Marks in prose: `::: table weapons`, `{{ armor/chain-mail/value }}`, `{{ ruling }}`."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from gamerules import Game
from rulesite.model.derived import QUOTE, figure_text
from rulesite.problems import Place, Problems

_MARK = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,})(?s:.*?)^[ \t]*(?P=fence)"
    r"|(?P<ticks>`+)[^`\n]+(?P=ticks)"
    r"|^:::[ \t]*(?P<block>\S+)(?P<name>[^\n]*)$"
    rf"|(?P<quote>{QUOTE.pattern})",
    re.MULTILINE,
)
_OF_SITE = ("home", "screen")
_OF_GAME = ("table", "calculator", "contents", "rulings", "characters", "fight")
_BEFORE_FENCED_CODE = 29


class Embed(NamedTuple):
    """`kind` is a block's own word, or `basis` or `figure` (whose `name` is the figure's text)."""

    kind: str
    game: Game | None
    name: str

    @property
    def is_inline(self) -> bool:
        return self.kind in ("basis", "figure")


def replace_marks(
    text: str,
    file: Path,
    folder: str,
    games: Mapping[str, Game | None],
    problems: Problems,
    render: Callable[[Embed], str],
) -> str:
    """Render each mark outside code. `folder` is the page's top folder, which may be a game."""

    def replace(found: re.Match[str]) -> str:
        if not (found["block"] or found["quote"]):
            return found[0]
        place = Place(file, text.count("\n", 0, found.start()) + 1)
        kind = found["block"] or "figure"
        name = (found["name"] if found["block"] else found["quote"].strip("{}")).strip()
        first, _, rest = name.partition("/")
        names_game = first in games and (rest or kind not in ("table", "calculator", "figure"))
        game_id, name = (first, rest) if names_game else (folder, name)
        if kind in _OF_SITE:
            return render(Embed(kind, None, ""))
        if kind != "figure" and kind not in _OF_GAME:
            problems.unknown(place, f"'::: {kind}' is not known", kind, _OF_GAME + _OF_SITE)
        elif game_id not in games:
            fix = (
                f"Start with the game's id, as in {next(iter(games))}/{name}, or put it in `code`."
            )
            problems.add(place, f"'{found[0].strip()}' is on a page of no game", fix)
        elif (game := games[game_id]) and (embed := _resolve(kind, game, name, place, problems)):
            return render(embed)
        return ""

    return _MARK.sub(replace, text)


def _resolve(kind: str, game: Game, name: str, place: Place, problems: Problems) -> Embed | None:
    if kind == "figure" and "/" in name:
        return Embed(kind, game, figure_text(game, name, place, problems))
    kind = "basis" if kind == "figure" else kind
    known = {
        "basis": game.data["bases"],
        "table": game.tables,
        "calculator": game.data["declared_calculators"],
    }
    if kind in known and name not in known[kind]:
        problems.unknown(place, f"{game.name} has no {kind} '{name}'", name, known[kind])
    elif kind in ("characters", "fight") and kind not in game.data["tools"]:
        problems.add(place, f"{game.name} has no '{kind}' in its game.yaml", "Remove this line.")
    else:
        return Embed(kind, game, name)
    return None


def check_prose(docs: Path, games: Mapping[str, Game | None], problems: Problems) -> None:
    for file in sorted(docs.rglob("[!.]*.md")):
        try:
            text = file.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
            problems.add(place, "this is not UTF-8 text", "Save the file with the UTF-8 encoding.")
        else:
            folder = file.relative_to(docs).parts[0]
            replace_marks(text, file, folder, games, problems, lambda _: "")


class EmbedExtension(Extension):
    """`expand(markdown, keep)` replaces the marks; `keep(html)` shields HTML from Markdown."""

    def __init__(self, expand: Callable[[str, Callable[[str], str]], str]) -> None:
        super().__init__()
        self._expand = expand

    def extendMarkdown(self, md: Markdown) -> None:
        expand = self._expand

        class Marks(Preprocessor):
            def run(self, lines: list[str]) -> list[str]:
                return expand("\n".join(lines), md.htmlStash.store).split("\n")

        md.preprocessors.register(Marks(md), "rulesite", _BEFORE_FENCED_CODE)
