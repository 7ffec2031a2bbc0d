"""What a channel remembers: its latest fight, and the choices that a new campaign starts from."""

from typing import Any

from sqlmodel import select

from bot.store.database import Change, Database
from bot.store.tables import ChannelRow


async def memory(db: Database, channel_id: int | None) -> ChannelRow:
    """Return a channel's last choices, or a blank row if it has made none."""
    row = await db.first(select(ChannelRow).where(ChannelRow.id == channel_id)) if channel_id else None
    return row or ChannelRow(house={})


def remember(db: Database, server_id: int, channel_id: int, **values: Any) -> Change:
    return db.upsert(ChannelRow, {"id": channel_id, "server_id": server_id, "house": {}}, **values)
