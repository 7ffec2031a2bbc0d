"""What a form held, so that it can be reopened after a refusal, and compared with what comes back."""

import hashlib
import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlmodel import col, delete, select

from bot.store.database import Change, Database, Guarded
from bot.store.tables import FormRow
from rules import Refusal

KEPT_FOR = 7 * 86400  # seconds
KEPT_EACH = 20  # for one person in a server


class Contents(NamedTuple):
    form: str  # its id, without a digest
    boxes: Mapping[str, str]
    context: Mapping[str, str]  # what its answer needs, and no box shows

    @property
    def text(self) -> str:
        return json.dumps(self, sort_keys=True)

    @property
    def digest(self) -> str:
        """The end of the form's id, since a phone shows the values that it first saw under an id."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]


async def keep(db: Database, server_id: int, owner: int, contents: Contents, now: int) -> None:
    """Store a form's contents under their digest."""
    await db.write(*saving(db, server_id, owner, contents.digest, contents, now))


def saving(db: Database, server_id: int, owner: int, key: str, contents: Contents, now: int) -> list[Change]:
    """Return the writes that keep these contents under a key, and drop the person's oldest."""
    own = {"server_id": server_id, "owner": owner}
    newest = select(FormRow.digest).filter_by(**own).order_by(col(FormRow.at).desc()).limit(KEPT_EACH - 1)
    make_room = delete(FormRow).filter_by(**own).where(col(FormRow.digest).not_in(newest))
    return [make_room, db.upsert(FormRow, {**own, "digest": key, "contents": contents.text}, at=now)]


async def recall(db: Database, server_id: int, owner: int, digest: str) -> Contents:
    """Return what a person's form held, or refuse if it is no longer kept."""
    row = await db.first(select(FormRow).filter_by(server_id=server_id, owner=owner, digest=digest))
    if row is None:
        raise Refusal("stale-button")
    return Contents(*json.loads(row.contents))


async def use_up(db: Database, server_id: int, owner: int, digest: str) -> Contents:
    """Recall a form's contents and delete them, for a button that must act only once."""
    contents = await recall(db, server_id, owner, digest)
    gone = delete(FormRow).filter_by(server_id=server_id, owner=owner, digest=digest)
    await db.write(Guarded(gone, Refusal("stale-button")))
    return contents


async def prune(db: Database, now: int) -> None:
    await db.write(delete(FormRow).where(col(FormRow.at) < now - KEPT_FOR))
