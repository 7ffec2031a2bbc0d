"""A sheet's own actions and the use of its items: what they cost, what they use up, and what follows them."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.combat import effects, health
from rules.combat.actions import items
from rules.combat.field import reach
from rules.commands import Act, Attack
from rules.core.actions import ActRule, Needs
from rules.core.fight import Combatant, Strike
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import Rolled
from rules.events import Struck
from rules.refusal import Refusal
from rules.sheets.sheet import Sheet, Technique, Weapon
from rules.text import fold, matches

K = TypeVar("K", bound=Strike)

USUAL_PRICE = 1


def technique_rule(technique: Technique) -> ActRule[Any, Any, Any]:
    """Make the record of an ability or an item. An ability that gives no cost leaves it open."""
    return ActRule(
        name="item" if technique.is_item else "technique",
        label=technique.name,
        price=USUAL_PRICE if technique.cost is None else technique.cost,
        open_price=technique.cost is None and not technique.is_item,
        obstacle=lambda _, actor: _obstacle(actor, technique),
        needs=_needs(technique),
        between_fights=not (technique.harm or technique.drain),
        reach=reach.of_an_ability(technique, harms=bool(technique.harm)),
        ends_a_charge=bool(technique.harm) and not technique.ranged,
        area=technique.area,
        left=lambda actor: _left(actor, technique),
        does=lambda step, actor, _: _use_up(step, actor, technique),
    )


def is_aimed(technique: Technique) -> bool:
    """Tell whether it needs a target, since it makes no sense on its own user."""
    is_rolled = technique.effect and technique.skill is not None and not technique.heal
    return _is_hostile(technique) or bool(is_rolled)


def _is_hostile(technique: Technique) -> bool:
    return bool(technique.harm or technique.drain or technique.save)


def _needs(technique: Technique) -> Needs:
    return "foe" if _is_hostile(technique) else "anyone" if technique.heal or technique.effect else ""


def _uses_left(actor: Combatant, technique: Technique) -> int | None:
    return None if technique.uses is None else max(0, technique.uses - actor.used.count(fold(technique.name)))


def _left(actor: Combatant, technique: Technique) -> int | None:
    return min((n for n in (technique.count, _uses_left(actor, technique)) if n is not None), default=None)


def _obstacle(actor: Combatant, technique: Technique) -> Refusal | None:
    others = actor.sheet.techniques if technique.is_item else actor.sheet.items
    if any(fold(other.name) == fold(technique.name) for other in others):
        return Refusal("item-and-action", name=actor.name, item=technique.name)
    if technique.count == 0:
        return Refusal("none-left", name=actor.name, item=technique.name)
    if _uses_left(actor, technique) == 0:
        return Refusal("no-uses", name=actor.name, action=technique.name, count=technique.uses or 0)
    return None


def _use_up(step: Step[F, C], actor: C, technique: Technique) -> None:
    if technique.uses is not None:
        step.set(actor, used=(*step[actor.id].used, fold(technique.name)))
    if technique.is_item:
        items.put(step, actor, technique.plus(-1))
    left = _left(actor, technique)
    # What a foe has left is part of its sheet.
    if left is not None and actor.owner is not None:
        step.notice("left-of", actor, text=technique.name, number=left - 1)


# Attacking with one


def attacks_of(sheet: Sheet) -> list[Technique]:
    """List the abilities and items that roll to hit and do harm, or that only a target's roll can stop."""
    return [each for each in sheet.own_actions if (each.save if each.skill is None else each.harm)]


def named_as_weapon(actor: Combatant, attack: Attack) -> Technique | None:
    """Find the ability or item that an attack names: people think of a bite or a grenade as a weapon."""
    if not attack.weapon or attack.offhand:
        return None
    arms: list[Weapon | Technique] = [*actor.sheet.weapons, *attacks_of(actor.sheet)]
    found = matches(attack.weapon, arms, lambda each: each.name)
    if found and isinstance(found[0], Technique) and len(found) == 1:
        return found[0]
    return None


def as_act(attack: Attack, technique: Technique) -> Act:
    shared = ("target", "bonus", "cost", "force", "reason", "roll", "successes", "damage", "approach")
    return Act(action=technique.name, **{option: getattr(attack, option) for option in shared})


def carrying(strike: K, means: Weapon | Technique) -> K:
    """Add to a hit what its weapon or ability brings beside the damage."""
    if means.effect or means.nature:
        strike = replace(strike, effect=means.effect, rounds=means.rounds, nature=means.nature)
    if isinstance(means, Technique):
        strike = replace(
            strike, unavoidable=means.unavoidable, leech=means.leech, save=means.save, drain=means.drain
        )
    return strike


def follow_up(
    step: Step[F, C], user: C, source: Strike | Technique, reached: Iterable[C], since: int
) -> None:
    """Apply the leech, the effect and the drain, once the damage in the events from `since` on is dealt."""
    dealt = [event for event in step.events[since:] if isinstance(event, Struck) and event.total]
    for struck in dealt if source.leech else []:
        health.heal(
            step, user, Rolled(struck.total, str(struck.total)), by=struck.who.id if struck.who else None
        )
        if struck.who and struck.who.hidden:
            step.events[-1] = replace(step.events[-1], others=(struck.who,))
    for target in reached:
        if source.effect:
            effects.lay(step, target, source.effect, source.rounds)
        if source.drain and step[target.id].up:
            step.game.harm.drain(step, step[target.id], source.drain)
