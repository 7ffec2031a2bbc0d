"""Everything under `/act`."""

from dataclasses import replace

from rules import acting, deeds, limits
from rules.commands import Act
from rules.deeds import Deed
from rules.dice import parse_formula
from rules.refusal import Refusal, Term, within
from rules.resolution import contact, costs, hand, pools
from rules.resolution.attacks import chosen_weapon
from rules.resolution.sheets import KEYS
from rules.resolution.state import ResolutionCombatant, ResolutionStep
from rules.statline import as_number

ACTS = {
    "ready": "armer,préparer,recharger",
    "prayer": "prière,prier",
    "potion": "boire",
    "equip": "équiper,prendre en main",
    "stand": "se relever,relever",
    "give": "donner",
    "take": "récupérer",
    "fetch": "inventaire",
    "disengage": "se désengager,désengager",
    "flee": "fuir,fuite",
    "drain": "drainer",
    "skill": "compétence",
    "other": "autre",
}


def act(step: ResolutionStep, actor: ResolutionCombatant, command: Act) -> None:
    deed = _read(step, actor, command)
    name, targets = deed.name, deeds.deed_targets(step, deed)
    if name == "drain" and not targets:
        raise Refusal("option-needed", option=Term("option-target"))
    drained = _drained(deed)
    label, pool = _pool(actor, deed)
    deeds.check_typed_roll(deed, command.successes, rolls=pool is not None)
    weapon = chosen_weapon(actor, command.weapon)
    deeds.check_weapon(actor, deed, weapon)

    price = costs.equip_price(weapon) if name == "equip" else costs.price(step.fight, actor, name)
    actor = deeds.unmask(step, actor, deed)
    cost = deeds.pay_for(step, actor, deed, price, open=name in ("drain", "other"))
    label = deed.technique.name if deed.technique else weapon.name if name in ("equip", "ready") else label
    extras = (("disengage", price - costs.MOVE),) if name == "flee" else ()
    acting.announce(step, actor, name, cost, *targets, extras=extras, label=label, note=deed.note)
    hand.acted(step)
    if name != "flee":
        contact.end_flight(step, actor)
    if name in ("prayer", "potion"):
        step.set(actor, **{"prayed" if name == "prayer" else "drank": True})

    if pool is not None and not pools.roll(step, actor, pool, "skill", command.successes):
        hand.give_up(step, actor, "failed")
        return
    match name:
        case "ready":
            step.set_weapon(actor, ready=True)
        case "equip":
            acting.wield(step, actor, weapon)
        case "disengage":
            contact.part(step, actor, actor.contact)
        case "flee":
            contact.part(step, actor, actor.contact)
            contact.flee(step, actor)
            hand.give_up(step, actor, "moved")
        case "drain":
            for target in targets:
                _drain(step, step[target.id], drained)
    deeds.heal_and_harm(step, actor, deed, targets)


def _read(step: ResolutionStep, actor: ResolutionCombatant, command: Act) -> Deed:
    deed = deeds.read_deed(step.game, actor, command)
    if refusal := costs.obstacle(actor, deed.name):
        raise refusal
    if command.amount and deed.name == "potion":
        return replace(deed, heal=parse_formula(command.amount))
    if command.amount and deed.name != "drain":
        raise Refusal("option-unused", option=Term("option-amount"))
    return deed


def _drained(deed: Deed) -> int:
    if deed.name != "drain" or not deed.act.amount:
        return 1
    return within(as_number(deed.act.amount) or 0, 1, limits.BUDGET, Term("option-amount"))


def _pool(actor: ResolutionCombatant, deed: Deed) -> tuple[str, pools.Pool | None]:
    if deed.act.skill:
        label, dice = acting.skill_value(KEYS, actor, deed.act.skill)
        return label, pools.Pool(dice, (("bonus", deed.act.bonus),)).checked()
    if deed.act.successes is not None:
        return "", pools.Pool(0)
    if deed.name == "skill" or (deed.act.bonus and not deed.technique):
        raise Refusal("option-needed", option=Term("option-skill"))
    return "", None


def _drain(step: ResolutionStep, target: ResolutionCombatant, amount: int) -> None:
    left = max(0, target.budget - amount)
    # One who loses its free resolution does not act, not even with a second weapon.
    silenced = target.budget > 0 and left == 0 and (target.score or 0) <= 0
    step.set(target, budget=left, offhand_used=target.offhand_used or silenced)
    step.notice("drained", target, number=target.budget - left)
