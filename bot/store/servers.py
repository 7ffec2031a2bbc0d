"""A server's settings, and erasing all that belongs to it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select, union

from bot.store.database import Change, Database
from bot.store.tables import channels, characters, fights, forms, servers

_OWNED = (fights, channels, characters, forms)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None
    gm_role: int | None = None
    explained: tuple[str, ...] = ()


async def settings(db: Database, server_id: int) -> ServerSettings:
    rows = await db.read(servers.select().where(servers.c.id == server_id))
    return (
        ServerSettings(rows[0].language, rows[0].gm_role, tuple(rows[0].explained))
        if rows
        else ServerSettings()
    )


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
