"""Saved characters and creatures. Every read names its server and owner, or ids that a fight holds.

A write names the revision that it read, and so is refused if the character has changed since.
"""

import time
from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace
from sqlmodel import col, delete, insert, select, tuple_, union, update
from sqlmodel.sql.expression import SelectOfScalar

from bot.store import codec
from bot.store.database import Bulk, Change, Database, Guarded, without
from bot.store.tables import CharacterRow, FightRow, ParticipantRow, SheetList, StepRow
from rules import Refusal
from rules.sheets.sheet import Sheet
from rules.text import fold

_AT_ONCE = 200  # rows named in a statement: more would hold the event loop while it is compiled
_LATEST_FIRST = select(CharacterRow).order_by(col(CharacterRow.used).desc())


def _in_list(sheet_list: SheetList, system: str | None) -> SelectOfScalar[CharacterRow]:
    query = _LATEST_FIRST.filter_by(**sheet_list._asdict())
    return query.where(CharacterRow.system == system) if system else query


async def in_list(db: Database, sheet_list: SheetList, system: str | None = None) -> list[CharacterRow]:
    """List a person's saved characters, the most recently used first."""
    return list(await db.read(_in_list(sheet_list, system)))


async def listed(db: Database, sheet_list: SheetList, system: str | None = None) -> list[CharacterRow]:
    """List a person's saved characters, the most recently used first, without loading their sheets."""
    return list(await db.read(_in_list(sheet_list, system).options(without(CharacterRow.sheet_json))))


async def by_ids(db: Database, server_id: int, ids: Collection[int]) -> Sequence[CharacterRow]:
    query = _LATEST_FIRST.where(CharacterRow.server_id == server_id, col(CharacterRow.id).in_(ids))
    return await db.read(query) if ids else []


async def last_system(db: Database, server_id: int, user: int) -> str | None:
    """Return the game of a person's latest sheet or fight in this server."""
    steps = select(StepRow.at).where(StepRow.fight_id == FightRow.id).order_by(col(StepRow.version).desc())
    fought = select(FightRow.system, (steps.limit(1).scalar_subquery() * 10**6).label("used"))
    both = union(
        fought.join(ParticipantRow).where(ParticipantRow.user_id == user, FightRow.server_id == server_id),
        select(CharacterRow.system, CharacterRow.used).filter_by(owner=user, server_id=server_id),
    ).subquery()
    return await db.first(select(both.c.system).order_by(both.c.used.desc()))


def _sheet_values(sheet: Sheet) -> dict[str, Any]:
    return {"sheet_json": codec.dump(sheet), "format": codec.FORMAT}


def _arrived(character: CharacterRow, fight_id: int, new: Sheet) -> str | None:
    if character.fight_id == fight_id:
        return character.arrived
    return codec.dump(replace(character.sheet if character.revision else new, notes=""))


def _saved_values(
    character: CharacterRow, sheet: Sheet, fight_id: int | None = None, channel_id: int | None = None
) -> dict[str, Any]:
    return _sheet_values(sheet) | {
        "name": sheet.name,
        "key": fold(sheet.name),
        "revision": character.revision + 1,
        "fight_id": fight_id,
        "arrived": None if fight_id is None else _arrived(character, fight_id, sheet),
        "playing": fight_id is not None,
        "channel_id": channel_id or character.channel_id,
        "used": time.time_ns() // 1000,
    }


def _update(character: CharacterRow, **values: Any) -> Guarded:
    return Guarded(
        update(CharacterRow).filter_by(id=character.id, revision=character.revision).values(values)
    )


def save(
    character: CharacterRow, sheet: Sheet, *, fight_id: int | None = None, channel_id: int | None = None
) -> Change:
    """Write a sheet, for its owner or for the fight that it joins."""
    values = _saved_values(character, sheet, fight_id, channel_id)
    if character.revision:
        return _update(character, **values)
    return CharacterRow(id=character.id, system=character.system, **character.sheet_list._asdict(), **values)


def save_all(sheets: Sequence[tuple[CharacterRow, Sheet]], sheet_list: SheetList) -> list[Change]:
    """Write many sheets to one list, in few statements.

    Each is deleted and inserted. One that changed since it was read is not deleted, so its id refuses it all.
    """
    changes: list[Change] = []
    read = [(each.id, each.revision) for each, _ in sheets if each.revision]
    for start in range(0, len(read), _AT_ONCE):
        batch = read[start : start + _AT_ONCE]
        ids = col(CharacterRow.id).in_([id for id, _ in batch])  # for the index
        untouched = tuple_(col(CharacterRow.id), col(CharacterRow.revision)).in_(batch)
        changes.append(delete(CharacterRow).where(ids, untouched))
    rows = [
        _saved_values(each, sheet) | {"id": each.id, "system": each.system, **sheet_list._asdict()}
        for each, sheet in sheets
    ]
    return [*changes, Bulk(insert(CharacterRow), rows)] if rows else []


def save_notes(character: CharacterRow, notes: str) -> Change:
    """Write a character's notes alone. No step touches them, so the fight that holds it can still undo."""
    values = _sheet_values(replace(character.sheet, notes=notes))
    return _update(character, **values, revision=character.revision + 1)


def hold(character: CharacterRow, fight_id: int) -> Change:
    """Let a fight write to a character that is not playing elsewhere."""
    arrived = _arrived(character, fight_id, character.sheet)
    return _update(character, fight_id=fight_id, arrived=arrived, revision=character.revision + 1)


def unchanged(character: CharacterRow) -> Change:
    """Refuse a transaction if the character has been written since it was read."""
    return _update(character, revision=character.revision)


def write_back(id: int, name: str, fight_id: int, sheet: Sheet | None, *, playing: bool) -> Change:
    """Write a fight's copy of a character, unless it has since been edited or has played elsewhere."""
    held = update(CharacterRow).filter_by(id=id, fight_id=fight_id)
    values = {"playing": playing, "revision": CharacterRow.revision + 1}
    values |= _sheet_values(sheet) if sheet else {}
    return Guarded(held.values(values), Refusal("character-touched", name=name))


def remove(character: CharacterRow) -> Change:
    return Guarded(delete(CharacterRow).filter_by(id=character.id, revision=character.revision))
