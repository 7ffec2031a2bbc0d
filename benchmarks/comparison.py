"""The bot against the floor, in short rounds that alternate, so that both meet the same machine."""

from collections.abc import Awaitable, Callable, Sequence
from statistics import median, quantiles
from typing import NamedTuple, TypeVar

from benchmarks.rig import Figure, Rig

T = TypeVar("T")

ROUNDS = 5
SAMPLES = 120  # in a round
CHANNELS = range(1, 201)
ACTIONS_EACH = 10


class Pair(NamedTuple):
    floor: Rig
    ours: Rig

    async def rounds(self, one: Callable[[Rig, int], Awaitable[T]]) -> tuple[list[T], list[T]]:
        """Return the floor's results and ours. Each round has its own channel."""
        both = [(await one(self.floor, n), await one(self.ours, n)) for n in CHANNELS[:ROUNDS]]
        return [bare for bare, _ in both], [real for _, real in both]

    async def warm_up(self) -> None:
        for bot in self:
            for quarter in range(4):  # all at once is `cold`'s to measure
                await bot.all_at_once(CHANNELS[quarter::4], 2)

    async def attacks(self) -> tuple[list[list[float]], list[list[float]]]:
        return await self.rounds(lambda bot, channel: bot.one_at_a_time([channel] * SAMPLES))

    async def throughput(self, what: str, target: str = "") -> Figure:
        bare, real = await self.rounds(lambda bot, _: bot.all_at_once(CHANNELS, ACTIONS_EACH))
        return _ratio(f"throughput / floor, {what}", bare, real, "a second", target)


def median_answer(
    what: str, bare: Sequence[list[float]], real: Sequence[list[float]], target: str = ""
) -> Figure:
    bare_ms, real_ms = ([1000 * median(waits) for waits in side] for side in (bare, real))
    return _ratio(f"median answer / floor, {what}", bare_ms, real_ms, "ms", target)


def slow_answer(
    what: str, bare: Sequence[list[float]], real: Sequence[list[float]], target: str = ""
) -> Figure:
    """Compare the 99th percentiles, over all the rounds together since one has too few answers."""
    theirs, mine = (
        1000 * quantiles([wait for waits in side for wait in waits], n=100)[98] for side in (bare, real)
    )
    detail = f"{mine:.2f} against {theirs:.2f} ms"
    return Figure(f"99th percentile / floor, {what}", mine / theirs, target, detail)


def _ratio(name: str, bare: list[float], real: list[float], unit: str, target: str) -> Figure:
    ratios = [mine / theirs for mine, theirs in zip(real, bare, strict=True)]
    detail = f"{median(real):.2f} against {median(bare):.2f} {unit}"
    return Figure(
        name, median(ratios), target, f"{detail}; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
    )
