"""Whether a campaign's page slows as its party and its past grow."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.rig import PAUSE, Figure, Rig, rig
from tests.loopback.load import GM, server_of

SMALL, FULL_PAGE, LARGE = 1, 2, 3  # channels
SHEET = "init 13, hp 7/12, dexterity 60, adrenaline 2/3, Pistage 40, Sabre 60% 1d8, item Corde, count 2"


async def _ask(bot: Rig, channel: int, command: str, user: int = GM, **options: str | bool) -> float:
    sent = bot.process.discord.slash(channel, command, options, user=user, server=server_of(channel))
    reply = await bot.process.discord.answer(sent)
    if "⛔" in reply.text:
        raise RuntimeError(f"{command} was refused: {reply.text}")
    return reply.at - sent.at


async def _grow(bot: Rig, channel: int, members: int, fights: int) -> None:
    await _ask(bot, channel, "campaign start", name=f"Campaign {channel}", system="hunter")
    for number in range(members):
        await _ask(
            bot, channel, "campaign join", 100 * channel + number, name=f"Hunter {number}", stats=SHEET
        )
    for _ in range(fights):
        await _ask(bot, channel, "init start", party=True)
        await _ask(bot, channel, "init end")


async def measure() -> AsyncIterator[Figure]:
    async with rig() as bot, bot.process.running():
        await _grow(bot, SMALL, 3, 5)
        await _grow(bot, FULL_PAGE, 8, 5)
        await _grow(bot, LARGE, 30, 500)
        waits: dict[int, list[float]] = {SMALL: [], FULL_PAGE: [], LARGE: []}
        for channel in [*waits] * 200:
            await asyncio.sleep(PAUSE)
            waits[channel].append(await _ask(bot, channel, "party"))
    small, full_page, large = (1000 * median(each) for each in waits.values())
    yield Figure(
        "/party, 30 members and 500 fights / 3 and 5",
        large / small,
        "<= 1.1",
        f"{large:.2f} against {small:.2f} ms",
    )
    yield Figure(
        "the same / 8 and 5, whose page is as long", large / full_page, "", f"against {full_page:.2f} ms"
    )
