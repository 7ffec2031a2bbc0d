"""The steps and other writes of one transaction."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from bot.store import fights
from bot.store.database import Change
from bot.store.fights import FightRecord, Kind
from bot.table.next_record import next_plans, next_record
from bot.table.request import Request
from bot.table.write_back import write_backs
from rules import Outcome
from rules.events import Event


class Draft:
    def __init__(self, record: FightRecord, request: Request, now: int) -> None:
        self.before = self.record = record
        self.request = request
        self.now = now
        self.changes: list[Change] = []
        self.rows: list[dict[str, Any]] = []
        self.outcome = Outcome(record.fight, ())  # of what was asked for
        self.number = record.number  # of its step
        self.events: list[Event] = []  # all that the table is to be told

    def step(
        self, outcome: Outcome, kind: Kind, depth: int, *, saved: Collection[int] = (), **facts: Any
    ) -> None:
        """Add a step. `saved` are the characters that the caller writes itself."""
        new = next_record(self.record, self.request, outcome, kind, depth, self.now)
        self._add(replace(new, **facts), outcome, saved)
        self.outcome, self.number = outcome, new.number

    def follow(self, outcome: Outcome, author: int) -> None:
        """Add a step that the request only set off. It is its author's to undo, and keeps the receipt."""
        request = replace(self.request, user=author)
        new = next_record(self.record, request, outcome, "play", self.record.depth + 1, self.now)
        # Nobody has seen what the earlier steps opened, and a question is shown only with the step that did.
        opened = {p: new.version if since > self.before.version else since for p, since in new.opened.items()}
        self._add(replace(new, opened=opened), outcome, ())

    def _add(self, new: FightRecord, outcome: Outcome, saved: Collection[int]) -> None:
        old = self.record
        self.changes += write_backs(old.id, old.fight, new.fight, saved) + fights.prune_snapshots(new)
        self.rows.append(fights.step_row(new, outcome.events, self.now))
        self.events += outcome.events
        self.record = replace(new, plans=next_plans(new, outcome)) if new.plans else new
