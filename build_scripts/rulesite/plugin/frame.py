"""A build under the theme `rulesite`, where every page is ours to shape."""

import logging
import os
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from rulesite import cache, theme
from rulesite.plugin import drafts, material, options
from rulesite.plugin.contents import Contents
from rulesite.plugin.pages import SiteFiles, icons
from rulesite.site import menu
from rulesite.site.builder import SiteBuilder
from rulesite.site.compiled_templates import CompiledTemplates
from rulesite.site.folder import SiteFolder
from rulesite.site.jinja import escaped_message, widget_template
from rulesite.site.settings import scripts_of
from rulesite.site.side_menu import SideMenu
from rulesite.site.wide_tables import with_wide_tables

log = logging.getLogger("mkdocs.plugins.rulesite")


class _ThemeLoader(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Less those in hidden folders."""
        found: set[str] = set()
        for root in self.searchpath:
            for parent, folders, names in os.walk(root):
                folders[:] = (name for name in folders if not name.startswith("."))
                inside = Path(parent).relative_to(root).as_posix()
                found |= {f"{inside}/{name}".removeprefix("./") for name in names}
        return sorted(found)


def _adapt_templates(theme: Theme, tag: str) -> None:
    """MkDocs lists a theme's files to copy them, and then drops Material's 14,000 in .icons/.

    A blog makes an environment of its own, to ask for words in the language `tag`.
    """
    get_env, nearest = theme.get_env, material.nearest_language(tag, theme.dirs)

    def with_our_loader() -> jinja2.Environment:
        env = get_env()
        env.loader = _ThemeLoader(theme.dirs)
        env.globals |= {"language_tag": tag, "material_language": nearest}
        return env

    theme.get_env = with_our_loader  # type: ignore[method-assign]


class Frame:
    def __init__(
        self,
        config: MkDocsConfig,
        builder: SiteBuilder,
        contents: Contents,
        folder: SiteFolder | None,
    ) -> None:
        """A preview has no `folder`, but a temporary one of MkDocs' own."""
        self._builder, self._contents, self._folder = builder, contents, folder
        if folder:
            # MkDocs empties the folder that it writes to, so it is given a draft.
            self._scratch = cache.scratch()
            config.site_dir = str(Path(self._scratch.name, "site"))
        if config.theme.name != "rulesite":  # A site from 0.1.0.
            config.theme.dirs.insert(bool(config.theme.custom_dir), theme.__path__[0])
        _adapt_templates(config.theme, options.language_of(config).replace("_", "-"))
        config.theme["font"] = False
        config.theme["palette"] = None
        favicon = config.theme["favicon"]
        self._favicon = None if favicon == "assets/images/favicon.png" else favicon
        self._config = config

    def files(self, files: Files, config: MkDocsConfig) -> Files:
        files = SiteFiles(
            file for file in files if file.src_dir == config.docs_dir or material.is_used(file)
        )
        for file in files:
            if file.src_dir != config.docs_dir:
                material.trim(file, config.markdown_extensions)
        level = InclusionLevel.NOT_IN_NAV if config.nav else InclusionLevel.INCLUDED
        self._contents.gather(files, config, self._builder, level)
        return files

    def make_menu(self, config: MkDocsConfig) -> None:
        own, standard = self._contents.written, self._contents.standard
        if not config.nav and "awesome-nav" not in config.plugins:
            written = menu.as_listed(own, lambda path: own[path].content_string)
            config.nav = menu.navigation(self._builder.games, written, standard)

    def content(self, html: str, page: Page) -> str:
        return self._builder.dice.marked(with_wide_tables(drafts.without_html_comments(html)))

    def equip(self, env: jinja2.Environment, nav: Navigation) -> None:
        builder = self._builder
        env.bytecode_cache = CompiledTemplates()
        env.globals |= {"rulesite": builder.settings, "games": builder.games}
        env.globals |= {"inline": builder.inline_scripts(), "_": escaped_message}
        env.globals |= {"side_menu": SideMenu(nav.items).html, "icon": icons(env)}
        env.globals |= {"brands": builder.brands, "favicon": self._favicon}
        env.globals |= {"address": builder.addresses.real, "scripts_of": scripts_of}
        env.globals |= {"search_box": widget_template("search-box").render()}
        # section-index warns unless it has seen this of Material's, which our menu does without.
        if "section-index" in self._config.plugins:
            env.get_template("partials/nav-item.html")

    def finish(self, config: MkDocsConfig) -> None:
        self._builder.seal(Path(config.site_dir))
        if self._folder:
            with self._scratch:
                self._folder.replace_with(Path(config.site_dir))
            config.site_dir = str(self._folder.path)
            log.info("The site is in %s", config.site_dir)
