"""The files beside this one are as users of 0.1.0 hold them. They are never regenerated."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from gamerules.saved.arrivals import arrivals, upgraded
from tests.gamerules.player import Player

HERE = Path(__file__).parent
STORAGE = json.loads((HERE / "from-0.1.0" / "storage.json").read_text())


def through_json(value):
    return json.loads(json.dumps(value))


def upgrade(game):
    """The character and the fight, on a device that 0.1.0 left."""
    stored = {key.split(":", 2)[2]: json.loads(text) for key, text in STORAGE.items()}
    own = {k: v for k, v in stored.items() if f":{game.id}" in k and "history" in v}
    found = through_json(upgraded(game, own))
    assert found.keys() == own.keys()
    device, players = {key: each["kept"]["state"] for key, each in found.items()}, []
    for key, each in sorted(found.items()):
        assert each["past"]["log"] == own[key]["log"]
        players.append(Player(game, key, device))
        players[-1].undos = [{"undo": step["undo"]} for step in each["past"]["steps"]]
        assert len(players[-1].undos) == len(own[key]["history"]) > 2
    return players


def test_a_unisystem_character_opens_whole_with_the_wounds_of_its_fight(unisystem):
    ann, _fight = upgrade(unisystem)
    assert [ann.find(track)["value"] for track in ("Life Points", "Drama Points")] == ["43", "19"]
    assert ann.find("Life Points")["label"] == "Life Points, of 51"
    for words in (
        "Sword +9 · 20 Slash/stab",  # 7, and Full Offense.
        "Strength 5",
        "Whip 4",
        "Chosen 1 x 4 points",
        "Hard to Kill 3 x 1 points",
        "Reckless 2 points",
        "Armor Leather Jacket",
        "Muscle Score 16\nCombat Score 13\nBrains Score 10",
        "Tall.\nHums.",
    ):
        assert words in ann.words()
    assert "No longer in the rules" not in ann.words()


def test_a_unisystem_fight_goes_on_where_it_stood_and_undoes_to_its_start(unisystem):
    ann, fight = upgrade(unisystem)
    assert "Attack 16, Defense 10" in fight.words("Turn 2: Ann")
    assert "\n32 damage" in fight.words()
    assert (fight.track("Foe 1"), fight.line("Foe 1")["note"]) == (-8, "Unconscious · Dazzled -1")
    assert "Armor Leather Jacket → Plate Armor" in fight.open("Ann").words()
    assert fight.open("Foe 2").find("Muscle Score")["value"] == "14"
    lives = set()
    while fight.undos:
        assert not fight.show("").undo().reply["error"]
        lives.add(ann.state["values"].get("life_lost"))
    assert (lives, fight.state["fighters"]) == ({8, None}, {})


def test_a_heroes_device_opens_whole(heroes):
    hero, fight = upgrade(heroes)
    assert "Points 20 / 20\nAwarded 7 / 7" in hero.show("edit").words()
    assert (fight.track("Fireshot"), fight.track("Foe 1")) == (1, 1)
    rolls = [part["label"] for part in fight.parts("Round 2: Fireshot") if "roll" in part]
    assert rolls == ["Attack total: 4d6 + 1d3", "Defense total: 4d6"]
    assert fight.undo().track("Fireshot") == 2
    while hero.undos:
        hero.undo()
    assert hero.find("Points awarded")["value"] == "0"


@pytest.mark.parametrize("game", ["unisystem", "heroes"])
def test_a_file_and_a_link_are_the_character_that_is_already_here(request, game):
    game = request.getfixturevalue(game)
    file = json.loads((HERE / "from-0.1.0" / f"{game.id}-exported.json").read_text())
    link = json.loads((HERE / "from-0.1.0" / "links.json").read_text())[game.id]
    linked = json.loads(zlib.decompress(base64.urlsafe_b64decode(link.partition("=")[2] + "==")))
    first, second = arrivals(game, [file, linked], {})["arrivals"]
    assert first == second
    assert first["is_new"]
    here = upgrade(game)[0]
    (again,) = arrivals(game, [file], here.device)["arrivals"]
    assert (again["key"], again["is_new"], again["changes"]) == (here.key, False, [])


@pytest.mark.parametrize("file", sorted(HERE.glob("format-1/*.json")), ids=lambda file: file.stem)
def test_other_saved_states_open(request, file):
    game = request.getfixturevalue(file.stem.partition("-")[0])
    (found,) = through_json(arrivals(game, [json.loads(file.read_text())], {}))["arrivals"]
    words = Player(game, found["key"], {found["key"]: found["kept"]["state"]}).words()
    expected = {
        "heroes-character": "Speed 2.5",
        "heroes-fight": "Round 1: Foe 1",
        "unisystem-character": "Axe +1 · 15 Slash/stab",
        "unisystem-fight": "Passes out",
    }
    assert expected[file.stem] in words


@pytest.mark.parametrize("change", [{"ranks": "high"}, {"pas": [{"id": "1"}]}, {"name": {}}])
def test_a_damaged_one_is_refused(heroes, change):
    old = json.loads((HERE / "format-1" / "heroes-character.json").read_text())
    found = arrivals(heroes, [old | change], {})
    assert not found["arrivals"]
    assert "damaged" in found["errors"][0]
