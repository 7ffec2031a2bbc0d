"""The prices that several actions share."""

from rules.games.resolution.state import (
    ResolutionCombatant,
    ResolutionFight,
    ResolutionTechnique,
    ResolutionWeapon,
)
from rules.sheets.sheet import IN_HAND

MOVE = 1
DEFENCE = 1
INVENTORY = 2


def strike_price(weapon: ResolutionWeapon) -> int:
    return 2 if weapon.slow and not weapon.ready else 1


def equip_price(weapon: ResolutionWeapon) -> int:
    return 1 if weapon.quick else INVENTORY


def fetch_price(item: ResolutionTechnique) -> int:
    return INVENTORY if item.needs_fetching else 0


def switch_price(actor: ResolutionCombatant, slot: int) -> int:
    in_a_hand = slot in (IN_HAND, actor.sheet.offhand_slot)
    return 0 if in_a_hand else equip_price(actor.sheet.weapons[slot])


def disengage_price(fight: ResolutionFight, actor: ResolutionCombatant, *, then: int = 0) -> int:
    """Count one for each foe in contact; at a lenient table, no more than is left after paying `then`."""
    if fight.house.disengage == "lenient":
        return min(len(actor.contact), max(actor.budget - then, 0 if then else 1))
    return len(actor.contact)


def move_price(fight: ResolutionFight, actor: ResolutionCombatant) -> int:
    return MOVE + disengage_price(fight, actor, then=MOVE)


def charge_price(fight: ResolutionFight, actor: ResolutionCombatant, slot: int = IN_HAND) -> int:
    """Add the move, any disengaging and the attack. A charger exactly one short strikes all the same."""
    price = move_price(fight, actor) + switch_price(actor, slot)
    if fight.house.charge_attack == "paid":
        price += strike_price(actor.sheet.weapons[slot])
    paid_in_full = actor.budget >= MOVE + len(actor.contact)
    return actor.budget if paid_in_full and price == actor.budget + 1 else price
