"""A fight: its rules, what is saved of it, and who stands where in it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from gamerules import Game, InputError, Number
from gamerules.formula import Values
from gamerules.language import _
from gamerules.sheet.changes import Change, news
from gamerules.sheet.character import Character, SavedCharacter, sheet_of
from gamerules.sheet.rules import Effect, Job, Rule, read_as, sheet_rules
from gamerules.sheet.sheet import Sheet
from gamerules.view.asks import Answers

FORMAT = 2
PARTY, FOES, OTHERS = "party", "foes", "others"
#: Saved things by their keys on the device.
Things = dict[str, Any]


def sides() -> dict[str, str]:
    return {PARTY: _("Party"), FOES: _("Foes"), OTHERS: _("Others")}


class FightRules(NamedTuple):
    """fight.yaml, checked and spelt out. `ties` is a formula, or `reroll`."""

    round: str
    #: Empty, or one job of that name.
    initiative: Mapping[str, Job]
    ties: str
    by_side: bool
    every_round: bool
    lowest_first: bool
    actions: Mapping[str, Job]
    down_when: str
    gone_when: str
    each_round: Sequence[Effect]
    after_turn: Sequence[Effect]
    rest: str
    options: Mapping[str, str]
    foes: Mapping[str, Rule]


@cache
def fight_rules(game: Game) -> FightRules:
    return read_as(FightRules, game.data["play"]["fight"])


class SavedFighter(TypedDict):
    """A character's `sheet` follows the saved one, and `corrected` lies over it for one fight."""

    sheet: SavedCharacter
    corrected: Answers
    side: str
    #: Initiative, then each roll that settled a tie.
    place: list[float]
    has_acted: bool
    #: Choices that are kept from one action to the next.
    habits: Answers
    #: The name that they were given with a number, to tell that from one that was typed.
    numbered: NotRequired[str]


class SavedFight(TypedDict):
    """`round` is 0 until it starts. An encounter is a fight that never does."""

    rulesite: Literal["fight", "encounter"]
    game: str
    format: int
    #: An encounter has one, and so has the fight in which encounters are put together.
    id: NotRequired[str]
    #: What its foes are called as an encounter.
    name: str
    round: int
    turn: str
    #: Counts what was applied, to spot a double tap.
    serial: int
    joined: int
    fighters: dict[str, SavedFighter]
    options: list[str]
    #: The referee goes on, though only one side stands.
    fights_on: bool
    action: str
    drafts: dict[str, Answers]
    #: Those whom one throw has reached so far, and what its thrower will pay after the last.
    struck: list[str]
    owed: list[Change]


def new_fight(game: Game) -> SavedFight:
    return SavedFight(
        rulesite="fight",
        game=game.id,
        format=FORMAT,
        name="",
        round=0,
        turn="",
        serial=0,
        joined=0,
        fighters={},
        options=[],
        fights_on=False,
        action="",
        drafts={},
        struck=[],
        owed=[],
    )


def new_fighter(sheet: SavedCharacter, side: str = "") -> SavedFighter:
    side = side or (FOES if sheet["is_foe"] else PARTY)
    return SavedFighter(sheet=sheet, corrected={}, side=side, place=[], has_acted=False, habits={})


def key_for(thing: SavedCharacter | SavedFight) -> str:
    """Where a device keeps it."""
    start = f"{thing['rulesite']}:{thing['game']}"
    return f"{start}:{thing['id']}" if "id" in thing else start


def link_of(fighter: SavedFighter) -> str:
    """The key of the saved character that they follow. A foe follows none."""
    return "" if fighter["sheet"]["is_foe"] else key_for(fighter["sheet"])


@cache
def _spendable(game: Game) -> set[str]:
    """What effects change, such as `arrows`, or an entry's `guns/shots`."""
    sheet, fight = sheet_rules(game), fight_rules(game)
    others = [fight.each_round, fight.after_turn]
    others += ([*track.when_lost, *track.when_regained] for track in sheet.tracks.values())
    found = {effect.name for effects in others for effect in effects}
    for job in (*sheet.rolls.values(), *fight.actions.values()):
        for effect in job.then:
            homes = [f"{field}/" for field in job.lists_of(effect.entry)] if effect.entry else [""]
            found |= {home + effect.name for home in homes}
    return found


