"""An attack between its hit and its damage: who is asked to defend, and what becomes of it meanwhile."""

from dataclasses import replace

from rules.combat import targeting
from rules.commands import Dodge
from rules.core.fight import Blow, Combatant, Fight, Strike
from rules.core.game import C, F, Prompt
from rules.core.step import Step
from rules.refusal import Refusal, Term
from rules.sheets.sheet import Standing


def standing_order(fight: Fight, combatant: Combatant) -> Standing:
    automatic = combatant.owner is None or fight.pace == "post"
    order = combatant.sheet.defend or ("always" if automatic else "ask")
    return "always" if order == "ask" and combatant.away else order


def strike(step: Step[F, C], attack: Strike, targets: list[C], through: int) -> None:
    """Put a hit to its targets. Standing orders answer at once; the fight waits for the others."""
    blows = tuple(Blow(target=t.id, through=through, waiting=True, was_up=t.up) for t in targets)
    step.update(strike=replace(attack, blows=blows))
    for target in targets:
        target = step[target.id]
        order = standing_order(step.fight, target)
        if order == "never" or not step.game.can_defend(step.fight, target):
            _close(step, target)
        elif order == "always":
            answer(step, target, Dodge())
        else:
            step.used.add(Prompt("defend", target.id))
    _land_if_answered(step)


def answer(step: Step[F, C], defender: C, dodge: Dodge) -> None:
    if dodge.decline:
        step.notice("takes-the-hit", defender)
        _close(step, defender)
    else:
        _close(step, defender, step.game.defend(step, defender, dodge))


def respond(step: Step[F, C], dodge: Dodge) -> None:
    """`/dodge` while an attack waits."""
    awaited: list[C] = step.fight.defenders
    if dodge.actor is None:
        defenders = [c for c in awaited if c.belongs_to(step.caller)][:1]
    else:
        defenders = [c for c in targeting.own(step, dodge.actor) if c in awaited]
    if not defenders:
        raise Refusal("await-defence", names=targeting.visible_names(step, awaited) or Term("the-gm"))
    for defender in defenders:
        if dodge.cost is not None and dodge.cost > defender.budget and not dodge.force:
            raise Refusal("out-of-range", what=Term("option-cost"), low=0, high=defender.budget)
    for defender in defenders:
        answer(step, defender, dodge)


def set_standing(step: Step[F, C], dodge: Dodge) -> None:
    for combatant in [targeting.only_mine(step)] if dodge.actor is None else targeting.own(step, dodge.actor):
        step.set_sheet(combatant, defend=dodge.standing)
        step.notice("standing", combatant, word=str(dodge.standing))


def settle(step: Step[F, C]) -> None:
    """Finish whatever needs nobody's answer, then let the game move the turn on."""
    if step.fight.strike is not None:
        _drop_the_fallen(step)
    if step.fight.strike is not None:
        for defender in step.fight.defenders:
            if not step.game.can_defend(step.fight, defender):
                _close(step, defender)
            elif defender.away:
                answer(step, defender, Dodge())
        _land_if_answered(step)
    if step.fight.strike is None and step.fight.round > 0:
        step.game.settle(step)


def _close(step: Step[F, C], defender: C, through: int | None = None) -> None:
    attack = step.fight.strike
    assert attack is not None
    blows = tuple(
        replace(blow, waiting=False, through=blow.through if through is None else through)
        if blow.target == defender.id
        else blow
        for blow in attack.blows
    )
    step.update(strike=replace(attack, blows=blows))


def _land_if_answered(step: Step[F, C]) -> None:
    attack = step.fight.strike
    if attack is not None and not any(blow.waiting for blow in attack.blows):
        step.update(strike=None)
        step.game.land(step, attack)


def _drop_the_fallen(step: Step[F, C]) -> None:
    attack = step.fight.strike
    assert attack is not None
    attacker = step.fight.get(attack.attacker)
    blows = tuple(
        blow
        for blow in attack.blows
        if (target := step.fight.get(blow.target)) and not target.gone and (target.up or not blow.was_up)
    )
    if attacker and attacker.up and blows:
        step.update(strike=replace(attack, blows=blows))
    else:
        step.update(strike=None)
        step.notice("attack-dropped")
