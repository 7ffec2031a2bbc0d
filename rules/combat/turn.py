"""Whose turn it is to act, and whether anyone may."""

from rules.combat import targeting
from rules.commands import Action
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal


def check_playing(step: Step[F, C]) -> None:
    """Refuse any action while the fight has not begun, or waits for an answer."""
    if step.fight.round == 0:
        raise Refusal("not-begun")
    if defenders := step.fight.defenders:
        raise Refusal("await-defence", names=targeting.visible_names(step, defenders))
    if late := step.game.turns.owing(step.fight):
        raise Refusal("await-rolls", names=targeting.visible_names(step, late))


def own_actor(step: Step[F, C], *, force: bool) -> C:
    """The caller's own combatant that holds the turn."""
    for combatant in step.game.turns.active(step.fight):
        if combatant.belongs_to(step.caller):
            return combatant
    if force:
        return targeting.only_mine(step)
    if not step.caller.gm:
        targeting.mine(step)
    raise out_of_turn(step)


def out_of_turn(step: Step[F, C]) -> Refusal:
    active = step.game.turns.active(step.fight)
    if not active:
        return Refusal("resting")
    names = targeting.visible_names(step, active)
    return Refusal("not-your-turn", names=names, role="gm" if step.caller.gm else "player")


def check_turn(step: Step[F, C], actor: C, action: Action) -> None:
    targeting.check_up(actor)
    if not action.force and actor.id not in [c.id for c in step.game.turns.active(step.fight)]:
        raise out_of_turn(step)
