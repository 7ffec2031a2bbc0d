"""Whether a field, and the drawing of its picture, slow the answer to `/attack`."""

from collections.abc import AsyncIterator
from statistics import median

from benchmarks.rig import Figure, rig
from rules.core.field import Field, Stretch
from tests.loopback.load import seed

ROUNDS = 15
SAMPLES = 10  # few, since a picture that comes round again is not drawn again
PAUSE = 0.08  # with or without a field: the tracker's edit, which waits for its picture, is over by then


async def measure() -> AsyncIterator[Figure]:
    for size in (10, 100):
        channels = [(plain, plain + 100) for plain in range(1, ROUNDS + 2)]
        async with rig(len(channels), size) as bot:
            for _, channel in channels:
                marsh = Stretch(kind="rough", start=2, end=6, name=f"Marais {channel}")
                await seed(bot.url, [channel], size, field=Field(stretches=(marsh,)))
            async with bot.process.running():
                rounds = [
                    [median(await bot.one_at_a_time([channel] * SAMPLES, PAUSE)) for channel in pair]
                    for pair in channels
                ][1:]  # the first starts the process that draws
        ratios = [fielded / plain for plain, fielded in rounds]
        plain, fielded = (1000 * median(side) for side in zip(*rounds, strict=True))
        detail = f"{fielded:.2f} against {plain:.2f} ms; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
        yield Figure(f"with a field / without, {size} combatants", median(ratios), "<= 1.15", detail)
