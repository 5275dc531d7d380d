"""A lone formula's odds, as an answer: for search, and for the terminal."""

from gamerules.calculator.shapes import Answer, Shown
from gamerules.calculator.spread import spread_of_dice
from gamerules.dice import Dice
from gamerules.formula import describe
from gamerules.language import _
from gamerules.numbers import percent, plain, show


def odds_answer(dice: Dice) -> Answer:
    """A test's `chance`; or else the `mean` and `span`, with a chart."""

    def figure(name: str, label: str, text: str) -> Shown:
        return {"name": name, "label": label, "text": text, "unit": None}

    if dice.is_test:
        chance = figure("chance", _("Chance"), percent(dice.mean))
        return {"results": {"chance": plain(dice.mean)}, "shown": [chance], "charts": []}
    spread = spread_of_dice(dice)
    shown = [
        figure("mean", _("Average"), show(dice.mean)),
        figure("span", _("Total"), describe(spread.summary)),
    ]
    return {
        "results": {"mean": plain(dice.mean)},
        "shown": shown,
        "charts": [spread.chart(_("Total"))],
    }
