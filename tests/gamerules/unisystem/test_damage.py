"""Unisystem damage. Each expected figure is worked out from the rules, not read from the data."""

import pytest

# Base damage at Strength 4, then the damage of a hit with one level on an unarmored human.
ATTACKS = {
    "assault-rifle": (16, 34),
    "axe": (20, 42),
    "baseball-bat": (16, 17),
    "baton": (12, 13),
    "big-ass-pistol": (18, 38),
    "big-ass-sword": (25, 52),
    "big-knife": (12, 26),
    "big-pistol": (15, 32),
    "black-powder-bomb": (20, 20),
    "blunderbuss": (25, 52),
    "bow": (16, 34),
    "break-neck": (16, 17),
    "buffalo-rifle": (22, 46),
    "chainsaw": (30, 62),
    "choke-strangle": (3, 4),
    "crossbow": (16, 34),
    "dynamite": (25, 25),
    "energy-disruptor": (15, 48),
    "flamethrower": (6, 7),
    "flamethrower-makeshift": (3, 4),
    "flare-gun": (9, 10),
    "grenade": (30, 30),
    "head-butt": (8, 9),
    "holdout-gun": (12, 26),
    "hunting-rifle": (20, 42),
    "jump-kick": (15, 16),
    "kick": (10, 11),
    "knife": (8, 18),
    "lasso": (8, 27),
    "musket": (17, 36),
    "pigsticker": (6, 14),
    "pistol": (12, 26),
    "pistol-crossbow": (10, 22),
    "popgun": (9, 20),
    "punch": (8, 9),
    "quarterstaff": (15, 16),
    "rocket-launcher": (100, 100),
    "shotgun": (20, 42),
    "slam-tackle": (8, 9),
    "sniper-rifle": (30, 62),
    "spear": (15, 32),
    "spin-kick": (12, 13),
    "stake": (8, 18),
    "submachine-gun": (9, 20),
    "sweep-kick": (4, 5),
    "sword": (16, 34),
    "takedown": (4, 5),
    "taser-rifle": (5, 6),
    "thrown-axe": (16, 34),
    "thrown-knife-stake": (6, 14),
    "thrown-pigsticker": (3, 8),
    "thrown-spear": (12, 26),
    "tommygun": (12, 26),
    "toss": (4, 5),
    "tranquilizer-gun": (1, 2),
    "vampire-bite": (8, 18),
    "whip": (8, 9),
    "winchester-rifle": (18, 38),
}
# What each armor stops of Bash, Slash/stab and Bullet damage.
ARMORS = {
    "leather-jacket": (2, 2, 2),
    "heavy-clothes": (2, 2, 2),
    "leather-armor": (3, 3, 3),
    "chain-mail": (8, 8, 4),
    "dermal-armor-chainmail": (8, 8, 4),
    "dermal-armor-kevlar": (10, 5, 10),
    "plate-armor": (12, 12, 6),
    "bulletproof-vest": (10, 5, 10),
    "combat-armor": (12, 12, 12),
}


@pytest.fixture
def answer(unisystem):
    return lambda weapon, **typed: unisystem.calculators["damage"].answer(
        {"weapon": weapon, "strength": 4, **typed}
    )


@pytest.fixture
def hit(answer):
    return lambda weapon, **typed: answer(weapon, **typed)["results"]


@pytest.fixture
def damage(hit):
    return lambda weapon, **typed: hit(weapon, **typed)["damage"]


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("character-types", 10),
        ("weapons", 56),
        ("maneuvers", 37),
        ("armor", 9),
        ("difficulties", 8),
        ("modifiers", 8),
    ],
)
def test_no_row_of_the_book_is_missing(unisystem, table, rows):
    assert len(unisystem.table(table).rows) == rows


def test_nineteen_maneuvers_are_also_weapons(unisystem):
    twins = [row.twin.table.id for row in unisystem.table("maneuvers") if row.twin]
    assert twins.count("weapons") == 19


