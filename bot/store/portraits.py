"""Saved sheets' portraits. Which sheets have one is read with the server's settings."""

from sqlalchemy import func, select

from bot.store import servers
from bot.store.characters import Character, SheetList
from bot.store.database import Change, Database
from bot.store.tables import characters, portraits
from rules import Refusal


async def image(db: Database, character_id: int) -> bytes | None:
    rows = await db.read(select(portraits.c.image).where(portraits.c.character_id == character_id))
    return rows[0].image if rows else None


async def counts(db: Database, sheet_list: SheetList) -> tuple[int, int]:
    """How many its owner has in this server, and how many the server has."""
    own = func.count().filter(portraits.c.owner == sheet_list.owner)
    both = select(own.label("own"), func.count().label("everyones"))
    (row,) = await db.read(both.where(portraits.c.server_id == sheet_list.server_id))
    return row.own, row.everyones


def save(db: Database, character: Character, edition: int, image: bytes) -> list[Change]:
    server_id, owner, _ = character.sheet_list
    key = {"character_id": character.id, "server_id": server_id, "owner": owner}
    still_there = characters.update().where(characters.c.id == character.id).values(owner=owner)
    return [
        Change(still_there, Refusal("busy")),
        servers.configure(db, server_id, id=server_id),  # the row through which they are found
        db.upsert(portraits, key, edition=edition, image=image),
    ]


def delete(character: Character) -> Change:
    return Change(portraits.delete().where(portraits.c.character_id == character.id))
