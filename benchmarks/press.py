"""How fast the attack button of a turn's message is answered, as ratios to a floor that edits its own."""

import asyncio
from collections.abc import AsyncIterator

from benchmarks.comparison import ROUNDS, SAMPLES, Pair, median_answer, slow_answer
from benchmarks.rig import FLOOR, PAUSE, Figure, Rig, rig
from tests.loopback.discord_stand_in import UPDATE
from tests.loopback.load import ATTACK_BUTTON, TARGET, long_fight, server_of

SIZE = 10


async def _presses(bot: Rig, channel: int, command: str) -> list[float]:
    """`command` brings up the first message. A full one is followed by a new one, which is not timed."""
    discord, server, waits = bot.process.discord, server_of(channel), list[float]()
    shown = await discord.answer(discord.slash(channel, command, {"target": TARGET}, server=server))
    for _ in range(SAMPLES):
        await asyncio.sleep(PAUSE)
        sent = discord.press(channel, shown, ATTACK_BUTTON, server=server)
        shown = await discord.answer(sent)
        if shown.private:
            raise RuntimeError(f"a press was refused: {shown.text}")
        if shown.kind == UPDATE:
            waits.append(shown.at - sent.at)
    return waits


async def measure() -> AsyncIterator[Figure]:
    async with (
        rig(module=FLOOR) as floor,
        rig(ROUNDS, fight=long_fight(SIZE, allied=True)) as ours,
        floor.process.running(),
        ours.process.running(),
    ):
        bare, real = await Pair(floor, ours).rounds(
            lambda bot, channel: _presses(bot, channel, "turn" if bot is floor else "attack")
        )
    what = f"a press, {SIZE} combatants"
    yield median_answer(what, bare, real)
    yield slow_answer(what, bare, real)
    yield Figure("% of presses answered by editing", 100 * sum(map(len, real)) / (ROUNDS * SAMPLES))
