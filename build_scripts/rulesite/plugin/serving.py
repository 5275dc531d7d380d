"""Keeps `serve` from showing old rules, when a folder comes back or a build fails."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer
from watchdog.events import FileSystemEvent, FileSystemEventHandler

_MISTAKE = "rulesite-mistake.html"
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>A mistake to mend</title>
<body style="font-family: system-ui; max-width: 50rem; margin: 2rem auto; padding: 0 1rem">
<h1>A mistake to mend</h1><pre style="white-space: pre-wrap; overflow-wrap: anywhere">{}</pre>
<p>The page comes back once it is mended.</p></body></html>"""


def keep_watching(server: LiveReloadServer, root: Path, folders: list[Path]) -> None:
    """MkDocs cannot watch a folder that is yet to be made, and gives up on one that was removed."""

    class ComingAndGoing(FileSystemEventHandler):
        def on_any_event(self, event: FileSystemEvent) -> None:
            paths = () if event.event_type == "modified" else (event.src_path, event.dest_path)
            for path in (str(folder) for folder in folders if str(folder) in paths):
                with suppress(KeyError):
                    server.unwatch(path)
                if Path(path).is_dir():
                    server.watch(path)
                with server._rebuild_cond:
                    server._want_rebuild = True
                    server._rebuild_cond.notify_all()

    for folder in filter(Path.is_dir, folders):
        server.watch(str(folder))
    server.observer.schedule(ComingAndGoing(), str(root))


def show_mistakes(server: LiveReloadServer) -> None:
    """In every page's place. MkDocs would leave open pages as they were, and hold up new ones."""
    rebuild, serve, page = server.builder, server.get_app(), Path(server.root, _MISTAKE)
    assert serve, "MkDocs' own"

    def rebuild_or_tell() -> None:
        page.unlink(missing_ok=True)
        try:
            rebuild()
        except MkDocsException as error:
            print(error, file=sys.stderr)
            page.write_text(_PAGE.format(escape(str(error.__context__ or error))), "utf-8")

    def serve_or_tell(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(("/", ".html")) and page.exists():
            environ = environ | {"PATH_INFO": server.mount_path + _MISTAKE}
        return serve(environ, start_response)

    server.builder = rebuild_or_tell
    server.set_app(serve_or_tell)
