"""What Hunter adds to every `/act`: Adrénaline, the d100, and Médecine by whichever action."""

from msgspec.structs import replace

from rules import limits
from rules.combat.actions import abilities
from rules.games.hunter import attacks, wounds
from rules.games.hunter.rolls import SUCCESSES, action_check, roll_action
from rules.games.hunter.state import HunterAct, HunterAttempt, HunterCombatant, HunterStep, HunterTechnique
from rules.games.hunter.stats import KEYS
from rules.refusal import Refusal, Term, missing, within
from rules.text import as_number


def adrenaline_obstacle(actor: HunterCombatant, spent: int) -> Refusal | None:
    if spent and actor.sheet.adrenaline is None:
        return missing(actor.name, "adrenaline", "2")
    left = actor.sheet.adrenaline or 0
    return Refusal("no-adrenaline", name=actor.name, cost=spent, left=left) if spent > left else None


def check_act(_: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> None:
    command = attempt.command
    if attempt.skill is None and (command.roll is not None or command.halved):
        raise Refusal("option-needed", option=Term("option-skill"))
    if command.amount:
        typed = as_number(command.amount)
        spent = within(
            -1 if typed is None else typed, _adrenaline(attempt), limits.NUMBER, Term("option-amount")
        )
        attempt.extras = (("adrenaline", spent),)
    if refusal := adrenaline_obstacle(actor, _adrenaline(attempt)):
        raise refusal
    if len(patients := _patients(actor, attempt)) > 1:
        raise Refusal("only-one", names=tuple(patient.name for patient in patients))
    attempt.treats = bool(patients)
    if patients and attempt.reach is None:
        attempt.reach = 0


def _patients(actor: HunterCombatant, attempt: HunterAttempt) -> list[HunterCombatant]:
    """Those whom the action's roll treats, if it is one of Médecine."""
    keys = map(KEYS.find, (attempt.verb, attempt.skill_name, attempt.technique.name))
    if attempt.skill is None or attempt.is_attack or KEYS.keys["medicine"] not in keys:
        return []
    sheets = ((target, target.sheet) for target in attempt.targets or [actor])
    return [c for c, sheet in sheets if sheet.status == "dying" or (sheet.wounds and sheet.status != "dead")]


def roll_act(step: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> bool:
    command = attempt.command
    if spent := _adrenaline(attempt):
        step.set_sheet(actor, adrenaline=(actor.sheet.adrenaline or 0) - spent)
    if attempt.skill is None:
        if command.bonus:
            step.set(actor, boost=actor.boost + command.bonus)
            step.notice("aims", actor, word="boost", number=command.bonus)
        return True
    means, terms, actor = attempt.technique, (("bonus", command.bonus),), step[actor.id]
    assert isinstance(means, HunterTechnique)
    if attempt.is_attack:
        planned = attacks.swing(
            step.fight,
            actor,
            means,
            attempt.skill,
            terms,
            str(attempt.harm),
            costs_1=attempt.price == 1,
            halved=command.halved,
        )
        return attacks.strike(step, actor, planned, attempt.targets, command)
    check = action_check(step.fight.house, actor, attempt.skill, terms, halved=command.halved, means=means)
    succeeded = roll_action(step, actor, check, "skill", command.roll).outcome in SUCCESSES
    for patient in _patients(actor, attempt):
        wounds.treat(step, patient, succeeded=succeeded)
    return succeeded


def _adrenaline(attempt: HunterAttempt) -> int:
    return dict(attempt.extras).get("adrenaline", 0)


def technique_rule(technique: HunterTechnique) -> HunterAct:
    rule = abilities.technique_rule(technique)
    is_care = any(KEYS.find(str(word)) is KEYS.keys["medicine"] for word in (technique.skill, technique.name))
    return replace(
        rule,
        reach=0 if is_care and rule.reach is None and not technique.harm else rule.reach,
        obstacle=lambda fight, actor: (
            rule.obstacle(fight, actor) or adrenaline_obstacle(actor, technique.adrenaline)
        ),
        extras=(("adrenaline", technique.adrenaline),),
        takes_amount=True,
    )
