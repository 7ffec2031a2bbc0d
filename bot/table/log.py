"""Reading a fight's steps back, and telling which of them stand."""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple

from bot.store import codec, fights
from bot.store.fights import FightRecord, Logged, Past
from bot.table.table import Table
from rules import limits
from rules.combat.cancelling import Ledger
from rules.events import Event
from rules.view.events import for_the_story

_SHORT = 200_000  # bytes of events: a few hundred ordinary steps


class WholeLog(NamedTuple):
    steps: list[Logged]
    standing: set[int]  # the versions of the commands that were not undone

    @property
    def is_long(self) -> bool:
        """Whether to read it all would hold up other tables."""
        return any(size > _SHORT for size in accumulate(codec.unpacked_size(s.stored) for s in self.steps))

    def as_it_stands(self, cancelled: Collection[int]) -> Iterator[Event]:
        """Yield what happened, without what was undone, and as if the cancelled harm had never been done."""
        for _, events in self._corrected(cancelled):
            yield from events

    def as_a_story(self, cancelled: Collection[int]) -> list[Event]:
        """List what the table saw, less cancelled rolls and wounds, with wounds where the GM put them."""
        return for_the_story((events, number in cancelled) for number, events in self._corrected(cancelled))

    def _corrected(self, cancelled: Collection[int]) -> Iterator[tuple[int, Iterator[Event]]]:
        steps, ledger = [step for step in self.steps if step.version in self.standing], Ledger()
        first = min(map(abs, cancelled), default=inf)
        for step in steps:
            if step.version >= first:
                ledger.add(step.number, step.events)
        for step in steps:
            yield step.number, ledger.corrected(step.number, step.events)


def standing(steps: Sequence[Logged], depth: int) -> set[int]:
    """Return the versions of the commands that stand at a depth, given steps from oldest to latest."""
    versions = set()
    for step in reversed(steps):
        if step.kind == "play":
            if step.depth <= depth:
                versions.add(step.version)
            depth = min(depth, step.depth - 1)
    return versions


async def whole_log(table: Table, record: FightRecord | Past) -> WholeLog:
    steps = await fights.logged(table.db, record)
    return WholeLog(steps, standing(steps, record.depth))


async def recent(table: Table, record: FightRecord, count: int) -> list[Logged]:
    """List the last commands that stand, newest first."""
    steps = await fights.logged(table.db, record, since=record.version - 5 * limits.UNDO)
    versions = standing(steps, record.depth)
    return [step for step in reversed(steps) if step.version in versions][:count]
