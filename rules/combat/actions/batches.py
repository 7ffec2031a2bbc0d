"""Choosing who acts, and batches: several actors, or several times, in one step."""

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting, turn, workload
from rules.combat.actions import abilities, act, defence
from rules.combat.actions.batch_report import BatchReport
from rules.combat.actions.options import check_options
from rules.combat.field import reach
from rules.commands import Act, Action, Attack, CarryOn, Done
from rules.core.fight import Fight, StoppedBatch
from rules.core.generics import C, F
from rules.core.prompts import Prompt
from rules.core.step import Step
from rules.refusal import Refusal, Term


def play(step: Step[F, C], action: Action) -> None:
    turn.check_playing(step)
    if action.actor is None:
        actors, several = [turn.own_actor(step, force=action.force)], False
    else:
        actors, several = targeting.select(targeting.reachable(step), action.actor)
        for actor in actors:
            targeting.check_control(step, actor)
    if step.fight.run and _takes_part(step.fight.run, actors):
        step.update(run=None)  # it could wait for anyone else
    if not several and action.times in (None, 1):
        _perform(step, actors[0], action)
        return
    if isinstance(action, Attack):
        # Pin the targets, so that a name cannot come to mean someone else midway.
        named = [c for c in targeting.many(step, action.target) if not c.gone]
        action = replace(action, target=tuple(c.id for c in named) or action.target)
    _play_batch(step, action, {actor.id: action.times or 1 for actor in actors}, several=several)


def carry_on(step: Step[F, C], _: CarryOn) -> None:
    stopped = step.fight.run
    if stopped is None or not can_carry_on(step.fight, step.game.turns.active(step.fight)):
        raise Refusal("nothing-to-carry-on")
    check_options(step, stopped.attack)
    left = {id: times for id, times in stopped.left if step.get(id)}
    for id in left:
        targeting.check_control(step, step[id])
    step.update(run=None)
    step.used.add(Prompt("run"))
    _play_batch(step, stopped.attack, left, several=stopped.several, resumed=True)


def can_carry_on(fight: Fight[C], active: list[C]) -> bool:
    if fight.run is None or fight.strike is not None:
        return False
    if not isinstance(fight.run.attack.target, str) and not _targets(fight, fight.run.attack):
        return False
    waiting = {id for id, _ in fight.run.left}
    return any(c.id in waiting for c in active)


def _perform(step: Step[F, C], actor: C, action: Action) -> None:
    turn.check_turn(step, actor, action)
    if isinstance(action, Done) and action.cost:
        raise Refusal("option-unused", option=Term("option-cost"))
    if isinstance(action, Attack) and (ability := abilities.named_as_weapon(actor, action)):
        action = abilities.as_act(action, ability)
    if isinstance(action, Attack) and action.advance:
        action = reach.or_a_move(step, actor, action)
    if isinstance(action, Act):
        act.act(step, actor, action)
    else:
        step.game.actions.handlers[type(action)](step, actor, action)
    step.used.add(Prompt("turn", actor.id))


def _try_to_perform(step: Step[F, C], actor: C, action: Action) -> Refusal | None:
    try:
        with step.undone_if_refused():
            _perform(step, actor, action)
    except Refusal as refusal:
        return refusal
    return None


def _play_batch(
    step: Step[F, C], action: Action, left: dict[int, int], *, several: bool, resumed: bool = False
) -> None:
    """`left` is how many times each actor has yet to act."""
    workload.check_batch(step, action, left)
    started_in, done, actor = step.fight.round, 0, None
    targets, report = _targets(step.fight, action), BatchReport(step, action, several=several)
    while (
        step.fight.round == started_in and done < limits.BATCH and (actor := _next(step, action, left, actor))
    ):
        # The first must be able to act; a later one that cannot is passed over.
        acted = left[actor.id] > 0
        if not done and not resumed:
            _perform(step, actor, action)
        elif acted and (refusal := _try_to_perform(step, actor, action)):
            acted = False
            report.passed_over(actor, refusal)
        if acted:
            done += 1
            report.actors.add(actor.id)
        left[actor.id] = left[actor.id] - 1 if acted else 0
        if step.fight.strike is not None:
            break
        if not left[actor.id]:
            del left[actor.id]
            if several:
                step.game.turns.end_of_share(step, step[actor.id])
        defence.settle(step)
        if _have_fallen(step, targets):
            break
    if not done and not resumed:
        raise turn.out_of_turn(step)
    unfinished = any(left.values()) or (several and left)
    if isinstance(action, Attack) and unfinished and step.fight.round == started_in:
        step.update(
            run=StoppedBatch(attack=replace(action, note=""), left=tuple(left.items()), several=several)
        )
    fallen = targets if _have_fallen(step, targets) else []
    report.close(left, fallen, is_full=done >= limits.BATCH, round_ended=step.fight.round != started_in)


def _next(step: Step[F, C], action: Action, left: dict[int, int], last: C | None) -> C | None:
    if action.force and last and last.id in left and step[last.id].up:
        return step[last.id]  # sorting everyone again would cost more than the action
    candidates: list[C] = (
        step.game.turns.order(step.fight) if action.force else step.game.turns.active(step.fight)
    )
    return next((c for c in candidates if c.id in left), None)


def _targets(fight: Fight[C], action: Action) -> list[C]:
    """Those whose fall stops a run: the targets who stand, or failing any, those who are dying."""
    if not isinstance(action, Attack) or isinstance(action.target, str):
        return []
    named = [c for c in fight.combatants if c.id in action.target and not c.gone]
    return [c for c in named if c.up] or named


def _have_fallen(step: Step[F, C], targets: list[C]) -> bool:
    """Whoever picks a target that is already down means to finish it."""
    return bool(targets) and all(step[c.id].gone or (c.up and not step[c.id].up) for c in targets)


def _takes_part(stopped: StoppedBatch, actors: list[C]) -> bool:
    return any(actor.id in dict(stopped.left) for actor in actors)
