"""Getting to a target on the field. A move passes the hand, so only a charge can strike at once."""

from rules.combat import moving
from rules.commands import Action, Move
from rules.core.field import Need, Way
from rules.games.resolution import contact, moves, prices
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight, ResolutionStep


def way(
    fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant, need: Need, most: int
) -> Way | None:
    assert fight.field is not None
    at, goal = actor.position, moving.spot_in_reach(actor, target.position, need.gap)
    for made in range(most):
        further = moving.stride(fight.field, actor, at, goal)
        cost = prices.move_price(fight, actor) + made * prices.MOVE + need.price
        if further == goal and need.ends_a_charge and not made:
            return Way(
                0, at, goal, cost if need.slot is None else prices.charge_price(fight, actor, need.slot)
            )
        if further == goal and need.ends_a_charge:
            is_free = need.slot is not None and fight.house.charge_attack == "free"
            return Way(made, at, goal, cost - need.price * is_free, at_once=False)
        if further == goal:
            return Way(made + 1, goal, goal, cost, at_once=False)
        if further == at:
            break
        at = further
    return None


def go(
    step: ResolutionStep, actor: ResolutionCombatant, target: ResolutionCombatant, way: Way, _: Action
) -> None:
    """The charge before an ability. One with a weapon is paid as a whole, in `attacks`."""
    moves.leave(step, actor, Move(), "charge", target, distance=abs(way.end - actor.position))
    step.set(actor, position=way.end)
    contact.arrive(step, actor, target)
