"""What a batch says of itself: whom it passed over, why it stopped, and who has yet to play."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from msgspec.structs import replace

from rules import limits
from rules.commands import Action
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Acted, Event, Notice, Ruled
from rules.refusal import Refusal


class BatchReport(Generic[F, C]):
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
        """The table is told only of those whom it sees, and only if it saw the batch and what stopped it."""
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
    """A technique's note. One that the table did not see stands for no other."""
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
    """A hidden actor's signature is not the table's, so it stands for no other."""
    kept, signed = [], set()
    for event in events:
        if isinstance(event, Ruled):
            signature = event.by, event.code, event.number if event.code == "cost" else 0, event.concealed
            if signature in signed:
                continue
            signed.add(signature)
        kept.append(event)
    return kept
