"""What each action costs, and what stands in its way. Refusals, buttons and autocomplete all ask here."""

from rules.combat.act_command import technique_offer
from rules.combat.actions import skill_value
from rules.core.game import Needs, Offer
from rules.games.resolution.pools import Pool
from rules.games.resolution.state import OFFHAND_DICE, ResolutionCombatant, ResolutionFight, ResolutionWeapon
from rules.games.resolution.stats import KEYS
from rules.refusal import Refusal, missing

MOVE = 1
DEFENCE = 1
PRICES = {
    "ready": 1,
    "prayer": 1,
    "potion": 1,
    "stand": 1,
    "give": 1,
    "take": 1,
    "fetch": 2,
    "drain": 1,
    "skill": 1,
    "other": 1,
    "technique": 1,
}


def strike_price(weapon: ResolutionWeapon) -> int:
    return 2 if weapon.slow and not weapon.ready else 1


def equip_price(weapon: ResolutionWeapon) -> int:
    return 1 if weapon.quick else PRICES["fetch"]


def switch_price(actor: ResolutionCombatant, weapon: ResolutionWeapon) -> int:
    in_a_hand = weapon is actor.sheet.weapon or weapon is actor.sheet.second_weapon
    return 0 if in_a_hand else equip_price(weapon)


def disengage_price(fight: ResolutionFight, actor: ResolutionCombatant, *, then: int = 0) -> int:
    """One for each foe in contact; at a lenient table, no more than is left after paying `then`."""
    if fight.house.disengage == "lenient":
        return min(len(actor.contact), max(actor.budget - then, 0 if then else 1))
    return len(actor.contact)


def charge_price(fight: ResolutionFight, actor: ResolutionCombatant, weapon: ResolutionWeapon) -> int:
    """The move, any disengaging and the attack. A charger exactly one short strikes all the same."""
    approach = MOVE + disengage_price(fight, actor, then=MOVE)
    attack = switch_price(actor, weapon) + (
        strike_price(weapon) if fight.house.charge_attack == "paid" else 0
    )
    paid_in_full = actor.budget >= MOVE + len(actor.contact)
    return actor.budget if paid_in_full and approach + attack == actor.budget + 1 else approach + attack


def attack_pool(
    actor: ResolutionCombatant, weapon: ResolutionWeapon, bonus: int = 0, *, offhand: bool = False
) -> Pool:
    if weapon.attack is None:
        raise missing(actor.name, "attack", "3")
    terms = (
        ("offhand", OFFHAND_DICE if offhand else 0),
        ("effect", actor.change("attack")),
        ("bonus", bonus),
    )
    pool = Pool(skill_value(KEYS, actor, weapon.attack)[1], terms).checked()
    if not pool.size:
        raise Refusal("no-dice", name=actor.name)
    return pool


def _has_dice(actor: ResolutionCombatant, weapon: ResolutionWeapon, *, offhand: bool = False) -> bool:
    try:
        return attack_pool(actor, weapon, offhand=offhand).size > 0
    except Refusal:
        return False


def has_offhand_attack(actor: ResolutionCombatant) -> bool:
    second = actor.sheet.second_weapon
    return second is not None and not actor.offhand_used and _has_dice(actor, second, offhand=True)


def obstacle(actor: ResolutionCombatant, action: str) -> Refusal | None:
    if (action == "prayer" and actor.prayed) or (action == "potion" and actor.drank):
        return Refusal("once-a-round", name=actor.name, what=action)
    if action == "ready" and strike_price(actor.sheet.weapon) == 1:
        return Refusal("already-ready", name=actor.name)
    if action == "disengage" and not actor.contact:
        return Refusal("no-contact", name=actor.name)
    return None


def price(fight: ResolutionFight, actor: ResolutionCombatant, action: str) -> int:
    if action in ("move", "flee"):
        return MOVE + disengage_price(fight, actor, then=MOVE)
    return disengage_price(fight, actor) if action == "disengage" else PRICES[action]


def offers(fight: ResolutionFight, actor: ResolutionCombatant) -> list[Offer]:
    found = []
    weapon = actor.sheet.weapon

    def offer(action: str, needs: Needs = "", *, main: bool = False) -> None:
        if obstacle(actor, action) is None:
            found.append(Offer(action, price(fight, actor, action), needs, main))

    if _has_dice(actor, weapon):
        found.append(Offer("attack", strike_price(weapon), "foe", main=True))
        if not weapon.ranged:
            found.append(Offer("charge", charge_price(fight, actor, weapon), "foe"))
    if has_offhand_attack(actor):
        found.append(Offer("offhand", 0, "foe", main=True))
    offer("ready", main=True)
    offer("move", main=True)
    found.append(Offer("pass", 0, main=True))
    found.append(Offer("move-to", price(fight, actor, "move"), "anyone"))
    for action in ("disengage", "flee", "prayer", "stand", "fetch"):
        offer(action)
    offer("potion", "words")
    if actor.sheet.spare:
        found.append(Offer("equip", min(map(equip_price, actor.sheet.spare)), "weapon"))
    offer("give", "anyone")
    offer("take", "anyone")
    offer("drain", "foe")
    offer("skill", "words")
    offer("other", "words")
    found += [technique_offer(technique, PRICES["technique"]) for technique in actor.sheet.techniques]
    return [each for each in found if (each.cost or 0) <= actor.budget]


def approach(fight: ResolutionFight, actor: ResolutionCombatant, target: ResolutionCombatant) -> list[Offer]:
    """With no contact yet, a melee attacker says whether it charges or is already there."""
    weapon = actor.sheet.weapon
    charge = charge_price(fight, actor, weapon)
    if weapon.ranged or target.id in actor.contact or charge > actor.budget:
        return []
    return [Offer("charge", charge), Offer("strike", strike_price(weapon))]


def defence(fight: ResolutionFight, defender: ResolutionCombatant) -> Offer:
    return Offer("defend", DEFENCE)
