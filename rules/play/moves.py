"""What a plan does next."""

from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.commands import Action, Attack, Delay, Dodge, Done
from rules.core.fight import Combatant, Fight
from rules.events import Notice, Who
from rules.games import GAMES
from rules.play.planning import defends_by_passing
from rules.play.plans import Plan, Plans, holders
from rules.view import View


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
