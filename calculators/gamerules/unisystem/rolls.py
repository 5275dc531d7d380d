"""Success Levels."""

from gamerules import Game, Number


def success_levels(game: Game, total: Number) -> int:
    """The levels that a roll's total earns; 0 is a failure."""
    return int(game.table("success-levels").look_up(total)["levels"].number(total=total))
