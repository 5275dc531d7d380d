"""Which of an author's pages are kept out of search."""

import logging
from collections.abc import Collection
from fnmatch import fnmatchcase

from mkdocs.structure.pages import Page

from rulesite.plugin.neighbours import is_encrypted

log = logging.getLogger("mkdocs.plugins.rulesite")


def not_searched(starts: list[str], paths: Collection[str], copies: dict[str, str]) -> set[str]:
    """The paths that the setting names, and the `copies` that house rules have of those."""
    found: set[str] = set()
    for start in starts:
        pattern = f"{start.lstrip('/')}*"
        named = {path for path in paths if path.startswith(start) or fnmatchcase(path, pattern)}
        if not named:
            log.warning("not_searched: no page's path, from inside docs/, starts with '%s'.", start)
        found |= named
    return found | {copy for copy, original in copies.items() if original in found}


def is_withheld(page: Page) -> bool:
    """By a password, or by Material's front matter. A host's search sees to these itself."""
    search = page.meta.get("search")
    return is_encrypted(page) or (isinstance(search, dict) and bool(search.get("exclude")))
