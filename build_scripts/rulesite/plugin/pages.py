"""MkDocs' files and pages, for what Rulesite adds. An entry's page skips Markdown."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from html import escape

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils import get_markdown_title, meta

from rulesite.model.comments import without_comments
from rulesite.model.house_pages import inherited_text
from rulesite.model.house_rules import HouseRules
from rulesite.site.pages import WrittenPage


def written_page(file: File, *, is_standard: bool, may_be_secret: bool) -> WrittenPage:
    markdown, front_matter = meta.get_data(file.content_string)
    title = front_matter.get("title") or get_markdown_title(without_comments(markdown)) or file.name
    return WrittenPage(file.src_uri, file.url, str(title), markdown, is_standard, may_be_secret)


def add_inherited(
    files: Files, house_rules: dict[str, HouseRules], config: MkDocsConfig
) -> dict[str, str]:
    """Each page and picture that a game takes from its original, and is left out where that is.

    Gives the paths of those that come from this site, each with its original's.
    """
    copies = {}
    for key, rules in house_rules.items():
        for path, source in rules.pages.inherited.items():
            file = File.generated(config, f"{key}/{path}", abs_src_path=str(source))
            file.generated_by = None
            if source.is_relative_to(config.docs_dir):
                copies[file.src_uri] = source.relative_to(config.docs_dir).as_posix()
                original = files.get_file_from_path(copies[file.src_uri])
                file.inclusion = original.inclusion if original else InclusionLevel.EXCLUDED
            if file.is_documentation_page():
                file.content_string = inherited_text(source, rules.files)
            files.append(file)
    set_exclusions(files, config)
    return copies


def icons(env: jinja2.Environment) -> Callable[[str], str]:
    """Material's icons by name, each drawn once for all pages."""

    @cache
    def icon(name: str) -> str:
        picture = env.get_template(f".icons/material/{name}.svg").render()
        return f'<span class="icon" aria-hidden="true">{picture}</span>'

    return icon


class DrawnPage(Page):
    """A page whose HTML comes from `draw(url)`."""

    def __init__(
        self, title: str, file: File, config: MkDocsConfig, draw: Callable[[str], str]
    ) -> None:
        super().__init__(escape(title), file, config)
        self._draw = draw

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content, self.toc = self._draw(self.url), TableOfContents([])


class SiteFiles(Files):
    """MkDocs builds none of the pages in `put_off`, though links to them still resolve."""

    def __init__(self, files: Iterable[File]) -> None:
        super().__init__(files)
        self.put_off: dict[str, File] = {}

    def documentation_pages(
        self, *, inclusion: Callable[[InclusionLevel], bool] = InclusionLevel.is_included
    ) -> Sequence[File]:
        pages = super().documentation_pages(inclusion=inclusion)
        return [file for file in pages if file.url not in self.put_off]
