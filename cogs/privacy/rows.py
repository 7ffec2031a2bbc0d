"""The rows that concern one person, in every server."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, case, exists, func, literal, select, union

from bot.store import codec
from bot.store.database import Change, Database
from bot.store.fights import Share, shares_of
from bot.store.tables import (
    characters,
    encounters,
    fights,
    forms,
    participants,
    portraits,
    saved_effects,
    steps,
)
from cogs.privacy.anonymity import StoredStep

PAGE = 50  # rows read, decoded or written at once


class Holdings(NamedTuple):
    """How many of each are stored for someone."""

    characters: int
    creatures: int
    encounters: int
    effects: int
    portraits: int
    forms: int
    fights: int
    servers: int


# Reading


async def holdings(db: Database, user: int) -> Holdings:
    sheets = select(characters.c.server_id).where(characters.c.owner == user)
    prepared = select(encounters.c.server_id).where(encounters.c.owner == user)
    effects = select(saved_effects.c.server_id).where(saved_effects.c.owner == user)
    faces = select(portraits.c.server_id).where(portraits.c.owner == user)
    kept = select(forms.c.server_id).where(forms.c.owner == user)
    fought = select(fights.c.server_id).join(participants).where(participants.c.user_id == user)
    bestiaries = sheets.where(~characters.c.bestiary), sheets.where(characters.c.bestiary)
    counts = (
        select(func.count()).select_from(rows.subquery()).scalar_subquery()
        for rows in (
            *bestiaries,
            prepared,
            effects,
            faces,
            kept,
            fought,
            union(sheets, prepared, effects, kept, fought),
        )
    )
    return Holdings._make((await db.read(select(*counts)))[0])


async def fights_of(db: Database, user: int) -> Sequence[Row[Any]]:
    theirs = select(fights).join(participants).where(participants.c.user_id == user)
    return await db.read(theirs.order_by(fights.c.server_id, fights.c.ended_at.nulls_first()))


async def gms_of(db: Database, fight_id: int) -> tuple[list[int], tuple[Share, ...]]:
    """Return a fight's GMs, and who shared it with whom."""
    rows = await db.read(select(fights.c.gms, fights.c.shares).where(fights.c.id == fight_id))
    return (rows[0].gms, shares_of(rows[0])) if rows else ([], ())


async def character_ids(db: Database, user: int) -> set[int]:
    """Their creatures' too."""
    return {id for (id,) in await db.read(select(characters.c.id).where(characters.c.owner == user))}


async def sheets_after(db: Database, user: int, id: int) -> Sequence[Row[Any]]:
    portrayed = characters.outerjoin(portraits, portraits.c.character_id == characters.c.id)
    sheets = select(characters, portraits.c.image).select_from(portrayed)
    theirs = sheets.where(characters.c.owner == user, characters.c.id > id)
    return await db.read(theirs.order_by(characters.c.id).limit(PAGE))


async def encounters_after(db: Database, user: int, id: int) -> Sequence[Row[Any]]:
    theirs = encounters.select().where(encounters.c.owner == user, encounters.c.id > id)
    return await db.read(theirs.order_by(encounters.c.id).limit(PAGE))


async def forms_of(db: Database, user: int) -> Sequence[Row[Any]]:
    return await db.read(forms.select().where(forms.c.owner == user))


async def effects_of(db: Database, user: int) -> Sequence[Row[Any]]:
    return await db.read(saved_effects.select().where(saved_effects.c.owner == user))


async def steps_after(db: Database, fight_id: int, version: int) -> list[StoredStep]:
    page = select(*(steps.c[name] for name in StoredStep._fields)).order_by(steps.c.version).limit(PAGE)
    rows = await db.read(page.where(steps.c.fight_id == fight_id, steps.c.version > version))
    return [StoredStep._make(row) for row in rows]


async def own_steps_after(db: Database, user: int, fight_id: int, version: int) -> Sequence[Row[Any]]:
    page = select(*steps.c["version", "number", "at", "format", "events"]).order_by(steps.c.version)
    theirs = steps.c.fight_id == fight_id, steps.c.version > version, steps.c.author == user
    return await db.read(page.where(*theirs).limit(PAGE))


# Erasing


def rewrite(fight_id: int, rows: Sequence[StoredStep]) -> Change:
    """In one statement, so that a distant database is not held for a round trip a row."""
    values = {
        column.name: case(
            {row.version: literal(getattr(row, column.name), column.type) for row in rows},
            value=steps.c.version,
        )
        for column in (steps.c.author, steps.c.events, steps.c.snapshot)
    }
    those = steps.c.fight_id == fight_id, steps.c.version.in_([row.version for row in rows])
    return Change(steps.update().where(*those).values(**values, format=codec.FORMAT))


def withdraw(user: int, fight_id: int) -> list[Change]:
    """For a fight that no longer names them. The sheets that it held go too, or they would play for ever."""
    entry = participants.c.fight_id == fight_id, participants.c.user_id == user
    held = characters.c.owner == user, characters.c.fight_id == fight_id, characters.c.playing
    return [
        Change(participants.delete().where(*entry)),
        Change(characters.delete().where(*held)),
        _portraits_left_by(user),
    ]


def _portraits_left_by(user: int) -> Change:
    has_a_sheet = exists().where(characters.c.id == portraits.c.character_id)
    return Change(portraits.delete().where(portraits.c.owner == user, ~has_a_sheet))


def forget(user: int) -> list[Change]:
    """Their sheets stay if they have just entered a fight, which could not end without them."""
    fighting = exists().where(participants.c.user_id == user)
    # A GM's form names whom a new combatant is for.
    naming = forms.c.contents.regexp_match(f'("owner": "|<@!?){user}[">]')
    return [
        Change(characters.delete().where(characters.c.owner == user, ~fighting)),
        _portraits_left_by(user),
        Change(encounters.delete().where(encounters.c.owner == user)),
        Change(saved_effects.delete().where(saved_effects.c.owner == user)),
        Change(forms.delete().where((forms.c.owner == user) | naming)),
    ]