class Fighter(Character):
    """`sheet` is how they are in this fight, and `own` how they are without its corrections."""

    def __init__(self, game: Game, key: str, state: SavedFighter, known: Values) -> None:
        super().__init__(game, state["sheet"], known)
        self.key, self.state, self.link = key, state.copy(), link_of(state)
        self.about = {"who": key}
        self.own = self.sheet
        corrected, numbered = dict(state["corrected"]), state.get("numbered", "")
        if corrected.get("name") == numbered and numbered.rpartition(" ")[0] != str(self.own):
            del corrected["name"]  # The character has been renamed since.
        self.correct(corrected)

    def correct(self, corrected: Answers) -> None:
        """One who is down takes no turns. One who is gone is no target either."""
        rules = fight_rules(self.game)
        self.state["corrected"], self.sheet = corrected, self.own.having(corrected)
        self.is_gone = self.sheet.is_true(rules.gone_when)
        self.is_down = self.is_gone or self.sheet.is_true(rules.down_when)

    def become(self, sheet: Sheet) -> list[str]:
        """What play can change goes to a character's own sheet. All else is a correction."""
        if sheet is (before := self.sheet):
            return []
        values, corrected = sheet.answers, {}
        if self.link:
            own, hurt = self.own.unhurt.answers, sheet.wounds
            differing = [p for p in own | values if p not in hurt and values.get(p) != own.get(p)]
            spent = {p: values.get(p) for p in differing if self._is_spendable(p)}
            corrected = {p: values[p] for p in differing if p in values and p not in spent}
            values = {p: v for p, v in {**own, **spent, **hurt}.items() if v is not None}
        self.saved = self.saved | {"values": values}
        self.own = sheet_of(self.game, self.saved)
        self.correct(corrected)
        return news(before, self.sheet)

    def _is_spendable(self, path: str) -> bool:
        """Not if it is of an entry that only this fight has."""
        field, *inner = path.split("/")
        entry = path[: path.rfind("/") + 1]
        is_own = not inner or any(each.startswith(entry) for each in self.own.answers)
        name = "/".join((field, *inner[1:]))
        return name in _spendable(self.game) and is_own and path not in self.state["corrected"]


class Fight:
    """A fight that is open. A step changes this copy, and the saved `things` that go with it."""

    def __init__(self, game: Game, saved: SavedFight, things: Things) -> None:
        self.game, self.rules, self.things = game, fight_rules(game), dict(things)
        self.state = saved | {"fighters": {}, "drafts": dict(saved["drafts"])}
        options = {name: name in saved["options"] for name in self.rules.options}
        #: What a fight adds to the names that its formulas read.
        self.known = options | {"in_fight": saved["round"] > 0}
        joined = sorted(saved["fighters"].items(), key=lambda each: int(each[0]))
        self.fighters = {key: Fighter(game, key, state, self.known) for key, state in joined}

    def saved(self) -> SavedFight:
        fighters = {key: who.state | {"sheet": who.saved} for key, who in self.fighters.items()}
        return self.state | {"fighters": fighters}

    def __getitem__(self, key: str) -> Fighter:
        if key not in self.fighters:
            raise InputError("", _("They are no longer in the fight."))
        return self.fighters[key]

    @property
    def is_prepared(self) -> bool:
        """Whether it is the one in which encounters are put together."""
        return "id" in self.state

    @property
    def current(self) -> Fighter | None:
        """The one whose turn it is."""
        return self.fighters.get(self.state["turn"])

    def team(self, who: Fighter) -> str:
        """A key that those share who roll for initiative as one."""
        return who.state["side"] if self.rules.by_side else who.key

    @property
    def lineup(self) -> list[Fighter]:
        """In the order of play. Those without initiative come last, as they joined."""
        ties = "" if self.rules.ties == "reroll" else self.rules.ties
        sign = -1 if self.rules.lowest_first else 1
        # A team stays together in a tie, which goes by its best member.
        best: dict[str, tuple[Number, int]] = {}
        for who in (who for who in self.fighters.values() if who.state["place"]):
            own = who.sheet.number(ties), -int(who.key)
            best[self.team(who)] = max(own, best.get(self.team(who), own))

        def place(who: Fighter) -> tuple[object, ...]:
            totals = [sign * total for total in who.state["place"]]
            return (totals, best[self.team(who)], who.sheet.number(ties)) if totals else ()

        return sorted(self.fighters.values(), key=place, reverse=True)

    @property
    def foes(self) -> list[Fighter]:
        """Those who are neither a saved character nor on the party's side."""
        return [who for who in self.lineup if not who.link and who.state["side"] != PARTY]
