"""Tabletop rules in pure Python: the same code answers in the build, the terminal and the browser.

A calculator is a function `(game, given, work) -> results`. The manual's reference describes it.
"""

from gamerules.calculator import Calculator, Given, Results
from gamerules.dice import Dice, pool
from gamerules.errors import InputError, RuleError
from gamerules.formula import Formula
from gamerules.game import Game
from gamerules.numbers import Number, Range, show
from gamerules.tables import Row, Table
from gamerules.working import Working

__all__ = [
    "Calculator",
    "Dice",
    "Formula",
    "Game",
    "Given",
    "InputError",
    "Number",
    "Range",
    "Results",
    "Row",
    "RuleError",
    "Table",
    "Working",
    "pool",
    "show",
]
