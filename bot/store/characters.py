"""Saved characters and creatures. Every read names its server and owner, or ids that a fight holds.

A write names the revision that it read, and so is refused if the character has changed since.
"""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlmodel import col, delete, insert, select, tuple_, union, update
from sqlmodel.sql.expression import SelectOfScalar

from bot.store import codec, history
from bot.store.database import Bulk, Change, Database, Guarded, without
from bot.store.history import Version
from bot.store.tables import (
    ChangeRow,
    CharacterRow,
    FightRow,
    MemberRow,
    ParticipantRow,
    PortraitRow,
    SheetList,
    StepRow,
)
from rules.sheets.sheet import Sheet
from rules.text import fold

_AT_ONCE = 200  # rows named in a statement: more would hold the event loop while it is compiled
_KEPT_BY_AN_IMPORT = (
    "id",
    "system",
    "campaign_id",
    "effects_json",
    "fight_id",
    "arrived",
    "playing",
    "channel_id",
)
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
    if not ids:
        return []
    return await db.read(
        _LATEST_FIRST.where(CharacterRow.server_id == server_id, col(CharacterRow.id).in_(ids))
    )


async def last_system(db: Database, server_id: int, user: int) -> str | None:
    """Return the game of a person's latest sheet or fight in this server."""
    steps = select(StepRow.at).where(StepRow.fight_id == FightRow.id).order_by(col(StepRow.version).desc())
    fought = select(FightRow.system, (steps.limit(1).scalar_subquery() * 10**6).label("used"))
    both = union(
        fought.join(ParticipantRow).where(ParticipantRow.user_id == user, FightRow.server_id == server_id),
        select(CharacterRow.system, CharacterRow.used).filter_by(owner=user, server_id=server_id),
    ).subquery()
    return await db.first(select(both.c.system).order_by(both.c.used.desc()))


def _update(character: CharacterRow, **values: Any) -> Guarded:
    return Guarded(
        update(CharacterRow).filter_by(id=character.id, revision=character.revision).values(values)
    )


def _saved_values(character: CharacterRow, sheet: Sheet, changes: int) -> dict[str, Any]:
    return {
        "sheet_json": codec.dump(sheet),
        "format": codec.FORMAT,
        "name": sheet.name,
        "key": fold(sheet.name),
        "revision": character.revision + 1,
        "changes": character.changes + changes,
    }


def used_now() -> int:
    """Return the value of `used` that makes a character its owner's latest."""
    return time.time_ns() // 1000


def save(character: CharacterRow, *versions: Version, **values: Any) -> list[Change]:
    """Write a sheet's last version and these other values, and remember each version as a change."""
    entries = history.entries(character, versions)
    values |= _saved_values(character, versions[-1].sheet, len(entries))
    if (effects := versions[-1].effects) is not None:
        values["effects_json"] = codec.dump(effects)
    if not character.revision:
        new: dict[str, Any] = character.model_dump() | {"used": used_now()} | values
        return [CharacterRow(**new)]
    return [_update(character, **values), *(ChangeRow(**entry) for entry in entries), *history.prune(entries)]


def rename(character: CharacterRow, name: str) -> Change:
    return _update(character, name=name, key=fold(name), revision=character.revision + 1)


def set_free(character: CharacterRow) -> Change:
    """Take a character out of its campaign, and out of the reach of any undo."""
    return _update(character, campaign_id=None, fight_id=None, arrived=None, revision=character.revision + 1)


def save_all(sheets: Sequence[tuple[CharacterRow, Sheet]], sheet_list: SheetList, now: int) -> list[Change]:
    """Write many sheets to one list, for their owner, in few statements.

    Each is deleted and inserted. One that changed since it was read is not deleted, so its id refuses it all.
    """
    changes: list[Change] = []
    read = [(each.id, each.revision) for each, _ in sheets if each.revision]
    for start in range(0, len(read), _AT_ONCE):
        batch = read[start : start + _AT_ONCE]
        ids = col(CharacterRow.id).in_([id for id, _ in batch])  # for the index
        untouched = tuple_(col(CharacterRow.id), col(CharacterRow.revision)).in_(batch)
        changes.append(delete(CharacterRow).where(ids, untouched))
    rows, entries = [], []
    for character, sheet in sheets:
        own = history.entries(character, [Version(sheet, sheet_list.owner, now)])
        values = _saved_values(character, sheet, len(own)) | {"used": used_now(), **sheet_list._asdict()}
        rows.append({name: getattr(character, name) for name in _KEPT_BY_AN_IMPORT} | values)
        entries += own
    inserts = ((CharacterRow, rows), (ChangeRow, entries))
    return [*changes, *(Bulk(insert(table), new) for table, new in inserts if new), *history.prune(entries)]


def remove(character: CharacterRow) -> list[Change]:
    """Delete a character, with its portrait, its history and its place in any party."""
    return [
        Guarded(delete(CharacterRow).filter_by(id=character.id, revision=character.revision)),
        *(
            delete(table).filter_by(character_id=character.id)
            for table in (PortraitRow, ChangeRow, MemberRow)
        ),
    ]
