"""Move, delay, end of turn, and everything under `/act`."""

from rules import acting, deeds, limits, names
from rules.commands import Act, Delay, Done, Move
from rules.deeds import Deed
from rules.hunter import costs, turns, wounds
from rules.hunter.attacks import chosen_weapon
from rules.hunter.rolls import SUCCESSES, action_check, roll_action
from rules.hunter.sheets import KEYS
from rules.hunter.state import HunterCombatant, HunterStep
from rules.refusal import Refusal, Term, missing, within
from rules.statline import as_number

HABILETE = 10

ACTS = {
    "order": "ordre,donner un ordre",
    "skill": "compétence",
    "medicine": "médecine",
    "equip": "équiper,prendre en main",
    "reload": "recharger",
    "transform": "transformer",
    "shift": "métamorphose,changer de forme",
    "shadow": "ombre,voie de l'ombre",
    "habilete": "habileté",
    "depassement": "dépassement de soi",
    "mains-sures": "mains sûres",
    "other": "autre",
}
_SPEND_ADRENALINE = ("depassement", "mains-sures", "shadow", "other", "technique")


def move(step: HunterStep, actor: HunterCombatant, command: Move) -> None:
    if command.distance is not None and command.distance > actor.max_move:
        raise Refusal("too-far", unit="feet", name=actor.name, limit=actor.max_move)
    towards = [] if command.to is None else [names.one(step, command.to)]
    cost = acting.pay(step, actor, command, costs.PRICES["move"], what="move")
    acting.announce(step, actor, "move", cost, *towards, distance=command.distance)


def delay(step: HunterStep, actor: HunterCombatant, command: Delay) -> None:
    aim = command.aim or ("bonus" if command.amount is not None else None)
    what = "aim" if aim else "delay"
    costs.check(step.fight, actor, what)
    if command.amount is not None:
        within(command.amount, 1, 100, Term("option-amount"))
        if aim == "reroll":
            raise Refusal("option-unused", option=Term("option-amount"))
    if acting.agreed_cost(step, command, costs.PRICES[what]) >= actor.budget and not command.force:
        raise Refusal("delay-needs-pa", name=actor.name, budget=actor.budget)
    cost = acting.pay(step, actor, command, costs.PRICES[what], what="delay")
    acting.announce(step, actor, what, cost)
    house = step.fight.house
    if aim == "reroll":
        step.notice("aims", step.set(actor, aim_reroll=True), word=aim)
    elif aim:
        amount = command.amount or (house.aim_bonus if aim == "bonus" else house.aim_critical)
        step.notice("aims", step.set(actor, **{f"aim_{aim}": amount}), word=aim, number=amount)
    turns.delay(step, actor)


def done(step: HunterStep, actor: HunterCombatant, command: Done) -> None:
    acting.pay(step, actor, command, 0, what="done")
    acting.announce(step, actor, "end-turn", 0)
    turns.end_turn(step, actor)


def act(step: HunterStep, actor: HunterCombatant, command: Act) -> None:
    _do(step, actor, deeds.read_deed(step.game, actor, command))


def care(step: HunterStep, command: Act) -> None:
    """Between fights, only Médecine, and at no cost."""
    actor = names.only_mine(step) if command.actor is None else names.one(step, command.actor)
    names.check_control(step, actor)
    deed = deeds.read_deed(step.game, actor, command)
    if deed.name != "medicine" or deed.harm:
        raise Refusal("no-fight")
    acting.check_up(actor)
    _do(step, actor, deed)


def _do(step: HunterStep, actor: HunterCombatant, deed: Deed) -> None:
    command, name = deed.act, deed.name
    costs.check(step.fight, actor, name)
    targets = deeds.deed_targets(step, deed)
    if name == "medicine":
        targets = [wounds.patient(targets or [actor], heals=deed.heal is not None)]
    skill = _skill(actor, deed)
    deeds.check_typed_roll(deed, command.roll, rolls=skill is not None)
    spent = _adrenaline(actor, deed)
    weapon = chosen_weapon(actor, command.weapon)
    deeds.check_weapon(actor, deed, weapon)

    actor = deeds.unmask(step, actor, deed)
    cost = 0 if step.fight.ended else _pay(step, actor, deed)
    if spent:
        step.set_sheet(actor, adrenaline=(actor.sheet.adrenaline or 0) - spent)
    label = weapon.name if name in ("equip", "reload", "transform") else skill[0] if skill else ""
    verb = _change_state(step, actor, deed)
    extras = (("adrenaline", spent),)
    label = deed.technique.name if deed.technique else label
    acting.announce(step, actor, verb, cost, *targets, extras=extras, label=label, note=deed.note)

    succeeded = True
    if skill is not None:
        terms = (("bonus", command.bonus),)
        check = action_check(step.fight.house, step[actor.id], skill[1], terms, halved=command.halved)
        succeeded = roll_action(step, actor, check, "skill", command.roll).outcome in SUCCESSES
    elif command.bonus:
        step.notice(
            "aims", step.set(actor, boost=actor.boost + command.bonus), word="boost", number=command.bonus
        )
    if name == "medicine":
        wounds.treat(step, targets[0], succeeded=succeeded)
    if succeeded:
        deeds.heal_and_harm(step, actor, deed, targets)


def _skill(actor: HunterCombatant, deed: Deed) -> tuple[str, int] | None:
    if deed.act.skill:
        return acting.skill_value(KEYS, actor, deed.act.skill)
    if deed.name == "skill":
        raise Refusal("option-needed", option=Term("option-skill"))
    if deed.name != "medicine":
        return None
    if (medicine := actor.stat("medicine")) is None:
        raise missing(actor.name, "medicine", "50")
    return "", medicine


def _adrenaline(actor: HunterCombatant, deed: Deed) -> int:
    spent = 1 if deed.name == "habilete" else deed.technique.adrenaline if deed.technique else 0
    if deed.act.amount:
        if deed.name not in _SPEND_ADRENALINE:
            raise Refusal("option-unused", option=Term("option-amount"))
        typed = as_number(deed.act.amount)
        spent = within(-1 if typed is None else typed, spent, limits.NUMBER, Term("option-amount"))
    if refusal := costs.adrenaline_obstacle(actor, spent):
        raise refusal
    return spent


def _pay(step: HunterStep, actor: HunterCombatant, deed: Deed) -> int:
    if deed.name == "shadow" and deed.act.cost is None:
        raise Refusal("option-needed", option=Term("option-cost"))
    price = step.fight.house.switch_cost if deed.name == "equip" else costs.PRICES.get(deed.name, 0)
    return deeds.pay_for(step, actor, deed, price, open=deed.name in ("shadow", "other"))


def _change_state(step: HunterStep, actor: HunterCombatant, deed: Deed) -> str:
    """Do what the action does by itself, and return the verb that tells it."""
    match deed.name:
        case "equip":
            acting.wield(step, actor, chosen_weapon(actor, deed.act.weapon))
        case "reload":
            step.set_weapon(actor, ammo=None)
        case "transform":
            step.set_weapon(actor, deployed=not actor.sheet.weapon.deployed)
            return "untransform" if actor.sheet.weapon.deployed else "transform"
        case "shift":
            step.set(actor, shifted=not actor.shifted)
        case "habilete":
            step.set(actor, habilete=actor.habilete + HABILETE)
    return deed.name
