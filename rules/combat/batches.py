"""Choosing who acts, and several actors or several times in one step."""

from dataclasses import replace

from rules import limits
from rules.combat import targeting
from rules.combat.actions import check_options, check_playing, out_of_turn, own_actor, perform
from rules.combat.defence import settle
from rules.commands import Action, Attack, CarryOn
from rules.core.fight import Fight, Run
from rules.core.game import C, F, Prompt
from rules.core.step import Step
from rules.refusal import Refusal


def act(step: Step[F, C], action: Action) -> None:
    check_playing(step)
    if action.actor is None:
        actors, several = [own_actor(step, force=action.force)], False
    else:
        actors, several = targeting.select(targeting.reachable(step), action.actor)
        for actor in actors:
            targeting.check_control(step, actor)
    step.update(run=step.fight.run if step.fight.run and _bystanders(step.fight.run, actors) else None)
    if not several and action.times in (None, 1):
        perform(step, actors[0], action)
        return
    if isinstance(action, Attack):
        # Pin the targets, so that a name cannot come to mean someone else midway.
        named = [c for c in targeting.many(step, action.target) if not c.gone]
        action = replace(action, target=tuple(c.id for c in named) or action.target)
    _run(step, action, {actor.id: action.times or 1 for actor in actors}, several=several)


def carry_on(step: Step[F, C], _: CarryOn) -> None:
    run = step.fight.run
    if run is None or not can_carry_on(step.fight, step.game.active(step.fight)):
        raise Refusal("nothing-to-carry-on")
    check_options(step, run.attack)
    left = {id: times for id, times in run.left if step.fight.get(id)}
    for id in left:
        targeting.check_control(step, step[id])
    step.update(run=None)
    step.used.add(Prompt("run"))
    _run(step, run.attack, left, several=run.several, resumed=True)


def can_carry_on(fight: Fight[C], active: list[C]) -> bool:
    if fight.run is None or fight.strike is not None or not _targets_up(fight, fight.run.attack):
        return False
    waiting = {id for id, _ in fight.run.left}
    return any(c.id in waiting for c in active)


def _run(
    step: Step[F, C], action: Action, left: dict[int, int], *, several: bool, resumed: bool = False
) -> None:
    started_in, done = step.fight.round, 0
    while step.fight.round == started_in and done < limits.RUN and (actor := _next(step, action, left)):
        if left[actor.id]:
            before = step.fight, len(step.events)
            try:
                perform(step, actor, action)
                left[actor.id] -= 1
                done += 1
            except Refusal:
                # The first must be able to act; a later one that cannot is passed over.
                if not done and not resumed:
                    raise
                left[actor.id] = 0
                step.fight, step.events = before[0], step.events[: before[1]]
        if step.fight.strike is not None:
            break
        if not left[actor.id]:
            del left[actor.id]
            if several:
                step.game.end_of_run(step, step[actor.id])
        settle(step)
        if not _targets_up(step.fight, action):
            break
    if not done and not resumed:
        raise out_of_turn(step)
    unfinished = any(left.values()) or (several and left)
    if isinstance(action, Attack) and unfinished and step.fight.round == started_in:
        step.update(run=Run(attack=action, left=tuple(left.items()), several=several))


def _next(step: Step[F, C], action: Action, left: dict[int, int]) -> C | None:
    candidates: list[C] = step.game.order(step.fight) if action.force else step.game.active(step.fight)
    return next((c for c in candidates if c.id in left), None)


def _targets_up(fight: Fight[C], action: Action) -> bool:
    if not isinstance(action, Attack) or isinstance(action.target, str):
        return True
    return any(c.up for c in fight.combatants if c.id in action.target)


def _bystanders(run: Run, actors: list[C]) -> bool:
    """Whether none of these belongs to the run, which can then wait for them."""
    return {id for id, _ in run.left}.isdisjoint(actor.id for actor in actors)
