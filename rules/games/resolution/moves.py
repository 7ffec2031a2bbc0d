"""Moving, fleeing, passing and finishing: the ways in which a holder gives the hand up by choice."""

from msgspec.structs import replace

from rules.combat import targeting
from rules.combat.actions import paying
from rules.combat.field import moving
from rules.commands import Action, Delay, Done, Move
from rules.core.field import Nearness, Way
from rules.events import Acted
from rules.games.resolution import contact, hand, prices
from rules.games.resolution.scores import seat
from rules.games.resolution.state import (
    ResolutionAct,
    ResolutionAttempt,
    ResolutionCombatant,
    ResolutionCommand,
    ResolutionFight,
    ResolutionStep,
)
from rules.refusal import Refusal, missing


def note_an_action(step: ResolutionStep, actor: ResolutionCombatant) -> None:
    """Do what any action but a flight also does: reset the passes, and stop fleeing."""
    hand.acted(step, actor)
    contact.stop_running(step, actor)


def on_the_ground(_: ResolutionFight, actor: ResolutionCombatant) -> Refusal | None:
    return Refusal("prone", name=actor.name) if actor.is_prone else None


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
    place: str = "",
) -> None:
    """Pay for a move, and for disengaging from whoever is in contact."""
    disengaging = prices.disengage_price(step.fight, actor, then=prices.MOVE)
    cost = paying.pay(step, actor, command, prices.MOVE + disengaging, what=MOVE.name)
    extras = (("disengage", disengaging),)
    paying.announce(step, actor, verb, cost, *towards, extras=extras, distance=distance, label=place)
    contact.part(step, actor, actor.contact)
    if verb == FLEE.name:
        hand.acted(step, actor)
        contact.flee(step, actor, distance or actor.speed)
    else:
        note_an_action(step, actor)


def _move(step: ResolutionStep, actor: ResolutionCombatant, command: Move) -> None:
    MOVE.check(step.fight, actor)
    if command.distance is not None and command.distance > known_speed(actor):
        raise Refusal("too-far", unit="metres", name=actor.name, limit=known_speed(actor))
    if step.fight.field_of(actor):
        known_speed(actor)
        away = command.away or (actor.fleeing and command.to is None)
        course = moving.plan(step, actor, command.to, away=away, distance=command.distance)
        follow(step, actor, command, FLEE.name if away and actor.fleeing else course.verb, course)
        return
    towards = [] if command.to is None else [targeting.one(step, command.to)]
    if actor in towards:
        raise Refusal("self-target")
    if actor.fleeing and (command.away or not towards):
        verb = FLEE.name
    else:
        verb = "move-away" if command.away else MOVE.name
    leave(step, actor, command, verb, *towards, distance=command.distance)
    metres = command.distance or actor.speed
    for target in [] if command.away else towards:
        if contact.lead(target, actor, metres):
            contact.pursue(step, actor, target, metres or 0)
        else:
            contact.arrive(step, actor, target)
    hand.give_up(step, actor, "moved")


def follow(
    step: ResolutionStep,
    actor: ResolutionCombatant,
    command: Action,
    verb: str,
    course: moving.Course[ResolutionCombatant],
) -> None:
    """Make a move on the field, where a runner's lead is simply the gap."""
    length = abs(course.end - actor.position)
    leave(step, actor, command, verb, *course.others, distance=length, place=course.place)
    actor = _run(step, actor, course.end) if verb == FLEE.name else step.set(actor, position=course.end)
    for target in [] if course.away else course.others:
        if course.arrives:
            contact.arrive(step, actor, target)
        elif target.fleeing and target.side != actor.side:
            step.notice("lead", target, actor, number=moving.gap(actor, target))
        elif verb == "charge-short":
            step.notice("falls-short", actor, target, number=moving.gap(actor, target), word=step.game.name)
    hand.give_up(step, actor, "moved")


