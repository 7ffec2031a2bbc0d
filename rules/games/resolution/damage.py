"""Defence dice, damage, and falling."""

from collections.abc import Sequence

from rules.combat import health
from rules.combat.actions import paying
from rules.commands import Dodge
from rules.core.actions import Offer
from rules.core.fight import Blow
from rules.dice.formula import Rolled, parse_formula
from rules.games.resolution import hand, pools, prices
from rules.games.resolution.state import (
    ResolutionCombatant,
    ResolutionFight,
    ResolutionStep,
    ResolutionStrike,
)
from rules.refusal import Refusal
from rules.sheets.sheet import Status


def defends(defender: ResolutionCombatant) -> bool:
    if not defender.up or defender.budget < prices.DEFENCE or defender.sheet.defence is None:
        return False
    return pools.own_pool(defender, "defence").size > 0


def defence_offer(_: ResolutionFight, defender: ResolutionCombatant) -> Offer:
    return Offer("defend", prices.DEFENCE, defender.id, Dodge())


def defend(
    step: ResolutionStep, defender: ResolutionCombatant, _: ResolutionStrike, blow: Blow, command: Dodge
) -> int:
    pool = pools.own_pool(defender, "defence", command.bonus)
    if not pool.size and not step.rolled:
        raise Refusal("no-defence-dice", name=defender.name)
    cost = paying.pay(step, defender, command, prices.DEFENCE, what="defend")
    paying.announce(step, defender, "defend", cost)
    blocked = pools.roll(step, defender, pool, "defence", command.successes)
    if blocked >= blow.through:
        step.notice("unharmed", defender, word="defence")
    return max(0, blow.through - blocked)


def land(step: ResolutionStep, strike: ResolutionStrike, answered: Sequence[Blow]) -> None:
    attacker = step[strike.attacker]
    blows = [blow for blow in answered if blow.through]
    rolled = None
    if blows and strike.typed_damage is not None:
        rolled = Rolled(strike.typed_damage)
    elif blows and strike.damage is not None:
        rolled = parse_formula(strike.damage).roll(step.roll_die)
    for blow in blows:
        target = step[blow.target]
        if rolled is None or target.sheet.hp is None:
            step.notice("successes-left", target, number=blow.through)
        if rolled is not None:
            more = (blow.through - 1) * step.fight.house.damage_per_success
            terms = (("successes", more), ("effect", strike.extra))
            health.hit(
                step,
                target,
                rolled,
                subtotal=rolled.total + more + strike.extra,
                terms=terms,
                by=attacker,
                nature=strike.nature,
            )
    if strike.charge:
        hand.give_up(step, attacker, "charged")
    elif not blows and step.fight.house.parried_fails:
        hand.give_up(step, attacker, "failed")


def drain(step: ResolutionStep, target: ResolutionCombatant, resolutions: int) -> None:
    left = max(0, target.budget - resolutions)
    # One who loses its free resolution does not act, not even with a second weapon.
    silenced = target.budget > 0 and left == 0 and (target.score or 0) <= 0
    step.set(target, budget=left, offhand_used=target.offhand_used or silenced)
    step.notice("drained", target, number=target.budget - left)


def fall(step: ResolutionStep, target: ResolutionCombatant, hp: int, by: int | None) -> tuple[int, Status]:
    if hp > 0 or not target.up:
        return max(0, hp), target.sheet.status
    group = step.fight.group
    if target.id in group and by in group and by != target.id:
        return 0, "up"
    return 0, "out"
