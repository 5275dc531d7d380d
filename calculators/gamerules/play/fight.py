"""What every fight does: who is in it, initiative, whose turn it is, and time passing."""

import json
from collections.abc import Mapping
from itertools import count
from random import Random
from typing import ClassVar, Generic, TypeVar

from gamerules.errors import InputError
from gamerules.game import Game
from gamerules.numbers import Number, Range, counted, plain, show
from gamerules.play import parts
from gamerules.play.draft import TEXT_LENGTH, Draft
from gamerules.play.fighter import Fighter, new_fighter
from gamerules.play.parts import Action, Part, Parts
from gamerules.play.shapes import IDS, Amount, ById, ListOf, Record, Text
from gamerules.play.sheet import Sheet
from gamerules.play.tool import Path, Tool
from gamerules.working import Json

F = TypeVar("F", bound=Fighter)

_COUNT = Amount(0, 10**9)
_ACTED = "acted"


def fight_shape(fighter: Record) -> Record:
    """`round` is 0 before initiative. `serial` counts what was applied, to spot a double tap."""
    return Record(
        round=_COUNT,
        turn=Text(),
        serial=_COUNT,
        house_rules=IDS,
        fighters=ListOf(fighter, 50),
        draft=ById(Text(TEXT_LENGTH)),
    )


