"""Paying for an action, and telling what was done."""

from rules.commands import Action
from rules.core.actions import ActionRule
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Acted, Ruled, Terms, nonzero
from rules.refusal import Refusal, Term
from rules.text import clean_note


def agreed_cost(step: Step[F, C], action: Action, price: int, *, open: bool = False) -> int:
    """Return the price, or the cost typed. A player may only raise it, unless the rules leave it `open`."""
    if action.cost is None:
        return price
    if action.cost < price and not (open or step.caller.gm):
        raise Refusal("cost-lowered", cost=price)
    return action.cost


def pay(step: Step[F, C], actor: C, action: Action, price: int, *, open: bool = False, what: str) -> int:
    """Spend an action's cost, and return it. Under `force` the budget stops at 0."""
    cost, budget = agreed_cost(step, action, price, open=open), step[actor.id].budget
    if cost > budget and not action.force:
        offers = step.game.actions.offers(step.fight, step[actor.id], main=True)
        raise Refusal(
            "too-dear",
            system=step.game.name,
            unit=Term(f"price-unit-{step.game.name}"),
            action=Term(f"offer-{what}"),
            cost=cost,
            name=actor.name,
            budget=budget,
            offers=tuple(Term(f"offer-{offer.action}") for offer in offers),
            count=len(offers),
        )
    if cost:
        step.set(actor, budget=max(0, budget - cost))
    ruled = cost != price and not open
    if step.caller.gm and (ruled or action.force or action.reason):
        step.emit(
            Ruled(
                who=step.who(actor),
                by=step.caller.name,
                code="cost" if ruled else "force" if action.force else "ruling",
                number=cost,
                reason=clean_note(action.reason),
            )
        )
    return cost


def pay_for(step: Step[F, C], actor: C, action: Action, rule: ActionRule[F, C]) -> int:
    """Check a rule's obstacle, and pay its price."""
    rule.check(step.fight, actor)
    return pay(step, actor, action, rule.price_for(step.fight, actor) or 0, what=rule.name)


def announce(
    step: Step[F, C],
    actor: C,
    action: str,
    cost: int,
    *targets: Combatant,
    extras: Terms = (),
    label: str = "",
    distance: int | None = None,
    note: str = "",
) -> None:
    """Tell what an actor did, to whom and at what cost."""
    step.emit(
        Acted(
            who=step.who(actor),
            others=tuple(map(step.who, targets)),
            action=action,
            cost=cost,
            extras=nonzero(extras),
            label=label,
            distance=distance,
            note=note,
        )
    )
