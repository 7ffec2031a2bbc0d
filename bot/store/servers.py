"""A server's settings and saved effects, and erasing all that belongs to it."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, field
from sqlmodel import col, delete, exists, func, select, union, update

from bot.store import codec
from bot.store.database import Change, Database
from bot.store.tables import (
    CampaignRow,
    ChangeRow,
    ChannelRow,
    CharacterRow,
    EncounterRow,
    FightRow,
    FormRow,
    PortraitRow,
    SavedEffectRow,
    ServerRow,
    StepRow,
)
from rules.core.fight import SavedEffects
from rules.sheets.effect import SavedEffect
from rules.text import fold

EVERYONE = 0  # the owner of the effects that were saved before each had one
DAYS_KEPT = 30  # once a server has removed the bot

_OWNED = (
    FightRow,
    CampaignRow,
    ChannelRow,
    CharacterRow,
    ChangeRow,
    PortraitRow,
    FormRow,
    SavedEffectRow,
    EncounterRow,
)
_WITH_EFFECTS = select(
    ServerRow, SavedEffectRow, exists().where(col(PortraitRow.server_id) == ServerRow.id)
).outerjoin(SavedEffectRow, col(SavedEffectRow.server_id) == ServerRow.id)


class ServerSettings(Struct, frozen=True):
    language: str | None = None
    gm_role: int | None = None
    explained: tuple[str, ...] = ()
    saved_effects: Mapping[tuple[int, str], SavedEffects] = field(default_factory=dict)  # by owner and game
    portraits: Mapping[int, int] = field(default_factory=dict)  # each one's edition, by character

    def effects(self, owner: int, system: str) -> SavedEffects:
        return self.saved_effects.get((owner, system), {})


async def settings(db: Database, server_id: int) -> ServerSettings:
    """Load a server's settings, saved effects and list of portraits, so that no step needs a query."""
    rows = await db.read(_WITH_EFFECTS.where(ServerRow.id == server_id))
    if not rows:
        return ServerSettings()
    saved: dict[tuple[int, str], dict[str, SavedEffect]] = {}
    for _, row, _ in rows:
        if row is not None:
            saved.setdefault((row.owner, row.system), {})[row.key] = codec.load_effect(row.effect, row.format)
    server, _, has_portraits = rows[0]
    portraits = select(PortraitRow.character_id, PortraitRow.edition).filter_by(server_id=server_id)
    editions = dict(await db.read(portraits)) if has_portraits else {}
    return ServerSettings(server.language, server.gm_role, tuple(server.explained), saved, editions)


def configure(db: Database, server_id: int, **values: Any) -> Change:
    return db.upsert(ServerRow, {"id": server_id, "explained": []}, **values)


def ensure(db: Database, server_id: int) -> Change:
    """Make the server's row if it has none: its effects and portraits are found through it."""
    return configure(db, server_id, id=server_id)


def save_effect(db: Database, server_id: int, owner: int, system: str, effect: SavedEffect) -> list[Change]:
    key = {"server_id": server_id, "owner": owner, "system": system, "key": fold(effect.name)}
    return [
        ensure(db, server_id),
        db.upsert(SavedEffectRow, key, format=codec.FORMAT, effect=codec.dump(effect)),
    ]


def remove_effect(server_id: int, owner: int, system: str, name: str) -> Change:
    return delete(SavedEffectRow).filter_by(server_id=server_id, owner=owner, system=system, key=fold(name))


async def stored(db: Database) -> set[int]:
    """Return every server of which something is stored."""
    ids = union(select(ServerRow.id), *(select(table.server_id).distinct() for table in _OWNED)).subquery()
    return set(await db.read(select(ids.c.id)))


async def stored_bytes(db: Database, server_id: int) -> int:
    """Add up what is large in a server: its steps, sheets and their history, portraits and encounters."""
    step = func.length(StepRow.events) + func.coalesce(func.length(StepRow.snapshot), 0)
    sums = [select(func.sum(step)).select_from(StepRow).join(FightRow).where(FightRow.server_id == server_id)]
    for table, column in (
        (CharacterRow, CharacterRow.sheet_json),
        (ChangeRow, ChangeRow.before),
        (PortraitRow, PortraitRow.image),
        (EncounterRow, EncounterRow.contents),
    ):
        sums.append(select(func.sum(func.length(column))).where(table.server_id == server_id))
    return sum([await db.first(query) or 0 for query in sums])


async def removed(db: Database) -> dict[int, int]:
    """Return when each server that removed the bot did so."""
    rows = await db.read(select(ServerRow).where(col(ServerRow.removed_at).is_not(None)))
    return {row.id: row.removed_at or 0 for row in rows}


def came_back(ids: Collection[int]) -> Change:
    """Cancel the erasure of servers that have the bot again."""
    return update(ServerRow).where(col(ServerRow.id).in_(ids)).values(removed_at=None)


def erase(server_id: int) -> list[Change]:
    """Delete all that belongs to a server. Steps go with their fights, and parties with their campaigns."""
    owned = (delete(table).filter_by(server_id=server_id) for table in _OWNED)
    return [*owned, delete(ServerRow).filter_by(id=server_id)]
