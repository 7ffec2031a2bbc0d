"""What the automatic player knows of Hunter."""

from functools import lru_cache

from rules.commands import Act
from rules.core.game import Advice
from rules.games.hunter.actions import HABILETE, HABILETE_BONUS
from rules.games.hunter.dodging import WHOLE, defence_check, let_through
from rules.games.hunter.rolls import D100, Check
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterWeapon
from rules.sheets.sheet import Technique, Weapon

_ORDINARY_HIT = 30  # the middle of the rolls that hit at 60%, which a parry must beat


def chance(fight: HunterFight, skill: int) -> float:
    return max(0, min(skill, fight.house.fumble - 1)) / 100


def can_strike(
    _: HunterFight, __: HunterCombatant, target: HunterCombatant, means: Weapon | Technique
) -> bool:
    if not isinstance(means, HunterWeapon):
        return True
    return bool(means.damage or means.is_transformed or means.effect) or target.sheet.hp is None


def stops(fight: HunterFight, defender: HunterCombatant) -> float:
    return _stopped_by(defence_check(fight.house, defender, _ORDINARY_HIT))


@lru_cache(maxsize=256)
def _stopped_by(check: Check) -> float:
    return 1 - sum(let_through(check, result) for result in D100) / WHOLE / len(D100)


def boost(fight: HunterFight, actor: HunterCombatant, skill: int) -> Act | None:
    """Use Habileté while all of it counts, with the Adrénaline that no ability of its own needs."""
    if not actor.sheet.adrenaline or skill + actor.habilete + HABILETE_BONUS >= fight.house.fumble:
        return None
    needed = (own.adrenaline for own in actor.sheet.techniques if own.harm or own.heal)
    if any(0 < cost <= actor.sheet.adrenaline for cost in needed):
        return None
    return Act(actor=(actor.id,), action=HABILETE.name, approach=True)


ADVICE: Advice[HunterFight, HunterCombatant] = Advice(
    chance=chance,
    can_strike=can_strike,
    stops=stops,
    boost=boost,
    boosts_left=lambda combatant: combatant.sheet.adrenaline or 0,
)
