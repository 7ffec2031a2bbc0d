"""A check: the usual pool, whose failure passes no hand."""

from rules.core.checks import Challenge
from rules.games.resolution import pools
from rules.games.resolution.state import ResolutionCombatant, ResolutionStep


def roll_check(step: ResolutionStep, roller: ResolutionCombatant, value: int, challenge: Challenge) -> None:
    pools.roll(step, roller, pools.Pool(value, (("bonus", challenge.bonus),)).checked(), "check", None)
