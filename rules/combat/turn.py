"""Whose turn it is to act, and whether anyone may."""

from collections.abc import Callable

from rules.combat import targeting
from rules.commands import Action, GiveTurn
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
    """Return the caller's own combatant that holds the turn."""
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


def give_turn(step: Step[F, C], command: GiveTurn) -> None:
    """Give someone the turn now. Before round 1, a hidden combatant is to play at its place in the order."""
    target = targeting.one(step, command.target)
    if step.fight.round == 0 and not target.hidden:
        raise Refusal("not-begun")
    targeting.check_up(target)
    target = step.set(target, sprung=target.hidden)
    if step.fight.round:
        step.game.turns.give(step, target)
    step.notice("turn-given" if step.fight.round else "springs", target)
    step.sign(command, target)


def next_round(step: Step[F, C], end_round: Callable[[], None]) -> bool:
    """End the round and count the next, unless this step has opened one or felled the last visible foe."""
    if step.opened_round or _felled_the_last_foe(step):
        return False
    if step.fight.round and not step.fight.round_over:
        end_round()
        step.update(round_over=True)
        if _felled_the_last_foe(step):
            return False
    step.update(round=step.fight.round + 1, round_over=False, run=None)
    step.opened_round = True
    return True


def _felled_the_last_foe(step: Step[F, C]) -> bool:
    standing = {c.id: c.side for c in step.fight.combatants if c.up and not c.hidden}
    stood = (c for c in step.before.combatants if c.up and not c.hidden and c.side != "party")
    fell = any((now := step.get(foe.id)) and not now.up for foe in stood)
    return fell and len(set(standing.values())) < 2
