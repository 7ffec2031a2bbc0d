"""What a saved sheet remembers: its last changes, each with who made it and when."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlmodel import col, delete, insert, select, tuple_

from bot.store import codec
from bot.store.database import Bulk, Change, Database, without
from bot.store.tables import ChangeKind, ChangeRow, CharacterRow, MemberRow
from rules.sheets.effect import Effect
from rules.sheets.sheet import Sheet

KEPT = 100  # changes, for each sheet


class Version(NamedTuple):
    """A sheet as a change left it."""

    sheet: Sheet
    author: int
    at: int
    kind: ChangeKind = "edit"
    effects: tuple[Effect, ...] | None = None  # None: as they were


def entries(character: CharacterRow, versions: Sequence[Version]) -> list[dict[str, Any]]:
    """Return the values of a `ChangeRow` for each of these versions that differs from the one before."""
    if not character.revision:
        return []
    found: list[dict[str, Any]] = []
    whose = {"character_id": character.id, "server_id": character.server_id, "owner": character.owner}
    before, borne = character.sheet, [effect.name for effect in character.effects]
    for sheet, author, at, kind, effects in versions:
        bears = borne if effects is None else [effect.name for effect in effects]
        if (sheet, bears) != (before, borne):
            entry = {"number": character.changes + len(found) + 1, "author": author, "kind": kind, "at": at}
            found.append(
                {**whose, **entry, "format": codec.FORMAT, "before": codec.dump(before), "effects": borne}
            )
        before, borne = sheet, bears
    return found


def prune(new: Sequence[dict[str, Any]]) -> list[Change]:
    """Delete the entries that these new ones push out."""
    return [
        delete(ChangeRow).filter_by(character_id=entry["character_id"], number=entry["number"] - KEPT)
        for entry in new
        if entry["number"] > KEPT
    ]


def in_one_insert(changes: Sequence[Change]) -> list[Change]:
    """Return the same writes with their history rows together: a whole party has one each."""
    rows = [change.model_dump() for change in changes if isinstance(change, ChangeRow)]
    others = [change for change in changes if not isinstance(change, ChangeRow)]
    return [*others, Bulk(insert(ChangeRow), rows)] if rows else others


async def of(db: Database, character_id: int) -> Sequence[ChangeRow]:
    """List a sheet's changes, the latest first."""
    return await db.read(
        select(ChangeRow).filter_by(character_id=character_id).order_by(col(ChangeRow.number).desc())
    )


async def unseen(db: Database, campaign_id: int, ids: Collection[int]) -> Sequence[ChangeRow]:
    """List, oldest first and without their sheets, these members' changes that the GMs have not seen."""
    return await db.read(
        select(ChangeRow)
        .options(without(ChangeRow.before))
        .join(MemberRow, col(MemberRow.character_id) == ChangeRow.character_id)
        .where(MemberRow.campaign_id == campaign_id, col(MemberRow.character_id).in_(ids))
        .where(ChangeRow.number > MemberRow.seen)
        .order_by(col(ChangeRow.number))
    )


async def numbered(db: Database, keys: Collection[tuple[int, int]]) -> dict[tuple[int, int], ChangeRow]:
    """Return the changes that exist among these, each given as its character and its number."""
    key = tuple_(col(ChangeRow.character_id), col(ChangeRow.number))
    ids = col(ChangeRow.character_id).in_({id for id, _ in keys})  # for the index
    return {
        (row.character_id, row.number): row
        for row in await db.read(select(ChangeRow).where(ids, key.in_(keys)))
    }
