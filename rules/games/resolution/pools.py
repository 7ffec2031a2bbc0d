"""Pools of dice: their size, and rolling one."""

from fractions import Fraction

from msgspec import Struct

from rules import limits
from rules.combat.actions.means import skill_value
from rules.core.game import CheckRequest
from rules.events import Terms, nonzero, sum_of
from rules.games.resolution.state import (
    OFFHAND_DICE,
    PoolRolled,
    ResolutionCombatant,
    ResolutionRules,
    ResolutionStep,
    ResolutionWeapon,
)
from rules.games.resolution.stats import KEYS
from rules.refusal import Refusal, missing


class Pool(Struct, frozen=True):
    base: int
    terms: Terms = ()

    @property
    def size(self) -> int:
        return max(0, self.base + sum_of(self.terms))

    def checked(self) -> "Pool":
        if self.size > limits.DICE:
            raise Refusal("too-many", what="dice", limit=limits.DICE)
        return self


def own_pool(combatant: ResolutionCombatant, key: str, bonus: int = 0) -> Pool:
    """Return one of the sheet's pools. Nobody can be refused such a roll, so effects stop at the limit."""
    base: int = getattr(combatant.sheet, key) or 0
    effect = min(combatant.change(key), limits.DICE - base)
    return Pool(base, (("effect", effect), ("bonus", min(bonus, limits.DICE - base - effect))))


def attack_pool(
    actor: ResolutionCombatant, weapon: ResolutionWeapon, bonus: int = 0, *, offhand: bool = False
) -> Pool:
    if weapon.attack is None:
        raise missing(actor.name, "attack", "3")
    return striking_pool(actor, skill_value(KEYS, actor, weapon.attack)[1], bonus, offhand=offhand)


def striking_pool(actor: ResolutionCombatant, skill: int, bonus: int, *, offhand: bool = False) -> Pool:
    terms = (
        ("offhand", OFFHAND_DICE if offhand else 0),
        ("effect", actor.change("attack")),
        ("bonus", bonus),
    )
    pool = Pool(skill, terms).checked()
    if not pool.size:
        raise Refusal("no-dice", name=actor.name)
    return pool


def has_dice(actor: ResolutionCombatant, weapon: ResolutionWeapon, *, offhand: bool = False) -> bool:
    try:
        return attack_pool(actor, weapon, offhand=offhand).size > 0
    except Refusal:
        return False


def has_offhand_attack(actor: ResolutionCombatant) -> bool:
    slot = actor.sheet.offhand_slot
    if slot is None or actor.offhand_used:
        return False
    return has_dice(actor, actor.sheet.weapons[slot], offhand=True)


def roll(
    step: ResolutionStep, roller: ResolutionCombatant, pool: Pool, purpose: str, typed: int | None
) -> int:
    """Roll a pool, unless its successes were typed, and return them."""
    house = step.fight.house
    faces = step.roll_dice(pool.size, house.die) if typed is None else ()
    successes = len([face for face in faces if face >= house.success]) if typed is None else typed
    step.emit(
        PoolRolled(
            who=step.who(roller),
            purpose=purpose,
            result=successes,
            merit=successes,
            typed=typed is not None,
            faces=faces,
            needed=house.success,
            base=pool.base,
            terms=nonzero(pool.terms),
        )
    )
    return successes


def roll_check(step: ResolutionStep, roller: ResolutionCombatant, value: int, wanted: CheckRequest) -> None:
    roll(step, roller, Pool(value, (("bonus", wanted.bonus),)).checked(), "check", None)


def resist(step: ResolutionStep, target: ResolutionCombatant, value: int) -> bool:
    """Nobody can be refused this roll, so its pool stops at the limit."""
    return roll(step, target, Pool(min(value, limits.DICE)), "save", None) > 0


def chance_to_resist(house: ResolutionRules, value: int) -> Fraction:
    return 1 - Fraction(house.success - 1, house.die) ** Pool(min(value, limits.DICE)).size