def test_offers_every_weapon_and_the_two_maneuvers_with_their_own_damage(unisystem):
    assert unisystem.calculators["damage"].inputs["weapon"].options.keys() == ATTACKS.keys()


@pytest.mark.parametrize("weapon", ATTACKS)
def test_every_attack(hit, weapon):
    results = hit(weapon, levels=1)
    assert (results["base"], results["damage"]) == ATTACKS[weapon]


@pytest.mark.parametrize("armor", ARMORS)
def test_every_armor_against_each_type(damage, armor):
    bash, slash, bullet = ARMORS[armor]
    assert damage("baseball-bat", armor=armor) == 16 - bash
    assert damage("sword", armor=armor) == (16 - slash) * 2
    assert damage("shotgun", armor=armor) == (20 - bullet) * 2


def test_armor_never_heals(damage):
    assert damage("knife", levels=1, armor="plate-armor") == 0


def test_other_armor_adds_to_what_is_worn(damage):
    assert damage("sword", armor="leather-jacket", other_armor=5) == (16 - 7) * 2


def test_armor_piercing_halves_armor_rounding_down(damage):
    assert damage("energy-disruptor", armor="leather-armor") == (15 - 1) * 3
    assert damage("energy-disruptor", armor="plate-armor") == (15 - 6) * 3


def test_untyped_weapons_are_stopped_by_armor_and_not_multiplied(damage):
    assert damage("taser-rifle", levels=6, armor="chain-mail") == 5 + 6 - 8
    assert damage("tranquilizer-gun", levels=3, armor="leather-jacket") == 1 + 3 - 2


@pytest.mark.parametrize(
    ("weapon", "strength", "base"),
    [("bow", 5, 20), ("bow", 30, 20), ("chainsaw", 8, 54), ("chainsaw", 30, 60)],
)
def test_a_cap_limits_the_base_but_not_the_levels(hit, weapon, strength, base):
    results = hit(weapon, strength=strength, levels=3)
    assert (results["base"], results["damage"]) == (base, (base + 3) * 2)


def test_levels_still_count_on_a_base_of_nothing(damage):
    assert damage("choke", strength=1, levels=2) == 2


@pytest.mark.parametrize(
    ("weapon", "base"),
    [("axe", 25), ("baseball-bat", 20), ("sword", 16), ("big-ass-sword", 25), ("spear", 15)],
)
def test_two_hands_add_strength_only_where_they_are_optional(hit, weapon, base):
    assert hit(weapon, two_hands="yes")["base"] == base


def test_says_when_an_input_does_not_apply(answer):
    assert "does not apply to Sword" in answer("sword", two_hands="yes")["steps"][-1]["text"]


def test_vampires_shrug_off_bullets_but_not_blades(damage):
    assert damage("pistol", levels=2, target="vampire") == 14
    assert damage("sword", levels=2, target="vampire") == 36


@pytest.mark.parametrize(("weapon", "base"), [("pistol", 12), ("sword", 16)])
def test_the_referee_can_switch_off_doubling(damage, weapon, base):
    assert damage(weapon, doubling="no") == base


@pytest.mark.parametrize(("weapon", "base"), [("energy-disruptor", 15), ("lasso", 8)])
def test_triple_damage_is_only_for_the_living(damage, weapon, base):
    assert damage(weapon) == base * 3
    assert damage(weapon, target="vampire") == base
    assert damage(weapon, living="no") == base


@pytest.mark.parametrize(
    ("weapon", "typed", "expected"),
    [
        ("sword", {"called_shot": "heart"}, 16 * 4),
        ("sword", {"called_shot": "heart", "vulnerable": "yes"}, 16 * 5),
        ("sword", {"vulnerable": "yes"}, 16 * 2),
        ("stake", {"called_shot": "heart"}, 8 * 4),
        ("pistol", {"called_shot": "heart", "target": "vampire"}, 12 * 4),
        ("sword", {"called_shot": "decapitation"}, 16 * 5),
        ("sword", {"called_shot": "decapitation", "levels": 2, "armor": "chain-mail"}, 10 * 5),
        ("sword", {"called_shot": "decapitation", "target": "vampire", "target_life": 99}, 16 * 5),
        ("energy-disruptor", {"called_shot": "heart"}, 15 * 4),
        ("knife", {"called_shot": "groin-shot"}, 8 * 2),
    ],
)
def test_only_the_largest_multiplier_applies(damage, weapon, typed, expected):
    assert damage(weapon, **typed) == expected


