"""The one door from the browser's worker: a JSON request in, a JSON reply out."""

import json
from typing import Any

from gamerules.calculator import import_function
from gamerules.errors import InputError
from gamerules.game import Game
from gamerules.readings import all_readings
from gamerules.working import Json


class Service:
    """Answers requests about one game."""

    def __init__(self, game_json: str) -> None:
        self._game = Game(json.loads(game_json))

    def __call__(self, request_json: str) -> str:
        request = json.loads(request_json)
        handle = {"answer": self._answer, "read": self._read, "step": self._step}[request["do"]]
        return json.dumps(handle(request))

    def _answer(self, request: Json) -> Json:
        return self._game.calculators[request["calculator"]].answer(request["inputs"])

    def _read(self, request: Json) -> Json:
        """Every formula cell's reading for the player's numbers."""
        mine, errors = {}, {}
        for name, text in request["numbers"].items():
            if name in self._game.numbers:
                try:
                    mine[name] = self._game.number(name).read(text)
                except InputError as error:
                    errors[name] = str(error)
        texts = {key: reading.text(mine) for key, reading in all_readings(self._game).items()}
        return {"readings": {key: text for key, text in texts.items() if text}, "errors": errors}

    def _step(self, request: Json) -> Any:
        step = import_function(self._game.data["tools"][request["tool"]])
        return step(self._game, request["state"], request["action"])
