"""The one door from the browser's worker: a JSON request in, a JSON reply out."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypedDict

from gamerules.calculator.calculator import errors_of
from gamerules.calculator.game import Game
from gamerules.calculator.odds import odds_answer
from gamerules.calculator.shapes import Answer
from gamerules.dice.rolling import seeded
from gamerules.errors import InputError, RuleError
from gamerules.formula.rolling import Rolled, roll
from gamerules.language import ENGLISH, speak
from gamerules.numbers import read_number
from gamerules.tables.questions import TIMES, worked_out
from gamerules.tables.readings import all_readings

#: Text as a player typed it, by name.
Typed = dict[str, str]


class Service:
    def __init__(self) -> None:
        self._games: dict[str, Game] = {}

    def has(self, game_id: str) -> bool:
        return game_id in self._games

    def open(self, game_json: str) -> None:
        """A game that is published in another language than English brings it along."""
        data = json.loads(game_json)
        speak(data.pop("language", ENGLISH))
        game = Game(data)
        self._games[game.id] = game

    def reply(self, game_id: str, request_json: str) -> str:
        """A request's `do` names a function here, and its other keys are the arguments."""
        game, request = self._games[game_id], json.loads(request_json)
        if request["do"] not in _QUESTIONS:
            return json.dumps(_play(game, request))
        try:
            return json.dumps(_QUESTIONS[request.pop("do")](game, **request))
        except (InputError, RuleError) as error:
            return json.dumps({"errors": errors_of(error)})


class Readings(TypedDict):
    readings: dict[str, str]
    errors: dict[str, str]


def _answer(game: Game, calculator: str, inputs: Typed) -> Answer:
    return game.calculators[calculator].answer(inputs)


def _cell(game: Game, table: str, row: str, column: str, inputs: Typed) -> Answer:
    """One formula of a table, worked out for the numbers in a question."""
    numbers = {
        name: read_number(text) if name == TIMES else game.number(name).read(text)
        for name, text in inputs.items()
    }
    text = worked_out(game.table(table), row, column, numbers)
    return {"shown": [{"name": column, "label": "", "text": text, "unit": None}]}


def _odds(game: Game, formula: str) -> Answer:
    return odds_answer(game.formula(formula).dice())


def _roll(game: Game, formula: str, seed: int) -> Rolled:
    """The page sends the seed, since a snapshot of Python would repeat its own."""
    return roll(game.formula(formula), {}, seeded(seed))


def _spell(game: Game, inputs: Typed, calculator: str = "") -> Typed:
    """The plainest text of each input that can be read. Outside a calculator, each is a number."""
    spelt = {}
    for name, text in inputs.items():
        with suppress(InputError, RuleError):
            if calculator:
                spec = game.calculators[calculator].inputs[name]
                spelt[name] = spec.spell(spec.read(text))
            else:
                spelt[name] = str(read_number(text))
    return spelt


def _read(game: Game, numbers: Typed) -> Readings:
    """Every formula cell's reading for the player's numbers."""
    mine, errors = {}, {}
    for name in numbers.keys() & game.numbers.keys():
        try:
            mine[name] = game.number(name).read(numbers[name])
        except InputError as error:
            errors[name] = str(error)
    texts = {key: reading.text(mine) for key, reading in all_readings(game).items()}
    return {"readings": {key: text for key, text in texts.items() if text}, "errors": errors}


def _play(game: Game, request: Any) -> object:
    """Imported here, so that a calculator never waits for it."""
    from gamerules.saved import arrivals, desk

    if request["do"] == "arrive":
        return arrivals.arrivals(game, request["arriving"], request["saved"], request["deleted"])
    if request["do"] == "upgrade":
        return arrivals.upgraded(game, request["stored"])
    return desk.play(game, request)


_QUESTIONS: dict[str, Callable[..., object]] = {
    "answer": _answer,
    "cell": _cell,
    "odds": _odds,
    "read": _read,
    "roll": _roll,
    "spell": _spell,
}
