"""Parses formulas, as books print them, into a tree. Nothing here is ever `eval`ed."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamerules import limits
from gamerules.dice.distribution import COMPARISONS
from gamerules.dice.pools import ODD_DICE
from gamerules.errors import AmbiguousError, LimitError, RuleError
from gamerules.language import _
from gamerules.names import identifier
from gamerules.numbers import PLAIN_SIGNS, Number, read_number

# Each function's fewest and most arguments.
FUNCTIONS = {
    **dict.fromkeys(("floor", "ceil", "round", "abs", "sum", "count", "matches"), (1, 1)),
    **dict.fromkeys(("min", "max"), (1, 20)),
    "if": (3, 3),
}
# How tightly each sign binds.
_BINDING = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, 3), "+": 4, "-": 4, "*": 5, "/": 5}
_SYNONYMS = {"x": "*", "×": "*", "·": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "==": "="}
# A die ends where a word would not: at a modifier, a multiplication, or anything but a letter.
_DIE_END = r"(?=[xX]|(?i:k[hl]?|d[hl]|ro?)(?![^\W\dxXkdr])|[^\w]|$)"
_DIE = rf"[dD](?:\d++|%){_DIE_END}"
_WORD = rf"(?!(?:and|or|not)\b|[xX](?![a-zA-Z_])|{_DIE}|[dD]\()[^\W\d][\w'’]*(?:\.\w*)*"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>\d+(?:[.,]\d+)*[½¼¾]?|\.\d+|[½¼¾])
    |(?P<die>[dD](?=\()|(?:[dDwWｄＤкд]\d++|(?<=\d)[КД]\d++|[dD][%fF]|(?<=[\d)])D){_DIE_END})
    |(?P<function>(?i:{"|".join(FUNCTIONS)})(?=\s*\())
    |(?P<text>"[^"]*")
    |(?P<sign>[<>!=]=|[-+*/×·÷≤≥≠<>=(),]|(?:and|or|not)\b|x(?![a-z_])|X(?![A-Za-z_]))
    |(?P<name>(?:\s*{_WORD})+(?:\s\([^\W\d]+(?:[- ][^\W\d]+)*\))?)
    |(?P<stray>\S)|(?P<end>$))""",
    re.VERBOSE,
)
_MODIFIER = re.compile(
    r"(?P<explode>!(?!=))"
    r"|(?: ?(?P<keep>k[hl]?|d[hl])|(?P<reroll>ro?)(?: ?(?P<sign>[<>]=?|[=≤≥]) ?)?)"
    r"(?P<number>\d+|(?<![a-z])-\d+)?(?![^\W\dxkdr])",
    re.IGNORECASE,
)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class Node(NamedTuple):
    """`kind` is `constant`, `name`, `dice`, or the sign or function applied to `parts`.

    A `chain` is several comparisons, as in `1 < a <= 5`; its `value` holds their signs.
    The parts of `dice` are the count, the die, and a node for each modifier.
    """

    kind: str
    value: Number | str = 0
    parts: "tuple[Node, ...]" = ()

    @property
    def asks_of_several(self) -> bool:
        """Whether it is a question about one pool or list, as `max(3d6)` is."""
        return self.kind in ("sum", "count", "matches", "min", "max") and len(self.parts) == 1


class Piece(NamedTuple):
    """Where a `name`, a `call` with its `arguments`, or a bracketed part `of dice` was written."""

    start: int
    end: int
    kind: str
    node: Node
    arguments: Sequence[tuple[int, int]] = ()


_ONE = Node("constant", 1)


def _refuse_bare_value(joint: str, left: Node, right: Node) -> None:
    """By itself, the 20 of `roll = 19 or 20` would always hold."""
    while left.kind in ("and", "or"):
        left = left.parts[1]
    if left.kind in COMPARISONS and right.kind == "constant" and right.value != 0:
        message = _("each side of '{joint}' needs a whole test, as in a = 7 or a = 9", joint=joint)
        raise RuleError(message)


def _refuse_range(compared: str) -> None:
    """The `7-9` of `roll = 7-9` would be -2."""
    low, _dash, high = compared.strip().partition("-")
    if low.isdecimal() and high.isdecimal() and int(low) < int(high):
        raise RuleError(_("to test a range, write {low} <= … <= {high}", low=low, high=high))


