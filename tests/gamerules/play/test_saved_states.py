import json
from pathlib import Path

import pytest

from rulesite.games import open_game
from tests.gamerules.player import Player
from tests.support import REPO

SAVED = sorted(Path(__file__).with_name("format-1").glob("*.json"))


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.stem)
def test_format_1_opens_whole(file):
    """These files are as users hold them. They are never regenerated."""
    state = json.loads(file.read_text())
    tool = "characters" if state["rulesite"] == "character" else "fight"
    opened = Player(open_game(state["game"], REPO), tool, state)
    assert opened.reply["view"]
    assert opened.state == state


def test_each_kind_of_state_has_a_saved_file():
    assert len(SAVED) == 4


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "newer Rulesite"),
        ({"format": "1"}, "damaged"),
        ({"game": "unisystem"}, "not for Front Page Heroes"),
        ({"rulesite": "fight"}, "not a character"),
        ({"name": 7}, "damaged"),
        ({"ranks": {"strength": 2.3}}, "damaged"),
        ({"ranks": {"strength": True}}, "damaged"),
        ({"budget": 1e308}, "damaged"),
        ({"pas": [{"id": "1"}]}, "damaged"),
        ({"surprise": 1}, "damaged"),
    ],
)
def test_an_unsound_state_is_refused_and_kept(heroes, change, reason):
    state = Player(heroes, "characters").tap("Load Fireshot").state | change
    opened = Player(heroes, "characters", state)
    assert reason in opened.reply["refused"]
    assert opened.state == state


@pytest.mark.parametrize("state", ["text", 3, [], {}, [{}]])
def test_what_is_no_state_is_refused(heroes, state):
    assert "damaged" in Player(heroes, "fight", state).reply["refused"]
