"""Telling Discord which commands there are, and learning their ids."""

import asyncio
import logging
from functools import cached_property
from typing import Any

import discord
from discord import app_commands

from bot.discord import slash
from bot.render.mentions import Mentions, speaker
from bot.store import notes
from bot.store.database import Database

log = logging.getLogger(__name__)

_SYNC_WITHIN = 30  # the library would sleep through a rate limit of hours


class Tree(app_commands.CommandTree[Any]):
    """The commands, and the ids that Discord gave them, with which a text can mention one."""

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(command.qualified_name for command in slash.runnable_commands(self))

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        # Each use gives a command's id, which another process may have registered since this one started.
        data: Any = interaction.data
        self.mentions.ids[data["name"]] = int(data["id"])
        if interaction.type is not discord.InteractionType.autocomplete:
            return True
        # The library logs suggestions that come too late as a bug.
        return bool(await interaction.client.services.discord_time.time_left(interaction) > 0)


async def register(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """Sync the commands if they have changed. If that fails, those that Discord has still work."""
    ids = _ids_of(tree)
    key, fingerprint = f"commands:{tree.client.application_id}", slash.fingerprint(tree)
    unchanged = await notes.get(db, key) == fingerprint
    try:
        async with asyncio.timeout(_SYNC_WITHIN):
            # Discord is asked too: another copy of the bot, or another program, may have replaced them.
            if unchanged:
                ids |= _by_name(await tree.fetch_commands())
                if set(ids) == {command.name for command in tree.get_commands()}:
                    return
            ids |= _by_name(await tree.sync())
    except (discord.HTTPException, TimeoutError) as error:
        log.error("The commands were not synced, so the old ones stay: %s", str(error) or "no answer in time")
        return
    await db.write(notes.put(db, key, fingerprint))
    log.info("Commands synced")


async def ask_for_ids(tree: app_commands.CommandTree[Any]) -> None:
    """Fetch the commands' ids, in a process that leaves the sync to another."""
    ids = _ids_of(tree)
    try:
        async with asyncio.timeout(_SYNC_WITHIN):
            ids |= _by_name(await tree.fetch_commands())
    except (discord.HTTPException, TimeoutError) as error:
        log.warning("Commands cannot be tapped until they are used: %s", str(error) or "no answer in time")


def _ids_of(tree: app_commands.CommandTree[Any]) -> dict[str, int]:
    """Return the ids to fill in, and give their mentions to what the bot posts by itself from here on."""
    assert isinstance(tree, Tree)
    speaker.set(tree.mentions)
    return tree.mentions.ids


def _by_name(commands: list[app_commands.AppCommand]) -> dict[str, int]:
    return {command.name: command.id for command in commands}