class Parser:
    """Recursive descent over one formula. `last_sign` is its outermost sign."""

    def __init__(self, text: str, spellings: Mapping[str, str]) -> None:
        self.pieces: list[Piece] = []
        self.has_dice = False
        self.last_sign: Token | None = None
        self._text = text.translate(PLAIN_SIGNS)
        self._spellings = spellings
        self._depth = 0
        self._open_calls = 0
        self._move_to(0)

    def parse(self) -> Node:
        tree = self._operation()
        if self._next.kind != "end":
            raise self._unexpected(_("a sign such as + or x"))
        return tree

    def _move_to(self, position: int) -> None:
        found = _TOKEN.match(self._text, position)
        assert found and found.lastgroup
        kind = found.lastgroup
        text = found[kind]
        if kind == "sign":
            text = _SYNONYMS.get(text.lower(), text)
        elif kind == "die" and text.lower() in self._spellings:
            # `W6` and `DF` are dice only where the game has no name spelt so.
            kind = kind if re.match(r"[dD]([\d%]|$)", text) else "name"
        self._position = position
        self._next = Token(kind, text, *found.span(found.lastgroup))

    def _advance(self) -> Token:
        token = self._next
        self._move_to(token.end)
        return token

    def _unexpected(self, wanted: str) -> RuleError:
        kind, text = self._next[:2]
        if kind == "stray":
            return RuleError(_("'{text}' cannot be used in a formula", text=text))
        if kind == "name" and (misspelt := re.match(r"[dD]\d\w*", text)):
            message = _(
                "'{text}' is not known dice notation, as 4d6kh3 and 4d6dl1 are",
                text=misspelt[0],
            )
            return RuleError(message)
        if text == "d":
            return RuleError(_("dice need their sides, as in 2d6, or a capital, as in 2D"))
        if kind == "end":
            return RuleError(_("{wanted} is missing at the end", wanted=wanted))
        return RuleError(_("{wanted} is missing before '{text}'", wanted=wanted, text=text))

    def _take(self, *signs: str) -> str | None:
        is_there = self._next.kind == "sign" and self._next.text in signs
        return self._advance().text if is_there else None

    def _close(self) -> None:
        if not self._take(")"):
            raise self._unexpected(_("a closing bracket"))

    def _binding(self) -> int:
        return _BINDING.get(self._next.text, 0) if self._next.kind == "sign" else 0

    def _operation(self, looser: int = 0) -> Node:
        """All that is joined by signs that bind tighter than `looser`."""
        tree = self._factor()
        while (binding := self._binding()) > looser:
            sign = self._advance()
            signs, parts = [sign.text], [tree, self._operation(binding)]
            while sign.text in COMPARISONS and self._binding() == binding:
                signs.append(self._advance().text)
                parts.append(self._operation(binding))
            if sign.text in ("and", "or"):
                _refuse_bare_value(sign.text, *parts)
            elif sign.text in COMPARISONS:
                _refuse_range(self._text[sign.end : self._position])
            kind, value = (sign.text, "") if len(signs) == 1 else ("chain", " ".join(signs))
            tree = Node(kind, value, tuple(parts))
            self.last_sign = self.last_sign if self._depth else sign
        return tree

    def _factor(self) -> Node:
        self._depth += 1
        if self._depth > limits.FORMULA_DEPTH:
            raise LimitError(_("a formula nests at most {most} deep", most=limits.FORMULA_DEPTH))
        if sign := self._take("+", "-"):
            tree = Node(sign, parts=(Node("constant", 0), self._factor()))
        elif self._take("not"):
            tree = Node("not", parts=(self._operation(_BINDING["and"]),))
        else:
            first = self._next
            tree = _ONE if first.kind == "die" else self._term()
            if self._next.kind == "die":
                if first.text == "(":
                    self.pieces.append(Piece(first.start, self._next.start, "of dice", tree))
                tree = self._dice(tree)
        self._depth -= 1
        return tree

    def _dice(self, count: Node) -> Node:
        self.has_dice = True
        sides = self._advance().text[1:].upper()
        if sides:
            die = sides if sides in ODD_DICE else 100 if sides == "%" else read_number(sides)
            parts = [count, Node("constant", die)]
        else:
            parts = [count, self._bracketed() or Node("constant", 6)]
        while found := _MODIFIER.match(self._text, self._position):
            self._move_to(found.end())
            parts.append(self._modifier(found))
        return Node("dice", parts=tuple(parts))

    def _bracketed(self) -> Node | None:
        """What is in brackets right here, as the size in `d(step)`."""
        start = self._position
        if not self._text.startswith("(", start):
            return None
        tree = self._term()
        self.pieces.append(Piece(start, self._position, "of dice", tree))
        return tree

    def _modifier(self, found: re.Match[str]) -> Node:
        if found["explode"]:
            return Node("!", "=", (_ONE,))
        written = found["number"]
        number = Node("constant", read_number(written)) if written else self._bracketed()
        if found["keep"]:
            return Node(found["keep"].lower().ljust(2, "h"), "=", (number or _ONE,))
        if number is None:
            raise RuleError(_("a reroll needs its faces, as in 4d6ro1 or 2d6ro<=2"))
        sign = found["sign"] or "="
        return Node(found["reroll"].lower(), _SYNONYMS.get(sign, sign), (number,))

    def _term(self) -> Node:
        if self._take("("):
            tree = self._operation()
            self._close()
            return tree
        if self._next.kind not in ("number", "text", "name", "function"):
            raise self._unexpected(_("a number or a name"))
        token = self._advance()
        if token.kind == "function":
            return self._call(token.text.lower(), token.start)
        if token.kind == "text":
            return Node("constant", token.text[1:-1])
        if token.kind == "name":
            first, *rest = map(identifier, re.split(r"\.(?=\w)", token.text))
            name = ".".join((self._spellings.get(first, first), *rest))
            self.pieces.append(Piece(token.start, token.end, "name", Node("name", name)))
            return self.pieces[-1].node
        if self._open_calls and "," in token.text:
            message = _(
                "'{text}' could be one number or two: drop the comma or add a space after it",
                text=token.text,
            )
            raise AmbiguousError(message)
        return Node("constant", read_number(token.text))

    def _call(self, function: str, start: int) -> Node:
        self._take("(")
        self._open_calls += 1
        parts: list[Node] = []
        arguments = []
        while not parts or self._take(","):
            opening = self._next.start
            parts.append(self._operation())
            arguments.append((opening, self._position))
        self._open_calls -= 1
        self._close()
        fewest, most = FUNCTIONS[function]
        if not fewest <= len(parts) <= most:
            message = _(
                "{function}() takes {wanted} in its brackets, not {given}",
                function=function,
                wanted=most if fewest == most else f"{fewest}–{most}",
                given=len(parts),
            )
            raise RuleError(message)
        tree = Node(function, parts=tuple(parts))
        self.pieces.append(Piece(start, self._position, "call", tree, arguments))
        return tree
