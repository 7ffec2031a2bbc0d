"""Moving, getting to a target on the field, delaying, aiming and ending the turn."""

from typing import Literal

from msgspec.structs import replace

from rules.combat import targeting
from rules.combat.actions import paying
from rules.combat.field import moving
from rules.commands import Action, Delay, Done, Move
from rules.core.field import Nearness, Way
from rules.games.hunter import turns
from rules.games.hunter.state import HunterCombatant, HunterCommand, HunterFight, HunterStep
from rules.refusal import Refusal, Term, within

AIM_PRICE = 1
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
    """Find the cheapest way to a target within `most` moves, with a charge where that is as cheap."""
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


def _move(step: HunterStep, actor: HunterCombatant, command: Move) -> None:
    check_distance(step.fight, actor, command.distance)
    if step.fight.field_of(actor):
        course = moving.plan(step, actor, command.to, away=command.away, distance=command.distance)
        cost, length = paying.pay_for(step, actor, command, MOVE), abs(course.end - actor.position)
        paying.announce(step, actor, course.verb, cost, *course.others, label=course.place, distance=length)
        step.set(actor, position=course.end)
        return
    towards = [] if command.to is None else [targeting.one(step, command.to)]
    cost = paying.pay_for(step, actor, command, MOVE)
    paying.announce(
        step, actor, "move-away" if command.away else "move", cost, *towards, distance=command.distance
    )


def _delay(step: HunterStep, actor: HunterCombatant, command: Delay) -> None:
    aim = command.aim or ("bonus" if command.amount is not None else None)
    DELAY.check(step.fight, actor)
    if command.amount is not None:
        within(command.amount, 1, 100, Term("option-amount"))
        if aim == "reroll":
            raise Refusal("option-unused", option=Term("option-amount"))
    price = AIM_PRICE if aim else 0
    if paying.agreed_cost(step, command, price) >= actor.budget and not command.force:
        raise Refusal("delay-needs-pa", name=actor.name, budget=actor.budget)
    cost = paying.pay(step, actor, command, price, what=DELAY.name)
    paying.announce(step, actor, "aim" if aim else "delay", cost)
    if aim == "reroll":
        step.notice("aims", step.set(actor, aim_reroll=True), word=aim)
    elif aim == "bonus":
        amount = command.amount or step.fight.house.aim_bonus
        step.notice("aims", step.set(actor, aim_bonus=amount), word=aim, number=amount)
    elif aim == "critical":
        amount = command.amount or step.fight.house.aim_critical
        step.notice("aims", step.set(actor, aim_critical=amount), word=aim, number=amount)
    turns.delay(step, actor)


def _done(step: HunterStep, actor: HunterCombatant, command: Done) -> None:
    paying.pay_for(step, actor, command, DONE)
    paying.announce(step, actor, "end-turn", 0)
    turns.end_turn(step, actor)


def aim_for(benefit: Literal["bonus", "critical", "reroll"]) -> HunterCommand:
    return HunterCommand(
        name=f"aim-{benefit}",
        command=Delay(aim=benefit),
        role="aim" if benefit == "reroll" else "",
        price=AIM_PRICE,
        obstacle=DELAY.obstacle,
        offered=lambda _, actor: actor.budget > AIM_PRICE,
        does=_delay,
    )


MOVE = HunterCommand(name="move", role="move", command=Move(), price=MOVE_PRICE, main=True, does=_move)
DELAY = HunterCommand(
    name="delay",
    command=Delay(),
    price=0,
    obstacle=lambda _, actor: Refusal("already-delayed", name=actor.name) if actor.delayed else None,
    main=True,
    does=_delay,
)
# Every turn has its button, so it is no offer.
DONE = HunterCommand(name="done", command=Done(), price=0, offered=False, does=_done)
