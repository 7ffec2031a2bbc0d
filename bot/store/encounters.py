"""Saved encounters. Every read and write names its server and its owner."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from bot.store import codec
from bot.store.characters import Shelf
from bot.store.database import Change, Database, new_id
from bot.store.tables import encounters
from rules import Refusal
from rules.core.encounter import Encounter
from rules.text import fold

LARGEST = 200_000  # characters of JSON


class Saved(NamedTuple):
    """An encounter without its contents."""

    id: int
    name: str
    system: str


def _of(shelf: Shelf) -> tuple[ColumnElement[bool], ...]:
    return encounters.c.server_id == shelf.server_id, encounters.c.owner == shelf.owner


async def listed(db: Database, shelf: Shelf) -> list[Saved]:
    """The latest first."""
    shown = select(*(encounters.c[column] for column in Saved._fields)).where(*_of(shelf))
    return [Saved._make(row) for row in await db.read(shown.order_by(encounters.c.saved.desc()))]


async def contents(db: Database, shelf: Shelf, saved: Saved) -> Encounter:
    rows = await db.read(encounters.select().where(*_of(shelf), encounters.c.id == saved.id))
    if not rows:
        raise Refusal("busy")
    return codec.load_encounter(saved.system, rows[0].contents, rows[0].format)


def save(db: Database, shelf: Shelf, name: str, system: str, encounter: Encounter) -> Change:
    """It replaces the one of that name in the same game."""
    text = codec.dump(encounter)
    if len(text) > LARGEST:
        raise Refusal("encounter-large", limit=LARGEST // 1000)
    return db.upsert(
        encounters,
        {"server_id": shelf.server_id, "owner": shelf.owner, "system": system, "key": fold(name)},
        id=new_id(),
        name=name,
        format=codec.FORMAT,
        contents=text,
        saved=time.time_ns() // 1000,
    )


def delete(shelf: Shelf, saved: Saved) -> Change:
    return Change(encounters.delete().where(*_of(shelf), encounters.c.id == saved.id))
