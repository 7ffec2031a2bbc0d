"""Finding the portrait of a saved sheet or a combatant.

A portrait is no part of a fight, which only knows the saved sheet that each combatant came from. So a change
shows at once wherever that sheet plays, is no step, is never undone, and leaves snapshots small.
"""

from contextlib import suppress

from cachetools import LRUCache

from bot.store import portraits
from bot.store.fights import FightRecord
from bot.table.table import Table
from rules import Refusal

_by_edition: LRUCache[int, bytes] = LRUCache(4_000_000, getsizeof=len)


async def of_combatant(table: Table, record: FightRecord, id: int) -> bytes | None:
    """Return a combatant's square WebP, even if it is hidden: ask only for those that the reader sees."""
    combatant = record.fight.get(id)
    saved = combatant and (combatant.character or combatant.sheet.origin)
    return await of_sheet(table, record.server_id, saved) if saved else None


async def of_sheet(table: Table, server_id: int, character_id: int) -> bytes | None:
    with suppress(Refusal):  # no message is worth losing for its picture
        if edition := (await table.settings(server_id)).portraits.get(character_id):
            if image := _by_edition.get(edition) or await portraits.image(table.db, character_id):
                _by_edition[edition] = image
            return image
    return None
