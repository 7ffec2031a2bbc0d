"""A release's database gains its participants as it is migrated."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlmodel import select

from bot.store import backup
from bot.store.database import Database
from bot.store.tables import ParticipantRow, StepRow
from bot.table.table import Table
from cogs.privacy import rows
from cogs.privacy.erasure import Erasure
from tests.support.stored import traces

RELEASED = Path(__file__).parents[2] / "fixtures" / "format-1.db"


async def at_once(work):
    return work()


async def test_people_of_a_released_database_are_found_and_erased(each_url, tmp_path):
    file = shutil.copy(RELEASED, tmp_path / "released.db")
    with closing(sqlite3.connect(file)) as old, old:
        # So that only the snapshots know of them, as for someone who was given a combatant and never played.
        old.execute("UPDATE step SET author = 0 WHERE author = 3")
    await backup.restore(each_url, file, overwrite=False)
    table = Table(Database(each_url), lambda _: 1, lambda: 1000)
    assert {row.user_id for row in await table.db.read(select(ParticipantRow))} == {1, 2, 3}
    assert await traces(table.db, '(?:owner|proxy)":[123]') and await traces(table.db, "user1")
    for user in (3, 2, 1):
        async for _ in Erasure(table, user, 1000, at_once).run():
            pass
        assert not await traces(table.db, f'(?:owner|proxy)":{user}', f"user{user}")
        assert not any(await rows.holdings(table.db, user))
    assert {row.author for row in await table.db.read(select(StepRow))} == {0}
    await table.db.close()
