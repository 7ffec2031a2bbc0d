"""The bot's notes to itself, such as which commands it last synced."""

from sqlmodel import select

from bot.store.database import Change, Database
from bot.store.tables import SettingRow


async def get(db: Database, key: str) -> str | None:
    return await db.first(select(SettingRow.value).where(SettingRow.key == key))


def put(db: Database, key: str, value: str) -> Change:
    return db.upsert(SettingRow, {"key": key}, value=value)
