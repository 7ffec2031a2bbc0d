"""What a form held, so that it can be reopened after a refusal, and compared with what comes back."""

import hashlib
import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from bot.store.database import Change, Database
from bot.store.tables import forms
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
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]


def _own(server_id: int, owner: int) -> ColumnElement[bool]:
    return (forms.c.server_id == server_id) & (forms.c.owner == owner)


async def keep(db: Database, server_id: int, owner: int, contents: Contents, now: int) -> None:
    await db.write(*saving(db, server_id, owner, contents.digest, contents, now))


def saving(db: Database, server_id: int, owner: int, key: str, contents: Contents, now: int) -> list[Change]:
    """Return the writes that keep these contents under a key, and drop the person's oldest."""
    newest = (
        select(forms.c.digest).where(_own(server_id, owner)).order_by(forms.c.at.desc()).limit(KEPT_EACH - 1)
    )
    make_room = forms.delete().where(_own(server_id, owner), forms.c.digest.not_in(newest))
    row = {"server_id": server_id, "owner": owner, "digest": key, "contents": contents.text}
    return [Change(make_room), db.upsert(forms, row, at=now)]


async def recall(db: Database, server_id: int, owner: int, digest: str) -> Contents:
    rows = await db.read(forms.select().where(_own(server_id, owner), forms.c.digest == digest))
    if not rows:
        raise Refusal("stale-button")
    return Contents(*json.loads(rows[0].contents))


async def use_up(db: Database, server_id: int, owner: int, digest: str) -> Contents:
    """For a button that must act once."""
    contents = await recall(db, server_id, owner, digest)
    gone = forms.delete().where(_own(server_id, owner), forms.c.digest == digest)
    await db.write(Change(gone, Refusal("stale-button")))
    return contents


async def prune(db: Database, now: int) -> None:
    await db.write(Change(forms.delete().where(forms.c.at < now - KEPT_FOR)))
