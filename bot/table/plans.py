"""Leaving and withdrawing plans. Neither is a step, so the table sees nothing and no button goes stale."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.store import fights
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Caller, Fight, Refusal
from rules.play.plans import Plans


async def change(table: Table, request: Request, how: Callable[[Plans, Fight, Caller], Plans]) -> Played:
    """It has no events, unless a plan was for the very hand that its author holds."""
    async with table.drafting(request) as draft:
        record = draft.record
        if record.fight.ended:
            raise Refusal("no-fight")
        draft.record = replace(record, plans=how(record.plans, record.fight, request.caller(record)))
        draft.changes.append(fights.still_at(record))
        await table.play_foregone(draft)
        return await table.commit(draft)
