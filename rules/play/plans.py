"""An order left for a combatant's next turn. Plans are outside the snapshots, so leaving one is no step."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules import limits
from rules.combat import targeting
from rules.commands import Action, Attack, Caller, Delay, Dodge, Done, Ref
from rules.core.actions import Role
from rules.core.fight import Combatant, Fight
from rules.events import Acted, Event, Notice, Who
from rules.games import GAMES
from rules.refusal import Refusal, Term
from rules.view import View, witnessed

# wait: pass until something happens.
Order: TypeAlias = Literal["attack", "defend", "wait", "end"]


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    actor: int
    author: int
    order: Order
    target: int | None = None  # None too once it has left, since an undo can give its id to another
    begun_in: int | None = None  # the round of its first step, which it does not outlast
    held_in: int | None = None  # the round of a turn under way, which its player plays by hand


Plans: TypeAlias = tuple[Plan, ...]


def holders(fight: Fight) -> set[int]:
    return {combatant.id for combatant in GAMES[fight.system].turns.active(fight)}


def still_standing(plans: Plans, fight: Fight, events: Sequence[Event], gms: Collection[int]) -> Plans:
    """Return the plans that are left after a step."""
    # Only what the table saw counts, or waking a player would give a hidden combatant away.
    acted = any(isinstance(event, Acted) and event.action != "end-turn" for event in witnessed(events))
    playing, present = holders(fight), {combatant.id for combatant in fight.combatants}
    return tuple(
        replace(
            plan,
            target=plan.target if plan.target in present else None,
            held_in=plan.held_in if plan.held_in == fight.round and plan.actor in playing else None,
        )
        for plan in plans
        if _stands(plan, fight, gms) and not (acted and plan.order == "wait")
    )


def _stands(plan: Plan, fight: Fight, gms: Collection[int]) -> bool:
    actor = fight.get(plan.actor)
    if fight.ended or actor is None or not actor.up:
        return False
    if not actor.belongs_to(Caller(plan.author, gm=plan.author in gms)):
        return False
    if plan.begun_in is None:
        return True
    return plan.begun_in == fight.round and GAMES[fight.system].turns.still_to_play(fight, actor)


def interrupted(plans: Plans, fight: Fight) -> Plans:
    """Leave the turn under way to its player. A plan that had not begun is kept for the next."""
    playing = holders(fight)
    return tuple(
        replace(plan, held_in=fight.round) if plan.actor in playing else plan
        for plan in plans
        if plan.actor not in playing or plan.begun_in is None
    )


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


class PlannedMove(NamedTuple):
    """A command that nobody need be asked for."""

    author: int
    actors: tuple[int, ...]
    command: Action | None  # None where the plan is no longer possible
    plans: Plans  # all of the fight's, once it is played
    target: int | None = None

    def played(self, fight: Fight) -> Notice:
        """Mark a step as planned. An attack on someone hidden is the GM's secret, and so is its mark."""
        targets = tuple(self.command.target) if isinstance(self.command, Attack) else ()
        unseen = any(c.hidden for c in fight.combatants if c.id in targets)
        return self._notice("planned", fight, unseen=unseen)

    def dropped(self, fight: Fight) -> Notice:
        """Say that the plan is dropped, and why only where the table has seen it."""
        foe = fight.get(self.target)
        has_fallen = foe is not None and foe.fallen and not foe.hidden
        return replace(self._notice("plan-dropped", fight), word="fallen" if has_fallen else "")

    def _notice(self, code: str, fight: Fight, *, unseen: bool = False) -> Notice:
        who, *others = (Who(id, fight[id].name, fight[id].hidden or unseen) for id in self.actors)
        return Notice(code=code, who=who, others=tuple(others))


def next_move(fight: Fight, plans: Plans) -> PlannedMove | None:
    """Return the next command of a plan whose turn has come, if there is one."""
    playing = set() if fight.strike or GAMES[fight.system].turns.owing(fight) else holders(fight)
    due = [plan for plan in plans if plan.actor in playing and plan.held_in is None]
    if not due:
        return None
    # Waiting comes last: what is done in the same hand may be the something that happens.
    plan = min(due, key=lambda each: each.order == "wait")
    actors = tuple(other.actor for other in due if other is plan or _go_together(fight, plan, other))
    command = _command(fight, plan)
    goes_on = isinstance(command, Attack | Dodge) or plan.order == "wait"
    after = tuple(
        replace(each, begun_in=fight.round) if each.actor in actors else each
        for each in plans
        if goes_on or each.actor not in actors
    )
    return PlannedMove(plan.author, actors, command and replace(command, actor=actors), after, plan.target)


def _go_together(fight: Fight, plan: Plan, other: Plan) -> bool:
    """Tell whether two who hold the turn together give it up in one step."""
    alike = (plan.author, plan.order) == (other.author, other.order)
    return alike and plan.order != "attack" and fight[plan.actor].hidden == fight[other.actor].hidden


def _command(fight: Fight, plan: Plan) -> Action | None:
    match plan.order:
        case "attack":
            return _attack(fight, fight[plan.actor], plan)
        case "wait" | "defend" if defends_by_passing(fight.system):
            return Delay()
        case "defend" if plan.begun_in is None:
            return Dodge()
    return Done()


def _attack(fight: Fight, actor: Combatant, plan: Plan) -> Action | None:
    foe = fight.get(plan.target)
    if foe is None or foe.fallen or foe.side == actor.side:
        return None
    rules = [rule for rule in GAMES[fight.system].actions.rules if rule.is_offered(fight, actor)]
    attacks = [rule.offer(fight, actor) for rule in rules if isinstance(rule.template(), Attack)]
    view = View(fight, gm=True)
    for offer in attacks:
        if (aim := view.aim(offer, foe.id)) and aim.way != "near":
            # One at a time, since what the way costs decides how many more are paid for.
            return offer.command((foe.id,), advance=True)
        if (offer.cost or 0) <= actor.budget:
            times = min(actor.budget // offer.cost, limits.BUDGET) if offer.cost else 1
            return replace(offer.command((foe.id,)), times=times)
    # What is left pays for no other. With no attack at all, as with an empty magazine, its player chooses.
    return Done() if attacks and plan.begun_in is not None else None
