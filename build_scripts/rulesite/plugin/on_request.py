"""Keeps `serve` quick with a large book, by building a page when it is asked for."""

import threading
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import jinja2
from mkdocs.commands import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulesite.plugin.pages import SiteFiles
from rulesite.site.urls import page_url

if TYPE_CHECKING:  # Only `serve` needs it, and it is slow to import.
    from mkdocs.livereload import LiveReloadServer

# A smaller site is built whole, which takes no time to speak of.
_MANY_PAGES = 150


class PagesOnRequest:
    """After an edit, only pages whose own files changed are built. The rest wait for a visit."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # By path, each written page's source, title and HTML, which menus and search still need.
        self._known: dict[str, tuple[str, str, str]] = {}
        self._build_at: Callable[[str], None] = lambda url: None

    def put_off(self, files: Files, config: MkDocsConfig) -> None:
        """Call it once the menu is made, and before any page is read."""
        pages = [file.page for file in files.documentation_pages() if file.page]
        if len(pages) < _MANY_PAGES or not isinstance(files, SiteFiles):
            return
        for page in pages:
            source, title, html = self._known.get(page.file.src_uri, (None, "", ""))
            if page.file.generated_by == "rulesite":
                page.read_source(config)
            # A figure that it quotes may have changed, and search would keep the old one.
            elif source == page.file.content_string and "{{" not in source:
                page.title, page.content = page.title or title, html
            else:
                continue
            files.put_off[page.url] = page.file

    def remember(self, page: Page, html: str) -> None:
        self._known[page.file.src_uri] = page.file.content_string, page.title or "", html

    def ready(
        self, files: Files, config: MkDocsConfig, nav: Navigation, env: jinja2.Environment
    ) -> None:
        """Take what a page needs to be built later."""
        waiting = dict(files.put_off) if isinstance(files, SiteFiles) else {}

        def build_at(url: str) -> None:
            if (file := waiting.pop(url, None)) and file.page:
                mkdocs_build._populate_page(file.page, config, files)
                mkdocs_build._build_page(file.page, config, files.documentation_pages(), nav, env)

        self._build_at = build_at

    def attach(self, server: "LiveReloadServer") -> None:
        rebuild, serve = server.builder, server.serve_request

        def rebuild_alone() -> None:
            with self._lock:
                rebuild()

        def serve_built(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
            # WSGI gives a path's bytes as Latin-1.
            path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
            folders = path.removeprefix(server.mount_path).removesuffix("index.html").split("/")
            url = page_url(*filter(None, folders))
            head: list[Any] = []
            body = serve(environ, lambda *given: head.append(given))
            if head[-1][0].startswith("404"):
                with self._lock:
                    self._build_at(url)
                return serve(environ, start_response)
            start_response(*head[-1])
            return body

        server.builder = rebuild_alone
        server.set_app(serve_built)
