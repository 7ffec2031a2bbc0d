"""How fast `/attack` is answered, as ratios to the floor."""

from collections.abc import AsyncIterator

from benchmarks.comparison import CHANNELS, Pair, median_answer, slow_answer
from benchmarks.rig import FLOOR, Figure, rig

TARGETS = {10: ("<= 2.0", "<= 4", ">= 0.45"), 100: ("<= 2.0", "<= 6", ">= 0.13")}


async def measure() -> AsyncIterator[Figure]:
    for size, (usual, slow, throughput) in TARGETS.items():
        async with (
            rig(module=FLOOR) as floor,
            rig(len(CHANNELS), size) as ours,
            floor.process.running(),
            ours.process.running(),
        ):
            pair, what = Pair(floor, ours), f"{size} combatants"
            await pair.warm_up()
            waits = await pair.attacks()
            yield median_answer(what, *waits, usual)
            yield slow_answer(what, *waits, slow)
            yield await pair.throughput(what, throughput)
