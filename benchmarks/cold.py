"""Just after a start, 200 fights of 100 all act at once, and none is in memory."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.rig import Figure, rig
from bot.store.fights import RECEIPTS
from tests.loopback.discord_stand_in import ANSWER_WITHIN
from tests.loopback.load import attack

CHANNELS = range(1, 201)
SIZE = 100


async def measure() -> AsyncIterator[Figure]:
    # With as many steps as are read when a fight is loaded.
    async with rig(len(CHANNELS), SIZE, steps=RECEIPTS) as bot, bot.process.running():
        discord = bot.process.discord
        sent = [attack(discord, channel) for channel in CHANNELS]
        replies = await asyncio.gather(*map(discord.answer, sent))
    refusals = [reply.text for reply in replies if reply.private]
    waits = [reply.at - each.at for each, reply in zip(sent, replies, strict=True)]
    name = f"refused, of {len(CHANNELS)} cold fights of {SIZE}"
    yield Figure(name, len(refusals), "<= 0", " ".join(set(refusals)))
    yield Figure(
        "seconds for the slowest of them", max(waits), f"<= {ANSWER_WITHIN}", f"median {median(waits):.2f}"
    )
