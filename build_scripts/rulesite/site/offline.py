"""Writes what saves a site on a device: its files in a few packs, and the service worker."""

import gzip
import hashlib
import lzma
import os
from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import TypedDict

from rulesite.cache import cached, compact_json, fingerprint
from rulesite.site.settings import Download, SiteSettings

_WORKER = "service-worker.js"
_NOTE = "release.json"
OWN_FILES = (_WORKER, _NOTE)
_PACKS = "assets/offline/"
# Python keeps its own store, and can work out any stored answer.
_NOT_SAVED = ("assets/python/", "assets/answers/", _PACKS, "sitemap.xml", "404.html")
# Hosts read these, and do not serve them.
_FOR_HOSTS = ("CNAME", "_headers", "_redirects")
_CODE = (".css", ".js")
_TEXTS = (".html", *_CODE, ".json", ".svg")
_LARGEST_ATTACHMENT = 5_000_000
_LARGEST_UNASKED = 5_000_000
_PACK_BYTES = 8_000_000
# Those of what is packed: the texts, and Rulesite's own assets. A font needs none.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


class ReleaseNote(TypedDict):
    """What a page asks the host, to learn whether it is current and what saving would cost."""

    version: str
    offline: bool
    size: int
    isSmall: bool
    leftOut: int


class Release(TypedDict):
    """Written at the top of the service worker."""

    id: str
    version: str
    offline: bool
    isSmall: bool
    packs: list[Download]
    # Each packed file's pack, and its start and length in it.
    packed: dict[str, tuple[int, int, int]]
    # Each other file's SHA-256.
    attachments: dict[str, str]
    # The media type of each ending among the packed files.
    types: dict[str, str]
    parts: dict[str, Download]


PAGE_TYPES = (ReleaseNote, Release)


def write_service_worker(
    site_dir: Path, script: bytes, settings: SiteSettings, own: Collection[str]
) -> None:
    """`own` holds the paths of Rulesite's assets, which pages cannot do without."""
    sizes = dict(_files(site_dir)) if settings["offline"] else {}
    needed = {path for path in sizes if path in own or path.endswith(".html")}
    kept = [path for path in sizes if path in needed or sizes[path] <= _LARGEST_ATTACHMENT]
    texts = [path for path in kept if path in needed or path.endswith(_TEXTS)]
    attachments = sorted({*kept} - {*texts})
    packs, packed = _write_packs(site_dir, texts, sizes)
    size = (
        sum(pack["size"] for pack in packs)
        + sum(sizes[path] for path in attachments)
        + sum(_size_as_sent(site_dir, part) for part in settings["parts"].values())
    )
    is_small = size <= _LARGEST_UNASKED
    hashes = {p: hashlib.sha256((site_dir / p).read_bytes()).hexdigest() for p in attachments}
    endings = sorted({Path(path).suffix for path in packed})
    release = Release(
        id=fingerprint(compact_json([packs, packed, hashes])),
        version=settings["version"],
        offline=settings["offline"],
        isSmall=is_small,
        packs=packs,
        packed=packed,
        attachments=hashes,
        types={ending: _TYPES.get(ending, "application/octet-stream") for ending in endings},
        parts=settings["parts"],
    )
    note = ReleaseNote(
        version=settings["version"],
        offline=settings["offline"],
        size=size,
        isSmall=is_small,
        leftOut=len(sizes) - len(kept),
    )
    (site_dir / _NOTE).write_text(compact_json(note), encoding="utf-8")
    (site_dir / _WORKER).write_bytes(f"const RELEASE={compact_json(release)};\n".encode() + script)


def _files(site_dir: Path) -> Iterator[tuple[str, int]]:
    for file in sorted(site_dir.rglob("*")):
        path = file.relative_to(site_dir).as_posix()
        is_apart = path.startswith(_NOT_SAVED) or path in (*OWN_FILES, *_FOR_HOSTS)
        if file.is_file() and not is_apart and "/." not in f"/{path}":
            yield path, file.stat().st_size


def _size_as_sent(site_dir: Path, part: Download) -> int:
    if part["url"].endswith(".xz"):
        return part["size"]
    return len(gzip.compress((site_dir / part["url"]).read_bytes(), 6))


def _kind(path: str) -> str:
    """Pages change with every release, data with the rules, and code only with Rulesite."""
    return "pages" if path.endswith(".html") else "code" if path.endswith(_CODE) else "data"


def _batches(paths: list[str], sizes: Mapping[str, int]) -> Iterator[list[str]]:
    """Each kind is kept apart, so that one's packs need not change with another's."""
    for kind in ("pages", "code", "data"):
        batch: list[str] = []
        filled = 0
        for path in (path for path in paths if _kind(path) == kind):
            if batch and filled + sizes[path] > _PACK_BYTES:
                yield batch
                batch, filled = [], 0
            batch.append(path)
            filled += sizes[path]
        if batch:
            yield batch


def _xz(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, preset=1)


def _write_packs(
    site_dir: Path, paths: list[str], sizes: Mapping[str, int]
) -> tuple[list[Download], dict[str, tuple[int, int, int]]]:
    """A pack is its files end to end. Pages have most of their text in common, which xz finds."""

    def write(batch: list[str]) -> Download:
        content = b"".join((site_dir / path).read_bytes() for path in batch)
        if _kind(batch[0]) == "code":
            key = fingerprint(Path(__file__).read_bytes(), content)
            pack = cached("pack", key, lambda: {"xz": _xz(content)})["xz"]
        else:
            pack = _xz(content)
        url = f"{_PACKS}{fingerprint(pack)}.xz"
        (site_dir / _PACKS).mkdir(parents=True, exist_ok=True)
        (site_dir / url).write_bytes(pack)
        return {"url": url, "size": len(pack)}

    batches = list(_batches(paths, sizes))
    places = {
        path: (number, start, sizes[path])
        for number, batch in enumerate(batches)
        for path, start in zip(
            batch, accumulate(map(sizes.__getitem__, batch), initial=0), strict=False
        )
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        # The last, which holds the search index, takes longest.
        return list(pool.map(write, batches[::-1]))[::-1], places
