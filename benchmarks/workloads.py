"""Fights of attacks, played through the public API alone, so that any release can play them."""

import random
import sys
import time
from typing import NamedTuple

from rules import Caller, Fight, apply, new_fight
from rules import commands as c

GM = Caller(1, gm=True)
SHEETS = {
    "hunter": "init=9 hp=9999 dex=50 attack=60 damage=1d6 reduction=2",
    "resolution": "dice=5 hp=9999 defence=2 attack=3 damage=1d6 reduction=2",
}


class Workload(NamedTuple):
    system: str
    combatants: int
    steps: int
    area: bool = False


WORKLOADS = {
    "hunter, 10": Workload("hunter", 10, 3000),
    "resolution, 10": Workload("resolution", 10, 3000),
    "hunter, area on 50": Workload("hunter", 100, 200, area=True),
    "resolution, area on 50": Workload("resolution", 100, 200, area=True),
}


def _script(workload: Workload) -> tuple[Fight, list[c.Attack]]:
    """The begun fight, and an attack on the other side for each step."""
    fight, stats = new_fight(workload.system), SHEETS[workload.system] + " area" * workload.area
    for side in ("party", "foes"):
        add = c.Add(name=side.title(), count=workload.combatants // 2, stats=stats, side=side)
        fight = apply(fight, GM, add, lambda _: 1).fight
    begun = fight = apply(fight, GM, c.Next(), lambda _: 1).fight
    dice, attacks = random.Random(1), []
    for number in range(workload.steps):
        copy = "*" if workload.area else number % (workload.combatants // 2) + 1
        attack = c.Attack(target=f"Foes {copy}")
        if _holder_side(fight) == "foes":
            attack = c.Attack(target=f"Party {copy}")
        fight = apply(fight, GM, attack, lambda sides: int(dice.random() * sides) + 1).fight
        attacks.append(attack)
    return begun, attacks


def _holder_side(fight: Fight) -> str:
    actor = apply(fight, GM, c.Done(), lambda _: 1).events[0].who
    assert actor is not None
    return fight[actor.id].side


def steps_a_second(workload: Workload) -> float:
    fight, attacks = _script(workload)
    dice, start = random.Random(1), time.process_time()
    for attack in attacks:
        fight = apply(fight, GM, attack, lambda sides: int(dice.random() * sides) + 1).fight
    return len(attacks) / (time.process_time() - start)


if __name__ == "__main__":
    print(steps_a_second(WORKLOADS[sys.argv[1]]))
