"""What a channel remembers from one fight to the next."""

from typing import Any

from msgspec import Struct, field

from bot.store.database import Change, Database
from bot.store.tables import channels


class Memory(Struct, frozen=True):
    """A channel's last choices. House rules are by game."""

    system: str | None = None
    pace: str | None = None
    house: dict[str, Any] = field(default_factory=dict)


async def memory(db: Database, channel_id: int | None) -> Memory:
    rows = await db.read(channels.select().where(channels.c.id == channel_id)) if channel_id else []
    return Memory(rows[0].system, rows[0].pace, rows[0].house) if rows else Memory()


def remember(db: Database, server_id: int, channel_id: int, **values: Any) -> Change:
    return db.upsert(channels, {"id": channel_id, "server_id": server_id, "house": {}}, **values)
