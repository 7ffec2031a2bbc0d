"""`kill -9` at 1,000 random moments under load. A step that is lost or applied twice stops the run."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator

from benchmarks.rig import Figure, rig
from tests.loopback.campaigning import COUNTED
from tests.loopback.killing import WAYS, kill_at_random
from tests.loopback.process import WarmProcess

KILLS = 1000
CHANNELS = range(1, 9)


async def measure() -> AsyncIterator[Figure]:
    async with rig(start=WarmProcess) as first, rig(start=WarmProcess) as second:
        halves = (
            kill_at_random(bot.process, bot.url, CHANNELS, KILLS // 2, seed_of_moments=number)
            for number, bot in enumerate((first, second))
        )
        announced = sum(await asyncio.gather(*halves), Counter[str]())
    for way in WAYS:
        least = KILLS // 10 if way in COUNTED else KILLS // 2  # a campaign's each come once an evening
        yield Figure(f"steps stored once over {KILLS} kills: {way}", announced[way], f">= {least}")
