"""While one table sends the heaviest use of each command, how long another waits for its answers."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median

from aiohttp import web

from benchmarks.heavy_uses import Use, evening
from benchmarks.rig import Figure, Rig, rig
from tests.loopback.discord_stand_in import DEFERRED, Sent, StandIn
from tests.loopback.load import TARGET, TARGET_HP, server_of

QUIET, HEAVY = 1, 2  # channels
_AUTOCOMPLETE, _ATTACHMENT = 4, 11
_SETTLE = 0.05  # for the tracker's edit, which is part of a command's cost


@asynccontextmanager
async def _uploaded(data: bytes) -> AsyncIterator[str]:
    async def serve(_: web.BaseRequest) -> web.Response:
        return web.Response(body=data)

    runner = web.ServerRunner(web.Server(serve, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/rats.csv"
    finally:
        await runner.cleanup()


def _sent(discord: StandIn, use: Use, url: str) -> Sent:
    name, file = use.upload
    sent = discord.slash(HEAVY, use.command, use.options | ({name: "1"} if file else {}))
    data = sent.payload["data"]
    for option in data["options"][0]["options"] if " " in use.command else data["options"]:
        if option["name"] == use.typing:
            option["focused"], sent.payload["type"] = True, _AUTOCOMPLETE
        if option["name"] == name:
            option["type"] = _ATTACHMENT
    if file:
        attachment = {"id": "1", "filename": "rats.csv", "size": len(file), "url": url, "proxy_url": url}
        data["resolved"] = {"attachments": {"1": attachment}}
    return sent


async def _carry_out(discord: StandIn, use: Use) -> None:
    heard = discord.heard[HEAVY]
    heard.clear()
    async with _uploaded(use.upload[1]) as url:
        reply = await discord.answer(_sent(discord, use, url))
        if reply.kind == DEFERRED or use.command == "gm field":
            await discord.until(
                lambda: any(each.route == "rewrite" and each.message_id == reply.message_id for each in heard)
            )
        if use.command == "init end" and use.options:  # a long fight's recap follows
            await discord.until(lambda: any(each.route == "followup" for each in heard))
        if use.command == "forecast":  # its first answers only show progress
            await discord.until(
                lambda: not all("played…" in each.text for each in heard if each.route == "rewrite")
            )
    if any(words in each.text for each in heard for words in ("bug of mine", "kept me busy", "no room left")):
        raise RuntimeError(f"/{use.command} failed")
    await asyncio.sleep(_SETTLE)


async def _worst_during(table: Rig, use: Use) -> float:
    gc.collect()
    gc.disable()  # in this process only, where a pause would be counted as the bot's
    heavy, waits = asyncio.create_task(_carry_out(table.process.discord, use)), []
    while not heavy.done():
        waits.append(await table.act(QUIET))
        await asyncio.sleep(0.005)
    await heavy
    gc.enable()
    table.process.discord.forget(QUIET)
    healing = {"target": TARGET, "amount": str(TARGET_HP)}  # or it would not last the evening
    await table.process.discord.answer(
        table.process.discord.slash(QUIET, "gm heal", healing, server=server_of(QUIET))
    )
    return max(waits)


async def measure() -> AsyncIterator[Figure]:
    async with rig(fights=1) as table, table.process.running():
        usual = median(await table.one_at_a_time([QUIET] * 200))
        table.process.discord.keeps = True
        worst: dict[str, float] = {}
        for use in evening():
            worst[use.command] = max(worst.get(use.command, 0), await _worst_during(table, use))
    slowest = sorted(worst, key=worst.__getitem__, reverse=True)[:6]
    detail = ", ".join(f"/{command} {1000 * worst[command]:.0f}" for command in slowest)
    ratio = worst[slowest[0]] / usual
    yield Figure("a neighbour's worst answer / its usual", ratio, "<= 20", f"{1000 * usual:.1f} ms; {detail}")
