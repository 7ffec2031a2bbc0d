"""Moving, passing and finishing: the ways in which a holder gives the hand up by choice."""

from rules.combat import actions, targeting
from rules.commands import Action, Delay, Done, Move
from rules.games.resolution import contact, costs, hand
from rules.games.resolution.scores import seat
from rules.games.resolution.state import ResolutionCombatant, ResolutionStep
from rules.refusal import Refusal, missing


def acts(step: ResolutionStep, actor: ResolutionCombatant) -> None:
    """What any action but a flight does besides its own effect."""
    hand.acted(step)
    contact.end_flight(step, actor)


def known_speed(actor: ResolutionCombatant) -> int:
    if actor.speed is None:
        raise missing(actor.name, "survival" if actor.sheet.survival is None else "exploitation", "3")
    return actor.speed


def leave(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    command: Action,
    verb: str,
    *towards: ResolutionCombatant,
    distance: int | None = None,
) -> None:
    """Pay for a move, and for disengaging from whoever is in contact."""
    disengaging = costs.disengage_price(step.fight, actor, then=costs.MOVE)
    cost = actions.pay(step, actor, command, costs.MOVE + disengaging, what="move")
    actions.announce(
        step, actor, verb, cost, *towards, extras=(("disengage", disengaging),), distance=distance
    )
    contact.part(step, actor, actor.contact)
    acts(step, actor)


def move(step: ResolutionStep, actor: ResolutionCombatant, command: Move) -> None:
    if command.distance is not None and command.distance > known_speed(actor):
        raise Refusal("too-far", unit="metres", name=actor.name, limit=known_speed(actor))
    towards = [] if command.to is None else [targeting.one(step, command.to)]
    if actor in towards:
        raise Refusal("self-target")
    leave(step, actor, command, "move", *towards, distance=command.distance)
    metres = command.distance or actor.speed
    for target in towards:
        if contact.lead(target, actor, metres):
            contact.pursue(step, actor, target, metres or 0)
        else:
            contact.arrive(step, actor, target)
    hand.give_up(step, actor, "moved")


def delay(step: ResolutionStep, actor: ResolutionCombatant, command: Delay) -> None:
    anchor = None if command.after is None else targeting.one(step, command.after)
    if anchor is not None:
        actions.check_up(anchor)
        if anchor.id == actor.id or seat(step.fight, anchor) < seat(step.fight, actor):
            raise Refusal("already-after", name=actor.name, other=anchor.name)
    if cost := actions.pay(step, actor, command, 0, what="pass"):
        actions.announce(step, actor, "other", cost)
    if anchor is not None:
        hand.move_beside(step, actor, anchor, +1)
        step.set(actor, lapped=False)
        step.notice("plays-after", actor, anchor)
    hand.pass_hand(step, step[actor.id])


def done(step: ResolutionStep, actor: ResolutionCombatant, command: Done) -> None:
    actions.pay(step, actor, command, 0, what="done")
    step.set(actor, done=True)
    if actor.id in step.fight.hand:
        hand.give_up(step, actor, "done")
    else:
        actions.announce(step, actor, "end-turn", 0)
