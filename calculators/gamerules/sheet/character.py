"""A character: what is saved of it, and the rolls that it can make."""

from typing import Literal, NotRequired, TypedDict

from gamerules import Game
from gamerules.formula import Values
from gamerules.sheet.acting import Scene, Stage
from gamerules.sheet.changes import news
from gamerules.sheet.picks import items
from gamerules.sheet.sheet import Sheet, sheet_for
from gamerules.view.asks import Answers, find
from gamerules.view.parts import PlayAction

FORMAT = 2
ALONE: Values = {"in_fight": False}


class Doing(TypedDict):
    """The roll under way, and what has been entered for it."""

    job: str
    draft: Answers


class SavedCharacter(TypedDict):
    """`values` holds only what was entered, and keeps what the rules no longer ask for."""

    rulesite: Literal["character"]
    game: str
    format: int
    id: str
    is_foe: bool
    values: Answers
    doing: NotRequired[Doing]


def new_character(game: Game, key: str, values: Answers, *, is_foe: bool) -> SavedCharacter:
    return SavedCharacter(
        rulesite="character", game=game.id, format=FORMAT, id=key, is_foe=is_foe, values=values
    )


def sheet_of(game: Game, character: SavedCharacter) -> Sheet:
    return sheet_for(game, character["values"], is_foe=character["is_foe"])


class Character:
    """One that is open, on its own page or in a fight. A step changes this copy.

    Its rolls may read the names in `known`, and `about` goes with each of its actions.
    """

    def __init__(self, game: Game, saved: SavedCharacter, known: Values = ALONE) -> None:
        self.game, self.saved, self.known, self.about = game, saved, known, PlayAction()
        self.sheet = sheet_of(game, saved)
        self.doing = saved.get("doing", Doing(job="", draft={}))

    def become(self, sheet: Sheet) -> list[str]:
        """Gives the news of it."""
        before, self.sheet = self.sheet, sheet
        self.saved = self.saved | {"values": sheet.answers}
        return news(before, sheet)

    def take_up(self, job: str, draft: Answers) -> None:
        self.doing = Doing(job=job, draft=draft)
        self.saved = self.saved | {"doing": self.doing}

    def rolls(self) -> dict[str, Stage]:
        """By key. Each one's `outer` is the row or entry that it is for."""
        rolls, known = {}, {**self.known, "attacker": self.sheet}
        for name, job in self.sheet.play.rolls.items():
            if not job.for_each:
                rolls[name] = Stage(job, self.sheet, known)
            for item in items(self.sheet, job.for_each, job.when):
                rolls[f"{name} {item.path}"] = Stage(job, item, known)
        return rolls

    def scene(self, key: str) -> Scene:
        """One of its rolls, as far as it has got."""
        return find(self.rolls(), key).scene(
            self.doing["draft"] if self.doing["job"] == key else {}
        )

    def __str__(self) -> str:
        return str(self.sheet)
