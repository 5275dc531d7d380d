"""Bundles the page's JavaScript and CSS."""

import logging
from pathlib import Path

from rulesite.cache import cached_folder, fingerprint_files
from rulesite.runtime import node

log = logging.getLogger("mkdocs.plugins.rulesite")

_BUNDLER = Path(__file__).with_name("bundle.mjs")


def bundled() -> dict[str, bytes]:
    """`app.js`, `style.css`, `worker.js` and `service-worker.js`."""
    folders = [entry for entry in node.WEB.iterdir() if entry.name != "node_modules"]
    sources = [file for entry in folders for file in (entry, *entry.rglob("*")) if file.is_file()]

    def bundle(folder: Path) -> None:
        packages = node.packages()
        log.info("Bundling the page's scripts")
        node.run("node", _BUNDLER, packages, node.WEB, folder=folder)

    key = fingerprint_files([_BUNDLER, *sources])
    return {file.name: file.read_bytes() for file in cached_folder("web", key, bundle).iterdir()}
