"""What the automatic player knows of Résolution."""

from functools import lru_cache

from rules import limits
from rules.core.game import Advice
from rules.dice.distribution import distribution
from rules.dice.formula import Dice, Formula
from rules.games.resolution import contact, hand, pools
from rules.games.resolution.damage import defends
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight
from rules.sheets.sheet import Technique, Weapon

_ORDINARY_HIT = 2  # successes


def chance(fight: ResolutionFight, dice: int) -> float:
    """Return the chance of one success at least. A pool that would be refused has none."""
    return 1 - ((fight.house.success - 1) / fight.house.die) ** dice if 0 < dice <= limits.DICE else 0


def can_strike(
    fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant, means: Weapon | Technique
) -> bool:
    if means.ranged or not target.fleeing or fight.field_of(actor):
        return True
    return not contact.lead(target, actor, None if actor.speed is None else 0)


def stops(fight: ResolutionFight, defender: ResolutionCombatant) -> float:
    blows = fight.strike.blows if fight.strike else ()
    successes = next((blow.through for blow in blows if blow.target == defender.id), _ORDINARY_HIT)
    pool = Dice(pools.own_pool(defender, "defence").size, fight.house.die, 1, fight.house.success)
    return _chance_of(successes, pool)


@lru_cache(maxsize=256)
def _chance_of(successes: int, pool: Dice) -> float:
    """Return the chance of so many successes at least."""
    return float(distribution(Formula((pool,))).expect(lambda rolled: rolled >= successes))


def keeps_to_defend(fight: ResolutionFight, defender: ResolutionCombatant) -> bool:
    foes = (c for c in fight.combatants if c.side != defender.side and not c.hidden)
    return defends(defender) and any(map(hand.in_rotation, foes))


ADVICE: Advice[ResolutionFight, ResolutionCombatant] = Advice(
    chance=chance, can_strike=can_strike, stops=stops, keeps_to_defend=keeps_to_defend
)
