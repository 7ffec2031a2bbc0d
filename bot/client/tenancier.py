"""The Discord client: it wires the parts together, routes presses, and stops cleanly."""

import asyncio
import importlib
import inspect
import logging
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot import language
from bot.client import slash
from bot.client.announcer import Announcer
from bot.client.context import Context
from bot.client.errors import apologise, serve
from bot.client.reminders import Reminders
from bot.client.trackers import Trackers
from bot.render.press import Press
from bot.settings import KEEP_ENDED_DAYS
from bot.store import places
from bot.store.database import Database
from bot.store.fights import Shards
from bot.table.request import Redelivered, Request
from bot.table.table import Table
from rules import Refusal
from rules.commands import End
from rules.dice.formula import RollDie

log = logging.getLogger(__name__)

T = TypeVar("T")

COGS = ("fight", "roster", "actions", "turns", "gm", "history", "sheets", "dice", "help", "server")
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
)
ALL_SERVERS = Shards()
GRACE = 8.0  # Docker allows 10 s between SIGTERM and SIGKILL
_REMEMBERED = 2048
_CROWD = 32  # interactions being served at once

# The bot has no voice, so its host need not hear of the libraries that voice lacks.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def system_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Tenancier(commands.AutoShardedBot):
    def __init__(
        self,
        database_url: str,
        roll_die: RollDie,
        shards: Shards = ALL_SERVERS,
        keep_ended_days: int = KEEP_ENDED_DAYS,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.total,
            shard_ids=list(shards.ids),
        )
        self.own_shards = shards
        self.table = Table(Database(database_url), roll_die, lambda: int(discord.utils.utcnow().timestamp()))
        self.announcer = Announcer(self)
        self.trackers = Trackers(self)
        self.reminders = Reminders(self, keep_ended_days)
        self.stopping = False
        self._presses: dict[str, Callable[[Context], Awaitable[None]]] = {}
        self._under_way: set[asyncio.Task[Any]] = set()
        self._serving = 0
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._labourer = ThreadPoolExecutor(1, "labour")
        self.tree.error(self._on_tree_error)

    async def setup_hook(self) -> None:
        await self.table.db.open()
        await self.load_cogs()
        if 0 in self.own_shards.ids:
            await self._sync_if_changed()
        self.reminders.ring()

    async def load_cogs(self) -> None:
        language.load()
        await self.tree.set_translator(slash.CommandTranslator())
        for name in COGS:
            await importlib.import_module(f"cogs.{name}").setup(self)
        for cog in self.cogs.values():
            for _, method in inspect.getmembers(cog, inspect.ismethod):
                self._presses |= dict.fromkeys(getattr(method, "verbs", ()), method)

    async def _sync_if_changed(self) -> None:
        db, key, fingerprint = self.table.db, f"commands:{self.application_id}", slash.fingerprint(self.tree)
        # Discord is asked too: another copy of the bot, or another program, may have replaced the commands.
        if await places.setting(db, key) == fingerprint:
            registered = {command.name for command in await self.tree.fetch_commands()}
            if registered == {command.name for command in self.tree.get_commands()}:
                return
        await self.tree.sync()
        await db.write(places.set_setting(db, key, fingerprint))
        log.info("Commands synced")

    async def on_interaction(self, interaction: discord.Interaction["Tenancier"]) -> None:
        data: Any = interaction.data or {}
        if press := Press.parse(data.get("custom_id", "")):
            await serve(Context(interaction, press), self._presses.get(press.verb, _unknown_press))

    async def _on_tree_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        if interaction.type is discord.InteractionType.application_command:
            await apologise(Context(interaction), error)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.close_channel(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.close_channel(thread.guild_id, thread.thread_id)

    async def close_channel(self, server_id: int, channel_id: int) -> None:
        """End the fight of a channel that is gone, which frees its characters."""
        with suppress(Refusal):
            await self.table.play(Request(server_id=server_id, channel_id=channel_id), End(force=True))

    @contextmanager
    def serving(self, interaction_id: int) -> Iterator[None]:
        """Serve an interaction once, and keep the bot from closing meanwhile."""
        if interaction_id in self._seen:
            raise Redelivered
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        task = asyncio.current_task()
        assert task is not None
        self._under_way.add(task)
        self._serving += 1
        try:
            yield
        finally:
            self._serving -= 1
            self._under_way.discard(task)

    @property
    def crowded(self) -> bool:
        return self._serving > _CROWD

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._finished)

    async def labour(self, work: Callable[[], T]) -> T:
        """Run slow work off the event loop. More than one thread would only slow the loop down."""
        return await asyncio.get_running_loop().run_in_executor(self._labourer, work)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._under_way.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())

    async def close(self) -> None:
        """Finish the steps under way, their replies and their trackers; then disconnect."""
        self.stopping = True
        self.reminders.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                while pending := {task for task in self._under_way if not task.done()}:
                    await asyncio.wait(pending)
        for task in self._under_way:
            task.cancel()
        try:
            # Not `Bot.close`, which removes the commands while interactions can still arrive.
            await discord.AutoShardedClient.close(self)
        finally:
            self._labourer.shutdown(wait=False, cancel_futures=True)
            await self.table.db.close()


async def _unknown_press(_: Context) -> None:
    raise Refusal("stale-button")
