"""A check: the usual d100, which leaves aim and Habileté for the next action."""

from rules.core.checks import Trial
from rules.events import nonzero
from rules.games.hunter.rolls import Check, roll
from rules.games.hunter.state import HunterCombatant
from rules.games.hunter.step import HunterStep


def roll_check(step: HunterStep, roller: HunterCombatant, value: int, trial: Trial) -> None:
    terms = nonzero((("bonus", trial.bonus),))
    check = Check(house=step.fight.house, base=value, halved=trial.halved, terms=terms)
    roll(step, roller, check, "skill", None)
