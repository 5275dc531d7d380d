"""Keeps slow build steps' results, named by a hash of all that went into them."""

import hashlib
import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

_IDLE_SECONDS = 30 * 24 * 3600


def fingerprint(*parts: bytes | str) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:16]


def fingerprint_files(files: Iterable[Path]) -> str:
    """A hash of the files' names and content, wherever they stand."""
    return fingerprint(*sorted(fingerprint(file.name, file.read_bytes()) for file in files))


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def cached_folder(name: str, key: str, fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` made for this key. It appears whole or not at all."""
    cache = Path(os.environ.get("RULESITE_CACHE") or user_cache_path("rulesite")).resolve()
    folder = cache / "steps" / f"{name}-{key}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        _forget_idle(folder.parent)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # If it does, another build got there first.
                    raise
    os.utime(folder)
    return folder


def _forget_idle(steps: Path) -> None:
    for folder in steps.glob("*-*"):
        if folder.stat().st_mtime < time.time() - _IDLE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
