"""Reading a sheet's history, and what to restore from it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.render.history import IN_A_FIGHT, PastChange
from bot.store import campaigns, characters, codec, history
from bot.store.fights import FightRecord
from bot.store.tables import ChangeRow, CharacterRow
from bot.table.table import Table
from rules.sheets.sheet import Sheet, Technique, Weapon
from rules.text import fold

N = TypeVar("N", bound=Weapon | Technique)


def _change(
    character: CharacterRow, first: ChangeRow, following: ChangeRow | None, authors: Sequence[int]
) -> PastChange:
    """Read all that changed from just before `first` until just before `following`, or else until now."""
    before, after = (
        replace(codec.load_sheet(character.system, row.before, row.format), name=character.name)
        if row
        else character.sheet
        for row in (first, following)
    )
    bears = following.effects if following else [effect.name for effect in character.effects]
    lifted, laid = (
        [name for name in first.effects if name not in bears],
        [name for name in bears if name not in first.effects],
    )
    return PastChange(first.number, before, after, authors, first.at, first.kind, lifted, laid)


def _author(row: ChangeRow) -> int:
    return IN_A_FIGHT if row.kind == "fight" else row.author


async def of(table: Table, character: CharacterRow) -> list[PastChange]:
    """List a sheet's changes, newest first."""
    rows = [row for row in await history.of(table.db, character.id) if row.number <= character.changes]
    return [
        _change(character, row, following, [_author(row)])
        for row, following in zip(rows, [None, *rows], strict=False)
    ]


async def take_unseen(table: Table, record: FightRecord, gm: int) -> list[PastChange]:
    """Sum up, for each sheet in a fight, what others have changed since its GMs last knew it. Now they do."""
    db, ids = table.db, [combatant.character for combatant in record.fight.combatants if combatant.character]
    others: dict[int, list[ChangeRow]] = defaultdict(list)
    for row in await history.unseen(db, record.campaign_id, ids) if ids else ():
        if row.author != gm:
            others[row.character_id].append(row)
    if not others:
        return []
    ends = {id: ((id, rows[0].number), (id, rows[-1].number + 1)) for id, rows in others.items()}
    whole = await history.numbered(db, [key for pair in ends.values() for key in pair])
    found = []
    for character in await characters.by_ids(db, record.server_id, others):
        first, following = map(whole.get, ends[character.id])
        if first:
            found.append(
                _change(character, first, following, [*dict.fromkeys(map(_author, others[character.id]))])
            )
    await db.write(campaigns.note_as_seen(record.campaign_id, ids))
    return [change for change in found if change.before != change.after or change.lifted or change.laid]


def restored(present: Sheet, since: Sequence[PastChange], *, with_notes: bool) -> Sheet:
    """Return a sheet as it was before all these changes, given newest first.

    A thing that was used, given or received meanwhile stays as it is, so that none is made or lost.
    The lines to sort go with the notes.
    """
    old = since[-1].before
    played = [(c.before, c.after) for c in since if c.kind != "edit"] + [(since[0].after, present)]
    items = {fold(item.name) for before, after in played for item in {*before.items} ^ {*after.items}}
    moved = {name for before, after in played for name in _weapon_names(before) ^ _weapon_names(after)}
    weapon, *spare = _kept(old.carried, present.carried, moved) or [type(old.weapon)()]
    private = old if with_notes else present
    return replace(
        replace(old, weapon=weapon, spare=tuple(spare)) if moved else old,
        items=tuple(_kept(old.items, present.items, items)),
        held_over=present.held_over,
        notes=private.notes,
        unsorted=private.unsorted,
    )


def _weapon_names(sheet: Sheet) -> set[str]:
    return {fold(weapon.name) for weapon in sheet.carried}


def _kept(old: Sequence[N], present: Sequence[N], moved: set[str]) -> list[N]:
    """List the old things, but for those of these names, which are as at present."""
    return [*(t for t in old if fold(t.name) not in moved), *(t for t in present if fold(t.name) in moved)]
