"""What Résolution adds to every `/act`: the pool, and the hand that passes on a failure."""

from rules.combat import act_command
from rules.games.resolution import contact, hand, moves, pools
from rules.games.resolution.state import ResolutionCombatant, ResolutionTechnique
from rules.games.resolution.step import ResolutionAct, ResolutionAttempt, ResolutionStep
from rules.refusal import Refusal, Term


def check_act(_: ResolutionStep, __: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if _pool(attempt) is None and attempt.command.bonus and not attempt.by_technique:
        raise Refusal("option-needed", option=Term("option-skill"))


def roll_act(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> bool:
    hand.acted(step)
    if attempt.verb != moves.FLEE.name:
        contact.end_flight(step, actor)
    pool = _pool(attempt)
    if pool is None or pools.roll(step, actor, pool, "skill", attempt.command.successes):
        return True
    hand.give_up(step, actor, "failed")
    return False


def _pool(attempt: ResolutionAttempt) -> pools.Pool | None:
    if attempt.skill is not None:
        return pools.Pool(attempt.skill, (("bonus", attempt.command.bonus),)).checked()
    return None if attempt.command.successes is None else pools.Pool(0)


def technique_rule(technique: ResolutionTechnique) -> ResolutionAct:
    return act_command.technique_rule(technique, usual_price=1)
