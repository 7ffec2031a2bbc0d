"""Move, delay, end of turn, and everything under `/act`."""

from rules import limits
from rules.combat import act_command, actions, targeting
from rules.combat.act_command import Attempt
from rules.commands import Act, Delay, Done, Move
from rules.games.hunter import costs, turns, wounds
from rules.games.hunter.attacks import chosen_weapon
from rules.games.hunter.rolls import SUCCESSES, action_check, roll_action
from rules.games.hunter.state import HunterCombatant, HunterStep
from rules.games.hunter.stats import KEYS
from rules.refusal import Refusal, Term, missing, within
from rules.sheets.statline import as_number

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
    towards = [] if command.to is None else [targeting.one(step, command.to)]
    cost = actions.pay(step, actor, command, costs.PRICES["move"], what="move")
    actions.announce(step, actor, "move", cost, *towards, distance=command.distance)


def delay(step: HunterStep, actor: HunterCombatant, command: Delay) -> None:
    aim = command.aim or ("bonus" if command.amount is not None else None)
    what = "aim" if aim else "delay"
    costs.check(step.fight, actor, what)
    if command.amount is not None:
        within(command.amount, 1, 100, Term("option-amount"))
        if aim == "reroll":
            raise Refusal("option-unused", option=Term("option-amount"))
    if actions.agreed_cost(step, command, costs.PRICES[what]) >= actor.budget and not command.force:
        raise Refusal("delay-needs-pa", name=actor.name, budget=actor.budget)
    cost = actions.pay(step, actor, command, costs.PRICES[what], what="delay")
    actions.announce(step, actor, what, cost)
    house = step.fight.house
    if aim == "reroll":
        step.notice("aims", step.set(actor, aim_reroll=True), word=aim)
    elif aim:
        amount = command.amount or (house.aim_bonus if aim == "bonus" else house.aim_critical)
        step.notice("aims", step.set(actor, **{f"aim_{aim}": amount}), word=aim, number=amount)
    turns.delay(step, actor)


def done(step: HunterStep, actor: HunterCombatant, command: Done) -> None:
    actions.pay(step, actor, command, 0, what="done")
    actions.announce(step, actor, "end-turn", 0)
    turns.end_turn(step, actor)


def act(step: HunterStep, actor: HunterCombatant, command: Act) -> None:
    _do(step, actor, act_command.read_deed(step.game, actor, command))


def care(step: HunterStep, command: Act) -> None:
    """Between fights, only Médecine, and at no cost."""
    actor = targeting.only_mine(step) if command.actor is None else targeting.one(step, command.actor)
    targeting.check_control(step, actor)
    attempt = act_command.read_deed(step.game, actor, command)
    if attempt.name != "medicine" or attempt.harm:
        raise Refusal("no-fight")
    actions.check_up(actor)
    _do(step, actor, attempt)


def _do(step: HunterStep, actor: HunterCombatant, attempt: Attempt) -> None:
    command, name = attempt.act, attempt.name
    costs.check(step.fight, actor, name)
    targets = act_command.deed_targets(step, attempt)
    if name == "medicine":
        targets = [wounds.patient(targets or [actor], heals=attempt.heal is not None)]
    skill = _skill(actor, attempt)
    act_command.check_typed_roll(attempt, command.roll, rolls=skill is not None)
    spent = _adrenaline(actor, attempt)
    weapon = chosen_weapon(actor, command.weapon)
    act_command.check_weapon(actor, attempt, weapon)

    actor = act_command.unmask(step, actor, attempt)
    cost = 0 if step.fight.ended else _pay(step, actor, attempt)
    if spent:
        step.set_sheet(actor, adrenaline=(actor.sheet.adrenaline or 0) - spent)
    label = weapon.name if name in ("equip", "reload", "transform") else skill[0] if skill else ""
    verb = _change_state(step, actor, attempt)
    extras = (("adrenaline", spent),)
    label = attempt.technique.name if attempt.technique else label
    actions.announce(step, actor, verb, cost, *targets, extras=extras, label=label, note=attempt.note)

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
        act_command.heal_and_harm(step, actor, attempt, targets)


def _skill(actor: HunterCombatant, attempt: Attempt) -> tuple[str, int] | None:
    if attempt.act.skill:
        return actions.skill_value(KEYS, actor, attempt.act.skill)
    if attempt.name == "skill":
        raise Refusal("option-needed", option=Term("option-skill"))
    if attempt.name != "medicine":
        return None
    if (medicine := actor.stat("medicine")) is None:
        raise missing(actor.name, "medicine", "50")
    return "", medicine


def _adrenaline(actor: HunterCombatant, attempt: Attempt) -> int:
    spent = 1 if attempt.name == "habilete" else attempt.technique.adrenaline if attempt.technique else 0
    if attempt.act.amount:
        if attempt.name not in _SPEND_ADRENALINE:
            raise Refusal("option-unused", option=Term("option-amount"))
        typed = as_number(attempt.act.amount)
        spent = within(-1 if typed is None else typed, spent, limits.NUMBER, Term("option-amount"))
    if refusal := costs.adrenaline_obstacle(actor, spent):
        raise refusal
    return spent


def _pay(step: HunterStep, actor: HunterCombatant, attempt: Attempt) -> int:
    if attempt.name == "shadow" and attempt.act.cost is None:
        raise Refusal("option-needed", option=Term("option-cost"))
    price = step.fight.house.switch_cost if attempt.name == "equip" else costs.PRICES.get(attempt.name, 0)
    return act_command.pay_for(step, actor, attempt, price, open=attempt.name in ("shadow", "other"))


def _change_state(step: HunterStep, actor: HunterCombatant, attempt: Attempt) -> str:
    """Do what the action does by itself, and return the verb that tells it."""
    match attempt.name:
        case "equip":
            actions.wield(step, actor, chosen_weapon(actor, attempt.act.weapon))
        case "reload":
            step.set_weapon(actor, ammo=None)
        case "transform":
            step.set_weapon(actor, deployed=not actor.sheet.weapon.deployed)
            return "untransform" if actor.sheet.weapon.deployed else "transform"
        case "shift":
            step.set(actor, shifted=not actor.shifted)
        case "habilete":
            step.set(actor, habilete=actor.habilete + HABILETE)
    return attempt.name
