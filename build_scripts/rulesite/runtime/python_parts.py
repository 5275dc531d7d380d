"""Packs Python for the browser: Pyodide, a library cut to what is imported, and the rules.

Each part is xz, which is a quarter smaller than the gzip that GitHub Pages offers.
"""

import ast
import io
import json
import logging
import lzma
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from rulesite.cache import cached_folder, fingerprint, fingerprint_files
from rulesite.problems import Place, Problems
from rulesite.project import Project
from rulesite.runtime import node

log = logging.getLogger("mkdocs.plugins.rulesite")

_HERE = Path(__file__).parent
_STAND_INS = _HERE / "in_pyodide" / "stand_ins"
_XZ_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]


def python_parts(project: Project, modules: list[str], problems: Problems) -> dict[str, Path]:
    """Each part's file. `modules` are those that the games' declarations name."""
    sources = project.python_sources()
    recipe = fingerprint_files([Path(__file__), _HERE / "pyodide.mjs", *_HERE.glob("in_*/**/*.py")])
    pins = node.packages_key()

    def part(name: str, content: Callable[[Path], bytes], *key: str) -> Path:
        def fill(folder: Path) -> None:
            log.info("Packing Python's %s", name)
            packed = lzma.compress(content(folder), check=lzma.CHECK_CRC32, filters=_XZ_FILTERS)
            (folder / "part.xz").write_bytes(packed)

        return cached_folder(name, fingerprint(pins, recipe, *key), fill) / "part.xz"

    imports = _standard_imports(sources.values())
    rules_key = fingerprint_files(sources.values()), *sources, *modules
    parts = {
        "wasm": part("wasm", lambda _: _stock("pyodide.asm.wasm").read_bytes()),
        "loader": part("loader", lambda _: _stock("pyodide.asm.js").read_bytes()),
        "library": part("library", lambda _: _cut_library(imports), *imports),
        "rules": part("rules", lambda out: _compile_rules(sources, modules, out), *rules_key),
    }
    if (fault := parts["rules"].with_name("fault.json")).exists():
        path, line, message = json.loads(fault.read_bytes())
        place = Place(sources.get(path, project.calculators), line)
        fix = "The browser's Python has the standard library only, less sqlite3, ssl and lzma."
        problems.add(place, f"this does not load in the browser: {message}", fix)
    if not all(path.startswith("gamerules/") for path in sources):
        # An author's code may reach a module in ways that no scan finds.
        parts["spare"] = part("spare", lambda _: _zip(_stock_library()))
    return parts


def _stock(name: str) -> Path:
    return node.packages() / "pyodide" / name


def _stock_library() -> dict[str, bytes]:
    with zipfile.ZipFile(_stock("python_stdlib.zip")) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _standard_imports(files: Iterable[Path]) -> list[str]:
    """Every standard module that the files import, inside functions too."""

    def scan(folder: Path) -> None:
        names: set[str] = set()
        for file in files:
            try:
                statements = list(ast.walk(ast.parse(file.read_bytes())))
            except (SyntaxError, ValueError):
                continue  # Compiling the rules reports it.
            for statement in statements:
                if isinstance(statement, ast.Import):
                    names.update(alias.name for alias in statement.names)
                elif isinstance(statement, ast.ImportFrom) and not statement.level:
                    names.update(f"{statement.module}.{alias.name}" for alias in statement.names)
        standard = (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)
        (folder / "imports").write_text(" ".join(sorted(standard)))

    files = list(files)
    return (
        (cached_folder("imports", fingerprint_files(files), scan) / "imports").read_text().split()
    )


def _cut_library(imports: list[str]) -> bytes:
    stand_ins = _files_under(_STAND_INS, "*.py")
    for path in list(stand_ins):
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if any(f"{name}.".startswith(f"{module}.") for name in imports):
            del stand_ins[path]
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(scratch, "library.zip")
        library.write_bytes(_zip(_stock_library() | stand_ins))
        return _compile(Path(scratch), library, {"library": True, "modules": imports})


def _compile_rules(sources: dict[str, Path], modules: list[str], out: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        for path, file in sources.items():
            copy = Path(scratch, "source", path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        job = {"library": False, "paths": list(sources), "modules": modules}
        compiled = _compile(Path(scratch), _stock("python_stdlib.zip"), job)
        for fault in Path(scratch).glob("fault.json"):
            shutil.copy(fault, out)
        return compiled


def _compile(work: Path, library: Path, job: dict[str, object]) -> bytes:
    (work / "job.json").write_text(json.dumps(job))
    script = _HERE / "in_pyodide" / "compile.py"
    node.run("node", _HERE / "pyodide.mjs", node.packages(), library, script, folder=work)
    return _zip(_files_under(work / "compiled", "*.pyc"))


def _files_under(folder: Path, pattern: str) -> dict[str, bytes]:
    return {f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.rglob(pattern)}


def _zip(files: dict[str, bytes]) -> bytes:
    """An uncompressed zip whose bytes depend on its content alone."""
    folders = {path.rpartition("/")[0] + "/" for path in files if "/" in path}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(folders | files.keys()):
            archive.writestr(zipfile.ZipInfo(path), files.get(path, b""))
    return buffer.getvalue()
