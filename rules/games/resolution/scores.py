"""The round's roll, which gives both the order and the budget."""

from functools import partial

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting
from rules.combat.actions import options
from rules.commands import Roll
from rules.games.resolution import pools
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight, ResolutionStep, Seat
from rules.refusal import Refusal, Term, within


def seat(fight: ResolutionFight, combatant: ResolutionCombatant) -> Seat:
    if combatant.seat is not None:
        return combatant.seat
    score = max(0, combatant.score or 0) + (combatant.opportunity if fight.house.opportunity_orders else 0)
    return -score, -(combatant.stat("survival") or 0), 0


def order(fight: ResolutionFight) -> list[ResolutionCombatant]:
    if fight.rolling or fight.round == 0:
        return []
    return in_order(fight, [c for c in fight.combatants if c.up])


def in_order(fight: ResolutionFight, combatants: list[ResolutionCombatant]) -> list[ResolutionCombatant]:
    return sorted(combatants, key=partial(seat, fight))


def owing(fight: ResolutionFight) -> list[ResolutionCombatant]:
    if not fight.rolling or fight.ended:
        return []
    return [c for c in fight.combatants if c.up and c.rolled is None]


def resolutions(combatant: ResolutionCombatant) -> int:
    """Return a round's whole budget. No success still gives one free resolution."""
    if combatant.score is None:
        return combatant.opportunity
    return combatant.allowance(max(1, combatant.score) + combatant.opportunity)


def rolls_itself(fight: ResolutionFight, combatant: ResolutionCombatant) -> bool:
    """Tell whether the round waits for its player to roll."""
    automatic = combatant.owner is None or combatant.away or fight.house.auto_roll or fight.pace == "post"
    return not automatic and combatant.sheet.score is None and pools.own_pool(combatant, "dice").size > 0


def take_score(step: ResolutionStep, combatant: ResolutionCombatant, typed: int | None = None) -> None:
    pool = pools.own_pool(combatant, "dice")
    if typed is None and (combatant.sheet.score is not None or not pool.size):
        rolled = combatant.sheet.score or 0
    else:
        rolled = pools.roll(step, combatant, pool, "round", typed)
    scored = replace(step[combatant.id], rolled=rolled)
    step.put(replace(scored, budget=resolutions(scored)))


def roll_for_round(step: ResolutionStep, command: Roll) -> None:
    if command.successes is not None:
        within(command.successes, 0, limits.DICE, Term("option-successes"))
        options.check_typed_dice(step)
    if step.fight.round == 0:
        raise Refusal("not-begun")
    late = owing(step.fight)
    if command.actor is None:
        rollers = [c for c in targeting.mine(step) if c in late][:1]
    else:
        rollers = [c for c in targeting.own(step, command.actor) if c in late]
    if not rollers:
        raise Refusal("no-roll-owed")
    for roller in rollers:
        take_score(step, roller, command.successes)
