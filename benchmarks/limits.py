"""One action a second on a field, under Discord's rate limits and without them."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.rig import Figure, rig
from tests.loopback.brisk_play import BriskPlay, seed_a_field

ACTIONS = 41  # the last is a command


def _waits(table: BriskPlay, way: str) -> list[float]:
    # The first round of each way also starts the worker and parses its messages.
    return [action.told.at - action.sent_at for action in table.actions[5:] if action.way == way]


async def measure() -> AsyncIterator[Figure]:
    async with rig() as limited, rig() as free:
        for bot in (limited, free):
            await seed_a_field(bot.url, 1)
            bot.process.discord.keeps = True
        free.process.discord.buckets.enforced = False
        ours, theirs = (BriskPlay(bot.process.discord, 1) for bot in (limited, free))

        async def half_a_second_later() -> None:
            await asyncio.sleep(0.5)
            await theirs.play(ACTIONS)

        async with limited.process.running(), free.process.running():
            await asyncio.gather(ours.play(ACTIONS), half_a_second_later())
            lag = await ours.tracker_is_right() - ours.actions[-1].sent_at
    for way in dict.fromkeys(action.way for action in ours.actions):
        mine, bare = _waits(ours, way), _waits(theirs, way)
        detail = (
            f"{1000 * median(mine):.1f} against {1000 * median(bare):.1f} ms; worst {1000 * max(mine):.0f}"
        )
        yield Figure(f"with limits / without, {way}", median(mine) / median(bare), "<= 1.25", detail)
    yield Figure("most rate-limited calls in 5 s", ours.most_limited_calls_in(5), "<= 5")
    yield Figure("answers of 429", limited.process.discord.buckets.refused, "<= 0")
    yield Figure("seconds until the tracker is right", lag, "<= 3")
