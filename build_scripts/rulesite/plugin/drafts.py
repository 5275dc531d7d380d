"""Keeps drafts, backups and comments at home. A guest keeps only its games' drafts and backups."""

import re
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from gamerules import Game
from gamerules.tables.book import markdown_columns
from rulesite.model.comments import without_comments
from rulesite.project import is_kept_at_home
from rulesite.reach.modules import texts_in
from rulesite.site.widgets import WIDGET

# Themes read the first, and hosts the rest.
_FOR_PROGRAMS = re.compile(r"_static/.*|_headers|_redirects|_routes\.json|_worker\.js")
_FROM_MARK = re.compile(r"(?:^|(?<=/))_.*")
_COMMENT = re.compile(
    rf"{WIDGET.pattern}|<((?i:script|style|textarea))\b.*?</(?i:\1)|<(?P<comment>!--.*?-->)",
    re.DOTALL,
)


def leave_out_drafts(files: Files, config: MkDocsConfig, is_ours: Callable[[str], bool]) -> None:
    for file in files:
        if (
            file.src_dir == config.docs_dir
            and is_ours(file.src_uri)
            and is_kept_at_home(file.src_uri)
        ):
            file.inclusion = InclusionLevel.EXCLUDED


def leave_out_attachments(
    files: Files, config: MkDocsConfig, is_ours: Callable[[str], bool], games: Iterable[Game]
) -> None:
    """Those whose name or folder starts with `_`, unless something that is published names them."""
    marked = {
        file: found[0]
        for file in files
        if (found := _FROM_MARK.search(file.src_uri))
        and _is_an_attachment(file, config)
        and is_ours(file.src_uri)
    }
    if not marked:
        return
    scripts = [str(script) for script in config.extra_javascript]
    named = [config.extra_css, scripts, config.nav, dict(config.theme), dict(config.extra)]
    settings = "\n".join(texts_in(named))
    texts = [
        (folder, unquote(text)) for folder, text in _published_text(files, games) if "_" in text
    ]
    for file, name in marked.items():
        path, home = file.src_uri, file.src_uri.partition("/")[0]
        # From another game's folder, `_art/map.png` would be that game's own.
        is_named = any(_names(text, name if folder == home else path) for folder, text in texts)
        # A stylesheet that mkdocs.yml names may load what stands beside it.
        is_set = _names(settings, f"{home}/" if name == path and "/" in path else path)
        if not is_named and not is_set:
            file.inclusion = InclusionLevel.EXCLUDED


def _names(text: str, path: str) -> bool:
    return path in text and bool(re.search(rf"(?<![\w.-]){re.escape(path)}", text))


def _is_an_attachment(file: File, config: MkDocsConfig) -> bool:
    is_the_authors = not file.generated_by and file.src_dir not in config.theme.dirs
    is_for_readers = not file.is_documentation_page() and not _FOR_PROGRAMS.fullmatch(file.src_uri)
    return is_the_authors and is_for_readers


def _published_text(files: Files, games: Iterable[Game]) -> Iterator[tuple[str, str]]:
    """Each page and Markdown cell, with its top folder. A page as drawn has what it includes."""
    for file in (file for file in files if file.page and file.inclusion.is_included()):
        for text in (file.content_string, file.page and file.page.content):
            yield file.src_uri.partition("/")[0], without_comments(text or "")
    for table in (table for game in games for table in game.tables.values()):
        for column in markdown_columns(table):
            yield from ((table.game.id, text) for row in table for text in row.texts(column))


def without_html_comments(html: str) -> str:
    if "<!--" not in html:
        return html
    return _COMMENT.sub(lambda found: "" if found["comment"] else found[0], html)
