"""Keeps slow steps' results, named by a hash of all that went into them.

An entry appears whole or not at all, and carries a checksum: a damaged one is made again.
A step that fails raises, so no failure is kept.
"""

import json
import marshal
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from glob import iglob
from importlib.util import source_hash
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

Files = dict[str, bytes]

_IDLE_SECONDS = 30 * 24 * 3600
_SWEEP_SECONDS = 24 * 3600
_SWEPT = ".swept"
_KEY_LENGTH = 16
_SEAL = ".seal"


def fingerprint(*parts: bytes | str) -> str:
    """By the hash that Python names its own bytecode with: `hashlib` is slow to import."""
    hashes = (source_hash(part.encode() if isinstance(part, str) else part) for part in parts)
    return source_hash(b"".join(hashes)).hex()


def fingerprint_contents(files: Files) -> str:
    """A hash of the files' paths and content."""
    return fingerprint(*(part for path in sorted(files) for part in (path, files[path])))


def fingerprint_files(files: Iterable[Path]) -> str:
    """A hash of the files' names and content, wherever they stand."""
    return fingerprint(*sorted(fingerprint(file.name, file.read_bytes()) for file in files))


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read_files(folder: Path, pattern: str = "**/*") -> Files:
    """By path from the folder. `pathlib` would take twice as long."""
    files = {}
    for path in sorted(iglob(pattern, root_dir=folder, recursive=True, include_hidden=True)):  # noqa: PTH207
        if os.path.isfile(file := f"{folder}/{path}"):  # noqa: PTH113
            with open(file, "rb", buffering=0) as content:  # noqa: PTH123
                files[path.replace(os.sep, "/")] = content.read()
    return files


def write_files(folder: Path, files: Files) -> None:
    for parent in {path.rpartition("/")[0] for path in files}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / path).write_bytes(content)


def recall(name: str, key: str) -> Files | None:
    entry = _steps() / f"{name}-{key}.step"
    try:
        content = entry.read_bytes()
        os.utime(entry)
    except FileNotFoundError:
        return None
    seal, packed = content[:_KEY_LENGTH], content[_KEY_LENGTH:]
    return marshal.loads(packed) if seal == fingerprint(packed).encode() else None


def remember(name: str, key: str, files: Files) -> Files:
    packed = marshal.dumps(files)
    draft = _swept_steps() / f"draft-{key}.{os.urandom(8).hex()}"
    try:
        draft.write_bytes(fingerprint(packed).encode() + packed)
        with suppress(PermissionError):  # On Windows, while another build reads it.
            draft.replace(draft.with_name(f"{name}-{key}.step"))
    finally:
        draft.unlink(missing_ok=True)
    return files


def cached(name: str, key: str, make: Callable[[], Files]) -> Files:
    """What `make` gave for this key."""
    found = recall(name, key)
    return remember(name, key, make()) if found is None else found


def cached_folder(name: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` made for this key, for files that a program reads in place."""
    folder = _steps() / f"{name}-{key}.folder"
    if not _is_whole(folder):
        with scratch() as place:
            draft = Path(place, "draft")
            draft.mkdir()
            fill(draft)
            (draft / _SEAL).write_text(fingerprint_contents(read_files(draft)))
            if folder.exists() and not _is_whole(folder):
                with suppress(FileNotFoundError):  # Another build is mending it too.
                    folder.rename(Path(place, "damaged"))
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # If it does, another build got there first.
                    raise
    os.utime(folder)
    return folder.resolve()


def _is_whole(folder: Path) -> bool:
    files = read_files(folder)
    return files.pop(_SEAL, None) == fingerprint_contents(files).encode()


def _steps() -> Path:
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("RULESITE_CACHE") or caches / "rulesite").absolute() / "steps"


def scratch() -> "TemporaryDirectory[str]":
    """A folder for work in progress."""
    import tempfile  # Slow to import, and a command that finds its entry never needs it.

    # Named as an entry is, so that one left by a killed build is forgotten too.
    return tempfile.TemporaryDirectory(prefix=f"draft-{fingerprint()}.", dir=_swept_steps())


def _swept_steps() -> Path:
    """Forgets idle entries: once a day at most, since a cache comes to hold thousands."""
    steps = _steps()
    steps.mkdir(parents=True, exist_ok=True)
    swept = steps / _SWEPT
    if not swept.exists() or swept.stat().st_mtime <= time.time() - _SWEEP_SECONDS:
        swept.touch()
        _forget_idle(steps)
    return steps


def _forget_idle(steps: Path) -> None:
    import shutil

    for entry in steps.glob(f"*-{'[0-9a-f]' * _KEY_LENGTH}*"):
        with suppress(OSError):  # Another build is forgetting it too.
            if entry.stat().st_mtime < time.time() - _IDLE_SECONDS:
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