def test_a_knockout_halves_last_rounding_down(damage):
    assert damage("punch", levels=3, armor="leather-jacket", called_shot="knockout") == 4
    assert damage("sword", levels=1, called_shot="knockout") == 17


STAKING = {"levels": 2, "target": "vampire", "called_shot": "heart"}


@pytest.mark.parametrize(("life", "dealt"), [(49, 50), (50, 50), (51, 10), (-3, 50)])
def test_staking_is_all_or_nothing(hit, life, dealt):
    results = hit("stake", target_life=life, **STAKING)
    assert (results["damage"], results["life_left"]) == (dealt, life - dealt)
    assert results["otherwise"] is None


def test_staking_shows_both_figures_when_life_points_are_unknown(hit):
    results = hit("stake", armor="leather-jacket", **STAKING)
    assert (results["damage"], results["otherwise"]) == (40, 8)


def test_a_stake_that_misses_the_heart_is_a_blade(damage):
    assert damage("stake", levels=2, target="vampire", target_life=60) == 20


@pytest.mark.parametrize(
    ("weapon", "ammunition", "dealt", "otherwise"),
    [
        ("blunderbuss", "regular", 27 * 4, None),
        ("blunderbuss", "wooden", 17 * 5, 17),
        ("thrown-knife-stake", "regular", 8 * 4, None),
        ("thrown-knife-stake", "wooden", 8 * 5, 8),
        ("pistol", "wooden", 14 * 4, None),
    ],
)
def test_wooden_ammunition_stakes(hit, weapon, ammunition, dealt, otherwise):
    results = hit(weapon, ammunition=ammunition, **STAKING)
    assert (results["damage"], results["otherwise"]) == (dealt, otherwise)


@pytest.mark.parametrize(
    ("weapon", "typed", "expected"),
    [
        ("assault-rifle", {"levels": 3}, 3 * 16 * 2),
        ("assault-rifle", {"levels": 3, "armor": "bulletproof-vest"}, 3 * 6 * 2),
        ("assault-rifle", {"levels": 0}, 0),
        ("tommygun", {"levels": 4, "armor": "chain-mail"}, 4 * 8 * 2),
        ("tommygun", {"levels": 4, "target": "vampire"}, 4 * 12),
        ("submachine-gun", {"levels": 1}, 9 * 2),
        ("submachine-gun", {"levels": 5, "armor": "bulletproof-vest"}, 0),
        ("submachine-gun", {"levels": 3, "drama_point": "yes"}, (19 + 9 + 9) * 2),
        ("submachine-gun", {"levels": 3, "drama_point": "yes", "armor": "combat-armor"}, 7 * 2),
        ("pistol", {"levels": 3}, (12 + 3) * 2),
    ],
)
def test_a_burst_lands_one_bullet_a_level(damage, weapon, typed, expected):
    assert damage(weapon, burst="yes", **typed) == expected


@pytest.mark.parametrize(
    ("weapon", "extra", "by_yard"),
    [
        ("grenade", 0, [30, 20, 20, 20, 8, 8, 0]),
        ("grenade", 2, [30, 20, 20, 20, 8, 8, 0]),
        ("rocket-launcher", 0, [100, 35, 35, 10, 10, 10, 0]),
        ("dynamite", 0, [25, 15, 15, 15, 6, 6, 6, 0]),
        ("dynamite", 2, [35, 19, 19, 19, 19, 19, 10, 10, 10, 10, 10, 0]),
        ("black-powder-bomb", 0, [20, 12, 12, 12, 5, 5, 5, 0]),
        ("black-powder-bomb", 1, [25, 14, 14, 14, 14, 7, 7, 7, 7, 0]),
    ],
)
def test_a_blast_goes_by_ring_and_ignores_levels(damage, weapon, extra, by_yard):
    yards = range(len(by_yard))
    assert [damage(weapon, extra=extra, distance=d, levels=4) for d in yards] == by_yard


