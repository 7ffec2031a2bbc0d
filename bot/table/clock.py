"""When whoever holds a fight up is next reminded, or skipped."""

from bot.store.fights import Clock, FightRecord
from rules import Fight
from rules.core.prompts import Prompt

# The prompts for which somebody holds the fight up.
AWAITED = ("turn", "defend", "roll")
# A fight that everyone has abandoned must not go on playing itself.
MOST_SKIPS = 20


def next_clock(
    before: FightRecord, fight: Fight, opened: dict[Prompt, int], version: int, now: int, *, by_hand: bool
) -> Clock:
    """Return the clock after a step. It starts again whenever someone new is awaited."""
    awaited = [since for prompt, since in opened.items() if prompt.kind in AWAITED]
    if not awaited or not (fight.remind_after or fight.house.deadline):
        return Clock()
    clock = before.clock
    if version in awaited or clock.waiting_since is None:
        clock = Clock(waiting_since=now, skips=0 if by_hand else clock.skips + 1)
    return with_due_time(clock, fight)


def deadline_of(clock: Clock, fight: Fight) -> int | None:
    """Return when the awaited turn will be skipped, if ever."""
    if clock.waiting_since is None or not fight.house.deadline or clock.skips >= MOST_SKIPS:
        return None
    return clock.waiting_since + 60 * fight.house.deadline


def with_due_time(clock: Clock, fight: Fight) -> Clock:
    """Set a clock for its reminder or its deadline, whichever is next."""
    reminds = fight.remind_after and not clock.reminded
    reminder = (clock.waiting_since or 0) + 60 * fight.remind_after if reminds else None
    return clock._replace(due_at=min(filter(None, (reminder, deadline_of(clock, fight))), default=None))
