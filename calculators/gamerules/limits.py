"""Bounds that keep every answer quick on a phone. The manual lists them."""

NUMBER_DIGITS = 15
FORMULA_LENGTH = 500
FORMULA_DEPTH = 20
DICE_IN_POOL = 100
DIE_SIDES = 1_000
POOL_TOTAL = 2_000
DICE_PAIRS = 250_000
OUTCOMES = 20_000
SOLVE_TRIES = 1_000
