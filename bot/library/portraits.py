"""Keeping and finding the portrait of a saved sheet or a combatant.

A portrait is no part of a fight, which only knows the saved sheet that each combatant came from. So a change
shows at once wherever that sheet plays, is no step, is never undone, and leaves snapshots small.
"""

from contextlib import suppress

from cachetools import LRUCache
from msgspec.structs import replace

from bot.store import portraits
from bot.store.fights import FightRecord
from bot.store.tables import CharacterRow
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal

FOR_A_PERSON = 250  # in one server
FOR_A_SERVER = 2500

_by_edition: LRUCache[int, bytes] = LRUCache(4_000_000, getsizeof=len)


async def check_room(table: Table, server_id: int, owner: int, more: int) -> None:
    own, everyones = await portraits.counts(table.db, server_id, owner)
    if own + more > FOR_A_PERSON:
        raise Refusal("portraits-yours", limit=FOR_A_PERSON)
    if everyones + more > FOR_A_SERVER:
        raise Refusal("portraits-server", limit=FOR_A_SERVER)


async def keep(table: Table, request: Request, character: CharacterRow, image: bytes) -> None:
    """Make a cropped picture a character's portrait."""
    async with table.servers.locked(replace(request, deadline=None)) as settings:
        if character.id not in settings.portraits:
            await check_room(table, character.server_id, character.owner, 1)
        await table.quotas.take(character.server_id, len(image))
        await table.servers.write(character.server_id, *portraits.save(table.db, character, image))


async def copy(table: Table, request: Request, original: int, character: CharacterRow) -> None:
    """Give a copy its original's portrait, if there is room for it."""
    if image := await of_sheet(table, request.server_id, original):
        with suppress(Refusal):
            await keep(table, request, character, image)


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
