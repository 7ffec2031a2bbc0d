"""`tenancier run`: connect, referee, and stop cleanly on a signal."""

import asyncio
import gc
import logging
import signal
import ssl
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import aiohttp
import discord
import truststore

from bot.discord.client import Tenancier, system_die
from bot.host import health, logs
from bot.host_error import HostError
from bot.language import Translator
from bot.messages.access import PERMISSIONS
from bot.settings import Settings
from bot.store import notes, presence, schema
from bot.store.fights import Shards
from bot.store.urls import where
from rules import Refusal

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
# In seconds. An answer takes the interpreter back from a heavy fight's thread some twenty times.
_THREADS_TAKE_TURNS = 0.001


def shards_of(count: int | None, ids: Sequence[int] | None) -> Shards:
    """Return the shards that the command line's flags ask for, or refuse them."""
    total = 1 if count is None else count
    if total < 1 or (ids and (count is None or not all(0 <= id < total for id in ids))):
        raise HostError("shards")
    return Shards(total, tuple(sorted(set(ids or range(total)))))


async def run(tr: Translator, settings: Settings, token: str, shards: Shards) -> None:
    if not (token.isascii() and token.isprintable()):
        raise HostError("bad-token")
    connector = aiohttp.TCPConnector(limit=0, ssl=_trusted_roots())
    bot = Tenancier(settings.database_url.get_secret_value(), system_die, shards, settings, connector)
    logs.set_up(settings.log_level, (token, bot.table.db.url.password or ""))
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not the loop's own handlers, which Windows lacks.
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))

    stopped, db = asyncio.create_task(stop.wait()), bot.table.db
    with presence.sole_use(db.url):
        async with AsyncExitStack() as stack:
            stack.push_async_callback(db.close)
            # A sleeping database or a restore can make this long, and a signal must not wait for it.
            starting = asyncio.create_task(_open(tr, stack, bot))
            await asyncio.wait((starting, stopped), return_when=asyncio.FIRST_COMPLETED)
            if starting.cancel():
                await asyncio.wait([starting])
                return
            starting.result()
            await _referee(tr, settings, token, bot, stopped)


async def _open(tr: Translator, stack: AsyncExitStack, bot: Tenancier) -> None:
    await bot.table.db.open()
    if copy := bot.table.db.copy_kept:
        print(tr("host-copy-kept", where=str(copy), days=schema.COPY_KEPT_DAYS))
    if bot.table.db.lacks_wal:
        print(tr("host-no-wal", where=where(bot.table.db.url)))
    await stack.enter_async_context(presence.announced(bot.table.db, bot.own_shards))


async def _referee(
    tr: Translator, settings: Settings, token: str, bot: Tenancier, stopped: asyncio.Task[Any]
) -> None:
    async with bot:
        connection = asyncio.create_task(_connect(tr, bot, token))
        beating = asyncio.create_task(health.keep_fresh(settings.health_file, partial(_is_well, bot)))
        await asyncio.wait((connection, stopped), return_when=asyncio.FIRST_COMPLETED)
        beating.cancel()
        if connection.done():
            connection.result()
            return
        log.info("Stopping")
        if not bot.shards:
            connection.cancel()  # still starting: nothing is under way
    connection.cancel()
    await asyncio.gather(connection, return_exceptions=True)


def _trusted_roots() -> ssl.SSLContext:
    """Return the system's root certificates: off Linux, Python's own may lack the one that Discord needs."""
    # On Linux they are Python's already, and truststore would stall every table for 30 ms at each connection.
    return (
        ssl.create_default_context()
        if sys.platform == "linux"
        else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    )


async def _connect(tr: Translator, bot: Tenancier, token: str) -> None:
    try:
        await bot.login(token)
        link = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
        print(tr("host-invite", link=link))
        # What start-up made lives for ever, and each full collection of it would stall every table for 0.1 s.
        gc.freeze()
        sys.setswitchinterval(_THREADS_TAKE_TURNS)
        await bot.connect()
    except discord.LoginFailure:
        raise HostError("bad-token") from None
    except Refusal as refusal:
        raise HostError("system", cause=tr(f"refusal-{refusal.code}").rstrip(".")) from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        if getattr(error, "code", None) == _AUTHENTICATION_FAILED:
            raise HostError("bad-token") from None
        cause = f"{type(error).__name__} {getattr(error, 'status', None) or getattr(error, 'code', '')}"
        raise HostError("no-discord", cause=cause.strip()) from None


async def _is_well(bot: Tenancier) -> bool:
    if not bot.is_ready() or any(shard.is_closed() for shard in bot.shards.values()):
        return False
    try:
        await notes.get(bot.table.db, "health")
    except Refusal:
        return False
    return True
