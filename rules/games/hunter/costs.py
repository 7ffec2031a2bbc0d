"""What each action costs, and what stands in its way. Refusals, buttons and autocomplete all ask here."""

from collections.abc import Callable

from rules.combat.act_command import technique_offer
from rules.core.game import Needs, Offer
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterWeapon
from rules.refusal import Refusal, missing

PRICES = {
    "charge": 2,
    "dodge": 1,
    "move": 1,
    "delay": 0,
    "aim": 1,
    "order": 1,
    "skill": 1,
    "medicine": 1,
    "reload": 1,
    "transform": 1,
    "shift": 1,
    "habilete": 0,
    "depassement": 0,
    "mains-sures": 0,
    "other": 1,
    "technique": 1,
}


def strike_price(weapon: HunterWeapon) -> int:
    return 2 if weapon.is_transformed else 1


def switch_price(fight: HunterFight, actor: HunterCombatant, weapon: HunterWeapon) -> int:
    return 0 if weapon is actor.sheet.weapon else fight.house.switch_cost


def weapon_obstacle(actor: HunterCombatant, weapon: HunterWeapon) -> Refusal | None:
    if weapon.attack is None:
        return missing(actor.name, "attack", "60")
    return Refusal("magazine-empty", name=actor.name) if weapon.shots == 0 else None


def _dodge(fight: HunterFight, actor: HunterCombatant) -> Refusal | None:
    if not actor.dodges:
        return Refusal("cannot-dodge", name=actor.name)
    if actor.sheet.dexterity is None:
        return missing(actor.name, "dexterity", "60")
    covered = fight.house.dodge_covers == "all" and actor.declared and actor.declared_now
    return Refusal("already-dodging", name=actor.name) if covered else None


def _delay(_: HunterFight, actor: HunterCombatant) -> Refusal | None:
    return Refusal("already-delayed", name=actor.name) if actor.delayed else None


def _reload(_: HunterFight, actor: HunterCombatant) -> Refusal | None:
    weapon = actor.sheet.weapon
    full = weapon.magazine is not None and weapon.shots == weapon.magazine
    return Refusal("magazine-full", name=actor.name) if full else None


def _transform(_: HunterFight, actor: HunterCombatant) -> Refusal | None:
    return missing(actor.name, "transformed", "2d10") if actor.sheet.weapon.transformed is None else None


def _shift(_: HunterFight, actor: HunterCombatant) -> Refusal | None:
    return None if actor.lycan else Refusal("not-a-lycan", name=actor.name)


def adrenaline_obstacle(actor: HunterCombatant, spent: int) -> Refusal | None:
    if spent and actor.sheet.adrenaline is None:
        return missing(actor.name, "adrenaline", "2")
    left = actor.sheet.adrenaline or 0
    return Refusal("no-adrenaline", name=actor.name, cost=spent, left=left) if spent > left else None


_OBSTACLES: dict[str, Callable[[HunterFight, HunterCombatant], Refusal | None]] = {
    "dodge": _dodge,
    "delay": _delay,
    "aim": _delay,
    "reload": _reload,
    "transform": _transform,
    "shift": _shift,
    "habilete": lambda _, actor: adrenaline_obstacle(actor, 1),
}


def obstacle(fight: HunterFight, actor: HunterCombatant, action: str) -> Refusal | None:
    return _OBSTACLES[action](fight, actor) if action in _OBSTACLES else None


def check(fight: HunterFight, actor: HunterCombatant, action: str) -> None:
    if refusal := obstacle(fight, actor, action):
        raise refusal


def offers(fight: HunterFight, actor: HunterCombatant) -> list[Offer]:
    found = []
    sheet = actor.sheet

    def offer(action: str, needs: Needs = "", *, main: bool = False, when: object = True) -> None:
        if when and obstacle(fight, actor, action) is None:
            found.append(Offer(action, PRICES[action], needs, main))

    armed = weapon_obstacle(actor, sheet.weapon) is None
    if armed:
        found.append(Offer("attack", strike_price(sheet.weapon), "foe", main=True))
    if armed and not sheet.weapon.ranged and actor.budget >= PRICES["charge"] + strike_price(sheet.weapon):
        found.append(Offer("charge", PRICES["charge"] + strike_price(sheet.weapon), "foe", main=True))
    found.append(Offer("charge-only", PRICES["charge"]))
    offer("reload", main=not armed, when=sheet.weapon.magazine)
    offer("dodge", main=True)
    offer("move", main=True)
    offer("delay", main=True)
    if actor.budget > PRICES["aim"] and obstacle(fight, actor, "aim") is None:
        found += [Offer(f"aim-{benefit}", PRICES["aim"]) for benefit in ("bonus", "critical", "reroll")]
    offer("medicine", "anyone", when=sheet.medicine is not None)
    if sheet.spare:
        found.append(Offer("equip", fight.house.switch_cost, "weapon"))
    for action in ("transform", "shift", "habilete", "order"):
        offer(action)
    for action in ("depassement", "mains-sures"):
        offer(action, when=actor.is_hunter)
    if actor.is_hunter:
        found.append(Offer("shadow", None, "words"))
    offer("skill", "words")
    offer("other", "words")
    found += [
        technique_offer(technique, PRICES["technique"])
        for technique in sheet.techniques
        if adrenaline_obstacle(actor, technique.adrenaline) is None
    ]
    return [each for each in found if (each.cost or 0) <= actor.budget]


def defence(fight: HunterFight, defender: HunterCombatant) -> Offer:
    return Offer("parry" if defender.sheet.weapon.parry else "evade", None)
