"""The GM hands the foes to the bot, for now or for the whole fight."""

from bot.table.foregone import foes_turns
from bot.table.request import Played, Request
from bot.table.table import Table
from rules.combat.rights import check_gm
from rules.commands import SetAutomatic
from rules.play.foes import why_none


async def play(table: Table, request: Request, *, always: bool | None = None) -> Played:
    async with table.drafting(request) as draft:
        record = draft.record
        check_gm(request.caller(record))
        is_as_it_was = always and record.fight.automatic
        if always is not None and not is_as_it_was:
            await table.apply(draft, SetAutomatic(always=always))
        elif outcome := foes_turns(draft, table.roll_die, await table.saved_effects(record, request.user)):
            draft.step(outcome, "play", record.depth + 1)
        else:
            raise why_none(record.fight)
        return await table.commit(draft)
