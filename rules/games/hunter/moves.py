"""Moving, delaying, aiming and ending the turn."""

from typing import Literal

from rules.combat import targeting
from rules.combat.actions import paying
from rules.combat.field import moving
from rules.commands import Delay, Done, Move
from rules.games.hunter import turns, ways
from rules.games.hunter.state import HunterCombatant, HunterCommand, HunterStep
from rules.refusal import Refusal, Term, within

AIM_PRICE = 1


def _move(step: HunterStep, actor: HunterCombatant, command: Move) -> None:
    ways.check_distance(step.fight, actor, command.distance)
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
        price=AIM_PRICE,
        obstacle=DELAY.obstacle,
        offered=lambda _, actor: actor.budget > AIM_PRICE,
        does=_delay,
    )


MOVE = HunterCommand(name="move", role="move", command=Move(), price=ways.MOVE_PRICE, main=True, does=_move)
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
