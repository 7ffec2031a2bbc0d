"""Reading a sheet's history, and what to restore from it."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.render.history import PastChange
from bot.store import campaigns, characters, codec, history
from bot.store.fights import FightRecord
from bot.store.tables import ChangeRow, CharacterRow
from bot.table.table import Table
from rules.sheets.sheet import Sheet
from rules.text import fold


def _changes(character: CharacterRow, rows: Sequence[ChangeRow]) -> list[PastChange]:
    """Read a sheet's latest changes, given newest first."""
    changes, after, bears = [], character.sheet, [effect.name for effect in character.effects]
    for row in rows:
        before = replace(codec.load_sheet(character.system, row.before, row.format), name=character.name)
        lifted = [name for name in row.effects if name not in bears]
        laid = [name for name in bears if name not in row.effects]
        changes.append(PastChange(row.number, before, after, row.author, row.at, row.kind, lifted, laid))
        after, bears = before, row.effects
    return changes


async def of(table: Table, character: CharacterRow) -> list[PastChange]:
    """List a sheet's changes, newest first."""
    return _changes(
        character,
        [row for row in await history.of(table.db, character.id) if row.number <= character.changes],
    )


async def take_unseen(table: Table, record: FightRecord, ids: Collection[int]) -> list[PastChange]:
    """List, oldest first, these sheets' changes that the GMs have not seen, and note that now they have."""
    rows = await history.unseen(table.db, record.campaign_id, ids)
    found: list[PastChange] = []
    for character in await characters.by_ids(table.db, record.server_id, {row.character_id for row in rows}):
        found += reversed(_changes(character, [row for row in rows if row.character_id == character.id]))
    if found:
        await table.db.write(campaigns.note_as_seen(record.campaign_id, ids))
    return found


def restored(present: Sheet, since: Sequence[PastChange], *, with_notes: bool) -> Sheet:
    """Return a sheet as it was before all these changes, given newest first.

    An item that was used, given or received meanwhile stays as it is, so that none is made or lost.
    """
    old = since[-1].before
    played = [(change.before, change.after) for change in since if change.kind != "edit"]
    moved = {
        fold(item.name)
        for before, after in (*played, (since[0].after, present))
        for item in {*before.items} ^ {*after.items}
    }
    items = [item for item in old.items if fold(item.name) not in moved]
    items += [item for item in present.items if fold(item.name) in moved]
    return replace(old, items=tuple(items), notes=old.notes if with_notes else present.notes)
