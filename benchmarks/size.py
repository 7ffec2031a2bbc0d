"""Memory and disk, with 500 open fights of 10."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

import psutil

from benchmarks.rig import Figure, rig

FIGHTS = 500
BATCH = 100
MB = 10**6


def _bytes(file: Path) -> int:
    with closing(sqlite3.connect(file)) as db:
        return int(
            db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
        )


async def measure() -> AsyncIterator[Figure]:
    async with rig(FIGHTS) as bot, bot.process.running():
        empty, resident = _bytes(bot.file), []
        for actions in (5_000, 15_000):
            for first in range(1, FIGHTS, BATCH):
                await bot.all_at_once(range(first, first + BATCH), actions // FIGHTS)
            resident.append(psutil.Process(bot.process.child.pid).memory_info().rss / MB)
        yield Figure("resident MB after 20,000 actions", resident[1], "<= 150")
        yield Figure("MB gained since action 5,000", resident[1] - resident[0], "<= 5")
        yield Figure("KB of disk for a step", (_bytes(bot.file) - empty) / 20_000 / 1000, "<= 1.5")
