"""Playing a matchup on every core, until its answer is clear or time is up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import perf_counter as now
from typing import TypeAlias

from bot.worker.pool import CORES, Offload
from cogs.forecast.jobs import Series, play_on
from rules import Refusal
from rules.play.forecast import Forecast
from rules.play.trials import Matchup

FIGHTS = 1000  # at most, of one matchup
SECONDS = 20  # for all that one command asks
BATCH = 0.5  # seconds, after which another server's job has its turn
_WAVE = 100  # fights between two looks at the result: a fixed number, so that any host gives the same figures
_LEAST = 200  # fights, or a rare death would go unseen
_PROGRESS_EVERY = 2  # seconds

Enough: TypeAlias = Callable[[Forecast], bool]


def is_clear(forecast: Forecast) -> bool:
    return forecast.fights >= FIGHTS or (forecast.fights >= _LEAST and forecast.is_within(4))


def is_roughly_clear(forecast: Forecast) -> bool:
    """For the figures that stand beside the headline."""
    return forecast.fights >= FIGHTS or forecast.share(forecast.wins).is_within(7)


class Forecaster:
    """Plays the matchups of one command, within its time."""

    def __init__(self, offload: Offload, is_stopping: Callable[[], bool]) -> None:
        self._offload, self._is_stopping = offload, is_stopping
        self._shown, self._end = now(), now() + SECONDS
        self._played = 0
        self.show_progress: Callable[[int], Awaitable[object]] | None = None

    @property
    def has_time(self) -> bool:
        return now() < self._end and not self._is_stopping()

    def out_of_time(self) -> Refusal:
        """Return the refusal for too few fights."""
        return Refusal("restarting") if self._is_stopping() else Refusal("forecast-too-long", seconds=SECONDS)

    async def play(self, matchup: Matchup, is_enough: Enough, so_far: Forecast | None = None) -> Forecast:
        forecast = so_far or Forecast()
        while self.has_time and not (forecast.fights and is_enough(forecast)):
            wave = range(forecast.fights, min(FIGHTS, forecast.fights + _WAVE))
            shares = (self._part(Series(matchup, wave[core::CORES])) for core in range(CORES))
            for part in await asyncio.gather(*shares):
                forecast.include(part)
        return forecast

    async def _part(self, series: Series) -> Forecast:
        """Play a series in a worker, a batch at a time, and return the fights that there was time for."""
        with suppress(TimeoutError):
            # For a batch that waits behind other jobs. One that has begun ends by itself.
            async with asyncio.timeout(self._end - now() + 2 * BATCH):
                while series.numbers and self.has_time:
                    await self._tell_progress()
                    before = series.forecast.fights
                    series = await self._offload(partial(play_on, series, min(BATCH, self._end - now())))
                    self._played += series.forecast.fights - before
        return series.forecast

    async def _tell_progress(self) -> None:
        if self.show_progress and now() >= self._shown + _PROGRESS_EVERY:
            self._shown = now()
            await self.show_progress(self._played)
