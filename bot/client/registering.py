"""Telling Discord which commands there are, and where they can be used."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

from bot.client import slash
from bot.store import notes
from bot.store.database import Database

log = logging.getLogger(__name__)

_NEED_NO_SERVER = ("roll", "help")
_SYNC_WITHIN = 30  # the library would sleep through a rate limit of hours


class Tree(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client, **_: object) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    def add_command(self, command: Any, /, **options: Any) -> None:
        if command.name in _NEED_NO_SERVER:
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        super().add_command(command, **options)

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        """The library logs suggestions that come too late as a bug."""
        if interaction.type is not discord.InteractionType.autocomplete:
            return True
        return bool(await interaction.client.services.discord_time.time_left(interaction) > 0)


async def register(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """Sync the commands if they have changed. If that fails, those that Discord has still work."""
    key, fingerprint = f"commands:{tree.client.application_id}", slash.fingerprint(tree)
    unchanged = await notes.get(db, key) == fingerprint
    try:
        async with asyncio.timeout(_SYNC_WITHIN):
            # Discord is asked too: another copy of the bot, or another program, may have replaced them.
            if unchanged and _names(await tree.fetch_commands()) == _names(tree.get_commands()):
                return
            await tree.sync()
    except (discord.HTTPException, TimeoutError) as error:
        log.error("The commands were not synced, so the old ones stay: %s", str(error) or "no answer in time")
        return
    await db.write(notes.put(db, key, fingerprint))
    log.info("Commands synced")


def _names(commands: list[Any]) -> set[str]:
    return {command.name for command in commands}
