"""A server's settings, and erasing all that belongs to it."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, field
from sqlalchemy import exists, select, union

from bot.store import codec
from bot.store.database import Change, Database
from bot.store.tables import (
    channels,
    characters,
    encounters,
    fights,
    forms,
    portraits,
    saved_effects,
    servers,
)
from rules.core.fight import SavedEffect, SavedEffects

EVERYONE = 0  # the owner of the effects that were saved before each had one
_OWNED = (fights, channels, characters, portraits, forms, saved_effects, encounters)
_WITH_EFFECTS = servers.outerjoin(saved_effects, saved_effects.c.server_id == servers.c.id)
_HAS_PORTRAITS = exists().where(portraits.c.server_id == servers.c.id).label("has_portraits")

DAYS_KEPT = 30


class ServerSettings(Struct, frozen=True):
    language: str | None = None
    gm_role: int | None = None
    explained: tuple[str, ...] = ()
    saved_effects: Mapping[tuple[int, str], SavedEffects] = field(default_factory=dict)  # by owner and game
    portraits: Mapping[int, int] = field(default_factory=dict)  # each one's edition, by character

    def effects(self, owner: int, system: str) -> SavedEffects:
        return self.saved_effects.get((owner, system), {})


async def settings(db: Database, server_id: int) -> ServerSettings:
    """With its saved effects and who has a portrait, so that no step needs a query for them."""
    rows = await db.read(select(_WITH_EFFECTS, _HAS_PORTRAITS).where(servers.c.id == server_id))
    if not rows:
        return ServerSettings()
    saved: dict[tuple[int, str], dict[str, SavedEffect]] = {}
    for row in rows:
        if row.effect is not None:
            saved.setdefault((row.owner, row.system), {})[row.key] = codec.load_effect(row.effect, row.format)
    editions = await _editions(db, server_id) if rows[0].has_portraits else {}
    return ServerSettings(rows[0].language, rows[0].gm_role, tuple(rows[0].explained), saved, editions)


async def _editions(db: Database, server_id: int) -> dict[int, int]:
    its = select(portraits.c.character_id, portraits.c.edition).where(portraits.c.server_id == server_id)
    return {row.character_id: row.edition for row in await db.read(its)}


def configure(db: Database, server_id: int, **values: Any) -> Change:
    return db.upsert(servers, {"id": server_id, "explained": []}, **values)


async def stored(db: Database) -> set[int]:
    """Every server of which something is stored."""
    owners = (select(table.c.server_id).distinct() for table in _OWNED)
    return {id for (id,) in await db.read(union(select(servers.c.id), *owners))}


async def removed(db: Database) -> dict[int, int]:
    """When each server that removed the bot did so."""
    marked = select(servers.c.id, servers.c.removed_at).where(servers.c.removed_at.is_not(None))
    return {row.id: row.removed_at for row in await db.read(marked)}


def came_back(ids: Collection[int]) -> Change:
    return Change(servers.update().where(servers.c.id.in_(ids)).values(removed_at=None))


def erase(server_id: int) -> list[Change]:
    """Steps go with their fights."""
    owned = [Change(table.delete().where(table.c.server_id == server_id)) for table in _OWNED]
    return [*owned, Change(servers.delete().where(servers.c.id == server_id))]
