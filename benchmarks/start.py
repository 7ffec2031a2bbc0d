"""What a start costs until the gateway is connected, as ratios to the floor, and what it leaves for later."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.rig import FLOOR, PAUSE, Figure, Rig, rig
from tests.loopback.load import TARGET, server_of
from tests.loopback.process import LAUNCHER, Process

ROUNDS = 9
LOCALES = {1: "en-US", 2: "fr"}  # by channel
MB = 10**6


class Cost(NamedTuple):
    milliseconds: float
    megabytes: float


def _process(bot: Rig, module: str, bytecode: str) -> Process:
    """Its bytecode is kept from one start to the next, as an installed wheel has it."""
    settings = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    return Process(bot.process.discord, bot.file.parent, "run", module=module, **settings)


def _cost(process: Process) -> Cost:
    parent = psutil.Process(process.child.pid)
    family = [parent, *parent.children(recursive=True)]
    return Cost(
        1000 * sum(sum(member.cpu_times()[:4]) for member in family),  # with the children that have ended
        sum(member.memory_info().rss for member in family) / MB,
    )


async def _attack(process: Process, channel: int, locale: str) -> float:
    """Milliseconds until the reply."""
    await asyncio.sleep(PAUSE)
    discord = process.discord
    sent = discord.slash(channel, "attack", {"target": TARGET}, server=server_of(channel), locale=locale)
    reply = await discord.answer(sent)
    if reply.private:
        raise RuntimeError(f"an action was refused: {reply.text}")
    return 1000 * (reply.at - sent.at)


async def measure() -> AsyncIterator[Figure]:
    costs, waits = [], []
    with tempfile.TemporaryDirectory() as bytecode:
        async with rig(module=FLOOR) as floor, rig(max(LOCALES)) as ours:
            for _ in range(1 + ROUNDS):
                async with _process(floor, FLOOR, bytecode).running() as process:
                    theirs = _cost(process)
                for file in floor.file.parent.glob("floor.db*"):
                    file.unlink()
                async with _process(ours, LAUNCHER, bytecode).running() as process:
                    costs.append((theirs, _cost(process)))
                    waits.append([await _attack(process, *table) for table in LOCALES.items()])
    del costs[0], waits[0]  # the first start compiles the bytecode and syncs the commands

    measures = (("processor time until connected", "ms", "<= 2.2"), ("memory once connected", "MB", "<= 2.0"))
    for index, (name, unit, target) in enumerate(measures):
        bare, real = ([both[side][index] for both in costs] for side in (0, 1))
        ratios = [mine / theirs for mine, theirs in zip(real, bare, strict=True)]
        detail = f"{median(real):.1f} against {median(bare):.1f} {unit}"
        detail += f"; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
        yield Figure(f"{name} / floor", median(ratios), target, detail)
    for locale, first in zip(LOCALES.values(), zip(*waits, strict=True), strict=True):
        yield Figure(
            f"ms for the first /attack, {locale}", median(first), "<= 50", f"at worst {max(first):.0f}"
        )
