import pytest

from tests.gamerules.player import Player


@pytest.fixture
def joined(heroes):
    fireshot = Player(heroes, "characters").tap("Load Fireshot")
    return Player(heroes, "fight", characters=[fireshot]).tap("Add Fireshot", "Add a foe")


@pytest.fixture
def fight(joined):
    return joined.fill({"Fireshot: 2d6": 9, "Foe 1: 2d6": 4}).tap("Start")


def test_ties_are_rerolled(joined):
    joined.fill({"Fireshot: 2d6": 7, "Foe 1: 2d6": "3+4"}).tap("Start")
    joined.fill({"Fireshot, tied": 3, "Foe 1, tied": 5}).tap("Start")
    assert "Round 1: Foe 1" in joined.words()


def test_rolling_for_everyone_settles_every_tie(joined):
    joined.tap(*["Add a foe"] * 15, "Roll for everyone")
    places = [(f["initiative"], *f["rerolls"]) for f in joined.state["fighters"]]
    assert len(set(places)) == 17
    assert "Round 1" in joined.words()


def test_a_mental_attack_takes_spirit_and_rolls_use_what_is_left(fight):
    fight.fill({"Spirit": 4}, "Foe 1").tap("Spirit 3", "Spirit 4")
    fight.fill({"Attack: 3d6": 17, "Defense: 4d6": 8}).tap("Apply")
    assert "Stamina 2\nSpirit 2" in fight.words("Foe 1")
    assert "2d6 against 3d6" in fight.tap("Spirit 2").words()


@pytest.mark.parametrize(("rank", "outcome"), [(3, "Stopped"), (2.5, "2 off Stamina: unconscious")])
def test_the_pa_defense_gate(fight, rank, outcome):
    fight.tap("Add a PA").fill({"Rank": rank, "In a fight": "defense"}, "Foe 1")
    fight.tap("generate heat 3.5").fill({"Attack: 3d6": 16, f"Defense: {int(2 + rank)}d6": 8})
    assert outcome in fight.words()


def test_the_house_rule_gives_a_half_rank_a_die(fight):
    assert "3d6 + 1d3 against" in fight.tap("House rule", "generate heat 3.5").words()


def test_a_weapons_rank_is_typed_once(fight):
    fight.tap("A weapon").fill({"Weapon's rank": 4.5, "Attack: 4d6": 4, "Defense: 2d6": 5})
    assert fight.tap("Apply", "Pass").find("Weapon's rank")["value"] == "4.5"


def test_fleeing(fight):
    fight.tap("Flee").fill({"Attack: 2d6": 8, "Defense: 2d6": 7}).tap("Apply")
    assert "Fled" in fight.words("Fireshot")


@pytest.mark.parametrize(("now", "state", "after"), [(-7, "Unconscious", 1), (-7.5, "Dead", -7.5)])
def test_death_and_healing(fight, now, state, after):
    assert state in fight.fill({"Stamina now": now}, "Foe 1").words("Foe 1")
    fight.fill({"Weeks of rest": 8}).tap("Rest and heal")
    assert fight.find("Stamina now", "Foe 1")["value"] == str(after)
