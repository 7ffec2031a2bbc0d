"""Saved encounters. Every read and write names its server and its owner."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from bot.store import codec
from bot.store.characters import SheetList
from bot.store.database import Change, Database, new_id
from bot.store.tables import encounters
from rules import Refusal
from rules.core.encounter import Encounter
from rules.text import fold

LARGEST = 200_000  # characters of JSON


class EncounterSummary(NamedTuple):
    """An encounter without its contents."""

    id: int
    name: str
    system: str


def _of(sheet_list: SheetList) -> tuple[ColumnElement[bool], ...]:
    return encounters.c.server_id == sheet_list.server_id, encounters.c.owner == sheet_list.owner


async def listed(db: Database, sheet_list: SheetList) -> list[EncounterSummary]:
    """The latest first."""
    shown = select(*(encounters.c[column] for column in EncounterSummary._fields)).where(*_of(sheet_list))
    return [EncounterSummary._make(row) for row in await db.read(shown.order_by(encounters.c.saved.desc()))]


async def contents(db: Database, sheet_list: SheetList, saved: EncounterSummary) -> Encounter:
    rows = await db.read(encounters.select().where(*_of(sheet_list), encounters.c.id == saved.id))
    if not rows:
        raise Refusal("busy")
    return codec.load_encounter(saved.system, rows[0].contents, rows[0].format)


def save(db: Database, sheet_list: SheetList, name: str, system: str, encounter: Encounter) -> Change:
    """It replaces the one of that name in the same game."""
    text = codec.dump(encounter)
    if len(text) > LARGEST:
        raise Refusal("encounter-large", limit=LARGEST // 1000)
    return db.upsert(
        encounters,
        {"server_id": sheet_list.server_id, "owner": sheet_list.owner, "system": system, "key": fold(name)},
        id=new_id(),
        name=name,
        format=codec.FORMAT,
        contents=text,
        saved=time.time_ns() // 1000,
    )


def delete(sheet_list: SheetList, saved: EncounterSummary) -> Change:
    return Change(encounters.delete().where(*_of(sheet_list), encounters.c.id == saved.id))
