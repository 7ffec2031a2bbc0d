"""Leaving a plan, and withdrawing one."""

from rules.combat import targeting
from rules.commands import Caller, Dodge, Ref
from rules.core.actions import Role
from rules.core.fight import Combatant, Fight
from rules.games import GAMES
from rules.play.plans import Order, Plan, Plans, holders
from rules.refusal import Refusal, Term

_FIRST_ACTION: dict[Order, Role] = {"attack": "attack", "defend": "guard"}


def defends_by_passing(system: str) -> bool:
    """Tell whether a defence is paid from what was kept, rather than declared in one's turn."""
    return Dodge not in GAMES[system].actions.handlers


def orders_of(system: str) -> tuple[Order, ...]:
    return ("attack", "defend", "wait", "end") if defends_by_passing(system) else ("attack", "defend", "end")


def own(fight: Fight, caller: Caller, ref: Ref | None) -> list[Combatant]:
    """List those named, or all of the caller's. Not even a GM plans for a player."""
    seen = fight.seen_by(caller)
    named = [c for c in seen if c.belongs_to(caller)] if ref is None else targeting.select(seen, ref)[0]
    if not named:
        raise Refusal("no-combatant")
    for combatant in named:
        if not combatant.belongs_to(caller):
            raise Refusal("plan-not-yours", name=combatant.name)
    return named


def leave(
    plans: Plans, fight: Fight, caller: Caller, order: Order, actor: Ref | None, target: Ref | None
) -> Plans:
    """Return the plans with a new one for each actor, in place of any that it had."""
    if order not in orders_of(fight.system):
        raise Refusal("plan-no-passing")
    if order == "attack" and target is None:
        raise Refusal("option-needed", option=Term("option-target"))
    if order != "attack" and target is not None:
        raise Refusal("option-unused", option=Term("option-target"))
    named = own(fight, caller, actor)
    actors = [c for c in named if c.up] or named[:1]
    if actor is None and len(actors) > 1:
        raise Refusal("which-one", names=tuple(c.name for c in actors))
    foe = None if target is None else _foe(fight, caller, target)
    for each in actors:
        _check(fight, each, order, foe)
    playing = set() if order == "wait" else holders(fight)
    new = {
        each.id: Plan(
            actor=each.id,
            author=caller.user,
            order=order,
            target=foe.id if foe else None,
            held_in=fight.round if each.id in playing else None,
        )
        for each in actors
    }
    return (*(plan for plan in plans if plan.actor not in new), *new.values())


def _foe(fight: Fight, caller: Caller, target: Ref) -> Combatant:
    foe = targeting.single(targeting.select(fight.seen_by(caller), target)[0])
    targeting.check_up(foe)
    return foe


def _check(fight: Fight, actor: Combatant, order: Order, foe: Combatant | None) -> None:
    targeting.check_up(actor)
    if actor.away:
        raise Refusal("plan-away", name=actor.name)
    if foe and foe.side == actor.side:
        raise Refusal("plan-not-a-foe", name=actor.name, other=foe.name)
    for rule in GAMES[fight.system].actions.by_role[_FIRST_ACTION[order]] if order in _FIRST_ACTION else ():
        if (refusal := rule.obstacle(fight, actor)) and refusal.code in rule.lasting:
            raise refusal


def withdraw(plans: Plans, fight: Fight, caller: Caller, actor: Ref | None) -> Plans:
    ids = {combatant.id for combatant in own(fight, caller, actor)}
    left = tuple(plan for plan in plans if plan.author != caller.user or plan.actor not in ids)
    if left == plans:
        raise Refusal("no-plan")
    return left
