"""A formula's text with figures in place of its names, for the working: `5 x 4`."""

from collections.abc import Sequence

from gamerules.dice.distribution import Dice
from gamerules.errors import RuleError
from gamerules.formula.arithmetic import truth
from gamerules.formula.entries import lists_in
from gamerules.formula.evaluation import Evaluation, Parsed
from gamerules.formula.syntax import Node, Piece
from gamerules.formula.values import Faces, Undecided, Values, describe, is_number, look_up
from gamerules.numbers import localised


def in_figures(formula: Parsed, values: Values) -> str:
    text = _filled(formula.text, formula.pieces, values, 0, len(formula.text))
    return text.replace(" + -", " - ").replace(" + +", " + ")


def _filled(text: str, pieces: Sequence[Piece], values: Values, start: int, end: int) -> str:
    """The text from `start` to `end`. A piece that is settled takes those inside it along."""
    parts: list[str] = []
    at = start
    for piece in pieces:
        if piece.start >= at and piece.end <= end:
            figure = _figure(text, pieces, values, piece)
            if figure is not None:
                is_bare = " " not in figure or (piece.start, piece.end) == (start, end)
                is_bare = is_bare or (
                    piece.kind == "name" and not isinstance(_meant(piece, values), Parsed | Faces)
                )
                parts += (localised(text[at : piece.start]), figure if is_bare else f"({figure})")
                at = piece.end
    return "".join(parts) + localised(text[at:end])


def _meant(piece: Piece, values: Values) -> object:
    return look_up(str(piece.node.value), values)


def _figure(text: str, pieces: Sequence[Piece], values: Values, piece: Piece) -> str | None:
    node = piece.node
    if piece.kind == "name":
        value = _meant(piece, values)
        if isinstance(value, Dice):
            return None
        if isinstance(value, Faces) and value:
            return " + ".join(map(describe, value))
        return in_figures(value, values) if isinstance(value, Parsed) else describe(value)
    if piece.kind == "call" and node.kind == "if":
        holds = _settled(node.parts[0], values)
        if holds is ...:
            return None
        return _filled(text, pieces, values, *piece.arguments[1 if truth(holds) else 2])
    if piece.kind == "of dice" or node.asks_of_several:
        value = _settled(node, values)
        if value is ... and node.asks_of_several and _is_entry_by_entry(node.parts[0], values):
            return localised(text[piece.start : piece.end])
        # Without its brackets, `d(66)` would be another die.
        return describe(value) if is_number(value) and value not in (66, 666) else None
    return None


def _is_entry_by_entry(node: Node, values: Values) -> bool:
    """Then no one figure stands for a name, and no one branch for an `if`."""
    return node.kind != "name" and bool(lists_in(values, node))


def _settled(node: Node, values: Values) -> object:
    """The value, or `...` if it is up to the dice."""
    try:
        value = Evaluation(values).value(node)
    except (Undecided, RuleError):
        return ...
    return ... if isinstance(value, Dice) else value
