"""House rules as readers see them: each badge links to its change on the game's one list."""

import difflib
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from gamerules import Game, Row
from gamerules.formula import describe
from gamerules.language import _
from gamerules.names import identifier, slug
from gamerules.numbers import localised
from gamerules.tables import Book
from rulesite.model.changes import Change, Detail, Part, cell_text
from rulesite.model.house_rules import HouseRules
from rulesite.model.links import find_target
from rulesite.site import urls
from rulesite.site.pages import WrittenPage
from rulesite.site.rich_text import markdown_html, plain_words, text_html
from rulesite.site.setting_names import section_name, setting_name

_BADGE = Markup('<a class="ref house" href="{}"><span class="basis">{}</span></a>')
_OF_FIGURES = ("default", "min", "max", "step", "formula", "when", "by", "of", "modifier")
_BETWEEN_PARAGRAPHS = re.compile(r"\n\s*\n|\n(?=(?:[-*+]|\d+\.) )")


class Shown(NamedTuple):
    """A `Detail` in plain words."""

    label: str
    before: str
    after: str


def anchor(kind: str, key: str, row: str = "") -> str:
    return "--".join(filter(None, (kind, slug(key), row)))


def _address(game: Book, root: str, *at: str) -> str:
    return f"{root}{urls.page_url(game.id, 'house-rules')}#{anchor(*at)}"


def row_mark(row: Row, root: str) -> Markup:
    """The row's basis. A house rule's shows the original when tapped."""
    if "is_house_rule" not in row.data and "is_house_rule" not in row.table.data:
        return Markup(' <span class="basis">{}</span>').format(row.basis)
    own = row.id if "is_house_rule" in row.data else ""
    address = _address(row.table.game, root, "table", row.table.id, own)
    return " " + _BADGE.format(address, row.basis)


def title_of(part: Part) -> str:
    untitled = {"game": _("Numbers and units"), "characters": _("Characters"), "fight": _("Fight")}
    return untitled.get(part.kind, part.title)


class HouseNotes:
    """Of one game."""

    anchor = staticmethod(anchor)
    title_of = staticmethod(title_of)
    section_name = staticmethod(section_name)

    def __init__(
        self,
        game: Game,
        rules: HouseRules,
        games: Mapping[str, Game],
        written: Callable[[], list[WrittenPage]],
    ) -> None:
        self._game, self._rules, self._games, self._written = game, rules, games, written
        self.original = rules.original
        self._parts = {(str(part.kind), part.id): part for part in rules.parts}
        self._cells = {
            (part.id, change.row, detail.column)
            for part in rules.parts
            for change in part.changes
            for detail in change.details
        }

    @property
    def parts(self) -> list[Part]:
        """A page that the site leaves out is not told of, and neither is its text."""
        published = {page.path for page in self._written()}
        has_secrets = any(page.may_be_secret for page in self._written())
        listed = []
        for part in self._rules.parts:
            is_out = part.how != "removed" and f"{self._game.id}/{part.id}" not in published
            was_out = (
                part.how != "added"
                and self.original.id in self._games
                and f"{self.original.id}/{part.id}" not in published
            )
            if part.kind != "page":
                listed.append(part)
            elif not (is_out or was_out):
                listed.append(part._replace(changes=[]) if has_secrets else part)
        return listed

    def url_of(self, part: Part, row: str = "") -> str:
        """Where the part, or its row, is on the site."""
        game = self._game
        if part.kind == "table":
            table = game.table(part.id)
            return urls.row_url(table.rows[row]) if row else urls.table_url(table)
        if part.kind == "calculator":
            return urls.calculator_url(game.calculators[part.id])
        if part.kind == "page":
            return urls.written_url(game.id, part.id)
        return "" if part.kind == "game" else urls.page_url(game.id, part.kind)

    def note(self, kind: str, key: str, root: str) -> Markup:
        """Stands over a part that differs, unless its rows' own badges say it all."""
        part = self._parts.get((kind, key))
        if not part or (
            kind == "page" and not any((p.kind, p.id) == (kind, key) for p in self.parts)
        ):
            return Markup()
        if part.changes and all(c.row and c.how != "removed" for c in part.changes):
            return Markup()
        if part.how == "added":
            words = _("This is not in {game}.", game=self.original.name)
        else:
            words = _("This differs from {game}.", game=self.original.name)
        badge = _BADGE.format(_address(self._game, root, kind, key), _("house rule"))
        return Markup('<p class="house-note">{} {}</p>').format(badge, words)

    def figure(self, ref: str, text: str, root: str) -> Markup:
        """A figure that prose quotes as `table/row/column`."""
        path, _slash, column = ref.rpartition("/")
        row = find_target(path, self._game.id, self._games)
        if (
            not isinstance(row, Row)
            or (row.table.id, row.id, identifier(column)) not in self._cells
        ):
            return Markup.escape(text)
        address = _address(self._game, root, "table", row.table.id, row.id)
        link = Markup('<a class="ref house-figure" href="{}" title="{}">{}</a>')
        return link.format(address, _("house rule"), text)

    def lines(self, change: Change) -> list[Shown]:
        return [line for detail in change.details for line in self._shown(detail)]

    def _shown(self, detail: Detail) -> list[Shown]:
        """Of a long text, only the paragraphs that differ."""
        home = self._game.id
        label = setting_name(detail.path) or detail.label
        cells = [cell_text(row, detail.column) for row in detail.rows]
        before, after = cells or map(describe, (detail.before, detail.after))
        if detail.path and detail.path[-1] in _OF_FIGURES:
            before, after = localised(before), localised(after)
        sides = ((before, {**self._games, home: self.original}), (after, self._games))
        if not detail.is_markdown:
            was, now = (plain_words(text_html(text, home, games, "")) for text, games in sides)
            return [Shown(label, was, now)]
        old, new = (
            [
                words
                for paragraph in _BETWEEN_PARAGRAPHS.split(text)
                if (words := plain_words(markdown_html(paragraph, home, games, "")))
            ]
            for text, games in sides
        )
        edits = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        return [
            Shown(label, "\n".join(old[a:b]), "\n".join(new[c:d]))
            for edit, a, b, c, d in edits
            if edit != "equal"
        ]
