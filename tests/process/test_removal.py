"""A removal that came while the bot was off is noticed as it starts."""

import asyncio

from bot.store import servers
from bot.store.database import Database
from tests.loopback.discord_stand_in import SERVERS


async def test_a_process_marks_and_erases_only_the_servers_of_its_own_shards(
    discord, tenancier, postgres_url
):
    here, gone, overdue, anothers, anothers_overdue = (SERVERS[0] + (n << 22) for n in (0, 10, 12, 11, 13))
    db = Database(postgres_url)
    await db.open()
    await db.write(
        *(servers.configure(db, id, language="fr") for id in (gone, anothers)),
        *(servers.configure(db, id, removed_at=1) for id in (here, overdue, anothers_overdue)),
    )
    process = tenancier("run", "--shard-count", "2", "--shard-ids", "0", DATABASE_URL=postgres_url)
    async with process.running(0), asyncio.timeout(60):
        while overdue in await servers.stored(db):
            await asyncio.sleep(0.1)
    assert await servers.stored(db) == {here, gone, anothers, anothers_overdue}
    assert (await servers.removed(db)).keys() == {gone, anothers_overdue}
    assert f"no longer in server {gone}" in await process.output()
    await db.close()
