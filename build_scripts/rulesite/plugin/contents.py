"""The pages of one build: the author's, and those that Rulesite adds."""

from collections.abc import Callable
from functools import partial

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from rulesite.plugin import drafts, neighbours
from rulesite.plugin.pages import DrawnPage, add_inherited, written_page
from rulesite.site import pages
from rulesite.site.builder import SiteBuilder


class Contents:
    def __init__(self) -> None:
        self.written: dict[str, File] = {}
        # For each page that a site always has: its path, and that of the page which stands there.
        self.standard: dict[str, str] = {}
        self.added: set[str] = set()
        # For each file that house rules take from a game of this site, the original's path.
        self.copies: dict[str, str] = {}
        self._has_passwords = False

    def gather(
        self, files: Files, config: MkDocsConfig, builder: SiteBuilder, level: InclusionLevel
    ) -> None:
        """Add our pages wherever the author has none. `level` says if they are for the menu."""
        drafts.leave_out_drafts(files, config, builder.is_ours)
        self.copies = add_inherited(files, builder.house_rules, config)
        self._has_passwords = neighbours.has_passwords(config)
        self.written = {file.src_uri: file for file in files.documentation_pages()}
        taken = {folder_url(file): file for file in self.written.values()}
        outputs = {file.dest_uri for file in files if file.inclusion.is_included()}

        def add(path: str, markdown: str, level: InclusionLevel) -> File | None:
            file = File.generated(config, path, content=markdown, inclusion=level)
            self.standard[path] = taken.get(folder_url(file), file).src_uri
            if folder_url(file) in taken or (builder.is_guest and file.dest_uri in outputs):
                return None
            if left_out := files.get_file_from_path(path):
                files.remove(left_out)
            files.append(file)
            self.added.add(path)
            return file

        for path, markdown in pages.generated_pages(builder.games, config.site_name).items():
            if path != "index.md" or not builder.is_guest:
                add(path, markdown, level)
        for path, row in pages.entry_pages(builder.games).items():
            # The mark is read only if another plugin makes the page anew.
            mark = f"::: entry {row.table.game.id}/{row.ref}\n"
            if file := add(path, mark, InclusionLevel.NOT_IN_NAV):
                draw: Callable[[str], str] = partial(builder.entry, row)
                DrawnPage(row.name, file, config, draw)
        if not config.use_directory_urls:
            builder.addresses.learn({folder_url(f): f.url for f in files.documentation_pages()})

    def keep_to(self, files: Files) -> None:
        """What another plugin has taken away has no copy, and is in no list."""

        def is_published(path: str) -> bool:
            return bool((file := files.get_file_from_path(path)) and file.inclusion.is_in_serve())

        for path, original in self.copies.items():
            if not is_published(original) and (copy := files.get_file_from_path(path)):
                copy.inclusion = InclusionLevel.EXCLUDED
        self.written = {path: file for path, file in self.written.items() if is_published(path)}

    def written_pages(self) -> list[pages.WrittenPage]:
        standard = set(self.standard.values())
        return [
            written_page(file, is_standard=path in standard, may_be_secret=self._has_passwords)
            for path, file in self.written.items()
            if file.inclusion.is_included()
        ]


def folder_url(file: File) -> str:
    """A page's address as `site.urls` has it, whatever `use_directory_urls` says."""
    url = file.url if file.use_directory_urls else file.url.removesuffix("index.html")
    is_named = url.endswith(".html") and not file.use_directory_urls
    return f"{url.removesuffix('.html')}/" if is_named else url.removeprefix("./")
