"""One build of a site, from its sources to every file that MkDocs does not make itself."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gamerules import Row
from gamerules.language import ENGLISH, speak
from rulesite.cache import compact_json, fingerprint
from rulesite.languages.site_language import site_language
from rulesite.model.comments import without_inner_comments
from rulesite.model.look import Look
from rulesite.model.marks import Embed, replace_marks
from rulesite.model.prose import Prose
from rulesite.problems import Problems
from rulesite.project import Project
from rulesite.site.addresses import Addresses
from rulesite.site.assets import Assets
from rulesite.site.dice import PageDice, dice_box_json
from rulesite.site.host_search import HostSearch
from rulesite.site.licences import notices
from rulesite.site.looks import Brand, Looks
from rulesite.site.offline import write_service_worker
from rulesite.site.pages import WrittenPage
from rulesite.site.preparation import Preparation
from rulesite.site.search_index import ProsePage, search_index
from rulesite.site.settings import SiteSettings
from rulesite.site.widgets import Widgets

_UP_TO_TITLE = re.compile(r"\A(?:\s*# .*\n?)?")
_WIDGET_SCRIPTS = {
    "rs-search": "search.js",
    "rs-characters": "play.js",
    "rs-fight": "play.js",
    "rs-calculator": "calculator.js",
}


class Plan(NamedTuple):
    """A guest in another theme has no `look`."""

    name: str
    docs: Path
    prose: Prose
    look: Look | None
    language_code: str
    is_preview: bool
    is_offline: bool


class SiteBuilder:
    """Making one checks the sources, and runs the slow steps."""

    def __init__(self, project: Project, plan: Plan, written: Callable[[], list[WrittenPage]]):
        speak(ENGLISH)  # Mistakes are told in it.
        language = site_language(project, plan.language_code)
        made = self._made = Preparation(
            project, plan.docs, plan.prose, language.rules, is_preview=plan.is_preview
        )
        # MkDocs is about to empty the host's site, or the preview. Any other build has a draft.
        if plan.look is None or plan.is_preview:
            made.wait()
        site, parts, self._scripts = made.site, made.parts, made.scripts
        speak(language.whole)
        self.games, self.house_rules = site.games, site.house_rules
        self.is_guest = plan.look is None
        self.addresses = Addresses()
        self.brands: dict[str, Brand] = {}
        # By now, whatever fills braces has had its turn, and what it left may be a typo in ours.
        others = plan.prose.neighbours
        self._neighbours = others and others._replace(fill_braces=False)
        assets = self._assets = Assets()
        licences = notices(has_python=bool(parts))
        if plan.look is None:
            self._licences, logos = assets.add("licences.txt", licences), {}
            # A theme that changes pages in place runs each page's scripts anew.
            script = b'if(!customElements.get("rs-page")){%b}' % self._scripts["guest.js"]
            style = self._scripts["guest.css"]
        else:
            assets.files["licences.txt"] = licences
            own = {key: book.look for key, book in made.sources.books.items()}
            looks = Looks(plan.name, plan.look, own, self.games, assets)
            self.brands, logos = looks.brands, looks.logos
            script, style = self._scripts["app.js"], self._scripts["style.css"] + looks.styles()
        self.dice = PageDice(None if plan.is_preview else assets)
        self._widgets = Widgets(site, written, self.dice, logos, is_guest=self.is_guest)
        self.settings = SiteSettings(
            offline=plan.is_offline,
            isGuest=self.is_guest,
            games={key: game.data["short_name"] for key, game in self.games.items()},
            parts={},
            worker=assets.add("worker.js", self._scripts["worker.js"]) if parts else "",
            dice=assets.add("dice.json", dice_box_json()),
            script=assets.add("app.js", language.heading(script)),
            widgetScripts={
                tag: assets.add(name, self._scripts[name]) for tag, name in _WIDGET_SCRIPTS.items()
            },
            style=assets.add("style.css", style),
            files=None,
            index="",
            version="",
        )

    def is_ours(self, path: str) -> bool:
        """Of a path in docs/. A guest has only its games' folders."""
        return not self.is_guest or path.partition("/")[0] in self.games

    def expand(self, markdown: str, path: str, url: str, keep: Callable[[str], str]) -> str:
        """A page's Markdown, with its marks rendered and passed through `keep`."""
        markdown = markdown if self.is_guest else without_inner_comments(markdown)
        serials, folder_url = iter(range(len(markdown))), self.addresses.as_folder(url)

        def render(embed: Embed) -> str:
            html = self._widgets.render(embed, folder_url, next(serials))
            kept = keep(self._placed(html, url, is_inline=embed.is_inline))
            return kept if embed.is_inline else f"\n{kept}\n"

        problems, folder = Problems(), path.partition("/")[0]
        expanded = replace_marks(
            markdown, Path(path), folder, self.games, problems, render, self._neighbours
        )
        problems.raise_any()
        if note := self._widgets.page_note(path, folder_url):
            note = keep(self._placed(note, url))
            return _UP_TO_TITLE.sub(lambda title: f"{title[0]}\n\n{note}\n\n", expanded)
        return expanded

    def entry(self, row: Row, url: str) -> str:
        return self._placed(self._widgets.entry(row, self.addresses.as_folder(url)), url)

    def whole_page(self, title: str, html: str, path: str, url: str) -> str:
        """A page that a guest adds, with what the frame would have put around it."""
        game, at = self.games.get(path.partition("/")[0]), self.addresses.as_folder(url)
        search = self._widgets.render(Embed("search", None, ""), at, 0)
        above = self._placed(search, url) if game and path == f"{game.id}/index.md" else ""
        below = self._widgets.colophon(game, at, self._licences, self.settings["offline"])
        return f"{title}{above}{html}{self._placed(below, url)}"

    def _placed(self, html: str, url: str, *, is_inline: bool = False) -> str:
        """A guest's styles reach only inside `.rs`, and it marks no dice outside."""
        html = self.addresses.mended(html, url)
        if not self.is_guest or "<" not in html:
            return html
        if is_inline:
            return f'<span class="rs">{html}</span>'
        # Hosts wrap their tables by replacing these two strings, and would wrap half of ours.
        html = html.replace("<table>", "<table >").replace("</table>", "</table >")
        return f'<div class="rs">{self.dice.marked(html)}</div>'

    def searchable(self, html: str, url: str) -> tuple[str, dict[str, str]]:
        return self._host_search.page(html, url)

    @cached_property
    def _host_search(self) -> HostSearch:
        return HostSearch(self.games, self._widgets.tables)

    def finish(self, pages: Iterable[str], prose: Iterable[ProsePage]) -> dict[str, bytes]:
        """The assets, once every page's content is known. Completes `settings`."""
        index = compact_json(search_index(self.games, self._widgets, prose, self._assets.add))
        games = {f"game:{key}": data for key, data in self._made.site.published.items()}
        self._assets.add_stored_answers(self._made.site.answers.values())
        self.settings["parts"] = self._assets.add_python(self._made.parts | games)
        self.settings["index"] = self._assets.add("search.json", index.encode())
        self.settings["files"] = self.addresses.for_scripts(list(self.games))
        self.settings["version"] = fingerprint(compact_json([self.settings, self.brands]), *pages)
        return self._assets.files

    def seal(self, site_dir: Path) -> None:
        """The last step, once every other file is written."""
        script = self._scripts["service-worker.js"]
        write_service_worker(site_dir, script, self.settings, self._assets.files)
        self._made.wait()

    def inline_scripts(self) -> dict[str, str]:
        """Those that the theme writes into pages."""
        return {name: self._scripts[name].decode().strip() for name in ("early.js", "lost.js")}
