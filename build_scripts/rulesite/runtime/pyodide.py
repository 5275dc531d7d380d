"""Pyodide at build time: its files, and the bytecode that it compiles under Node."""

import io
import json
import tempfile
import threading
import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulesite.cache import (
    Files,
    cached_folder,
    fingerprint,
    fingerprint_files,
    read_files,
    write_files,
)
from rulesite.problems import Place, Problem, Problems
from rulesite.runtime import node

_HERE = Path(__file__).parent
_UNLINKER = _HERE / "unlink.mjs"
_STAND_INS = _HERE / "in_pyodide" / "stand_ins"
_KEEP_BYTECODE = b"import sys; sys.dont_write_bytecode = False"
_unlinking = threading.Lock()


def runtime_key() -> str:
    return fingerprint(node.packages_key(), _UNLINKER.read_bytes())


def compiler_key() -> str:
    scripts = [Path(__file__), _HERE / "pyodide.mjs", *_HERE.glob("in_pyodide/**/*.py")]
    return fingerprint(node.packages_key(), fingerprint_files(scripts))


def runtime() -> Path:
    """A folder with the WebAssembly and its loader, less what only C extensions use."""

    def unlink(folder: Path) -> None:
        node.run("node", _UNLINKER, node.packages(), folder=folder)

    with _unlinking:
        return cached_folder("runtime", runtime_key(), unlink)


@cache
def stock_library() -> Files:
    with zipfile.ZipFile(node.packages() / "pyodide/python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


class Rules(NamedTuple):
    """`sources` are compiled and `modules` imported. A fault is placed under `calculators`."""

    sources: Files
    modules: list[str]
    calculators: Path


NO_RULES = Rules({}, [], Path())


def cut_library(imports: list[str], rules: Rules) -> tuple[bytes, Files]:
    """A zip of the bytecode of these modules, and of all that they and Pyodide import.

    The rules are compiled against it in the same run, since Pyodide's start is most of one.
    """
    stand_ins = read_files(_STAND_INS, "**/*.py")
    for path in list(stand_ins):
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if any(f"{name}.".startswith(f"{module}.") for name in imports):
            del stand_ins[path]
    # Python compiles a module twice to import it from a zip, but keeps what it has from a folder.
    whole = stock_library() | stand_ins | {"sitecustomize.py": _KEEP_BYTECODE}
    cut, compiled = _compile(rules, _under("library", whole) | {"library.zip": zipped({})}, imports)
    return zipped(cut), compiled


def compile_rules(rules: Rules, library: bytes) -> Files:
    return _compile(rules, {"library.zip": library}, None)[1]


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _compile(rules: Rules, library: Files, imports: list[str] | None) -> tuple[Files, Files]:
    job = json.dumps({"imports": imports, "paths": list(rules.sources), "modules": rules.modules})
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_files(work, library | _under("source", rules.sources) | {"job.json": job.encode()})
        arguments = node.packages(), runtime(), _HERE / "in_pyodide" / "compile.py"
        node.run("node", _HERE / "pyodide.mjs", *arguments, folder=work)
        if (fault := work / "fault.json").exists():
            path, line, message = json.loads(fault.read_bytes())
            cause = f"this does not load in the browser: {message}"
            fix = "The browser's Python has the standard library only, less sqlite3, ssl and lzma."
            Problems([Problem(Place(rules.calculators / path, line), cause, fix)]).raise_any()
        return read_files(work / "cut"), read_files(work / "compiled")


def zipped(files: Files) -> bytes:
    """An uncompressed zip whose bytes depend on its content alone."""
    folders = {f"{parent.as_posix()}/" for path in files for parent in Path(path).parents[:-1]}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(folders | files.keys()):
            archive.writestr(zipfile.ZipInfo(path), files.get(path, b""))
    return buffer.getvalue()
