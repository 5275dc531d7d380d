"""What a weapon or a maneuver means in play: how it is rolled, and what can answer it."""

from collections.abc import Mapping
from typing import Any, TypedDict

from gamerules import Formula, Game, Number, Row, RuleError, show
from gamerules.formula import Values, best_of
from gamerules.language import _, labelled
from gamerules.names import identifier
from unisystem.healing import Wounds

_SCORES = frozenset(("muscle_score", "combat_score", "brains_score"))
_UNAIMED = ("aim", "feint", "aside")


class Roll(TypedDict):
    text: str
    bonus: Number
    is_rolled: bool
    dice: Formula | int


def maneuver_of(move: Row) -> Row:
    """The row that says how a move is rolled."""
    return move if move.table.id == "maneuvers" else move.twin or move["use"] or move


def best_roll(game: Game, row: Row, who: Values, column: str = "roll") -> Roll:
    """A fixed score for those who use them, or else the best Attribute and skill."""
    formulas: list[Formula] = row.get(column) or []
    scores = [formula for formula in formulas if formula.names & _SCORES]
    score = best_of(scores, who) if who["uses_scores"] else None
    best = score or best_of((formula for formula in formulas if formula not in scores), who)
    if formulas and not best:
        raise RuleError(_("{move} needs {roll}, which the sheet lacks", move=row, roll=formulas[0]))
    return Roll(
        text=labelled(f"{who}, {row}", best) if best else "",
        bonus=best.value(who) if best else 0,
        is_rolled=not score,
        dice=0 if score else game.figure("roll-rules/the-die"),
    )


def manner(game: Game, move: Any, who: Values) -> dict[str, object]:
    """`move` is a row, or an attack of the character's own that works like one."""
    own: Mapping[str, Any] = {} if isinstance(move, Row) else move
    row: Row = own["like"] or game.row("weapons/punch") if own else move
    maneuver, kind = maneuver_of(row), row["type"]
    play, roll = maneuver.get("play") or "", best_roll(game, maneuver, who)
    roll["bonus"] += own.get("bonus", 0)
    is_ranged = any((*map(row.get, ("ranges", "radii")), *map(maneuver.get, ("ranged", "reach"))))
    parry = "bullet" if kind is game.row("damage-types/bullet") else "ranged-attack"
    strength = who["hitting_strength"]
    bases = (
        [own["base"]] if own.get("base") else [f.number(strength=strength) for f in row["damage"]]
    )
    effects = dict.fromkeys(each.get("effects") for each in (row, maneuver))
    return {
        "weapon": row if row["damage"] else None,
        "base": own.get("base"),
        "summary": f"· {' / '.join(show(max(b, 0)) for b in bases)} {kind or ''}" if bases else "",
        "maneuver": maneuver,
        "play": play,
        "kind": "defense" if maneuver.get("defense") else "attack",
        "roll": roll,
        "jump": best_roll(game, row, who, "jump") if row.get("jump") else None,
        "is_aimed": play not in _UNAIMED,
        "is_ranged": is_ranged,
        "is_blast": bool(row.get("radii")),
        "is_slow": bool(kind and kind["slow"]),
        "knocks_down": bool(row.get("knockdown")),
        "burning": row.get("burning"),
        "needs": maneuver.get("needs"),
        "least_strength": maneuver.get("least_strength"),
        "effects": " ".join(filter(None, effects)),
        "guards": _guards(game, play, is_ranged=is_ranged),
        "parry_modifier": game.figure(f"roll-rules/parry-against-a-{parry}") if is_ranged else 0,
        "shots": _called_shots(game, row) if row["damage"] and not row.get("radii") else [],
    }


def _guards(game: Game, play: str, *, is_ranged: bool) -> list[Row]:
    """Only a Parry opposes a Disarm, and only a missile can be caught."""
    defenses = [row for row in game.table("maneuvers") if row["defense"]]
    if play == "disarm":
        return [row for row in defenses if row["play"] == "parry"]
    catches = [row for row in defenses if row["play"] == "catch"]
    return [row for row in defenses if row not in catches] + (catches if is_ranged else [])


def _called_shots(game: Game, move: Row) -> list[dict[str, object]]:
    """Those that are rolled with any Combat Maneuver, or with this move's own skill."""
    skills = {identifier(key) for key in game.table("skills").rows}
    used = {name for formula in maneuver_of(move).get("roll") or () for name in formula.names}
    shots: list[dict[str, object]] = []
    for shot in game.table("called-shots"):
        rolls: list[Formula] = shot.twin["roll"] if shot.twin else []
        needed = {name for formula in rolls for name in formula.names} & skills
        is_offered = game.calculators["damage"].is_offered("called_shot", shot, {"weapon": move})
        if is_offered and (not needed or needed & used):
            # Its modifier is the number in its roll, apart from the Attribute and the skill.
            modifier = rolls[0].number(**dict.fromkeys(rolls[0].names, 0)) if rolls else 0
            effects = shot.twin and shot.twin["effects"]
            shots.append({"name": shot.name, "row": shot, "modifier": modifier, "effects": effects})
    return shots


def rest(game: Game, who: Values, days: int) -> dict[str, Number]:
    """As the healing calculator has it, but rest too short for a point of Fire is not lost."""
    fire = who["fire"] or 0
    wounds = Wounds(who["life_lost"] - fire, fire, who["rested"] or 0)
    points = game.figure("healing/rest").value(who) * days
    after = wounds.after_rest(points, game.figure("healing/fire").number())
    return {"healed": wounds.total - after.total, "rested": after.rested}
