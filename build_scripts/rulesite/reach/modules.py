"""Follows imports from the functions that a game's YAML names. Nothing else is published."""

import sys
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from gamerules import Game
from rulesite.cache import Files
from rulesite.reach.scan import Scan, plain_imports, scan

_scan, _plain_imports = cache(scan), cache(plain_imports)


class Reach(NamedTuple):
    files: Files
    """By path in the bundle."""
    own: dict[str, Scan]
    """What the files outside `gamerules` hold."""
    standard_imports: list[str]
    needs_whole_library: bool


def texts_in(tree: object) -> set[str]:
    """Every string in a tree of data, keys too."""
    texts, parts = set(), [tree]
    for part in parts:
        if isinstance(part, str):
            texts.add(part)
        elif isinstance(part, dict):
            parts += (*part, *part.values())
        elif isinstance(part, (list, tuple)):
            parts += part
    return texts


def declarations(game: Game) -> dict[str, object]:
    """All of a game but its tables."""
    return {key: value for key, value in game.data.items() if key != "tables"}


def named_modules(declared: object, sources: Files) -> list[str]:
    """The site's modules that some YAML names, as `module.function`."""
    modules = {text.rpartition(".")[0] for text in texts_in(declared)}
    return sorted(module for module in modules if _path_of(module, sources))


def reach(modules: Iterable[str], sources: Files) -> Reach:
    files: Files = {}
    own: dict[str, Scan] = {}
    standard: set[str] = set()
    waiting = list(modules)
    followed: set[str] = set()
    while waiting:
        if (name := waiting.pop()) in followed:
            continue
        followed.add(name)
        if name.partition(".")[0] in sys.stdlib_module_names:
            standard.add(name)
        if "." in name:  # Importing it runs its package first.
            waiting.append(name.rpartition(".")[0])
        for path in _paths_for(name, sources):
            if path in files:
                continue
            files[path] = sources[path]
            if path.startswith("gamerules/"):
                waiting += _plain_imports(sources[path])
            else:
                own[path] = found = _scan(sources[path])
                waiting += (_absolute(imported, path) for imported in found.imports)
                waiting += _modules_by_name(found, sources)
    is_unseen = any(found.imports_by_name or found.loads_codecs for found in own.values())
    return Reach(dict(sorted(files.items())), own, sorted(standard), is_unseen)


def _path_of(module: str, sources: Files) -> str | None:
    stem = module.replace(".", "/")
    for path in (f"{stem}/__init__.py", f"{stem}.py"):
        if path in sources:
            return path
    return None


def _paths_for(name: str, sources: Files) -> list[str]:
    if name.endswith(".*"):  # A package's `__all__` may list its modules.
        folder = name.removesuffix(".*").replace(".", "/")
        return [path for path in sources if path.rpartition("/")[0] == folder]
    return [path] if (path := _path_of(name, sources)) else []


def _absolute(name: str, importer: str) -> str:
    levels = len(name) - len(name.lstrip("."))
    return ".".join([*importer.split("/")[:-levels], name[levels:]]) if levels else name


def _modules_by_name(found: Scan, sources: Files) -> list[str]:
    """Code that imports by name may reach any of the site's modules."""
    paths = (path for path in sources if not path.startswith("gamerules/"))
    return [p.removesuffix(".py").replace("/", ".") for p in paths] if found.imports_by_name else []
