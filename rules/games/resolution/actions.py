"""Everything under `/act`."""

from dataclasses import replace

from rules import limits
from rules.combat import act_command, actions
from rules.combat.act_command import Attempt
from rules.commands import Act
from rules.dice.formula import parse_formula
from rules.games.resolution import contact, costs, hand, pools
from rules.games.resolution.attacks import chosen_weapon
from rules.games.resolution.state import ResolutionCombatant, ResolutionStep
from rules.games.resolution.stats import KEYS
from rules.refusal import Refusal, Term, within
from rules.sheets.statline import as_number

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
    attempt = _read(step, actor, command)
    name, targets = attempt.name, act_command.deed_targets(step, attempt)
    if name == "drain" and not targets:
        raise Refusal("option-needed", option=Term("option-target"))
    drained = _drained(attempt)
    label, pool = _pool(actor, attempt)
    act_command.check_typed_roll(attempt, command.successes, rolls=pool is not None)
    weapon = chosen_weapon(actor, command.weapon)
    act_command.check_weapon(actor, attempt, weapon)

    price = costs.equip_price(weapon) if name == "equip" else costs.price(step.fight, actor, name)
    actor = act_command.unmask(step, actor, attempt)
    cost = act_command.pay_for(step, actor, attempt, price, open=name in ("drain", "other"))
    label = (
        attempt.technique.name if attempt.technique else weapon.name if name in ("equip", "ready") else label
    )
    extras = (("disengage", price - costs.MOVE),) if name == "flee" else ()
    actions.announce(step, actor, name, cost, *targets, extras=extras, label=label, note=attempt.note)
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
            actions.wield(step, actor, weapon)
        case "disengage":
            contact.part(step, actor, actor.contact)
        case "flee":
            contact.part(step, actor, actor.contact)
            contact.flee(step, actor)
            hand.give_up(step, actor, "moved")
        case "drain":
            for target in targets:
                _drain(step, step[target.id], drained)
    act_command.heal_and_harm(step, actor, attempt, targets)


def _read(step: ResolutionStep, actor: ResolutionCombatant, command: Act) -> Attempt:
    attempt = act_command.read_deed(step.game, actor, command)
    if refusal := costs.obstacle(actor, attempt.name):
        raise refusal
    if command.amount and attempt.name == "potion":
        return replace(attempt, heal=parse_formula(command.amount))
    if command.amount and attempt.name != "drain":
        raise Refusal("option-unused", option=Term("option-amount"))
    return attempt


def _drained(attempt: Attempt) -> int:
    if attempt.name != "drain" or not attempt.act.amount:
        return 1
    return within(as_number(attempt.act.amount) or 0, 1, limits.BUDGET, Term("option-amount"))


def _pool(actor: ResolutionCombatant, attempt: Attempt) -> tuple[str, pools.Pool | None]:
    if attempt.act.skill:
        label, dice = actions.skill_value(KEYS, actor, attempt.act.skill)
        return label, pools.Pool(dice, (("bonus", attempt.act.bonus),)).checked()
    if attempt.act.successes is not None:
        return "", pools.Pool(0)
    if attempt.name == "skill" or (attempt.act.bonus and not attempt.technique):
        raise Refusal("option-needed", option=Term("option-skill"))
    return "", None


def _drain(step: ResolutionStep, target: ResolutionCombatant, amount: int) -> None:
    left = max(0, target.budget - amount)
    # One who loses its free resolution does not act, not even with a second weapon.
    silenced = target.budget > 0 and left == 0 and (target.score or 0) <= 0
    step.set(target, budget=left, offhand_used=target.offhand_used or silenced)
    step.notice("drained", target, number=target.budget - left)