class Fight(Tool, Generic[F]):
    kind = "fight"
    is_live = False
    sheet_tool: ClassVar[type[Sheet]]
    round_name: ClassVar[str]
    time_unit: ClassVar[str]

    def __init__(self, game: Game, state: Json, action: Action) -> None:
        blank = {
            "round": 0,
            "turn": "",
            "serial": 0,
            "house_rules": [],
            "fighters": [],
            "draft": {},
        }
        super().__init__(game, state or blank, action)
        self._sheets: dict[str, Json] = {
            character["id"]: self.contents(character["state"]) | {"notes": ""}
            for character in action.get("characters", ())
            if not self.sheet_tool.refusal(game, character["state"])
        }
        for fighter in self.state["fighters"]:
            fighter["sheet"] = self._sheets.get(fighter["character"], fighter["sheet"])

    # Each game supplies these.

    def wrap(self, state: Json) -> F:
        raise NotImplementedError

    def foe_sheet(self) -> Json:
        raise NotImplementedError

    def unhurt(self, sheet: Json) -> Json:
        """The game's own keys of a fighter who has just joined."""
        raise NotImplementedError

    def cards(self, current: F | None) -> Parts:
        """What the referee must settle now."""
        raise NotImplementedError

    def fighter_fold(self, fighter: F) -> tuple[Parts, Parts]:
        """A fighter's meters, and the controls behind them."""
        raise NotImplementedError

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

    def likeness(self, model: F) -> Json:
        """The game's own keys that a copy takes from its model."""
        return {}

    # Who is in the fight.

    @property
    def fighters(self) -> list[F]:
        """In the order of play; those without initiative come last."""
        everyone = [self.wrap(state) for state in self.state["fighters"]]
        placed = [fighter for fighter in everyone if fighter.state["initiative"] is not None]
        placed.sort(key=lambda fighter: fighter.place, reverse=True)
        return placed + [fighter for fighter in everyone if fighter not in placed]

    def fighter(self, fighter_id: str) -> F:
        if (state := self.at(("fighters", fighter_id))) is None:
            raise InputError("", "They are no longer in the fight.")
        return self.wrap(state)

    @property
    def current(self) -> F | None:
        state = self.at(("fighters", self.state["turn"]))
        return state and self.wrap(state)

    def draft(self) -> Draft:
        return Draft(self.game, self.state["draft"])

    def targets(self, attacker: F) -> list[F]:
        return [f for f in self.fighters if f.id != attacker.id and not f.is_gone]

    def pick_target(self, draft: Draft, attacker: F) -> F | None:
        """By default the last target while they stand, or else someone on the other side."""
        others = {other.id: other for other in self.targets(attacker)}
        last = attacker.state["last"].get("target")

        def unlikeliness(other: F) -> tuple[bool, ...]:
            return other.is_out, other.id != last, other.is_foe == attacker.is_foe

        if not others:
            return None
        names = {key: other.name for key, other in others.items()}
        return others[
            draft.one_of("target", "target", names, min(others.values(), key=unlikeliness).id)
        ]

    def record(self, path: Path, line: str) -> None:
        is_about_fighter = path[0] == "fighters" and len(path) > 1
        self.log.append(f"{self.fighter(path[1]).name}: {line}" if is_about_fighter else line)

    def correction(self, fighter: F, label: str, key: str, uncorrected: Number) -> Part:
        """A field over one of the sheet's numbers. Emptying it goes back to the sheet's."""
        differs = fighter.corrected.get(key, uncorrected) != uncorrected and not fighter.is_foe
        note = f"sheet: {show(uncorrected)}" if differs else ""
        return self.field(label, *fighter.path, "corrected", key, usual=uncorrected, note=note)

    def _join(self, fighter: Json) -> None:
        self.append(("fighters",), fighter)
        self.log.append(f"{self.wrap(self.state['fighters'][-1]).name} joins")

    def _free_name(self, name: str) -> str:
        stem, taken = name.rstrip("0123456789 ")[:50], {fighter.name for fighter in self.fighters}
        return next(f"{stem} {n}" for n in count(1 + (stem in taken)) if f"{stem} {n}" not in taken)

    def do_add_character(self) -> None:
        key = self.action["character"]
        if key in self._sheets and all(f["character"] != key for f in self.state["fighters"]):
            self._join(new_fighter(key, self._sheets[key]) | self.unhurt(self._sheets[key]))

    def do_add_foe(self) -> None:
        sheet = self.foe_sheet() | {"name": self._free_name("Foe")}
        self._join(new_fighter("", sheet) | self.unhurt(sheet))

    def do_copy(self) -> None:
        model = self.fighter(self.action["fighter"])
        sheet = model.sheet | {"name": self._free_name(model.name)}
        kept = {key: model.state[key] for key in ("corrected", "last")} | self.likeness(model)
        self._join(json.loads(json.dumps(new_fighter("", sheet) | self.unhurt(sheet) | kept)))

    def do_leave(self) -> None:
        fighter = self.fighter(self.action["fighter"])
        self.log.append(f"{fighter.name} leaves the fight")
        if fighter.id == self.state["turn"]:
            self.advance()
        self.state["fighters"].remove(fighter.state)

    def do_draft(self) -> None:
        typed = self.action["to" if "to" in self.action else "value"]
        self.state["draft"][self.action["key"]] = typed[:TEXT_LENGTH]

    # Initiative and turns.

    def _initiative_rolls(self, draft: Draft) -> list[tuple[F, Number | None]]:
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
        rolls = self._initiative_rolls(draft)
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
            rolls = self._initiative_rolls(self.draft())
            if rolls and has_real_dice:
                return
        if not self.current:
            self.advance()

    def clear_draft(self, start: str = "") -> None:
        """Forget the entries whose keys begin with `start`, now that they are applied."""
        entries = self.state["draft"].items()
        self.state["draft"] = {key: text for key, text in entries if not key.startswith(start)}
        self.state["serial"] += 1

    def once(self, do: str, **more: object) -> Action:
        """An action that a double tap, or another tab, cannot repeat."""
        return {"do": "once", "then": do, "serial": self.state["serial"], **more}

    def do_once(self) -> None:
        if self.action["serial"] == self.state["serial"]:
            getattr(self, f"do_{self.action['then']}")()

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
            is_stalled = self.state["round"] and not self._initiative_rolls(self.draft())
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

    # Time passing.

    def _time(self, draft: Draft) -> int:
        label = f"{self.time_unit.capitalize()}s of rest"
        return int(draft.number("time", "time", label, Range(1, 520), 1))

    def do_rest(self) -> None:
        draft = self.draft()
        time = self._time(draft)
        draft.require_ready()
        self._stop()
        for fighter in self.fighters:
            self.stand_down(fighter)
            self.rest(fighter, time)
        self.log.append(f"{counted(time, self.time_unit)} of rest")

    # The view.

    def shown(self) -> Json:
        fighters, draft = self.fighters, self.draft()
        is_waiting = bool(self._initiative_rolls(draft))
        view = [
            *self.cards(None if is_waiting else self.current),
            self._initiative_card(draft) if is_waiting and len(fighters) > 1 else None,
            parts.row("fighters", map(self._fighter_line, fighters), "list"),
            self._joining(len(fighters)),
            self._afterwards() if fighters else None,
        ]
        return {"view": [part for part in view if part]}

    def _initiative_card(self, draft: Draft) -> Part:
        rolls = draft.controls("initiative")
        how = "Roll the rest" if len(draft.awaited) < len(rolls) else "Roll for everyone"
        label = f"{how} and start" if draft.awaited else "Start"
        start = parts.chip(
            label, self.once("start"), is_primary=True, is_disabled=bool(draft.errors)
        )
        content = [parts.row("rolls", rolls), parts.chips([start], tone="main")]
        return parts.card("initiative", "Initiative", content)

    def _fighter_line(self, fighter: F) -> Part:
        meters, controls = self.fighter_fold(fighter)
        path, whom = fighter.path, {"fighter": fighter.id}
        conditions = [
            parts.row(
                condition["id"],
                [
                    self.field("Condition", *path, "conditions", condition["id"], "name"),
                    self.field("Its modifier", *path, "conditions", condition["id"], "modifier"),
                    parts.chips([self.remover("End it", *path, "conditions", condition["id"])]),
                ],
            )
            for condition in fighter.state["conditions"]
        ]
        has_place = fighter.state["initiative"] is not None
        can_act = has_place and self.state["round"] and not fighter.is_out
        is_current = fighter.id == self.state["turn"]
        moves = [
            self.adder("Add a condition", {"name": "", "modifier": 0}, *path, "conditions"),
            parts.chip("Act now", {"do": "take_turn", **whom})
            if can_act and not is_current
            else None,
            parts.chip("Copy", {"do": "copy", **whom}),
            parts.chip("Remove", {"do": "leave", **whom}),
        ]
        naming = [
            self.field("Name", *path, "changed", "name", usual=fighter.sheet["name"]),
            self.field("Initiative", *path, "initiative") if has_place else None,
        ]
        initiative = [f"Initiative {fighter.state['initiative']}"] if has_place else []
        return parts.fold(
            fighter.id,
            fighter.name,
            [*controls, parts.row("naming", naming), *conditions, parts.chips(moves)],
            note=" · ".join(fighter.notes or initiative),
            summary=meters,
            tone="current" if is_current else "out" if fighter.is_out else None,
        )

    def _joining(self, present: int) -> Part:
        joined = {fighter["character"] for fighter in self.state["fighters"]}
        waiting: Mapping[str, Json] = {k: s for k, s in self._sheets.items() if k not in joined}
        offers = [
            parts.chip(
                f"Add {sheet['name'] or 'Unnamed'}", {"do": "add_character", "character": key}
            )
            for key, sheet in waiting.items()
        ]
        foe = parts.chip("Add a foe", {"do": "add_foe"})
        hint = "Add two or more to begin. Tap a name to change its numbers."
        content = [parts.text(hint, "quiet") if present < 2 else None, parts.chips([*offers, foe])]
        return parts.row("joining", content, "list")

    def _afterwards(self) -> Part:
        draft = self.draft()
        self._time(draft)
        rest = parts.chip("Rest and heal", self.once("rest"), is_disabled=not draft.is_ready)
        ends = [
            parts.chip("Roll initiative again", {"do": "reroll"}) if self.current else None,
            parts.chip("End the fight and clear the foes", {"do": "end"}),
        ]
        folds = [
            parts.fold(
                "time",
                "Time passes",
                [parts.row("rest", draft.controls("time")), parts.chips([rest])],
            ),
            parts.fold("more", "This fight", [*self.options(), parts.chips(ends)]),
        ]
        return parts.row("afterwards", folds, "list")

    def options(self) -> Parts:
        """House rules that this fight may switch on."""
        return ()
