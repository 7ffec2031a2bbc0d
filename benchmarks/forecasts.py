"""A forecast of four against six, against as many bare attacks in the first release."""

import time
from collections.abc import AsyncIterator
from typing import Any
from unittest.mock import patch

from benchmarks.rig import Figure
from benchmarks.steps import rules_as_of, steps_a_second
from cogs.forecast.jobs import Series, play_on
from rules import Caller, Outcome, apply, new_fight
from rules.commands import Add
from rules.events import Tested
from rules.play import trials
from rules.play.trials import Matchup

FIRST_RELEASE = "cff4a73"
FIGHTS = 1000
PARTS = 10  # the two take turns, so that both meet the same load on the machine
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


def _four_against_six(system: str) -> Matchup:
    fight, (hero, foe) = new_fight(system), SHEETS[system]
    for add in (
        Add(name="Hero", count=4, side="party", owner=2, stats=hero),
        Add(name="Foe", count=6, stats=foe),
    ):
        fight = apply(fight, Caller(1, gm=True), add, lambda _: 1).fight
    return Matchup(fight)


def _attacks(matchup: Matchup) -> int:
    """Count the attacks in a run of its own, which plays the same fights and is not timed."""
    count = 0

    def counting(*arguments: Any, **options: Any) -> Outcome:
        nonlocal count
        outcome = apply(*arguments, **options)
        count += sum(isinstance(event, Tested) and event.purpose == "attack" for event in outcome.events)
        return outcome

    with patch.object(trials, "apply", counting):
        play_on(Series(matchup, FIGHTS), float("inf"))
    return count


async def measure() -> AsyncIterator[Figure]:
    with rules_as_of(FIRST_RELEASE) as release:
        for system in SHEETS:
            series = Series(_four_against_six(system), 0)
            attacks, ours, bare = _attacks(series.matchup), 0.0, 0.0
            for _ in range(PARTS):
                series.wanted += FIGHTS // PARTS
                start = time.process_time()
                play_on(series, float("inf"))
                ours += time.process_time() - start
                bare += attacks / PARTS / steps_a_second(release, f"{system}, 10")
            detail = f"{ours:.1f} s against {bare:.1f} s, for {attacks} attacks"
            yield Figure(f"forecast / first release's attacks, {system}", ours / bare, "<= 1", detail)
