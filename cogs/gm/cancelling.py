"""`/gm cancel`: finding a step in the log, with all that it has caused since."""

import asyncio
from typing import Annotated

from bot.discord.autocomplete import Suggesting
from bot.discord.context import Context
from bot.store import fights
from bot.store.fights import FightRecord
from bot.table.log import recent, standing
from bot.table.request import Played, Request
from bot.table.table import Table
from rules.combat.cancelling import Ledger, harms_in
from rules.combat.rights import check_gm
from rules.commands import Cancel
from rules.events import Event, HealthChanged


async def cancel(table: Table, request: Request, number: int, reason: str) -> Played:
    """Take back the harm that one step did, leaving all later steps as they are."""
    async with table.drafting(request) as draft:
        record = draft.record
        check_gm(request.caller(record))
        events = await _to_cancel(table, record, number) if abs(number) <= record.version else None
        await table.apply(draft, Cancel(step=number, events=events, reason=reason))
        return await table.commit(draft)


async def _to_cancel(table: Table, record: FightRecord, number: int) -> tuple[Event, ...] | None:
    """Return a step's events, with the losses that it has caused since, or None if it does not stand."""
    # No step's version is below the size of its number.
    rows = await fights.logged(table.db, record, since=min(map(abs, (number, *record.fight.cancelled))))
    versions, ledger = standing(rows, record.depth), Ledger()
    own = next((row for row in rows if row.number == number and row.version in versions), None)
    if own is None:
        return None
    for row in rows:
        if row.version in versions:
            ledger.add(row.number, row.events)
            await asyncio.sleep(0)  # a step may be long, and other tables are waiting
    others = (event for event in own.events if ledger.still_holds(number, event))
    return (*others, *ledger.cancel(number, at=record.version + 1))


async def harmful_steps(ctx: Context, typed: str) -> list[int]:
    """Suggest to a GM the recent steps whose harm can still be cancelled."""
    record, found = await ctx.open_fight(), []
    for step in await recent(ctx.table, record, 100) if ctx.request.caller(record).gm else ():
        if step.number not in record.fight.cancelled and harms_in(step.each(HealthChanged)):
            found.append(step.number)
        await asyncio.sleep(0)  # a step may be long, and other tables are waiting
    return [number for number in found if typed in str(number)]


HarmfulStep = Annotated[int, Suggesting(harmful_steps, "integer")]
