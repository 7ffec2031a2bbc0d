"""An attack between its hit and its damage: who is asked to defend, and what becomes of it meanwhile."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.combat import resisting, targeting
from rules.combat.actions import abilities
from rules.commands import Dodge
from rules.core.fight import Blow, Combatant, Fight, Strike
from rules.core.generics import C, F
from rules.core.prompts import Prompt
from rules.core.step import Step
from rules.refusal import Refusal, Term
from rules.sheets.sheet import Standing, Technique, Weapon

DEFEND = Dodge()


def standing_order(fight: Fight, combatant: Combatant) -> Standing:
    """Return whether a combatant defends always, never, or when it is asked."""
    automatic = combatant.owner is None or fight.pace == "post"
    order = combatant.sheet.defend or ("always" if automatic else "ask")
    return "always" if order == "ask" and combatant.away else order


def may_answer(fight: Fight, target: Combatant, means: Weapon | Technique) -> bool:
    """Tell, for the odds, whether a defence that the target has would be rolled."""
    is_unavoidable = isinstance(means, Technique) and means.unavoidable
    return standing_order(fight, target) != "never" and not is_unavoidable


def strike(step: Step[F, C], attack: Strike, targets: list[C], through: int) -> None:
    """Put a hit to its targets. Standing orders answer at once; the fight waits for the others.

    Weapons, abilities and items all come through here, so that defences cannot differ between them.
    """
    blows = []
    for target in targets:
        target = step[target.id]
        order = standing_order(step.fight, target)
        defends = order != "never" and not attack.unavoidable and step.game.harm.can_defend(attack, target)
        blow = Blow(target=target.id, through=through, waiting=defends, was_up=target.up)
        if defends and order == "always":
            blow = _answered(step, attack, blow, DEFEND)
        elif defends:
            step.used.add(Prompt("defend", target.id))
        blows.append(blow)
    _land_or_wait(step, attack, blows)


def answer(step: Step[F, C], defenders: Iterable[C], dodge: Dodge) -> None:
    """Record these defenders' answer to the attack that waits."""
    attack = step.fight.strike
    assert attack is not None
    blows = {blow.target: blow for blow in attack.blows}
    for defender in defenders:
        blows[defender.id] = _answered(step, attack, blows[defender.id], dodge)
    step.update(strike=replace(attack, blows=tuple(blows.values())))


def respond(step: Step[F, C], dodge: Dodge) -> None:
    """Answer the attack that waits with a `/dodge`."""
    awaited: list[C] = step.fight.defenders
    if dodge.actor is None:
        defenders = [c for c in awaited if c.belongs_to(step.caller)][:1]
    else:
        defenders = [c for c in targeting.own(step, dodge.actor) if c in awaited]
    if not defenders:
        raise Refusal("await-defence", names=targeting.visible_names(step, awaited))
    for defender in defenders:
        if dodge.cost is not None and dodge.cost > defender.budget and not dodge.force:
            raise Refusal("out-of-range", what=Term("option-cost"), low=0, high=defender.budget)
    answer(step, defenders, dodge)


def set_standing(step: Step[F, C], dodge: Dodge) -> None:
    for combatant in [targeting.only_mine(step)] if dodge.actor is None else targeting.own(step, dodge.actor):
        step.set_sheet(combatant, defend=dodge.standing)
        step.notice("standing", combatant, word=str(dodge.standing))


def settle(step: Step[F, C]) -> None:
    """Finish whatever needs nobody's answer, then let the game move the turn on."""
    if step.fight.strike is not None:
        _settle_attack(step, step.fight.strike)
    if step.fight.strike is None and step.fight.round > 0:
        step.game.turns.settle(step)


def _settle_attack(step: Step[F, C], attack: Strike) -> None:
    attacker = step.get(attack.attacker)
    blows = [blow for blow in attack.blows if _still_falls(step, blow)]
    if attacker and attacker.up and blows:
        _land_or_wait(step, attack, [_without_asking(step, attack, blow) for blow in blows])
    else:
        step.update(strike=None)
        step.notice("attack-dropped")


def _still_falls(step: Step[F, C], blow: Blow) -> bool:
    """Tell whether a blow still has its target, who may have left or fallen meanwhile."""
    target = step.get(blow.target)
    return target is not None and not target.gone and (target.up or not blow.was_up)


def _without_asking(step: Step[F, C], attack: Strike, blow: Blow) -> Blow:
    defender = step[blow.target]
    if blow.waiting and not step.game.harm.can_defend(attack, defender):
        return replace(blow, waiting=False)
    return _answered(step, attack, blow, DEFEND) if blow.waiting and defender.away else blow


def _answered(step: Step[F, C], attack: Strike, blow: Blow, dodge: Dodge) -> Blow:
    defender, through = step[blow.target], blow.through
    if dodge.decline:
        step.notice("takes-the-hit", defender)
    else:
        through = step.game.harm.defend(step, defender, attack, blow, dodge)
    return Blow(target=blow.target, through=through, was_up=blow.was_up)


def _land_or_wait(step: Step[F, C], attack: Strike, blows: Sequence[Blow]) -> None:
    if any(blow.waiting for blow in blows):
        step.update(strike=replace(attack, blows=tuple(blows)))
    else:
        if step.fight.strike:
            step.update(strike=None)
        reached = [step[blow.target] for blow in blows if blow.through]
        spared, since = resisting.who_resists(step, attack.save, reached), len(step.events)
        step.game.harm.land(step, attack, blows)
        if attack.leech or attack.effect or attack.drain:
            suffering = [target for target in reached if target.id not in spared]
            abilities.follow_up(step, step[attack.attacker], attack, suffering, since)
