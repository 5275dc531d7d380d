"""Renders what prose embeds."""

import re
from collections.abc import Callable
from functools import cache

from markupsafe import Markup, escape

from gamerules import Game, Row
from rulesite.check import CheckedSite
from rulesite.model.marks import Embed
from rulesite.site import menu, urls
from rulesite.site.calculator_spec import calculator_spec
from rulesite.site.dice import PageDice
from rulesite.site.entries import Entries
from rulesite.site.house_notes import HouseNotes
from rulesite.site.jinja import widget_template
from rulesite.site.pages import WrittenPage
from rulesite.site.rich_text import link_to, text_writer
from rulesite.site.table_view import table_views

_START, _END = "<!--widget-->", "<!--/widget-->"
# As `.*?` between the two, which is far slower over a long table.
WIDGET = re.compile(f"{_START}(?:[^!]++|!(?!{_END[2:]}))*+{_END[1:]}")


class Widgets:
    def __init__(
        self,
        site: CheckedSite,
        written: Callable[[], list[WrittenPage]],
        dice: PageDice,
        logos: dict[str, str],
        *,
        is_guest: bool,
    ) -> None:
        """`written` gives the author's pages, once MkDocs has found them."""
        self._games, self._first_sight = site.games, site.first_sight
        self._dice, self._logos, self._is_guest = dice, logos, is_guest
        self._written = cache(written)
        self._entries = Entries(site.games, self._written)
        self._house = {
            key: HouseNotes(site.games[key], rules, site.games, self._written)
            for key, rules in site.house_rules.items()
        }
        self.tables = {key: table_views(game, site.games) for key, game in site.games.items()}
        # Only when one is wanted, since it waits for the stored answers.
        self.spec_of = cache(lambda each: calculator_spec(each, site.answers[each.game.id]))

    def render(self, embed: Embed, page_url: str, serial: int) -> str:
        """`serial` counts the page's widgets, to keep their ids apart."""
        kind, game, name, target, ref = embed
        house = self._house.get(game.id) if game else None
        root = urls.root_from(page_url)
        if kind == "link" and target:
            return str(link_to(target, name, root))
        if kind == "entry" and isinstance(target, Row):
            return self.entry(target, page_url)
        if kind == "figure":
            return str(house.figure(ref, name, root) if house else escape(name))
        if kind == "search" and self._is_guest:
            return f"{_START}{widget_template('search-box').render()}{_END}"
        if kind == "basis":
            return str(Markup('<span class="basis">{}</span>').format(name))
        context = {
            "root": root,
            "page_url": page_url,
            "serial": serial,
            "games": self._games,
            "game": game,
            "name": name,
            "tables": self.tables[game.id] if game else None,
            "spec_of": self.spec_of,
            "first_sight": self._first_sight,
            "prose": self._prose,
            "is_written": self._is_written,
            "dice": self._dice,
            "logos": self._logos,
            "house": house,
            "html": text_writer(game.id if game else "", self._games, root),
        }
        note = house.note(kind, name, root) if house else ""
        html = widget_template(kind).render(context, house_note=note)
        # A table draws the note itself, under its title and pin.
        return _framed(html if kind == "table" else f"{note}{html}")

    def page_note(self, path: str, page_url: str) -> str:
        """What stands under the title of a page that house rules add or replace."""
        folder, _, inside = path.partition("/")
        house = self._house.get(folder)
        note = house.note("page", inside, urls.root_from(page_url)) if house else ""
        return _framed(note) if note else ""

    def entry(self, row: Row, page_url: str) -> str:
        view = self.tables[row.table.game.id][row.table.id]
        return _framed(self._entries.html(view, row, page_url))

    def colophon(self, game: Game | None, page_url: str, licences: str, is_offline: bool) -> str:
        """The foot of a page that a guest adds."""
        html = widget_template("colophon").render(
            game=game,
            games=self._games,
            page_url=page_url,
            root=urls.root_from(page_url),
            licences=licences,
            is_offline=is_offline,
        )
        return _framed(html)

    def _is_written(self, page_url: str) -> bool:
        """Whether the page is an author's, and so has a title of its own."""
        return any(page.url == page_url for page in self._written())

    def _prose(self, game: Game) -> dict[str, list[WrittenPage]]:
        own = {page.path: page for page in self._written() if not page.is_standard}
        return menu.folders_of([own[path] for path in menu.prose_of(game, own, ())])


def _framed(html: str) -> str:
    return f'<div class="widget">{_START}{html}{_END}</div>'
