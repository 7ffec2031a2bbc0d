"""Choosing who acts, and batches: several actors, or several times, in one step."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting, turn, workload
from rules.combat.actions import abilities, act, defence
from rules.combat.actions.options import check_options
from rules.combat.field import reach
from rules.commands import Act, Action, Attack, CarryOn, Done
from rules.core.fight import Fight, StoppedBatch
from rules.core.generics import C, F
from rules.core.prompts import Prompt
from rules.core.step import Step
from rules.events import Acted, Event, Notice, Ruled
from rules.refusal import Refusal, Term


def play(step: Step[F, C], action: Action) -> None:
    """Carry out an action in its turn: once, or as a batch of several actors or several times."""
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
    """Take up the batch of attacks that stopped midway."""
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
    carry_out(step, actor, action)
    step.used.add(Prompt("turn", actor.id))


def carry_out(step: Step[F, C], actor: C, action: Action) -> None:
    """Carry out one action of one who may act now."""
    if step.fight.field and isinstance(action, Attack) and action.advance:
        action = reach.or_a_move(step, actor, action)
    if isinstance(action, Act):
        act.act(step, actor, action)
    else:
        step.game.actions.handlers[type(action)](step, actor, action)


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
    """Play a batch until it ends or must stop. `left` is how many times each actor has yet to act."""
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
    """List those whose fall stops a batch: the targets who stand, or failing any, the dying."""
    if not isinstance(action, Attack) or isinstance(action.target, str):
        return []
    named = [c for c in fight.combatants if c.id in action.target and not c.gone]
    return [c for c in named if c.up] or named


def _have_fallen(step: Step[F, C], targets: list[C]) -> bool:
    """Tell whether all have fallen. Whoever picks a target that is already down means to finish it."""
    return bool(targets) and all(step[c.id].gone or (c.up and not step[c.id].up) for c in targets)


def _takes_part(stopped: StoppedBatch, actors: list[C]) -> bool:
    return any(actor.id in dict(stopped.left) for actor in actors)


class BatchReport(Generic[F, C]):
    """What a batch says of itself: whom it passed over, why it stopped, and who has yet to play."""

    def __init__(self, step: Step[F, C], action: Action, *, several: bool) -> None:
        self.actors: set[int] = set()  # those who have acted
        self._step, self._action, self._several = step, action, several
        self._first_event = len(step.events)
        self._passed: dict[str, list[C]] = {}  # by the refusal's code

    def passed_over(self, actor: C, refusal: Refusal) -> None:
        # Each of several acts for as long as it can pay, so running out is no news.
        if not (self._several and actor.id in self.actors and refusal.code == "too-dear"):
            self._passed.setdefault(refusal.code, []).append(actor)

    def close(
        self, left: Mapping[int, int], fallen: Sequence[C], *, is_full: bool, round_ended: bool
    ) -> None:
        step = self._step
        step.events[self._first_event :] = _noted_once(_signed_once(step.events[self._first_event :]))
        for code, actors in self._passed.items():
            self._tell("batch-passed" if self._several else "batch-refused", code, actors)
        unfinished = [step[id] for id, times in left.items() if times and step[id].up]
        waiting = [c for c in unfinished if self._action.force or (not round_ended and self._can_play(c))]
        if not waiting:
            self._tell("batch-spent", "", [] if self._several else unfinished)
        elif step.fight.strike is not None:
            self._tell("batch-stopped", "defence", waiting, step.fight.defenders)
        elif fallen:
            self._tell("batch-stopped", "fell", waiting, fallen)
        else:
            self._tell("batch-stopped", "round" if round_ended else "full" if is_full else "turn", waiting)

    def _can_play(self, actor: C) -> bool:
        return actor.budget > 0 and self._step.game.turns.still_to_play(self._step.fight, actor)

    def _tell(self, code: str, word: str, actors: Sequence[C], causes: Sequence[C] = ()) -> None:
        """Tell the table only of those whom it sees, and only if it saw the batch and what stopped it."""
        step = self._step
        cause = min(causes, key=lambda c: c.hidden, default=None)
        is_unseen = bool(self.actors) and all(step[id].hidden for id in self.actors)
        for hidden in (False, True):
            if group := tuple(step.who(actor) for actor in actors if step[actor.id].hidden == hidden):
                who = step.who(cause) if cause else None
                others = tuple(replace(each, hidden=True) for each in group) if is_unseen else group
                number = limits.BATCH if word == "full" else 0
                step.emit(Notice(code=code, who=who, others=others, word=word, number=number))


def _noted_once(events: Iterable[Event]) -> list[Event]:
    """Keep a technique's note only once. One that the table did not see stands for no other."""
    kept: list[Event] = []
    noted = set()
    for event in events:
        if isinstance(event, Acted) and event.note:
            note = event.note, event.concealed
            kept.append(replace(event, note="") if note in noted else event)
            noted.add(note)
        else:
            kept.append(event)
    return kept


def _signed_once(events: Iterable[Event]) -> list[Event]:
    """Keep each signature only once. A hidden actor's is not the table's, so it stands for no other."""
    kept, signed = [], set()
    for event in events:
        if isinstance(event, Ruled):
            signature = event.by, event.code, event.number if event.code == "cost" else 0, event.concealed
            if signature in signed:
                continue
            signed.add(signature)
        kept.append(event)
    return kept
