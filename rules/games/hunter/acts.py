"""What Hunter adds to every `/act`: Adrénaline, and the d100."""

from dataclasses import replace

from rules import limits
from rules.combat import act_command
from rules.games.hunter.rolls import SUCCESSES, action_check, roll_action
from rules.games.hunter.state import HunterCombatant, HunterTechnique
from rules.games.hunter.step import HunterAct, HunterAttempt, HunterStep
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


def roll_act(step: HunterStep, actor: HunterCombatant, attempt: HunterAttempt) -> bool:
    command = attempt.command
    if spent := _adrenaline(attempt):
        step.set_sheet(actor, adrenaline=(actor.sheet.adrenaline or 0) - spent)
    if attempt.skill is None:
        if command.bonus:
            step.set(actor, boost=actor.boost + command.bonus)
            step.notice("aims", actor, word="boost", number=command.bonus)
        return True
    terms = (("bonus", command.bonus),)
    check = action_check(step.fight.house, step[actor.id], attempt.skill, terms, halved=command.halved)
    return roll_action(step, actor, check, "skill", command.roll).outcome in SUCCESSES


def _adrenaline(attempt: HunterAttempt) -> int:
    return dict(attempt.extras).get("adrenaline", 0)


def technique_rule(technique: HunterTechnique) -> HunterAct:
    return replace(
        act_command.technique_rule(technique, usual_price=1),
        obstacle=lambda _, actor: adrenaline_obstacle(actor, technique.adrenaline),
        extras=(("adrenaline", technique.adrenaline),),
        takes_amount=True,
    )
