"""Getting to a target on the field: by moves, and by a charge where it is as cheap."""

from msgspec.structs import replace

from rules.combat.actions import paying
from rules.combat.field import moving
from rules.commands import Action, Move
from rules.core.field import Nearness, Way
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterStep
from rules.refusal import Refusal

MOVE_PRICE = 1
CHARGE_PRICE = 2
CHARGE_LENGTH = 2  # in moves


def check_distance(fight: HunterFight, actor: HunterCombatant, distance: int | None, moves: int = 1) -> None:
    if distance is None:
        return
    field, at = fight.field_of(actor), actor.position
    length = (
        max(actor.speed_towards(field, at, at + side).length for side in (-1, 1)) if field else actor.max_move
    )
    if distance > moves * length:
        raise Refusal("too-far", unit="feet", name=actor.name, limit=moves * length)


def way(
    fight: HunterFight, actor: HunterCombatant, target: HunterCombatant, need: Nearness, most: int
) -> Way | None:
    assert fight.field is not None
    at, goal = actor.position, moving.spot_in_reach(actor, target.position, need.gap)
    for moves in range(most):
        spent, further = moves * MOVE_PRICE + need.price, moving.stride(fight.field, actor, at, goal)
        if further == goal:
            return Way(moves + 1, goal, goal, spent + MOVE_PRICE)
        if need.ends_a_charge and moving.stride(fight.field, actor, at, goal, CHARGE_LENGTH) == goal:
            return Way(moves, at, goal, spent + CHARGE_PRICE)
        if further == at:
            break
        at = further
    return None


def go(step: HunterStep, actor: HunterCombatant, target: HunterCombatant, way: Way, _: Action) -> None:
    if way.moves:
        cost = paying.pay(step, actor, Move(), way.moves * MOVE_PRICE, what="move")
        paying.announce(step, actor, "move", cost, target, distance=abs(way.turning - actor.position))
    if way.charges:
        cost = paying.pay(step, actor, Move(), CHARGE_PRICE, what="charge")
        step.put(after_a_charge(step.fight, step[actor.id]))
        paying.announce(step, actor, "charge", cost, target, distance=abs(way.end - way.turning))
    step.set(actor, position=way.end)


def after_a_charge(fight: HunterFight, charger: HunterCombatant) -> HunterCombatant:
    return replace(charger, charged=charger.is_hunter or fight.house.charge_bonus == "all")
