"""A server's settings, and erasing all that belongs to it."""

from dataclasses import dataclass
from typing import Any

from bot.store.database import Change, Database
from bot.store.tables import channels, characters, fights, forms, servers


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


def erase(server_id: int) -> list[Change]:
    """Steps go with their fights."""
    owned = [
        Change(table.delete().where(table.c.server_id == server_id))
        for table in (fights, channels, characters, forms)
    ]
    return [*owned, Change(servers.delete().where(servers.c.id == server_id))]
