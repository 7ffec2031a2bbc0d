"""A forecast's work, in batches for the worker. Each fight has dice of its own, seeded by its number."""

import time
from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from msgspec import Struct, field

from bot.language import Translator
from rules.commands import Add
from rules.core.fight import Combatant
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
    party: Counter[str]
    present: Counter[str]  # the foes who are in the fight already
    arriving: Counter[str]
    foe: str  # the one of which there could be one more, or one fewer
    other_numbers: list[int]
    is_drawn: bool  # the numbers of those who arrive differ from one fight to the next


def survey(matchup: Matchup) -> Survey:
    """Look at a matchup's opening for who is there, what they lack and which foe could vary, or refuse it."""
    fight = matchup.opening(SeededDice(0).roll)
    caveats, foes, foe = readiness.check(fight), trials.opposition(fight), trials.commonest_foe(fight)
    return Survey(
        caveats,
        _by_name(each for each in trials.party_of(fight) if each.up),
        _by_name(each for each in foes if matchup.fight.get(each.id)),
        _by_name(each for each in foes if not matchup.fight.get(each.id)),
        foe.stem or foe.name,
        trials.other_numbers(fight),
        any(isinstance(add, Add) and add.saved and add.saved.to_draw for add in matchup.arrivals),
    )


def _by_name(combatants: Iterable[Combatant]) -> Counter[str]:
    return Counter(each.stem or each.name for each in combatants)


class Series(Struct):
    """Some fights, which go to a worker and back. No figure depends on where a batch ended."""

    matchup: Matchup
    numbers: range  # of the fights that are left
    forecast: Forecast = field(default_factory=Forecast)
    under_way: Trial | None = None


def play_on(series: Series, seconds: float) -> Series:
    """Play a series for so many seconds, stopping in mid-fight if need be."""
    end = time.monotonic() + seconds
    while series.numbers and time.monotonic() < end:
        trial = series.under_way or Trial(series.matchup, SeededDice(series.numbers[0]).roll)
        trial.play(lambda: time.monotonic() < end)
        if trial.is_over:
            series.forecast.add(trial)
            series.numbers = series.numbers[1:]
        series.under_way = None if trial.is_over else trial
    return series


def chart(language: str, forecast: Forecast) -> bytes:
    from cogs.forecast.chart import draw  # Pillow is loaded only now

    return draw(Translator(language, plain=True), forecast)
