"""The Discord client: it wires the parts together, routes presses, and stops cleanly."""

import importlib
import inspect
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot import language
from bot.discord import registering, slash, unofficial
from bot.discord.clock import DiscordTime
from bot.discord.context import Context, Services
from bot.discord.errors import apologise, serve
from bot.messages.announcer import Announcer
from bot.messages.poster import Poster
from bot.messages.rate_limits import RateLimits
from bot.messages.reminders import Reminders
from bot.messages.trackers import Trackers
from bot.messages.turn_messages import TurnMessages
from bot.render.forms import Form
from bot.render.post import Post
from bot.render.press import Press
from bot.settings import Settings
from bot.store.database import Database
from bot.store.fights import Shards
from bot.table import channels
from bot.table.table import Table
from bot.worker.background import Alarm, Background
from rules import Refusal
from rules.dice.formula import RollDie

# The packages of `cogs`, in the order in which `/help` lists their commands.
FEATURES = (
    "fight",
    "campaign",
    "belongings",
    "turns",
    "plans",
    "forecast",
    "gm",
    "effects",
    "undo",
    "sheets",
    "encounters",
    "corrections",
    "dice",
    "checks",
    "help",
    "server",
    "privacy",
    "welcome",
    "practice",
)
ALL_SERVERS = Shards()


def system_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Tenancier(commands.AutoShardedBot):
    def __init__(
        self,
        database_url: str,
        roll_die: RollDie,
        shards: Shards = ALL_SERVERS,
        settings: Settings | None = None,
        connector: aiohttp.BaseConnector | None = None,
    ) -> None:
        unofficial.say_nothing_of_voice()
        discord_time = DiscordTime(self.application_info)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=registering.Tree,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            connector=connector,
            http_trace=discord_time.trace,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.total,
            shard_ids=list(shards.ids),
        )
        self.own_shards = shards
        self.settings = settings or Settings()
        self.table = Table(Database(database_url), roll_die, _now, self.settings.server_quota_mb)
        self.poster = Poster(self, self.table)
        self._background = Background(self.table.allowances)
        self._alarm = Alarm(self.table.now, self._remind)
        self.rate_limits = RateLimits(discord_time.trace, self._background)
        trackers = Trackers(self.table, self.poster, self._background, self.rate_limits)
        messages = TurnMessages(self.poster, self._background, self.rate_limits)
        unofficial.hear_interactions(self, messages.hear)
        announcer = Announcer(self.table, self.poster, messages, trackers, self._alarm)
        self._reminders = Reminders(
            self.table, announcer, self._background, shards, self.settings.keep_ended_days
        )
        self.services = Services(self.table, announcer, trackers, self._background, discord_time)
        # The cogs' methods, as `slash.pressed`, `slash.reopens` and `slash.refused` have marked them.
        self.presses: dict[str, Callable[[Context], Awaitable[None]]] = {}
        self.forms: dict[str, Callable[[Context], Awaitable[Form]]] = {}
        self.refusals: dict[str, Callable[[Context, Refusal], Awaitable[Post | None]]] = {}
        self.tree.error(self._on_tree_error)

    async def setup_hook(self) -> None:
        await self.table.db.open()
        await self.load_cogs()
        if 0 in self.own_shards.ids:
            await registering.register(self.tree, self.table.db)
        else:
            await registering.ask_for_ids(self.tree)
        self._remind()

    def _remind(self) -> None:
        self._background.spawn(self._reminders.tick(self._alarm))

    async def load_cogs(self) -> None:
        """Load every feature, and collect its cogs' handlers of presses, forms and refusals."""
        language.load()
        await self.tree.set_translator(slash.CommandTranslator())
        for name in FEATURES:
            await importlib.import_module(f"cogs.{name}.commands").setup(self)
        for cog in self.cogs.values():
            for _, method in inspect.getmembers(cog, inspect.ismethod):
                self.presses |= dict.fromkeys(getattr(method, "verbs", ()), method)
                self.forms |= dict.fromkeys(getattr(method, "reopens", ()), method)
                self.refusals |= dict.fromkeys(getattr(method, "refusals", ()), method)

    async def on_interaction(self, interaction: discord.Interaction["Tenancier"]) -> None:
        """Serve a button, select or form.

        Not by `DynamicItem`: all three take one path through the error handler, and none stays in memory.
        """
        data: Any = interaction.data or {}
        if "custom_id" in data:
            await serve(Context(interaction, Press.parse(data["custom_id"])), self.route)

    async def route(self, ctx: Context) -> None:
        """Hand a press to the handler of its verb."""
        await slash.handler_for(ctx.press.verb, self.presses)(ctx)

    async def _on_tree_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        if interaction.type is discord.InteractionType.application_command:
            await apologise(Context(interaction), error)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await channels.close_channel(self.table, channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await channels.close_channel(self.table, thread.guild_id, thread.thread_id)

    async def close(self) -> None:
        """Finish the steps under way, their replies and their trackers; then disconnect."""
        self._alarm.stop()
        await self._background.finish()
        try:
            # Not `Bot.close`, which removes the commands while interactions can still arrive.
            await discord.AutoShardedClient.close(self)
        finally:
            await self.table.db.close()
