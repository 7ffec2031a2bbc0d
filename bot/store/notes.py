"""The bot's notes to itself, such as which commands it last synced."""

from bot.store.database import Change, Database
from bot.store.tables import settings


async def get(db: Database, key: str) -> str | None:
    rows = await db.read(settings.select().where(settings.c.key == key))
    return rows[0].value if rows else None


def put(db: Database, key: str, value: str) -> Change:
    return db.upsert(settings, {"key": key}, value=value)