def test_a_blast_between_whole_yards_and_against_armor(damage):
    assert damage("grenade", distance="3.5") == 8
    assert damage("grenade", distance=2, armor="plate-armor") == 8
    assert damage("grenade", distance=5, armor="plate-armor") == 0
    assert damage("grenade", distance=6, drama_point="yes") == 0


@pytest.mark.parametrize(("weapon", "first"), [("flamethrower", 8), ("flamethrower-makeshift", 5)])
def test_burning_goes_on_each_turn(hit, weapon, first):
    results = hit(weapon, levels=4, armor="leather-jacket", burning_turns=3, target_life=30)
    assert (results["damage"], results["burning"]) == (first, 3)
    assert (results["with_burning"], results["life_left"]) == (first + 9, 30 - first - 9)


def test_a_drama_point_and_a_failed_catch_add_before_armor(damage):
    assert damage("knife", armor="plate-armor", drama_point="yes") == (8 + 10 - 12) * 2
    assert damage("thrown-spear", armor="plate-armor", failed_catch="yes") == (12 + 5 - 12) * 2


def test_a_jump_kick_adds_the_levels_of_both_rolls(damage):
    assert damage("jump-kick", levels=2, jump_levels=3) == 20


def test_draining_ignores_levels_armor_and_multiplier(damage):
    assert damage("vampire-bite", drain="yes", levels=5, armor="plate-armor") == 12


@pytest.mark.parametrize("weapon", ["whip", "lasso"])
def test_a_trick_does_no_damage(damage, weapon):
    assert damage(weapon, trick="yes", levels=3) == 0


def test_the_working_gives_each_step_its_row_and_basis(answer):
    steps = answer("axe", two_hands="yes", levels=1, armor="leather-armor")["steps"]
    assert [(step["value"], step["row"], step["basis"]) for step in steps] == [
        ("5", "damage-rules/two-hands", "parent"),
        ("25", "weapons/axe", "book"),
        ("26", "damage-rules/success-levels", "parent"),
        ("23", "armor/leather-armor", "book"),
        ("46", "damage-types/slash-stab", "parent"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "accepts"),
    [
        ("strength", "0", "a whole number from 1 to 30"),
        ("strength", "2.5", "a whole number from 1 to 30"),
        ("levels", "-1", "a whole number from 0"),
        ("armor", "cardboard", "one of leather-jacket"),
        ("target", "zombie", "one of human, vampire"),
        ("called_shot", "knee", "one of heart, decapitation, knockout"),
        ("burst", "lots", "yes or no"),
        ("strenght", "4", "no such input"),
    ],
)
def test_bad_input_gets_a_message_and_no_answer(answer, name, text, accepts):
    refusal = answer("axe", **{name: text})
    assert "results" not in refusal
    assert list(refusal["errors"]) == [name]
    assert accepts in refusal["errors"][name]


def test_all_bad_inputs_are_reported_at_once(answer):
    assert answer("dodge", strength="x", levels="y")["errors"].keys() == {
        "weapon",
        "strength",
        "levels",
    }


@pytest.mark.parametrize(("total", "damage"), [(15, (12 + 4) * 2), (8, 0)])
def test_a_total_stands_in_for_its_levels(unisystem, total, damage):
    answer = unisystem.calculators["damage"].answer({"weapon": "pistol", "total": total})
    assert answer["results"]["damage"] == damage


def test_a_blast_takes_no_called_shot(unisystem):
    answer = unisystem.calculators["damage"].answer({"weapon": "grenade", "called_shot": "heart"})
    assert answer["results"]["damage"] == 30
