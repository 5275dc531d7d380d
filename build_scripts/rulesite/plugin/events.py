"""Answers MkDocs' events. What depends on the theme is left to a `Frame` or a `Guest`."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from gamerules import language
from rulesite.model import marks
from rulesite.plugin import drafts, neighbours, options, unsearched
from rulesite.plugin.contents import Contents
from rulesite.plugin.frame import Frame
from rulesite.plugin.guest import Guest
from rulesite.plugin.on_request import PagesOnRequest
from rulesite.problems import RulesiteError
from rulesite.site.builder import Plan, SiteBuilder
from rulesite.site.embeds import EmbedExtension
from rulesite.site.folder import SiteFolder
from rulesite.site.search_index import ProsePage

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_ROW_ID = re.compile(r'<tr id="([^"]+)"')
_FIRST, _LAST = 100, -100
# After plugins that take files away, as a blog does its drafts, and before those that make menus.
_AFTER_MOST = -60


class RulesitePlugin(BasePlugin[options.PluginConfig]):
    _is_preview = False
    _is_dirty = False
    _on_request: PagesOnRequest | None = None
    _page: Page | None = None
    _config: MkDocsConfig | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_preview, self._is_dirty = command == "serve", dirty
        self._on_request = PagesOnRequest() if self._is_preview else None

    def on_config(self, config: MkDocsConfig) -> None:
        self._project, docs = options.project_of(config), Path(config.docs_dir)
        self._contents, self._page, self._config = Contents(), None, config
        folder = SiteFolder(Path(config.site_dir), self._project, docs)
        with _as_plugin_errors():
            is_guest = not options.has_frame(config)
            if is_guest:
                folder.refuse_to_empty(is_emptied=not (self._is_preview or self._is_dirty))
            elif not self._is_preview:
                folder.refuse_other_work()
            offline = not is_guest if self.config.offline is None else self.config.offline
            self._prose = options.prose_of(config, is_guest=is_guest)
            plan = Plan(
                name=config.site_name,
                docs=docs,
                prose=self._prose,
                look=None if is_guest else options.look_of(config),
                language_code=options.language_of(config),
                is_preview=self._is_preview,
                is_offline=offline and not self._is_preview,
            )
            self._builder = SiteBuilder(self._project, plan, self._contents.written_pages)
        self._role = (
            Guest(self._builder, self._contents, offline=self.config.offline)
            if is_guest
            else Frame(config, self._builder, self._contents, None if self._is_preview else folder)
        )
        config.markdown_extensions.append(EmbedExtension(self._expand))  # type: ignore[arg-type]

    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        with _as_plugin_errors():
            return self._role.files(files, config)

    @event_priority(_AFTER_MOST)
    def _follow_other_plugins(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._contents.keep_to(files)
        neighbours.inherit_meta_files(config, self._builder.house_rules)
        if isinstance(self._role, Frame):
            self._role.make_menu(config)

    on_files = CombinedEvent(_add_files, _follow_other_plugins)

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav
        if self._on_request and config.use_directory_urls:
            self._on_request.put_off(files, config)

    @event_priority(_FIRST)
    def _shield_marks(self, markdown: str, /, *, page: Page, **_: object) -> str:
        self._page, folder = page, page.file.src_uri.partition("/")[0]
        return marks.shielded(markdown, folder, self._builder.games, self._prose.neighbours)

    @event_priority(_LAST)
    def _unshield_marks(self, markdown: str, /, **_: object) -> str:
        return marks.unshielded(markdown)

    on_page_markdown = CombinedEvent(_shield_marks, _unshield_marks)

    def _expand(self, markdown: str, keep: Callable[[str], str]) -> str:
        if not self._page:  # Another plugin's own Markdown, before any page.
            return markdown
        with _as_plugin_errors():
            return self._builder.expand(markdown, self._page.file.src_uri, self._page.url, keep)

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        # MkDocs then checks links to rows as it checks links to headings.
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *_ROW_ID.findall(html)}
        if self._on_request:
            self._on_request.remember(page, html)
        return self._role.content(html, page)

    @event_priority(_LAST)
    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        rendered = [file.page for file in files if file.page and file.inclusion.is_included()]
        builder, added, starts = self._builder, self._contents.added, self.config.not_searched
        drafts.leave_out_attachments(files, config, builder.is_ours, builder.games.values())
        self._not_searched = unsearched.not_searched(starts, files.src_uris, self._contents.copies)
        searched = self._contents.written.keys() - self._not_searched
        prose = [
            ProsePage(page.url, page.title or "", page.content or "")
            for page in rendered
            if page.file.src_uri in searched
            and not (page.is_homepage or unsearched.is_withheld(page))
        ]
        contents = (page.content or "" for page in rendered)
        with _as_plugin_errors():
            neighbours.refuse_false_locks(page for page in rendered if page.file.src_uri in added)
            assets = builder.finish(contents, prose)
        for path, content in assets.items():
            if path not in files.src_uris:
                level = InclusionLevel.INCLUDED
                files.append(File.generated(config, path, content=content, inclusion=level))
        self._role.equip(env, self._nav)
        if self._on_request and isinstance(self._role, Frame):
            self._on_request.ready(files, config, self._nav, env)

    # Search plugins read each page between these two.
    @event_priority(1)
    def _before_search(self, context: object, /, *, page: Page, **_: object) -> None:
        self._page = page  # A blog renders its excerpts now, for this page.
        if isinstance(self._role, Guest):
            self._role.show_to_search(page, is_searched=page.file.src_uri not in self._not_searched)

    @event_priority(-1)
    def _after_search(self, context: object, /, *, page: Page, **_: object) -> None:
        if isinstance(self._role, Guest):
            self._role.show_to_readers(page)

    on_page_context = CombinedEvent(_before_search, _after_search)

    @event_priority(_FIRST)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._role.completed(output, page) if isinstance(self._role, Guest) else output

    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with _as_plugin_errors():
            self._role.finish(config)

    def on_build_error(self, *, error: Exception) -> None:
        if self._config and not isinstance(error, MkDocsException):
            neighbours.name_clashes(self._config)

    def on_shutdown(self) -> None:
        language.speak(language.ENGLISH)

    @event_priority(_LAST)
    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        from rulesite.plugin import serving  # Its libraries are slow to import.

        project = self._project
        serving.keep_watching(
            server, project.root, [project.rules_data, project.calculators, project.locales]
        )
        if self._on_request:
            self._on_request.attach(server)
        serving.show_mistakes(server)


@contextmanager
def _as_plugin_errors() -> Iterator[None]:
    try:
        yield
    except RulesiteError as error:
        raise PluginError(str(error)) from None
    except OSError as error:
        raise PluginError(f"{error.filename or 'Error'}: {error.strerror or error}.") from None
