"""Gathers a site's Python for the browser, and proves that it starts and answers."""

import json
import logging
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gamerules import Game
from rulesite.cache import (
    Files,
    cached,
    compact_json,
    fingerprint_contents,
    read_files,
    write_files,
)
from rulesite.check.reading import ReadSite
from rulesite.problems import RulesiteError
from rulesite.reach.modules import Reach, declarations, named_modules, reach
from rulesite.runtime import node, pyodide
from rulesite.runtime.python_parts import RUNTIME, code_parts, file_name, runtime_parts

log = logging.getLogger("mkdocs.plugins.rulesite")

_PROOF = Path(__file__).with_name("prove.mjs")


def python_parts(site: ReadSite) -> Files:
    """Each part, by name: none, if no game needs Python."""
    if not site.games_with_python:
        return {}
    with ThreadPoolExecutor() as pool:
        runtime = pool.submit(runtime_parts)
        parts = code_parts(site.code, site.modules, site.project.calculators, _outside_play(site))
        return runtime.result() | parts


def _outside_play(site: ReadSite) -> Reach:
    """The code that the games name, other than for their sheets and fights."""
    declared = [declarations(book.game) | {"play": None} for book in site.books.values()]
    return reach(named_modules(declared, site.sources), site.sources)


def prove_that_it_answers(worker: bytes, parts: Files, games: dict[str, Game]) -> None:
    """Run the worker as a browser would, and ask each calculator its default question."""
    requests: list[dict[str, str]] = []
    for key, game in games.items():
        asked: list[object] = [{"do": "read", "numbers": {}}]
        asked += ({"do": "answer", "calculator": name, "inputs": {}} for name in game.calculators)
        requests += ({"game": key, "request": json.dumps(request)} for request in asked)
    shipped = {file_name(name): content for name, content in parts.items()}
    shipped |= {"worker.js": worker, "prove.mjs": _PROOF.read_bytes()}

    def prove() -> Files:
        log.info("Starting Python as a browser will")
        data = {f"game:{key}": compact_json(game.data).encode() for key, game in games.items()}
        urls = {name: file_name(name) for name in parts | data}
        # Unpacking these two would be a third of the proof, and they are the same for every site.
        urls |= RUNTIME
        files = shipped | read_files(pyodide.runtime(), "pyodide.asm.*")
        files |= {urls[name]: each for name, each in data.items()}
        listed = {name: {"url": url, "size": len(files[url])} for name, url in urls.items()}
        files["job.json"] = json.dumps({"parts": listed, "requests": requests}).encode()
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), files)
            failure = node.run("node", "prove.mjs", folder=Path(scratch)).strip()
        if failure:
            raise RulesiteError(f"The site's Python would not work in a browser:\n{failure}")
        return {}

    # The games' data is left out of the key: the calculators' trials answer for it.
    cached("proof", fingerprint_contents(shipped), prove)
