"""Who is in contact with whom, and who is running from whom."""

from rules.combat import health, targeting
from rules.combat.field import moving
from rules.combat.secrecy.hiding import reveal
from rules.commands import Contact
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight, ResolutionStep
from rules.refusal import Refusal

CAUGHT = 2


def engage(step: ResolutionStep, one: ResolutionCombatant, other: ResolutionCombatant) -> None:
    one, other = step[one.id], step[other.id]
    if other.id not in one.contact and can_touch(one, other):
        step.set(one, contact=(*one.contact, other.id))
        step.set(other, contact=(*other.contact, one.id))


def can_touch(one: ResolutionCombatant, other: ResolutionCombatant) -> bool:
    """Tell whether two can be in contact: foes who stand, and are seen."""
    return one.side != other.side and one.up and other.up and not (one.hidden or other.hidden)


def within_reach(one: ResolutionCombatant, other: ResolutionCombatant) -> bool:
    return moving.gap(one, other) <= max(one.sheet.weapon.reach, other.sheet.weapon.reach)


def part(step: ResolutionStep, one: ResolutionCombatant, others: tuple[int, ...]) -> None:
    for id in others:
        step.set(step[id], contact=tuple(c for c in step[id].contact if c != one.id))
    step.set(one, contact=tuple(c for c in step[one.id].contact if c not in others))


def part_the_fallen(step: ResolutionStep) -> None:
    """End the contacts of those who fell, left or hid, and between those who are not foes any more."""
    if not step.sides_may_have_changed():
        return
    for combatant in [c for c in step.fight.combatants if c.contact or c.fleeing]:
        kept = tuple(
            id for id in combatant.contact if (other := step.get(id)) and can_touch(combatant, other)
        )
        if kept != combatant.contact:
            step.set(combatant, contact=kept)
        if combatant.fleeing and not combatant.up:
            end_flight(step, combatant)


def part_the_distant(step: ResolutionStep, before: ResolutionCombatant) -> None:
    """End the contacts that are out of a weapon's reach, once the GM has placed it elsewhere."""
    now = step[before.id]
    part(step, now, tuple(id for id in now.contact if not within_reach(now, step[id])))


def flee(step: ResolutionStep, runner: ResolutionCombatant, metres: int | None) -> None:
    runner = step[runner.id]
    step.set(
        runner, fleeing=True, fled=None if metres is None or runner.fled is None else runner.fled + metres
    )


def stop_running(step: ResolutionStep, runner: ResolutionCombatant) -> None:
    """End the flight of one who does something else, and say so."""
    if step[runner.id].fleeing:
        step.notice("flight-ends", runner)
    end_flight(step, runner)


def end_flight(step: ResolutionStep, runner: ResolutionCombatant) -> None:
    runner = step[runner.id]
    if runner.fleeing or runner.fled != 0:
        step.set(runner, fleeing=False, fled=0, rounds_fled=0, pursuers=())


def let_escape(step: ResolutionStep) -> None:
    """At a round's end, take out of the fight those who have been fleeing for long enough."""
    for runner in [c for c in step.fight.combatants if c.fleeing and not c.fallen]:
        step.set(runner, rounds_fled=runner.rounds_fled + 1)
        if 0 < step.fight.house.escape_rounds <= runner.rounds_fled + 1:
            step.set_sheet(runner, status="escaped")
            health.record(step, runner, cause="set")


def lead(runner: ResolutionCombatant, pursuer: ResolutionCombatant, metres: int | None) -> int:
    """Return the metres still between them after this move: 0 if it arrives, or if a speed is unknown."""
    if not runner.fleeing or runner.side == pursuer.side or runner.fled is None or metres is None:
        return 0
    return max(0, runner.fled - dict(runner.pursuers).get(pursuer.id, 0) - metres)


def check_no_lead(
    fight: ResolutionFight, attacker: ResolutionCombatant, targets: list[ResolutionCombatant]
) -> None:
    """Refuse a melee attack on a runner who is still ahead. On a field, the gap sees to that."""
    for target in [] if fight.field_of(attacker) else targets:
        if target.fleeing and (metres := lead(target, attacker, None if attacker.speed is None else 0)):
            raise Refusal("runner-ahead", name=target.name, lead=metres, speed=attacker.speed or 0)


def pursue(
    step: ResolutionStep, mover: ResolutionCombatant, runner: ResolutionCombatant, metres: int
) -> None:
    """Count a move that falls short."""
    runner = step[runner.id]
    if runner.fleeing and runner.side != mover.side:
        covered = dict(runner.pursuers)
        covered[mover.id] = covered.get(mover.id, 0) + metres
        step.set(runner, pursuers=tuple(covered.items()))
        if gap := lead(runner, mover, metres):
            step.notice("lead", runner, mover, number=gap)


def arrive(step: ResolutionStep, mover: ResolutionCombatant, target: ResolutionCombatant) -> None:
    """Bring a mover into contact with its target, which catches one who flees."""
    target = step[target.id]
    if target.fleeing and target.side != mover.side:
        mover = reveal(step, mover)
        end_flight(step, target)
        step.set(target, budget=max(0, target.budget - CAUGHT))
        step.notice("caught", target, mover, number=min(CAUGHT, target.budget))
    engage(step, mover, target)


def set_contact(step: ResolutionStep, command: Contact) -> None:
    targets, others = targeting.many(step, command.target), targeting.many(step, command.other)
    pairs = [(a, b) for a in targets for b in others if can_touch(a, b)]
    if not pairs:
        raise Refusal("contact-foes")
    for one, other in pairs:
        if command.off:
            part(step, one, (other.id,))
        else:
            engage(step, one, other)
        step.notice("contact", one, other, word="off" if command.off else "on")
    step.sign(command, *targets, *others)
