"""Mistakes in an author's files, gathered so that all are reported at once."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gamerules.numbers import is_same_name

_MOST_SHOWN = 200
_MOST_LISTED = 12
_NEAR = 0.85


class RulesiteError(Exception):
    """A failure whose message is all that the user needs: it is shown with no traceback."""


class Place(NamedTuple):
    file: Path
    line: int = 1

    def __str__(self) -> str:
        inside = self.file.resolve().is_relative_to(Path.cwd())
        return f"{os.path.relpath(self.file) if inside else self.file}:{self.line}"


class Problem(NamedTuple):
    """`unknown` is the name that was not found, if that is the mistake."""

    place: Place
    cause: str
    fix: str
    unknown: str = ""

    def __str__(self) -> str:
        return (
            f"{self.place}: {self.cause[:1].upper()}{self.cause[1:].rstrip('.')}.\n    {self.fix}"
        )


class Problems(list[Problem]):
    def add(self, place: Place, cause: str, fix: str) -> None:
        self.append(Problem(place, cause, fix))

    def unknown(self, place: Place, cause: str, name: str, known: Iterable[str]) -> None:
        """Report a name that is not one of `known`, with the likeliest meant."""
        self.append(Problem(place, cause, self.hint(name, known), name))

    def misspelt(self, place: Place, cause: str, text: str, known: Iterable[str]) -> None:
        """Where a word that nothing has yet may be meant, only a near miss is a mistake."""
        words = {each.lower(): each for each in known}
        is_jumbled = any(each.isalpha() and sorted(each) == sorted(text.lower()) for each in words)
        is_known = any(is_same_name(text, each) for each in words)
        if not is_known and (is_jumbled or closest(text, words, _NEAR)):
            self.unknown(place, cause, text, words.values())

    def hint(self, name: str, known: Iterable[str]) -> str:
        """Suggesting is slow, so a problem that will not be shown goes without."""
        return suggest(name, known) if len(self) < _MOST_SHOWN else ""

    def raise_any(self) -> None:
        if not self:
            return
        unique = list(dict.fromkeys(self))
        lines = [str(problem) for problem in sorted(unique[:_MOST_SHOWN])]
        count = f"{counted(len(unique), 'mistake')} to fix"
        shown = f"; the first {_MOST_SHOWN} are above" if len(unique) > _MOST_SHOWN else ""
        raise RulesiteError("\n".join([*lines, f"{count}{shown}."]))


def counted(count: int, noun: str) -> str:
    """`1 row`, `2 rows`: English, for authors. What a site's readers see takes `ngettext`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def closest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    import difflib  # Only a mistake needs it, and `calc` should start quickly.

    return next(iter(difflib.get_close_matches(name.lower()[:100], list(known), 1, likeness)), None)


def suggest(name: str, known: Iterable[str]) -> str:
    options = list(known)
    if close := closest(name, options):
        return f"Did you mean '{close}'?"
    if not options:
        return "Add it, or remove this mention."
    more = ", …" if len(options) > _MOST_LISTED else "."
    return f"Use one of: {', '.join(options[:_MOST_LISTED])}{more}"
