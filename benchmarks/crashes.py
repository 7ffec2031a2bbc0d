"""`kill -9` at 200 random moments under load. A step that is lost or applied twice stops the run."""

from collections.abc import AsyncIterator

from benchmarks.rig import Figure, rig
from tests.loopback.load import kill_at_random

KILLS = 200
CHANNELS = range(1, 21)


async def measure() -> AsyncIterator[Figure]:
    async with rig(len(CHANNELS)) as bot:
        bot.process.discord.keeps = True
        announced = await kill_at_random(bot.process, bot.url, CHANNELS, KILLS)
    yield Figure(f"steps announced over {KILLS} kills, each stored once", announced, f">= {KILLS}")
