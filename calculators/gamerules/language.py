"""The language of what a player reads. A message is a whole sentence with named fields.

A process speaks one language at a time: English, until it is handed another. Nothing that is read,
stored or compared depends on which.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import TypedDict


class Language(TypedDict):
    """`plurals` holds the form that each count below 200 takes, and larger ones repeat it.

    `messages` has each message's forms, by its English singular.
    """

    code: str
    point: str
    thousands: str
    percent: str
    plurals: str
    messages: dict[str, list[str]]


PAGE_TYPES = (Language,)
ENGLISH = Language(code="en", point=".", thousands=",", percent="{n}%", plurals="", messages={})

_spoken = ENGLISH


def spoken() -> Language:
    return _spoken


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _spoken
    speak(language)
    try:
        yield
    finally:
        speak(before)


def _(message: str, /, **fields: object) -> str:
    forms = _spoken["messages"].get(message)
    return (forms[0] if forms else message).format_map(fields)


def labelled(label: object, value: object) -> str:
    return _("{label}: {value}", label=label, value=value)


def ngettext(singular: str, plural: str, count: float | Fraction, /, **fields: object) -> str:
    """The wording that suits `count`, which fills `{count}` unless a field does."""
    if forms := _spoken["messages"].get(singular):
        wording = forms[min(_form_of(count), len(forms) - 1)]
    else:
        wording = singular if count == 1 else plural
    return wording.format_map({"count": count} | fields)


def _form_of(count: float | Fraction) -> int:
    plurals, whole = _spoken["plurals"], abs(int(count))
    # A fraction goes as 2 does, except where 0 is singular too, as in French.
    if count % 1 and plurals[0] != plurals[1]:
        whole = 2
    return int(plurals[whole if whole < 200 else 100 + whole % 100])


def alphabetical(text: str) -> tuple[int, ...]:
    """A key for sorting. Case does not count, nor an accent that makes no letter of its own."""
    # Translators: the letters in the order of a dictionary. One left out sorts as its plain letter.
    return _places_in(_("abcdefghijklmnopqrstuvwxyz"), text)


@lru_cache(maxsize=1024)
def _places_in(alphabet: str, text: str) -> tuple[int, ...]:
    composed = unicodedata.normalize("NFC", text.casefold())
    letters = (c if c in alphabet else unicodedata.normalize("NFD", c)[0] for c in composed)
    # Digits and signs come before the alphabet, and other scripts after it.
    return tuple(
        128 + alphabet.index(c) if c in alphabet else ord(c) + (0 if c.isascii() else 1000)
        for c in letters
    )
