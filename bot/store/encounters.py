"""Saved encounters. Every read and write names its server and its owner."""

import time
from collections.abc import Sequence

from sqlmodel import col, delete, select, update

from bot.store import codec
from bot.store.database import Change, Database, new_id, without
from bot.store.tables import EncounterRow
from rules import Refusal
from rules.core.encounter import Encounter
from rules.text import fold

LARGEST = 200_000  # characters of JSON


async def listed(db: Database, server_id: int, owner: int) -> Sequence[EncounterRow]:
    """List a person's encounters, the latest first, without loading their contents."""
    theirs = select(EncounterRow).filter_by(server_id=server_id, owner=owner)
    return await db.read(
        theirs.options(without(EncounterRow.contents)).order_by(col(EncounterRow.saved).desc())
    )


async def contents(db: Database, server_id: int, owner: int, id: int) -> Encounter:
    row = await db.first(select(EncounterRow).filter_by(server_id=server_id, owner=owner, id=id))
    if row is None:
        raise Refusal("busy")
    return codec.load_encounter(row.system, row.contents, row.format)


def save(db: Database, server_id: int, owner: int, name: str, system: str, encounter: Encounter) -> Change:
    """Write an encounter, in place of any of that name in the same game."""
    text = codec.dump(encounter)
    if len(text) > LARGEST:
        raise Refusal("encounter-large", limit=LARGEST // 1000)
    key = {"server_id": server_id, "owner": owner, "system": system, "key": fold(name)}
    now = time.time_ns() // 1000
    return db.upsert(EncounterRow, key, id=new_id(), name=name, format=codec.FORMAT, contents=text, saved=now)


def rewrite(saved: EncounterRow, encounter: Encounter) -> Change:
    """Change an encounter's contents, and leave it its id and its place in the list."""
    same = update(EncounterRow).filter_by(server_id=saved.server_id, owner=saved.owner, id=saved.id)
    return same.values(format=codec.FORMAT, contents=codec.dump(encounter))


def remove(saved: EncounterRow) -> Change:
    return delete(EncounterRow).filter_by(server_id=saved.server_id, owner=saved.owner, id=saved.id)
