"""Initiative, whose turn it is, and time passing."""

from random import Random
from typing import ClassVar

from gamerules.errors import InputError
from gamerules.numbers import Number, Range, counted, plain, show
from gamerules.play.draft import Draft
from gamerules.play.roster import F, Roster

_ACTED = "acted"


class Turns(Roster[F]):
    round_name: ClassVar[str]
    time_unit: ClassVar[str]

    def rest(self, fighter: F, time: int) -> None:
        raise NotImplementedError

    def is_tied(self, fighter: F) -> bool:
        """Whether the fighter must roll initiative again."""
        return False

    def end_turn_of(self, fighter: F) -> None:
        pass

    def begin_round(self) -> None:
        pass

    def stand_down(self, fighter: F) -> None:
        """End all that lasts only as long as a fight."""

    def initiative_rolls(self, draft: Draft) -> list[tuple[F, Number | None]]:
        """Those who must roll, each with what was typed for them."""
        rolls = []
        for fighter in self.fighters:
            is_new = fighter.state["initiative"] is None
            if not fighter.is_gone and (is_new or self.is_tied(fighter)):
                label = fighter.name if is_new else f"{fighter.name}, tied"
                name, dice, _ = fighter.initiative_dice()
                key = f"initiative {fighter.id}"
                rolls.append((fighter, draft.roll("initiative", key, label, name, dice)))
        return rolls

    def do_start(self) -> None:
        chance, draft = Random(self.action.get("seed", 0)), self.draft()
        rolls = self.initiative_rolls(draft)
        if draft.errors:
            raise InputError("", draft.errors[0])
        # Players who roll real dice roll their own ties.
        has_real_dice = any(typed is not None for _, typed in rolls)
        self.clear_draft()
        while rolls:
            for fighter, typed in rolls:
                _, dice, bonus = fighter.initiative_dice()
                rolled = typed or chance.choices(list(dice.ways), list(dice.ways.values()))[0]
                if fighter.state["initiative"] is None:
                    fighter.state["initiative"] = plain(rolled + bonus)
                else:
                    fighter.state["rerolls"].append(plain(rolled + bonus))
                self.log.append(f"{fighter.name}: initiative {show(rolled + bonus)}")
            rolls = self.initiative_rolls(self.draft())
            if rolls and has_real_dice:
                return
        if not self.current:
            self.advance()

    def advance(self) -> None:
        """Pass the turn to the first who has not had one, in a new round if need be."""
        if current := self.current:
            current.mark(_ACTED)
            self.end_turn_of(current)
        self.clear_draft()
        able = [f for f in self.fighters if f.state["initiative"] is not None and not f.is_out]
        if able and (not current or all(fighter.has(_ACTED) for fighter in able)):
            self.state["round"] += 1
            self.log.append(f"{self.round_name} {self.state['round']} begins")
            for fighter in self.fighters:
                fighter.mark(_ACTED, on=False)
            self.begin_round()
        waiting = (f.id for f in able if not f.is_out and not f.has(_ACTED))
        self.state["turn"] = next(waiting, "")

    def settle(self) -> None:
        if current := self.current:
            is_stalled = current.is_out
        else:
            is_stalled = self.state["round"] and not self.initiative_rolls(self.draft())
            is_stalled = is_stalled and not all(fighter.is_out for fighter in self.fighters)
        if is_stalled:
            self.advance()

    def do_next(self) -> None:
        if current := self.current:
            self.log.append(f"{current.name} is done")
        self.advance()

    def do_take_turn(self) -> None:
        fighter = self.fighter(self.action["fighter"])
        self.state["turn"] = fighter.id
        self.clear_draft()
        self.log.append(f"{fighter.name} acts now")

    def do_leave(self) -> None:
        fighter = self.fighter(self.action["fighter"])
        self.log.append(f"{fighter.name} leaves the fight")
        if fighter.id == self.state["turn"]:
            self.advance()
        self.state["fighters"].remove(fighter.state)

    def _stop(self) -> None:
        self.state |= {"round": 0, "turn": ""}
        self.clear_draft()
        for fighter in self.state["fighters"]:
            fighter |= {"initiative": None, "rerolls": []}

    def do_reroll(self) -> None:
        reached = self.state["round"]
        self._stop()
        self.state["round"] = reached
        self.log.append("Initiative is rolled again")

    def do_end(self) -> None:
        self.state["fighters"] = [f for f in self.state["fighters"] if f["character"]]
        self._stop()
        for fighter in self.fighters:
            self.stand_down(fighter)
        self.log.append("The fight is over, and the foes are cleared away")

    def time_to_rest(self, draft: Draft) -> int:
        label = f"{self.time_unit.capitalize()}s of rest"
        return int(draft.number("time", "time", label, Range(1, 520), 1))

    def do_rest(self) -> None:
        draft = self.draft()
        time = self.time_to_rest(draft)
        draft.require_ready()
        self._stop()
        for fighter in self.fighters:
            self.stand_down(fighter)
            self.rest(fighter, time)
        self.log.append(f"{counted(time, self.time_unit)} of rest")
