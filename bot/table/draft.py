"""The steps and other writes of one transaction, and what follows from each step besides the new fight."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.store import codec, fights
from bot.store.database import Change
from bot.store.fights import RECEIPTS, FightRecord
from bot.store.tables import CharacterRow, StepKind
from bot.table.clock import AWAITED, next_clock
from bot.table.request import LAST_STEP, Request
from bot.table.write_backs import WriteBack, of_a_step
from rules import Outcome, limits
from rules.core.prompts import Prompt
from rules.events import Event
from rules.play.plans import Plans, interrupted, still_standing
from rules.view.events import is_witnessed
from rules.view.open_prompts import open_prompts


def next_record(
    before: FightRecord, request: Request, outcome: Outcome, kind: StepKind, depth: int, now: int
) -> FightRecord:
    """Return the record that one more step leads to."""
    version = before.version + 1
    opened = _opened(before, outcome, version, rewound=kind in ("undo", "redo"))
    return replace(
        before,
        fight=outcome.fight,
        version=version,
        number=next_number(before, outcome.events),
        kind=kind,
        depth=depth,
        top=depth if kind in ("play", "sync") else before.top,
        floor=max(before.floor, depth - limits.UNDO),
        author=request.user,
        harmless=outcome.harmless,
        opened=opened,
        receipts=(request.receipt, *before.receipts[: RECEIPTS - 1]),
        clock=next_clock(before, outcome.fight, opened, version, now, by_hand=request.user != 0),
    )


def next_number(before: FightRecord, events: Sequence[Event]) -> int:
    """Return the number that people will see on the step that has these events."""
    if before.version < 0:
        return 0
    if is_witnessed(events):
        return before.public_number + 1
    return before.public_number - before.version - 1


def next_plans(record: FightRecord, outcome: Outcome) -> Plans:
    """Return the plans that still stand after a step."""
    plans = still_standing(record.plans, record.fight, outcome.events, record.gms)
    # Whoever goes back to a turn wants it played otherwise.
    return interrupted(plans, record.fight) if record.kind in ("undo", "redo") else plans


def _opened(before: FightRecord, outcome: Outcome, version: int, *, rewound: bool) -> dict[Prompt, int]:
    """Return each open prompt, with the step that opened it, against which a press is checked.

    A step renews those that it answered, so a double click acts once while an unrelated ruling leaves a
    button good. An undo renews them all.
    """
    new_round = outcome.fight.round != before.fight.round

    def renewed(prompt: Prompt) -> bool:
        if prompt.kind == "open":
            return False
        return rewound or prompt in outcome.used or (new_round and prompt.kind in (*AWAITED, "rest"))

    opened = {
        p: version if renewed(p) else before.opened.get(p, version) for p in open_prompts(outcome.fight)
    }
    return opened | {LAST_STEP: version}


class Draft:
    """Steps and other changes that are gathered under a lock, for `Table.commit`."""

    def __init__(self, record: FightRecord, request: Request, now: int) -> None:
        self.before = self.record = record
        self.request = request
        self.now = now
        self.changes: list[Change] = []
        self.rows: list[dict[str, Any]] = []
        self.write_backs: list[WriteBack] = []
        self.characters: dict[int, CharacterRow] = {}  # as they were read, which is what may be written over
        self.outcome = Outcome(record.fight, ())  # of what was asked for
        self.number = record.number  # of its step
        self.events: list[Event] = []  # all that the table is to be told

    @property
    def size(self) -> int:
        """About how many bytes it adds: its steps, and the history of the sheets that it writes."""
        steps = sum(len(row["events"]) + len(row["snapshot"]) for row in self.rows)
        return steps + sum(len(row.sheet_json) for row in self.characters.values() if row.revision)

    def step(self, outcome: Outcome, kind: StepKind, depth: int, **facts: Any) -> None:
        """Add a step. `facts` are what else it changes of the record."""
        new = next_record(self.record, self.request, outcome, kind, depth, self.now)
        self._add(replace(new, **facts), outcome)
        self.outcome, self.number = outcome, new.number

    def note(self, *events: Event, **facts: Any) -> None:
        """Add a step that is logged and told, but is no part of the game, so that undo passes over it."""
        self.step(Outcome(self.record.fight, events), "note", self.record.depth, **facts)

    def follow(self, outcome: Outcome, author: int) -> None:
        """Add a step that the request only set off. It is its author's to undo, and keeps the receipt."""
        request = replace(self.request, user=author)
        new = next_record(self.record, request, outcome, "play", self.record.depth + 1, self.now)
        # Nobody has seen what the earlier steps opened, and a question is shown only with the step that did.
        opened = {p: new.version if since > self.before.version else since for p, since in new.opened.items()}
        self._add(replace(new, opened=opened), outcome)

    def _add(self, new: FightRecord, outcome: Outcome) -> None:
        self.write_backs += of_a_step(self.record, new, outcome.events)
        self.changes += fights.prune_snapshots(new)
        self.rows.append(fights.step_row(new, outcome.events, self.now))
        self.events += outcome.events
        size = codec.size_of(new.fight)
        self.record = replace(new, size=size, plans=new.plans and next_plans(new, outcome))
