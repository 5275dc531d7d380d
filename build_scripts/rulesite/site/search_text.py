"""Prose and entries' text, in small files that search fetches as it needs them.

A word's file lists the entries that have the word. A passage file holds a run of entries' texts.
web/search/text.js reads both.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from operator import sub
from typing import TypedDict

from rulesite.cache import compact_json

_PLACES_IN_FILE = 8_000
_CHARACTERS_IN_FILE = 40_000
_LETTERS_THAT_PICK_A_FILE = 3
_ACCENTS = re.compile("[\u0300-\u036f]")
_ELISION = re.compile(r"(?<![^\W\d_])(qu|[cdjlmnst])['’](?=[aeiouyhœæ])")
_TYPED_AS = {"ß": "ss", "œ": "oe", "æ": "ae", "ł": "l", "'": "", "’": ""}
_AS_HIRAGANA = {kana: kana - 0x60 for kana in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN_WORD = re.compile("[a-z0-9]+")
_UNSPACED = re.compile("([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]+)")
_OTHER_CHARACTER = re.compile(r"[^\w\s]|_")


class TextFiles(TypedDict):
    words: list[str]
    passages: list[tuple[int, str]]
    """The first entry in each file, and its URL."""


@lru_cache(maxsize=50_000)
def words_of(text: str) -> frozenset[str]:
    """The words that `wordsOf` in web/search/words.js finds in a query."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    folded = unicodedata.normalize("NFC", bare).lower()
    if "'" in folded or "’" in folded:
        folded = _ELISION.sub(r"\1 ", folded)
    for written, typed in _TYPED_AS.items():
        folded = folded.replace(written, typed)
    if folded.isascii():
        return frozenset(_PLAIN_WORD.findall(folded))
    parts = _UNSPACED.split(_OTHER_CHARACTER.sub(_mark_or_space, folded.translate(_AS_HIRAGANA)))
    pairs = (run[at : at + 2] for run in parts[1::2] for at in range(len(run)))
    return frozenset((*" ".join(parts[::2]).split(), *pairs))


def _mark_or_space(found: re.Match[str]) -> str:
    return found[0] if unicodedata.category(found[0]).startswith("M") else " "


def file_of(word: str, files: int) -> int:
    """Words that start alike share a file, so that half a word finds the whole."""
    return sum(ord(c) * 31**at for at, c in enumerate(word[:_LETTERS_THAT_PICK_A_FILE])) % files


def text_files(texts: list[str], add: Callable[[str, bytes], str]) -> TextFiles:
    """`texts` has one for each entry of the index. `add` takes a file, and gives its URL."""
    having: defaultdict[str, list[int]] = defaultdict(list)
    for place, text in enumerate(texts):
        for word in words_of(text):
            having[word].append(place)
    count = -(-sum(map(len, having.values())) // _PLACES_IN_FILE)
    files: list[dict[str, list[int]]] = [{} for _ in range(count)]
    for word, places in sorted(having.items()):
        files[file_of(word, count)][word] = [places[0], *map(sub, places[1:], places)]
    runs = pairwise([*_starts(texts), len(texts)])
    return {
        "words": [add("search/words.json", compact_json(file).encode()) for file in files],
        "passages": [
            (start, add("search/text.json", compact_json(texts[start:end]).encode()))
            for start, end in runs
        ],
    }


def _starts(texts: list[str]) -> Iterator[int]:
    room = 0
    for place, text in enumerate(texts):
        if len(text) > room:
            yield place
            room = _CHARACTERS_IN_FILE
        room = max(room - len(text), 0)
