"""Runs in Pyodide, so that the bytecode suits the browser's Python, whatever the author's is.

If /host/job.json has `imports`, the library modules that those load are compiled into /host/cut.
Its `paths` under /host/source are compiled into /host/compiled, and its `modules` imported.
"""

import importlib
import importlib.util
import json
import marshal
import os
import sys
import traceback
from importlib.machinery import SourceFileLoader
from types import CodeType

_UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_compiled(folder: str, code: CodeType) -> None:
    target = f"{folder}/{code.co_filename}c"
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "wb") as file:
        file.write(_UNCHECKED_HASH_HEADER + marshal.dumps(code))


def renamed(code: CodeType, path: str) -> CodeType:
    inner = (renamed(each, path) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_filename=path, co_consts=tuple(inner))


def cut_library(modules: list[str]) -> None:
    for name in modules:
        try:
            importlib.import_module(name)
        except (ImportError, AttributeError):
            continue  # A name inside a module, or one left to the spare library.
    for module in list(sys.modules.values()):
        loader = getattr(module, "__loader__", None)
        if isinstance(loader, SourceFileLoader) and loader.name != "sitecustomize":
            path, code = loader.path.removeprefix("/host/library/"), loader.get_code(loader.name)
            assert code, "it was imported"
            write_compiled("/host/cut", renamed(code, path))
    # The rules must do with what is loaded, as they will in the browser.
    os.rename("/host/library", "/host/left-out")


def compile_rules(paths: list[str], modules: list[str]) -> None:
    try:
        for path in paths:
            # An author's code keeps its asserts and docstrings, on which it may rely.
            level = 2 if path.startswith("gamerules/") else 0
            with open(f"/host/source/{path}", "rb") as file:
                code = compile(file.read(), path, "exec", dont_inherit=True, optimize=level)
            write_compiled("/host/compiled", code)
        sys.path.insert(0, "/host/compiled")
        for name in modules:
            importlib.import_module(name)
    except Exception as error:
        frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((str(error.filename), error.lineno))
        own = [frame for frame in frames if frame[0] in paths]
        path, line = own[-1] if own else ("", 1)
        fault = [path, line, str(error).splitlines()[0]]
        with open("/host/fault.json", "w") as report:
            json.dump(fault, report)


with open("/host/job.json", "rb") as job_file:
    job = json.load(job_file)
if job["imports"] is not None:
    cut_library(job["imports"])
compile_rules(job["paths"], job["modules"])
