"""What servers and channels remember, and the bot's own notes."""

from dataclasses import dataclass, field
from typing import Any

from bot.store.database import Change, Database
from bot.store.tables import channels, characters, fights, servers, settings


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None
    gm_role: int | None = None
    explained: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Memory:
    """A channel's last choices. House rules and veterans are by game."""

    system: str | None = None
    pace: str | None = None
    house: dict[str, Any] = field(default_factory=dict)
    veterans: dict[str, list[int]] = field(default_factory=dict)


async def server_settings(db: Database, server_id: int) -> ServerSettings:
    rows = await db.read(servers.select().where(servers.c.id == server_id))
    return (
        ServerSettings(rows[0].language, rows[0].gm_role, tuple(rows[0].explained))
        if rows
        else ServerSettings()
    )


def set_server(db: Database, server_id: int, **values: Any) -> Change:
    return db.upsert(servers, {"id": server_id, "explained": []}, **values)


async def memory(db: Database, channel_id: int | None) -> Memory:
    rows = await db.read(channels.select().where(channels.c.id == channel_id)) if channel_id else []
    return Memory(rows[0].system, rows[0].pace, rows[0].house, rows[0].veterans) if rows else Memory()


def remember(db: Database, server_id: int, channel_id: int, **values: Any) -> Change:
    return db.upsert(
        channels, {"id": channel_id, "server_id": server_id, "house": {}, "veterans": {}}, **values
    )


def erase_server(server_id: int) -> list[Change]:
    """Steps go with their fights."""
    owned = [
        Change(table.delete().where(table.c.server_id == server_id))
        for table in (fights, channels, characters)
    ]
    return [*owned, Change(servers.delete().where(servers.c.id == server_id))]


async def setting(db: Database, key: str) -> str | None:
    rows = await db.read(settings.select().where(settings.c.key == key))
    return rows[0].value if rows else None


def set_setting(db: Database, key: str, value: str) -> Change:
    return db.upsert(settings, {"key": key}, value=value)
