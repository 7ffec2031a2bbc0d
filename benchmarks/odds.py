"""`/odds` at the largest pools and formulas allowed, as a share of the 3 s that Discord gives."""

import time
from collections.abc import AsyncIterator

from benchmarks.rig import Figure
from rules import Caller, apply, new_fight
from rules import commands as c
from rules.view import attack_odds
from tests.loopback.discord_stand_in import ANSWER_WITHIN

WORST = {
    "hunter": ("init=1 attack=95 dex=60", "declared=1 reroll"),
    "resolution": ("score=1 attack=100 defence=100", "budget=1"),
}
# One group has the longest spread; many groups, and successes among them, take the most passes over it.
FORMULAS = ("100d1000", "+".join(f"5d{1000 - n}" for n in range(20)), "60d1000+40d1000>=500")


def _seconds(system: str, formula: str) -> float:
    gm, fight, (sheet, tracked) = Caller(1, gm=True), new_fight(system), WORST[system]
    titans = c.Add(name="Titan", count=2, stats=f"{sheet} damage={formula}")
    for command in (titans, c.Next(), c.SetStats(target="Titan*", stats=tracked)):
        fight = apply(fight, gm, command, lambda _: 1).fight
    start = time.perf_counter()
    attack_odds(fight, gm, c.Attack(actor="Titan 1", target="Titan 2"))
    return time.perf_counter() - start


async def measure() -> AsyncIterator[Figure]:
    for system in WORST:
        times = [_seconds(system, formula) for formula in FORMULAS]
        detail = ", ".join(f"{1000 * took:.0f}" for took in times) + " ms"
        yield Figure(f"slowest odds / 3 s, {system}", max(times) / ANSWER_WITHIN, "<= 0.5", detail)
