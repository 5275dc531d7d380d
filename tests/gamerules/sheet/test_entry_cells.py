import pytest

from gamerules import RuleError
from gamerules.sheet.entry_cells import entries_in

ACTIONS = """\
***Flurry.*** It makes 1d4 attacks.

***Maw.*** Roll d20 + 4 within 5 feet: 7 (2d4 + 2) crushing damage plus 3 (1d6) cold damage.

***Sting.*** 1 damage, and the target sleeps for 1d10 minutes.

***Hooves.*** 1d6 + 2 damage, or 2d6 damage after a charge.

***Spit.*** Reach 1d4 paces. Damage: 1d8.

***Tail.*** 1d4 + 1.

***Mend.*** An ally regains 2d8 hit points.
"""


def test_where_a_text_says_which_figures_are_damage_only_those_count():
    assert entries_in(ACTIONS, "Damage") == [
        ("Maw", "2d4 + 2 + 1d6"),
        ("Sting", "1"),
        ("Hooves", "1d6 + 2"),
        ("Spit", "1d8"),
        ("Tail", "1d4 + 1"),
    ]


def test_dice_that_cannot_be_placed_are_refused():
    assert entries_in("Frightful gaze", "Damage") == [["Frightful gaze"]]
    with pytest.raises(RuleError, match="is not a list such as"):
        entries_in("Club (d10) / Rock (d6)", "Damage")


@pytest.mark.parametrize(
    "text",
    [
        "Does 1d6 + 2 x Might.",
        "Rakes (1d4) × 2.",
        "Damage: 1d6 X Might",
        "1d6 * Might damage",
        "2 x 1d4.",
        "Does 2×1d4 damage.",
    ],
)
def test_a_part_of_a_product_is_not_taken_for_the_figure(text):
    assert entries_in("**Claw.** 1d6 x-ray burns.", "Damage") == [("Claw", "1d6")]
    with pytest.raises(RuleError, match="is not a list such as"):
        entries_in(f"**Claw.** {text}", "Damage")


@pytest.mark.parametrize(
    "text", ["1d6 + {}.", "Does {} + 1d6.", "1d6 + {} damage.", "1d6 + half {}."]
)
def test_dice_are_not_taken_without_the_number_that_is_added_to_them(text):
    poisoned, mighty = (f"**Claw.** {text.format(word)}" for word in ("poison", "Might"))
    assert entries_in(poisoned, "Damage", {"might"}) == [("Claw", "1d6")]
    with pytest.raises(RuleError, match="is not a list such as"):
        entries_in(mighty, "Damage", {"might"})


def test_a_dash_joins_no_figure_to_what_follows():
    text = "**Breath.** Save DC 12 – half damage; 3d6 fire damage.\n**Sting.** 1d6 – Might save."
    assert entries_in(text, "Damage", {"might"}) == [("Breath", "3d6"), ("Sting", "1d6")]
    with pytest.raises(RuleError, match="is not a list such as"):
        entries_in("**Claw.** Does 1d6 + Might damage.", "Damage", {"might"})
