"""What follows from a step besides the new fight: its number, its depth, its open prompts and its plans."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.store.fights import RECEIPTS, FightRecord, Kind
from bot.table.clock import AWAITED, next_clock
from bot.table.request import LAST_STEP, Request
from rules import Outcome, limits
from rules.core.prompts import Prompt
from rules.events import Event
from rules.play.plans import Plans, interrupted, still_standing
from rules.view.events import is_witnessed
from rules.view.open_prompts import open_prompts


def next_record(
    before: FightRecord, request: Request, outcome: Outcome, kind: Kind, depth: int, now: int
) -> FightRecord:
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
    plans = still_standing(record.plans, record.fight, outcome.events, record.gms)
    # Whoever goes back to a turn wants it played otherwise.
    return interrupted(plans, record.fight) if record.kind in ("undo", "redo") else plans


def _opened(before: FightRecord, outcome: Outcome, version: int, *, rewound: bool) -> dict[Prompt, int]:
    new_round = outcome.fight.round != before.fight.round

    def renewed(prompt: Prompt) -> bool:
        if prompt.kind == "open":
            return False
        return rewound or prompt in outcome.used or (new_round and prompt.kind in (*AWAITED, "rest"))

    opened = {
        p: version if renewed(p) else before.opened.get(p, version) for p in open_prompts(outcome.fight)
    }
    return opened | {LAST_STEP: version}
