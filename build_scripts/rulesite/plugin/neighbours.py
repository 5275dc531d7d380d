"""Other plugins that take our marks, lock pages, or cannot handle ours."""

import logging
from collections.abc import Iterable
from pathlib import PurePath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from rulesite.model.house_rules import HouseRules
from rulesite.model.prose import Neighbours
from rulesite.problems import RulesiteError

log = logging.getLogger("mkdocs.plugins.rulesite")

_FILL_BRACES = ("macros", "markdownextradata")
_TAKE_BRACKETS = ("ezlinks", "roamlinks", "wikilinks")
# They stop at a page that has no file, or draw pages of their own without asking other plugins.
_CLASHING = ("ezlinks", "i18n", "obsidian-bridge", "print-site", "rss")


def neighbours_of(config: MkDocsConfig, *, is_guest: bool) -> Neighbours | None:
    """Nothing, where every mark is ours."""
    found = Neighbours(
        fill_braces=any(name in config.plugins for name in _FILL_BRACES),
        take_colons="mkdocstrings" in config.plugins,
        take_brackets=any(name in config.plugins for name in _TAKE_BRACKETS),
    )
    return found if is_guest or any(found) else None


def name_clashes(config: MkDocsConfig) -> None:
    """After a crash."""
    for name in (name for name in _CLASHING if name in config.plugins):
        log.error("The plugin '%s' may be the cause: it cannot handle Rulesite's pages.", name)


def has_passwords(config: MkDocsConfig) -> bool:
    """Which pages have one is known only as each is drawn."""
    return "encryptcontent" in config.plugins


def is_encrypted(page: Page) -> bool:
    return hasattr(page, "encryptcontent")


def refuse_false_locks(rules: Iterable[Page]) -> None:
    if locked := next(filter(is_encrypted, rules), None):
        raise RulesiteError(
            f"{locked.url} has a password, but its rules would be published in the clear.\n"
            "Give passwords only to your own pages, and not to the whole site or a game's folder."
        )


def inherit_meta_files(config: MkDocsConfig, house_rules: dict[str, HouseRules]) -> None:
    """Material's `.meta.yml` may hold a folder's password, so it goes along with the pages."""
    for plugin in filter(None, map(config.plugins.get, ("meta", "material/meta"))):
        found = {PurePath(path): data for path, data in getattr(plugin, "meta", {}).items()}
        for key, rules in house_rules.items():
            for home in reversed(rules.files.lineage):
                for path in [path for path in found if path.parts[0] == home.id]:
                    own = PurePath(key, *path.parts[1:])
                    found[own] = (found[path] or {}) | (found.get(own) or {})
        in_order = sorted(found, key=lambda path: len(path.parts))
        vars(plugin)["meta"] = {str(path): found[path] for path in in_order}
