"""Packs Python for the browser: Pyodide, a library cut to what is imported, and the rules.

Each part is xz, which is a quarter smaller than the gzip that GitHub Pages offers.
"""

import logging
import lzma
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from rulesite.cache import Files, cached, fingerprint, fingerprint_contents, recall, remember
from rulesite.reach.modules import Reach
from rulesite.runtime import node, pyodide
from rulesite.runtime.late_imports import late_imports

log = logging.getLogger("mkdocs.plugins.rulesite")

RUNTIME = {"wasm": "pyodide.asm.wasm", "loader": "pyodide.asm.js"}
_PLAY = tuple(f"gamerules/{package}/" for package in ("fight", "saved", "sheet", "view"))
# The best search would save a visitor 5% of the bytes, and take over twice as long.
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "mf": lzma.MF_HC4, "nice_len": 16, "depth": 4}
_XZ_FOR_WASM = _XZ | {"lc": 2, "dict_size": 2**21}
_packing_runtime = threading.Lock()


def file_name(part: str) -> str:
    return f"{part.removeprefix('game:')}.json" if part.startswith("game:") else f"{part}.xz"


def runtime_parts() -> Files:
    """Those that are the same for every site, by name."""
    with _packing_runtime:
        return _runtime_parts(pyodide.runtime_key())


@cache
def _runtime_parts(key: str) -> Files:
    def pack() -> Files:
        folder = pyodide.runtime()
        return _packed({name: (folder / file).read_bytes() for name, file in RUNTIME.items()})

    return cached("wasm", _key(key), pack)


def code_parts(code: Reach, modules: list[str], calculators: Path, outside_play: Reach) -> Files:
    """The library and the rules, by name. `modules` are those that the games' declarations name.

    The engines of sheets and fights are a part of their own, unless code `outside_play` uses them.
    """
    apart = () if any(path.startswith(_PLAY) for path in outside_play.files) else _PLAY
    imports = sorted({*code.standard_imports, *_late_imports(code)})
    library_key = _key(pyodide.compiler_key(), *imports)
    rules = pyodide.Rules(code.files, modules, calculators)

    def pack() -> Files:
        library, compiled = _compiled(rules, imports, library_key, code.needs_whole_library)
        play = {path: compiled.pop(path) for path in list(compiled) if path.startswith(apart)}
        parts = {"rules": compiled, "play": play} if apart else {"rules": compiled}
        return library | _packed({name: pyodide.zipped(files) for name, files in parts.items()})

    with ThreadPoolExecutor() as pool:
        spare = pool.submit(_spare if code.needs_whole_library else dict)
        key = fingerprint(library_key, fingerprint_contents(code.files), *modules, *apart)
        return cached("rules", key, pack) | spare.result()


def _compiled(
    rules: pyodide.Rules, imports: list[str], library_key: str, has_spare: bool
) -> tuple[Files, Files]:
    """The library's part, and the rules' bytecode."""
    node.packages()
    log.info("Compiling the rules")
    compiled: Files = {}
    if not (library := recall("library", library_key)):
        # Rules that may use the spare cannot be tried against the cut.
        cut, compiled = pyodide.cut_library(imports, pyodide.NO_RULES if has_spare else rules)
        library = remember("library", library_key, _packed({"library": cut}))
    if not compiled:
        own = _whole_library() if has_spare else lzma.decompress(library["library"])
        compiled = pyodide.compile_rules(rules, own)
    return library, compiled


def _whole_library() -> bytes:
    return pyodide.zipped(pyodide.stock_library())


def _spare() -> Files:
    return cached("spare", _key(node.packages_key()), lambda: _packed({"spare": _whole_library()}))


def _late_imports(code: Reach) -> list[str]:
    """Those of the site's own modules. `gamerules` is tested in a browser."""
    imports = sorted({name for found in code.own.values() for name in found.imports})
    names = {name for found in code.own.values() for name in found.attributes}
    names |= {name.rpartition(".")[2] for name in imports}

    def find() -> Files:
        return dict.fromkeys(late_imports(pyodide.stock_library(), imports, names), b"")

    recipe = Path(__file__).with_name("late_imports.py").read_bytes()
    key = fingerprint(node.packages_key(), recipe, *imports, "", *sorted(names))
    return list(cached("late-imports", key, find)) if imports else []


def _key(*parts: str) -> str:
    return fingerprint(Path(__file__).read_bytes(), *parts)


def _packed(parts: Files) -> Files:
    packed = {}
    for name, content in parts.items():
        log.info("Packing Python's %s", name)
        filters = [_XZ_FOR_WASM if name == "wasm" else _XZ]
        packed[name] = lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)
    return packed
