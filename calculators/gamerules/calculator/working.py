"""What a calculator shows besides its results: steps, odds, and dice to roll."""

from collections.abc import Mapping

from gamerules.calculator.shapes import Bar, Chart, Step
from gamerules.dice import Dice, Rollable, rollable
from gamerules.errors import InputError
from gamerules.formula import describe
from gamerules.language import _
from gamerules.numbers import Number, percent, show
from gamerules.tables import Row


def chart_of(title: str, chances: Mapping[str, Number]) -> Chart:
    bars: list[Bar] = [
        {"label": label, "chance": round(float(chance), 4), "text": percent(chance)}
        for label, chance in chances.items()
    ]
    return {"title": title, "bars": bars}


class Working:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.charts: list[Chart] = []
        self.rolls: dict[str, Rollable] = {}

    def step(
        self, text: str, value: object = None, row: Row | None = None, basis: str | None = None
    ) -> None:
        """Add a line of the working. It links to `row`, and takes its basis unless given one."""
        self.steps.append(
            {
                "text": text,
                "value": "" if value is None else describe(value),
                "basis": basis or (row.basis if row else "book"),
                "row": row.ref if row else None,
            }
        )

    def chart(self, title: str, chances: Mapping[str, Number]) -> None:
        """Add a bar chart: one bar for each label, with its chance from 0 to 1."""
        self.charts.append(chart_of(title, chances))

    def roll(self, name: str, label: str, dice: Dice, rolled: Number | None) -> None:
        """Offer a Roll button beside the input `name`, and refuse a total the dice cannot show."""
        self.rolls[name] = rollable(label, dice)
        if rolled is None or rolled in dice.ways or (dice.is_cut and rolled > dice.highest):
            return
        fields = {"dice": label, "span": dice.span, "total": show(rolled)}
        if dice.span.holds(rolled):
            raise InputError(name, _("With {dice} the total is never {total}.", **fields))
        raise InputError(name, _("With {dice} the total is {span}, never {total}.", **fields))
