"""A forecast's work, in batches for the worker. Each fight has dice of its own, seeded by its number."""

import time
from random import Random
from typing import NamedTuple

from msgspec import Struct, field

from bot.language import Translator
from rules.play import readiness, trials
from rules.play.forecast import Forecast
from rules.play.trials import Matchup, Trial


class SeededDice:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def roll(self, sides: int) -> int:
        return int(self._random.random() * sides) + 1


class Survey(NamedTuple):
    caveats: dict[str, list[str]]
    foe: str  # the one of which there could be one more, or one fewer
    other_numbers: list[int]


def survey(matchup: Matchup) -> Survey:
    """Look at a matchup's opening for what it lacks and which foe could vary, or refuse it."""
    fight = matchup.opening(SeededDice(0).roll)
    caveats, foe = readiness.check(fight), trials.commonest_foe(fight)
    return Survey(caveats, foe.stem or foe.name, trials.other_numbers(fight))


class Series(Struct):
    """A forecast under way. It goes to the worker and back, so no figure depends on where a batch ended."""

    matchup: Matchup
    wanted: int
    forecast: Forecast = field(default_factory=Forecast)
    under_way: Trial | None = None

    @property
    def is_done(self) -> bool:
        return self.forecast.fights >= self.wanted


def play_on(series: Series, seconds: float) -> Series:
    """Play a series for so many seconds, stopping in mid-fight if need be."""
    end = time.monotonic() + seconds
    while not series.is_done and time.monotonic() < end:
        trial = series.under_way or Trial(series.matchup, SeededDice(series.forecast.fights).roll)
        while not trial.is_over and time.monotonic() < end:
            trial.step()
        if trial.is_over:
            series.forecast.add(trial)
        series.under_way = None if trial.is_over else trial
    return series


def chart(language: str, forecast: Forecast) -> bytes:
    from cogs.forecast.chart import draw  # Pillow is loaded only now

    return draw(Translator(language, plain=True), forecast)
