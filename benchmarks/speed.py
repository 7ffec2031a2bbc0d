"""How fast `/attack` is answered, as ratios to the floor."""

from collections.abc import AsyncIterator
from statistics import median, quantiles

from benchmarks.rig import FLOOR, Figure, Rig, rig

ROUNDS = 5
SAMPLES = 500
CHANNELS = range(1, 201)
ACTIONS_EACH = 10
TARGETS = {10: ("<= 3.5", "<= 4", ">= 0.20"), 100: ("<= 5", "<= 6", ">= 0.13")}
MEASURES = (("median answer", "ms"), ("99th percentile", "ms"), ("throughput", "a second"))


async def _round(bot: Rig, channel: int) -> tuple[float, float, float]:
    waits = await bot.one_at_a_time([channel] * SAMPLES)
    return (
        1000 * median(waits),
        1000 * quantiles(waits, n=100)[98],
        await bot.all_at_once(CHANNELS, ACTIONS_EACH),
    )


async def measure() -> AsyncIterator[Figure]:
    for size, targets in TARGETS.items():
        async with (
            rig(module=FLOOR) as floor,
            rig(len(CHANNELS), size) as ours,
            floor.process.running(),
            ours.process.running(),
        ):
            for bot in (floor, ours):
                # In quarters: reading all the large fights from disk at once can pass the 2 s limit.
                for quarter in range(4):
                    await bot.all_at_once(CHANNELS[quarter::4], 2)
            rounds = [(await _round(floor, n), await _round(ours, n)) for n in CHANNELS[:ROUNDS]]
        for index, ((name, unit), target) in enumerate(zip(MEASURES, targets, strict=True)):
            bare, real = ([both[side][index] for both in rounds] for side in (0, 1))
            ratios = [mine / theirs for mine, theirs in zip(real, bare, strict=True)]
            detail = f"{median(real):.2f} against {median(bare):.2f} {unit}"
            detail += f"; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
            yield Figure(f"{name} / floor, {size} combatants", median(ratios), target, detail)
