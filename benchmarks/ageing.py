"""Whether a long fight, or many stored ones, slow the bot. 1 is no slower; a tenth is left for noise."""

import time
from collections.abc import AsyncIterator, Sequence
from statistics import median

from benchmarks.rig import Figure, Rig, rig

ROUNDS = 7
NO_SLOWER = "<= 1.1"


def _ratio(name: str, pairs: Sequence[tuple[float, float]]) -> Figure:
    young, old = (1000 * median(side) for side in zip(*pairs, strict=True))
    return Figure(name, median(b / a for a, b in pairs), NO_SLOWER, f"{old:.2f} against {young:.2f} ms")


async def _start_and_play(bot: Rig) -> tuple[float, float]:
    """Each fight's first action since the start, so that it is read from the disk."""
    start = time.perf_counter()
    async with bot.process.running():
        started = time.perf_counter() - start
        return started, median(await bot.one_at_a_time(range(1, 101)))


async def measure() -> AsyncIterator[Figure]:
    async with rig(21) as bot, bot.process.running():
        await bot.all_at_once([1], 1900)
        await bot.all_at_once(range(2, 22), 15)
        pairs = []
        for young in range(2, 22):
            waits = await bot.one_at_a_time([young, 1] * 10)
            pairs.append((median(waits[::2]), median(waits[1::2])))
        yield _ratio("step 2,000 / step 20", pairs)

    async with rig(500, steps=20) as few, rig(5000, steps=20) as many:
        rounds = [(await _start_and_play(few), await _start_and_play(many)) for _ in range(ROUNDS)]
    for index, when in enumerate(("at start", "in play")):
        yield _ratio(f"5,000 / 500 stored fights, {when}", [(a[index], b[index]) for a, b in rounds])
