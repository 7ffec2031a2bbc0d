"""A server that removed the bot is erased after a delay, unless the bot comes back."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.discord.client import Tenancier
from bot.messages.reminders import DAY, RETRY
from bot.store import notes, servers
from bot.store.servers import DAYS_KEPT
from bot.worker.background import Alarm
from rules import Refusal

log = logging.getLogger(__name__)


class Departures(commands.Cog):
    def __init__(self, bot: Tenancier) -> None:
        self._bot = bot
        self._table = bot.table
        self._background = bot.services.background
        self._alarm = Alarm(bot.table.now, self._ring)
        self._sweeping = asyncio.Lock()
        self._marked: set[int] = set()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._ring()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Start the delay. An outage is another event, and leaves the server in the client's list."""
        await self._mark(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._unmark({guild.id})

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        """Keep a server that uses the commands: it may have them without the bot's user, in no list."""
        if interaction.guild_id in self._marked:
            await self._unmark({interaction.guild_id})

    async def _mark(self, server_id: int) -> None:
        await self._table.servers.configure(server_id, removed_at=self._table.now())
        self._marked.add(server_id)
        log.warning(
            "The bot is no longer in server %d, which will be erased in %d days", server_id, DAYS_KEPT
        )

    async def _unmark(self, ids: set[int]) -> None:
        if ids:
            self._marked -= ids
            await self._table.db.write(servers.came_back(ids))

    def _ring(self) -> None:
        if not self._background.stopping:
            self._background.spawn(self._tick())

    async def _tick(self) -> None:
        wait = DAY
        try:
            async with self._sweeping:
                await self._sweep()
        except Refusal as refusal:
            log.warning("Removed servers will be looked for again: %s", refusal.code)
            wait = RETRY
        finally:
            self._alarm.ring_by(self._table.now() + wait)

    async def _sweep(self) -> None:
        """Catch up with what happened while the bot was not listening, and erase what is due."""
        db, shards = self._table.db, self._bot.own_shards
        stored = {id for id in await servers.stored(db) if (id >> 22) % shards.total in shards.ids}
        removed = {id: at for id, at in (await servers.removed(db)).items() if id in stored}
        present = {id for id in stored if self._bot.get_guild(id)}
        self._marked |= removed.keys()
        await self._unmark(present & removed.keys())
        if not await self._is_our_database(looks_so=bool(present) or not stored):
            return
        missing = stored - present - removed.keys()
        if missing and not self._bot.guilds:
            log.warning(
                "Discord lists no server at all, so the %d stored are not taken as removed", len(missing)
            )
        else:
            for id in missing:
                await self._mark(id)
        for id, at in removed.items():
            due = at + DAYS_KEPT * DAY <= self._table.now()
            if due and id in self._marked and not self._background.stopping:
                await self._table.erase(id)
                self._marked.discard(id)
                log.info("Server %d is erased", id)

    async def _is_our_database(self, *, looks_so: bool) -> bool:
        """Whether the database is this application's. To a test bot, every server would seem to have left."""
        db, ours = self._table.db, str(self._bot.application_id)
        owner = await notes.get(db, "application")
        if owner is None and looks_so:
            await db.write(notes.put(db, "application", ours))
        elif owner is None:
            log.warning(
                "The bot is in none of this database's servers, so none is erased. Is the token right?"
            )
            return False
        elif owner != ours:
            log.warning(
                "This database is application %s's and the token is %s's, so no server is erased. "
                "To change applications for good, back up, and restore into an empty database.",
                owner,
                ours,
            )
            return False
        return True
