"""A check: the usual d100, which leaves aim and Habileté for the next action."""

from rules.core.checks import Challenge
from rules.events import nonzero
from rules.games.hunter.rolls import Check, roll
from rules.games.hunter.state import HunterCombatant, HunterStep


def roll_check(step: HunterStep, roller: HunterCombatant, value: int, challenge: Challenge) -> None:
    terms = nonzero((("bonus", challenge.bonus),))
    check = Check(house=step.fight.house, base=value, halved=challenge.halved, terms=terms)
    roll(step, roller, check, "skill", None)
