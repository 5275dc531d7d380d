"""A build under any other theme. A host's page with no mark of ours is left exactly as it was."""

import logging
import re
from pathlib import Path

import jinja2
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from rulesite.cache import compact_json
from rulesite.plugin.contents import Contents, folder_url
from rulesite.problems import RulesiteError
from rulesite.site import urls
from rulesite.site.builder import SiteBuilder
from rulesite.site.offline import OWN_FILES
from rulesite.site.settings import scripts_of

log = logging.getLogger("mkdocs.plugins.rulesite")

_OURS = re.compile(r'<(?:div|span) class="rs">')
_STAND_IN = "<!--rulesite-->{}<!--/rulesite-->"
_STYLE = Markup('<link rel="stylesheet" href="{}">')
_PRELOAD = Markup('<link rel="preload" as="script" href="{}">')
_SCRIPT = Markup('<rs-page id="rulesite" hidden>{}</rs-page><script defer src="{}"></script>')


class Guest:
    def __init__(self, builder: SiteBuilder, contents: Contents, *, offline: bool | None) -> None:
        """With `offline` false, and not just left out, phones are told to drop a saved copy."""
        self._builder, self._contents, self._offline = builder, contents, offline
        self._shown: tuple[str, TableOfContents] | None = None

    def files(self, files: Files, config: MkDocsConfig) -> Files:
        if clashes := [file.src_uri for file in files if file.dest_uri in OWN_FILES]:
            if self._offline:
                raise RulesiteError(
                    f"'offline: true' would replace this site's own {clashes[0]}.\n"
                    "Remove one of the two."
                )
            self._offline = None
        # In a menu that MkDocs makes, our pages would change every page of the host's.
        self._contents.gather(files, config, self._builder, InclusionLevel.NOT_IN_NAV)
        return files

    def content(self, html: str, page: Page) -> str:
        if page.file.src_uri not in self._contents.added:
            return html
        title = "" if "<h1" in html else f"<h1>{page.title}</h1>\n"
        return self._builder.whole_page(title, html, page.file.src_uri, page.url)

    def equip(self, env: jinja2.Environment, nav: Navigation) -> None:
        listed = {page.file.src_uri.partition("/")[0] for page in nav.pages}
        for key, game in self._builder.games.items():
            if key not in listed:
                log.info(
                    "%s is at /%s/. Link to %s/index.md, or list it in nav.", game.name, key, key
                )

    def show_to_search(self, page: Page, *, is_searched: bool) -> None:
        """For as long as the host's search reads the page, it is words and a heading a row."""
        html, self._shown = page.content or "", None
        if is_searched and not _OURS.search(html):
            return
        self._shown, words, headings = (html, page.toc), "", []
        if is_searched:
            words, rows = self._builder.searchable(html, folder_url(page.file))
            headings = [*page.toc, *(AnchorLink(name, row_id, 2) for row_id, name in rows.items())]
        page.content, page.toc = _STAND_IN.format(words), TableOfContents(headings)

    def show_to_readers(self, page: Page) -> None:
        """What another plugin has put in the stand-in's place stays: it may be encrypted."""
        own, page.toc = self._shown or ("", page.toc)
        html = page.content or ""
        if self._shown:
            page.content = html = re.sub(_STAND_IN.format("(?s:.*)"), lambda _: own, html)
        # Each page of a saved site must be able to say that it is out of date.
        if _OURS.search(own) or self._builder.settings["offline"]:
            at = first.start() if (first := _OURS.search(html)) else len(html)
            style, script = self._loads(page)
            page.content = f"{html[:at]}{style}{html[at:]}{script}"

    def completed(self, output: str, page: Page) -> str:
        """A theme may show other pages' text, as a blog's list of posts does."""
        first = _OURS.search(output)
        if not first or "<rs-page" in output:
            return output
        return "".join((output[: first.start()], *self._loads(page), output[first.start() :]))

    def _loads(self, page: Page) -> tuple[str, str]:
        settings = self._builder.settings
        root, folder = urls.root_from(page.url), page.file.src_uri.partition("/")[0]
        own = {"root": root or "./", "game": folder if folder in self._builder.games else ""}
        script = _SCRIPT.format(compact_json({**settings, **own}), root + settings["script"])
        later = (_PRELOAD.format(root + url) for url in scripts_of(page.content or "", settings))
        return _STYLE.format(root + settings["style"]), "".join((script, *later))

    def finish(self, config: MkDocsConfig) -> None:
        if self._offline is not None:
            self._builder.seal(Path(config.site_dir))
