"""What Résolution adds to every `/act`: the pool, once a round, and the hand that passes on a failure."""

from msgspec.structs import replace

from rules.combat.actions import abilities
from rules.games.resolution import attacks, contact, hand, moves, pools, prices
from rules.games.resolution.state import (
    ResolutionAct,
    ResolutionAttempt,
    ResolutionCombatant,
    ResolutionFight,
    ResolutionStep,
    ResolutionTechnique,
)
from rules.refusal import Refusal, Term


def once_a_round(
    fight: ResolutionFight, actor: ResolutionCombatant, *, prayer: bool = False, potion: bool = False
) -> Refusal | None:
    again = "prayer" if prayer and actor.prayed else "potion" if potion and actor.drank else ""
    return Refusal("once-a-round", name=actor.name, what=again) if again and not fight.ended else None


def check_act(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if _pool(actor, attempt) is None and attempt.command.bonus and not attempt.technique.name:
        raise Refusal("option-needed", option=Term("option-skill"))
    if attempt.is_attack and not (attempt.technique.ranged or attempt.command.force):
        contact.check_no_lead(step.fight, actor, attempt.targets)


def roll_act(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> bool:
    pool, command = _pool(actor, attempt), attempt.command
    if attempt.verb == moves.FLEE.name:
        hand.acted(step, actor)
    else:
        moves.note_an_action(step, actor)
    if attempt.charged and not attempt.is_attack:
        hand.give_up(step, actor, "charged")
    if pool is None:
        return True
    if attempt.is_attack:
        return attacks.strike(
            step,
            actor,
            attempt.technique,
            str(attempt.harm),
            pool,
            attempt.targets,
            command,
            charged=attempt.charged,
        )
    if pools.roll(step, actor, pool, "skill", command.successes):
        return True
    if not step.fight.ended:
        hand.give_up(step, actor, "failed")
    return False


def _pool(actor: ResolutionCombatant, attempt: ResolutionAttempt) -> pools.Pool | None:
    if attempt.skill is None:
        return None if attempt.command.successes is None else pools.Pool(0)
    if attempt.is_attack:
        return pools.striking_pool(actor, attempt.skill, attempt.command.bonus)
    return pools.Pool(attempt.skill, (("bonus", attempt.command.bonus),)).checked()


def technique_rule(technique: ResolutionTechnique) -> ResolutionAct:
    rule, prayer, potion = abilities.technique_rule(technique), technique.is_prayer, technique.is_potion
    fetching = prices.fetch_price(technique)

    def use(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
        rule.does(step, actor, attempt)
        step.set(actor, prayed=actor.prayed or prayer, drank=actor.drank or potion)

    return replace(
        rule,
        price=lambda fight, actor: (rule.price_for(fight, actor) or 0) + fetching,
        extras=(("fetch", fetching),),
        obstacle=lambda fight, actor: (
            rule.obstacle(fight, actor) or once_a_round(fight, actor, prayer=prayer, potion=potion)
        ),
        does=use,
    )
