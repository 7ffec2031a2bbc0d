"""Saved sheets' portraits. Which sheets have one is read with the server's settings."""

from sqlmodel import col, delete, func, select, update

from bot.store import servers
from bot.store.database import Change, Database, Guarded, new_id
from bot.store.tables import CharacterRow, PortraitRow


async def image(db: Database, character_id: int) -> bytes | None:
    return await db.first(select(PortraitRow.image).where(PortraitRow.character_id == character_id))


async def images_of(db: Database, server_id: int, owner: int) -> dict[int, bytes]:
    """Return a person's portraits in a server, by character."""
    return dict(
        await db.read(
            select(PortraitRow.character_id, PortraitRow.image).filter_by(server_id=server_id, owner=owner)
        )
    )


async def counts(db: Database, server_id: int, owner: int) -> tuple[int, int]:
    """Count a person's portraits in a server, and all of that server's."""
    own = func.count().filter(col(PortraitRow.owner) == owner)
    return (await db.read(select(own, func.count()).where(PortraitRow.server_id == server_id)))[0]


def save(db: Database, character: CharacterRow, image: bytes) -> list[Change]:
    """Give a character a portrait, unless the character has been deleted."""
    key = {"character_id": character.id, "server_id": character.server_id, "owner": character.owner}
    return [
        Guarded(update(CharacterRow).filter_by(id=character.id).values(owner=character.owner)),
        servers.ensure(db, character.server_id),
        db.upsert(PortraitRow, key, edition=new_id(), image=image),
    ]


def remove(character: CharacterRow) -> Change:
    return delete(PortraitRow).filter_by(character_id=character.id)
