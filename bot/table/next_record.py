"""What follows from a step besides the new fight: its number, its prompts, its clock, its write-backs."""

from collections.abc import Collection
from dataclasses import replace

from bot.store import characters
from bot.store.database import Change
from bot.store.fights import RECEIPTS, Clock, FightRecord, Kind
from bot.table.request import LAST_STEP, Request
from rules import Fight, Outcome, limits
from rules.combat.carry_over import held
from rules.core.game import Prompt
from rules.games import GAMES
from rules.view.prompts import prompts

# Those for which somebody holds the fight up.
AWAITED = ("turn", "defend", "roll")
# A fight that everyone has abandoned must not go on playing itself.
MOST_SKIPS = 20


def successor(
    before: FightRecord, request: Request, outcome: Outcome, kind: Kind, depth: int, now: int
) -> FightRecord:
    version = before.version + 1
    opened = _opened(before, outcome, version, rewound=kind in ("undo", "redo"))
    return replace(
        before,
        fight=outcome.fight,
        version=version,
        kind=kind,
        depth=depth,
        top=depth if kind in ("play", "sync") else before.top,
        floor=max(before.floor, depth - limits.UNDO),
        author=request.user,
        harmless=outcome.harmless,
        opened=opened,
        receipts=(request.receipt, *before.receipts[: RECEIPTS - 1]),
        clock=_clock(before, outcome.fight, opened, version, now, by_hand=request.user != 0),
    )


def _opened(before: FightRecord, outcome: Outcome, version: int, *, rewound: bool) -> dict[Prompt, int]:
    new_round = outcome.fight.round != before.fight.round

    def renewed(prompt: Prompt) -> bool:
        if prompt.kind == "open":
            return False
        return rewound or prompt in outcome.used or (new_round and prompt.kind in (*AWAITED, "rest"))

    opened = {p: version if renewed(p) else before.opened.get(p, version) for p in prompts(outcome.fight)}
    return opened | {LAST_STEP: version}


def _clock(
    before: FightRecord, fight: Fight, opened: dict[Prompt, int], version: int, now: int, *, by_hand: bool
) -> Clock:
    awaited = [since for prompt, since in opened.items() if prompt.kind in AWAITED]
    if not awaited or not (fight.remind_after or fight.house.deadline):
        return Clock()
    clock = before.clock
    if version in awaited or clock.waiting_since is None:
        clock = Clock(waiting_since=now, skips=0 if by_hand else clock.skips + 1)
    return wound_up(clock, fight)


def deadline_of(clock: Clock, fight: Fight) -> int | None:
    if clock.waiting_since is None or not fight.house.deadline or clock.skips >= MOST_SKIPS:
        return None
    return clock.waiting_since + 60 * fight.house.deadline


def wound_up(clock: Clock, fight: Fight) -> Clock:
    """The clock, set for its reminder or its deadline, whichever is next."""
    reminds = fight.remind_after and not clock.reminded
    reminder = (clock.waiting_since or 0) + 60 * fight.remind_after if reminds else None
    return clock._replace(due_at=min(filter(None, (reminder, deadline_of(clock, fight))), default=None))


def write_backs(fight_id: int, before: Fight, after: Fight, skip: Collection[int]) -> list[Change]:
    """Free, take again or update the saved characters whose place in the fight has changed."""
    old, new, changes = held(before), held(after), []
    for id in (old.keys() | new.keys()).difference(skip):
        was, now = old.get(id), new.get(id)
        if now is None:
            if was is not None and was.playing:
                changes.append(characters.write_back(id, was.sheet.name, fight_id, None, playing=False))
        elif not (was and was.playing and now.playing) and was != now:
            sheet = None if now.playing else GAMES[after.system].at_rest(now.sheet)
            changes.append(characters.write_back(id, now.sheet.name, fight_id, sheet, playing=now.playing))
    return changes
