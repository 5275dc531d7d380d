"""What an attack does once its dice are in, in words and to the fighters."""

from gamerules import Working, show
from gamerules.numbers import counted, signed
from gamerules.unisystem.fight.attack import Attack
from gamerules.unisystem.fight.combatant import KNOCKED_DOWN, Combatant


class Outcome:
    def __init__(self, attack: Attack, work: Working) -> None:
        self._attack = attack
        self.levels, jump_levels = attack.levels()
        self.lands = bool(self.levels or not attack.attack)
        if attack.attack:
            table = attack.game.table("success-levels")
            band = table.look_up(attack.attack.total or 0)
            text = "Success Levels" if self.lands else "It must succeed, and beat any defense"
            work.step(text, self.levels if self.lands else "miss", band)
        self.damage = attack.damage(self.levels, jump_levels, work) if self.lands else 0

    def __str__(self) -> str:
        attack = self._attack
        if not self.lands:
            return "A miss" if attack.target else "A failure"
        if attack.does_damage:
            return f"{show(self.damage)} damage" if self.damage else "A hit, with no damage"
        if attack.play in ("aim", "feint"):
            return f"{signed(self.levels)} for what follows"
        return str(attack.hold or counted(self.levels, "Success Level"))

    @property
    def remark(self) -> str:
        """What the book leaves to the referee."""
        attack = self._attack
        shot = attack.options.get("called_shot")
        rows = [attack.move, attack.maneuver, shot and shot.twin] if self.lands else []
        rows += [attack.maneuver] * (attack.play == "backfire")
        effects = (row.get("effects") for row in rows if row)
        return " ".join(dict.fromkeys(filter(None, effects)))

    def apply(self, *, is_last_target: bool) -> str:
        """Change the fighters, and say what happened. A blast is paid for at its last target."""
        attack = self._attack
        attacker, target = attack.attacker, attack.target
        if is_last_target:
            self._pay(attacker)
        if attack.defense:
            attack.defense.pay()
            attack.defense.who.state["defenses"] += 1
        if self.lands and attack.play in ("aim", "feint"):
            attacker.state |= {"bonus": self.levels, "bonus_from": attack.maneuver.id}
        if self.lands and target:
            self._strike(target)
        rolls = " against ".join(str(check) for check in (attack.attack, attack.defense) if check)
        whom = f" at {target.name}" if target else ""
        left = f"; {target.name} has {show(target.life)} left" if target and self.damage else ""
        return f"{attacker.name}, {attack.move}{whom}{rolls and f' ({rolls})'}: {self}{left}"

    def _pay(self, attacker: Combatant) -> None:
        attack, state = self._attack, attacker.state
        for check in filter(None, (attack.jump, attack.attack)):
            check.pay()
        # A Drama Point meant for damage is kept if there is none to add to.
        state["drama"] -= bool(self.lands and attack.options.get("drama_point"))
        state["attacks"] += attack.play != "aside"
        if attack.uses_bonus:
            state |= {"bonus": 0, "bonus_from": ""}
        if attack.target:
            state["last"] = {"move": attack.move.id, "target": attack.target.id}

    def _strike(self, target: Combatant) -> None:
        attack, move = self._attack, self._attack.move
        target.hurt(self.damage, is_slow_to_heal=bool(move["type"] and move["type"]["slow"]))
        if move.get("burning"):
            target.state["burning"] = move["burning"]
        if move.get("knockdown"):
            target.mark(KNOCKED_DOWN)
            target.mark("recovered", on=False)
        if attack.hold:
            target.mark(attack.hold.ref)
        if attack.play == "hold":
            modifier = attack.game.figure("roll-rules/wrestling-hold").number(
                success_levels=self.levels
            )
            others = [c for c in target.state["conditions"] if c["id"] != move.id]
            target.state["conditions"] = [
                *others,
                {"id": move.id, "name": move.name, "modifier": modifier},
            ]