def _run(step: ResolutionStep, runner: ResolutionCombatant, end: int) -> ResolutionCombatant:
    """Take a runner there, and add to its flight's line how far it went and the gap that it opened."""
    length, runner = abs(end - runner.position), step.set(runner, position=end)
    foe = moving.nearest_foe(step.fight.combatants, runner)
    # The line comes first, since a roll may stand between trying to flee and getting anywhere.
    at, line = [(at, event) for at, event in enumerate(step.events) if isinstance(event, Acted)][-1]
    step.events[at] = replace(line, distance=length, gap=moving.gap(runner, foe) if foe else None)
    return runner


def _pass(step: ResolutionStep, actor: ResolutionCombatant, command: Delay) -> None:
    anchor = None if command.after is None else targeting.one(step, command.after)
    if anchor is not None:
        targeting.check_up(anchor)
        if anchor.id == actor.id or seat(step.fight, anchor) < seat(step.fight, actor):
            raise Refusal("already-after", name=actor.name, other=anchor.name)
    if cost := paying.pay_for(step, actor, command, PASS):
        paying.announce(step, actor, "other", cost)
    if anchor is not None:
        hand.move_beside(step, actor, anchor, +1)
        step.set(actor, lapped=False)
        step.notice("plays-after", actor, anchor)
    hand.pass_hand(step, step[actor.id])


def _done(step: ResolutionStep, actor: ResolutionCombatant, command: Done) -> None:
    paying.pay_for(step, actor, command, DONE)
    step.set(actor, done=True)
    if actor.id in step.fight.hand:
        hand.give_up(step, actor, "done")
    else:
        paying.announce(step, actor, "end-turn", 0)


def _flight(
    step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt
) -> moving.Course[ResolutionCombatant]:
    return moving.course(step.fight, actor, next(iter(attempt.targets), None), away=True)


def _prepare_flight(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if step.fight.field_of(actor):
        known_speed(actor)
        moving.checked(actor, _flight(step, actor, attempt))
    attempt.extras = (("disengage", prices.disengage_price(step.fight, actor, then=prices.MOVE)),)


def _flee(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if step.fight.field_of(actor):
        _run(step, actor, _flight(step, actor, attempt).end)
    contact.part(step, actor, actor.contact)
    contact.flee(step, actor, actor.speed)
    hand.give_up(step, actor, "moved")


MOVE = ResolutionCommand(
    name="move",
    role="move",
    command=Move(),
    price=prices.move_price,
    obstacle=on_the_ground,
    main=lambda _, actor: not actor.fleeing,
    does=_move,
)
MOVE_TO = replace(MOVE, name="move-to", role="chase", needs="anyone", main=False)
FLEE = ResolutionAct(
    name="flee",
    between_fights=False,
    spellings="fuir,fuite,s'enfuir",
    role="flight",
    price=prices.move_price,
    obstacle=on_the_ground,
    main=lambda _, actor: actor.fleeing,
    prepare=_prepare_flight,
    on_success=_flee,
)
PASS = ResolutionCommand(name="pass", role="pass", command=Delay(), price=0, main=True, does=_pass)
# Every turn has its button, so it is no offer.
DONE = ResolutionCommand(name="done", command=Done(), price=0, offered=False, does=_done)


def way(
    fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant, need: Nearness, most: int
) -> Way | None:
    assert fight.field is not None
    at, goal = actor.position, moving.spot_in_reach(actor, target.position, need.gap)
    for made in range(most):
        further = moving.stride(fight.field, actor, at, goal)
        cost = prices.move_price(fight, actor) + made * prices.MOVE + need.price
        if further == goal and need.ends_a_charge and not made:
            price = cost if need.slot is None else prices.charge_price(fight, actor, need.slot)
            return Way(0, at, goal, price)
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
    """Charge before an ability. A charge with a weapon is paid as a whole, in `attacks`."""
    leave(step, actor, Move(), "charge", target, distance=abs(way.end - actor.position))
    step.set(actor, position=way.end)
    contact.arrive(step, actor, target)
