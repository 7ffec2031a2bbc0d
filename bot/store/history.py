"""What a saved sheet remembers: its last changes, each with who made it and when."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlmodel import col, delete, select

from bot.store import codec
from bot.store.database import Change, Database
from bot.store.tables import ChangeKind, ChangeRow, CharacterRow, MemberRow
from rules.sheets.sheet import Sheet

KEPT = 100  # changes, for each sheet


class Version(NamedTuple):
    """A sheet as a change left it."""

    sheet: Sheet
    author: int
    at: int
    kind: ChangeKind = "edit"


def entries(character: CharacterRow, versions: Sequence[Version]) -> list[dict[str, Any]]:
    """Return the values of a `ChangeRow` for each of these versions that differs from the one before."""
    found: list[dict[str, Any]] = []
    before = character.sheet if character.revision else versions[0].sheet
    for sheet, author, at, kind in versions:
        if sheet != before:
            number, whose = character.changes + len(found) + 1, (character.server_id, character.owner)
            found.append(
                {"character_id": character.id, "number": number, "server_id": whose[0], "owner": whose[1]}
                | {
                    "author": author,
                    "kind": kind,
                    "at": at,
                    "format": codec.FORMAT,
                    "before": codec.dump(before),
                }
            )
        before = sheet
    return found


def prune(new: Sequence[dict[str, Any]]) -> list[Change]:
    """Delete the entries that these new ones push out."""
    return [
        delete(ChangeRow).filter_by(character_id=entry["character_id"], number=entry["number"] - KEPT)
        for entry in new
        if entry["number"] > KEPT
    ]


async def of(db: Database, character_id: int) -> Sequence[ChangeRow]:
    """List a sheet's changes, the latest first."""
    return await db.read(
        select(ChangeRow).filter_by(character_id=character_id).order_by(col(ChangeRow.number).desc())
    )


async def unseen(db: Database, campaign_id: int, ids: Collection[int]) -> Sequence[ChangeRow]:
    """List, the latest first, these members' changes since they last left a fight of the campaign."""
    return await db.read(
        select(ChangeRow)
        .join(MemberRow, col(MemberRow.character_id) == ChangeRow.character_id)
        .where(MemberRow.campaign_id == campaign_id, col(MemberRow.character_id).in_(ids))
        .where(ChangeRow.number > MemberRow.seen)
        .order_by(col(ChangeRow.number).desc())
    )
