"""`/attack` on PostgreSQL, as ratios to a floor that commits one row with asyncpg."""

import os
from collections.abc import AsyncIterator

from benchmarks.comparison import CHANNELS, Pair, median_answer, slow_answer
from benchmarks.rig import FLOOR, Figure, rig
from tests.loopback.scratch import scratch_database


async def measure() -> AsyncIterator[Figure]:
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        print("postgres is skipped: TEST_POSTGRES_URL names no server", flush=True)
        return
    async with (
        scratch_database(server) as url,
        rig(module=FLOOR, url=url) as floor,
        rig(len(CHANNELS), url=url) as ours,
        floor.process.running(),
        ours.process.running(),
    ):
        pair, what = Pair(floor, ours), "PostgreSQL"
        await pair.warm_up()
        waits = await pair.attacks()
        yield median_answer(what, *waits)
        yield slow_answer(what, *waits)
        yield await pair.throughput(what)
