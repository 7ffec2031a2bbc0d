"""Whether an action reaches its targets on the field, and if not, the way there."""

from collections.abc import Sequence

from rules import limits
from rules.combat import targeting
from rules.combat.field.moving import gap, spot_in_reach, stride
from rules.commands import Act, Attack, Move
from rules.core.field import Nearness, Way
from rules.core.game import AnyGame
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal, Term
from rules.sheets.sheet import Technique, Weapon


def of_an_attack(means: Weapon | Technique) -> int | None:
    """Return the widest gap that it strikes across, or None for any."""
    return means.range if means.ranged else means.reach


def of_an_ability(technique: Technique, *, harms: bool) -> int | None:
    return of_an_attack(technique) if harms else technique.range


def of_a_weapon(weapon: Weapon, price: int, slot: int) -> Nearness | None:
    """Return how near an attack with it must be, or None if any distance will do."""
    widest = of_an_attack(weapon)
    return None if widest is None else Nearness(widest, price, not weapon.ranged, slot)


def check_radius(
    step: Step[F, C], actor: C, targets: Sequence[C], means: Weapon | Technique, *, force: bool
) -> None:
    """Refuse targets that are too far apart for one area."""
    if means.radius is None or force or step.fight.field_of(actor) is None:
        return
    positions = [target.position for target in targets] or [0]
    if (spread := max(positions) - min(positions)) > 2 * means.radius:
        raise Refusal("too-spread", spread=spread, limit=2 * means.radius, unit=_unit(step.game))


def way_to(
    step: Step[F, C], actor: C, targets: Sequence[C], need: Nearness | None, command: Attack | Act
) -> tuple[C, Way] | None:
    """Return the farthest target and the way to it, or None if all are in reach. Refuse if it cannot go."""
    if need is None or not targets or step.fight.field_of(actor) is None:
        return None
    target = max(targets, key=lambda each: gap(actor, each))
    if gap(actor, target) <= need.gap:
        return None
    way = step.game.moving.way(step.fight, actor, target, need, limits.BUDGET)
    if way and any(abs(each.position - way.end) > need.gap for each in targets):
        way = None
    is_paid = way and way.at_once and way.cost <= actor.budget
    if command.approach and way and is_paid:
        return target, way
    if command.force:
        return None
    can_move = way and step.game.moving.move_price(step.fight, actor) <= actor.budget
    raise Refusal(
        "out-of-reach",
        name=target.name,
        gap=gap(actor, target),
        reach=need.gap,
        unit=_unit(step.game),
        one_unit=Term(f"unit-one-{step.game.name}"),
        way=way.word if way else "none",
        moves=way.moves if way else 0,
        cost=way.cost if way else 0,
        price_unit=Term(f"price-unit-{step.game.name}"),
        advice="approach" if is_paid else "move" if can_move else "none",
    )


def or_a_move(step: Step[F, C], actor: C, attack: Attack) -> Attack | Move:
    """Return the attack or, if its one target cannot be struck now, a move no nearer than it needs."""
    field = step.fight.field_of(actor)
    need = field and step.game.moving.need(step.fight, actor, attack)
    if not field or not need or len(targets := targeting.many(step, attack.target)) > 1:
        return attack
    try:
        way_to(step, actor, targets, need, attack)
    except Refusal:
        end = stride(field, actor, actor.position, spot_in_reach(actor, targets[0].position, need.gap))
        if end != actor.position:
            return Move(to=(targets[0].id,), distance=abs(end - actor.position))
    return attack


def _unit(game: AnyGame) -> Term:
    return Term(f"unit-{game.name}")
