"""Writing people's saved effects. They are read with their server's settings."""

from bot.store import codec, servers
from bot.store.block import Change
from bot.store.database import Database
from bot.store.tables import saved_effects
from rules.core.fight import SavedEffect
from rules.text import fold


def save(db: Database, server_id: int, owner: int, system: str, effect: SavedEffect) -> list[Change]:
    key = {"server_id": server_id, "owner": owner, "system": system, "key": fold(effect.name)}
    return [
        servers.configure(db, server_id, id=server_id),  # the row through which they are read
        db.upsert(saved_effects, key, format=codec.FORMAT, effect=codec.dump(effect)),
    ]


def delete(server_id: int, owner: int, system: str, effect: SavedEffect) -> list[Change]:
    row = saved_effects.c
    its = row.server_id == server_id, row.owner == owner, row.system == system, row.key == fold(effect.name)
    return [Change(saved_effects.delete().where(*its))]
