"""Works out a grid's answers, and packs them into small shards.

The last axis turns fastest. Answers in a shard differ mostly in their digits, so each is stored
as a shape (the text between its varying numbers) and those numbers. web/calculator/stored.js
reads the result.
"""

import itertools
import json
import re
from collections.abc import Iterator

from gamerules import Calculator
from gamerules.calculator.shapes import Answer
from rulesite.answers.grids import Grid, mode_defaults

_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_DIGITS_ALONE = bytes(byte if byte in b"0123456789" else ord(" ") for byte in range(256))
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def shards(calculator: Calculator, grid: Grid) -> Iterator[bytes]:
    fixed = mode_defaults(calculator, grid["mode"])
    names = [name for name, _ in grid["axes"]]
    mixes = itertools.product(*(values for _, values in grid["axes"]))
    while batch := list(itertools.islice(mixes, grid["size"])):
        asked = (fixed | dict(zip(names, mix, strict=True)) for mix in batch)
        yield _pack([_as_stored(calculator.answer(inputs)) for inputs in asked])


def _as_stored(answer: Answer) -> bytes:
    answer.pop("results", None)  # The page has each one in `shown`.
    return _to_json(answer).encode()


def _pack(answers: list[bytes]) -> bytes:
    """Digits are found with `translate`, since a pattern takes as long as an answer does."""
    groups: dict[tuple[bytes, ...], list[list[bytes]]] = {}
    by_outline: dict[bytes, tuple[int, list[list[bytes]]]] = {}
    numbered: dict[tuple[bytes, ...], int] = {}
    order = []
    for answer in answers:
        if (outline := answer.translate(_DIGITS_AS_ZEROS)) not in by_outline:
            words = tuple(re.split(b"0+", outline))
            number = numbered.setdefault(words, len(numbered))
            by_outline[outline] = number, groups.setdefault(words, [])
        number, members = by_outline[outline]
        order.append(number)
        members.append(answer.translate(_DIGITS_ALONE).split())
    shapes = [_shape(words, members) for words, members in groups.items()]
    return _to_json({"shapes": shapes, "order": order}).encode()


def _shape(words: tuple[bytes, ...], members: list[list[bytes]]) -> dict[str, list[str]]:
    """A number that all members share is part of the text. A column has spaces between its own."""
    texts, columns = [words[0]], []
    for column, after in zip(zip(*members, strict=True), words[1:], strict=True):
        if len(set(column)) == 1:
            texts[-1] += column[0] + after
        else:
            columns.append(b" ".join(column).decode())
            texts.append(after)
    return {"texts": [text.decode() for text in texts], "columns": columns}
