"""The Unisystem fight. game.yaml names `step`."""

from gamerules.unisystem.fight.flow import UnisystemFight

step = UnisystemFight.step
