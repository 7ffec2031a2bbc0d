"""A forecast of four against six, against the last release's, by the clock."""

import asyncio
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable
from functools import partial
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benchmarks.matchups import Sides
from benchmarks.rig import Figure
from benchmarks.steps import LAST_RELEASE, code_as_of
from bot.table.allowances import Allowances
from bot.worker.pool import CORES, Workers
from cogs.forecast.playing import FIGHTS, Forecaster, is_clear, is_roughly_clear
from rules.play.automatic import choose_carelessly
from rules.play.trials import Matchup

ROUNDS = 3
# The release's own benchmark has the same sheets.
SHEETS = {
    "hunter": (
        "kind=hunter init=13 hp=20 dex=60 attack=65 damage=1d8+2 reduction=1",
        "init=7 hp=16 attack=55 damage=1d8+1 reduction=2",
    ),
    "resolution": (
        "dice=5 hp=16 survival=3 exploitation=3 defence=2 attack=4 damage=1d6 reduction=1",
        "dice=4 hp=10 survival=2 exploitation=2 defence=2 attack=3 damage=1d6",
    ),
}
_IN_THE_RELEASE = """
import sys, time
from benchmarks.forecasts import FIGHTS, Series, _four_against_six, play_on
series, start = Series(_four_against_six(sys.argv[1]), FIGHTS), time.perf_counter()
play_on(series, float("inf"))
print(time.perf_counter() - start)
"""


def _released(code: Path, system: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _IN_THE_RELEASE, system], cwd=code))


async def _seconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


def _forecaster(workers: Workers) -> Forecaster:
    return Forecaster(partial(workers.run, 1), lambda: False)


async def _all_the_fights(workers: Workers, matchup: Matchup) -> None:
    await _forecaster(workers).play(matchup, lambda forecast: forecast.fights >= FIGHTS)


async def _the_answer(workers: Workers, matchup: Matchup) -> None:
    await _forecaster(workers).play(matchup, is_clear)
    await _forecaster(workers).play(replace(matchup, player=choose_carelessly), is_roughly_clear)


async def measure() -> AsyncIterator[Figure]:
    with code_as_of(LAST_RELEASE) as release:
        for system, (hero, foe) in SHEETS.items():
            matchup = Sides(system, ((4, hero),), ((6, foe),)).matchup
            close = Sides(system, ((4, hero),), ((8, foe),)).matchup
            workers = Workers(Allowances())
            first = await _seconds(_the_answer(workers, matchup))
            yield Figure(f"seconds for a first forecast, which starts the workers, {system}", first)
            rounds = [
                (
                    await asyncio.to_thread(_released, release, system),
                    await _seconds(_the_answer(workers, matchup)),
                    await _seconds(_all_the_fights(workers, matchup)),
                )
                for _ in range(ROUNDS)
            ]
            then, answer, every = map(median, zip(*rounds, strict=True))
            for what, seconds in (("a forecast", answer), ("1,000 fights", every)):
                detail = f"{seconds:.2f} s on {CORES} cores, against {then:.2f} s"
                yield Figure(f"speed / last release, {what}, {system}", then / seconds, ">= 3", detail)
            seconds = await _seconds(_the_answer(workers, close))
            yield Figure(f"seconds for a close fight of four against eight, {system}", seconds)
            workers.stop()
