"""The prose and pictures that a game takes from the games that it extends."""

import re
from pathlib import Path
from typing import NamedTuple

from rulesite.model.game_files import YES, GameFiles
from rulesite.problems import Problems
from rulesite.project import sources_under

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_NEW = re.compile(rf"^new:[ \t]*({'|'.join(YES)})\b", re.MULTILINE | re.IGNORECASE)
# Every game has these, whether or not its author has written them.
_STANDARD = re.compile(r"index|README|fight|characters|house-rules|(tables|calculators)/.*")


class HousePages(NamedTuple):
    """Files by their path from the game's folder under docs/."""

    inherited: dict[str, Path]
    original: dict[str, Path]
    """The original's pages."""
    current: dict[str, Path]
    """The game's pages, its own and inherited."""


def house_pages(files: GameFiles, docs: Path, problems: Problems) -> HousePages:
    folders = [home.docs(docs) for home in files.lineage]
    layers = [
        {f.relative_to(folder).as_posix(): f for f in sources_under(folder, "**/*") if f.is_file()}
        for folder in folders
    ]
    prose = [
        {p.removesuffix(".md"): f for p, f in at.items() if p.endswith(".md")} for at in layers
    ]
    standard = {f for layer in prose for name, f in layer.items() if _STANDARD.fullmatch(name)}

    def is_new(file: Path) -> bool | None:
        front = _FRONT_MATTER.match(read_page(file))
        return None if file in standard else bool(front and _NEW.search(front[1]))

    stacks = files.stacked("pages", prose, is_new, problems)
    current = {f"{name}.md": stack[-1] for name, stack in stacks.items()}
    pictures = {path: f for layer in layers for path, f in layer.items() if f.suffix != ".md"}
    inherited = {path: f for path, f in (current | pictures).items() if path not in layers[-1]}
    return HousePages(inherited, {f"{name}.md": f for name, f in prose[0].items()}, current)


def read_page(file: Path) -> str:
    """One that is not UTF-8 is reported with the rest of its game's prose."""
    return file.read_text(encoding="utf-8-sig", errors="replace")


def without_front_matter(markdown: str) -> str:
    return _FRONT_MATTER.sub("", markdown)


def inherited_text(file: Path, files: GameFiles) -> str:
    """Where the page's marks name the game that it was written for, they now name this one."""
    *originals, own = (home.id for home in files.lineage)
    names = "|".join(map(re.escape, originals))
    mark = rf"(^[ \t]*:::[ \t]*\S+[ \t]+|\{{\{{\s*|\[\[\s*)(?:{names})(?=/|[ \t]*$)"
    return re.sub(mark, lambda found: found[1] + own, read_page(file), flags=re.MULTILINE)
