"""The floor: a bare discord.py bot that makes one durable commit, then replies or edits."""

import asyncio
import os
import sqlite3
from collections.abc import Awaitable, Callable

import discord

from tests.loopback.launcher import point_at_the_stand_in

Commit = Callable[[int | None, str], Awaitable[None]]


def _sqlite() -> Commit:
    db = sqlite3.connect("floor.db")
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
    db.execute("CREATE TABLE IF NOT EXISTS step (channel, target)")

    async def commit(channel: int | None, target: str) -> None:
        with db:
            db.execute("INSERT INTO step VALUES (?, ?)", (channel, target))

    return commit


async def _postgres(url: str) -> Commit:
    """On one connection, as the bot has."""
    import asyncpg  # here, since it would add to the memory of the SQLite floor

    db, free = await asyncpg.connect(url), asyncio.Lock()
    await db.execute("CREATE TABLE floor_step (channel bigint, target text)")

    async def commit(channel: int | None, target: str) -> None:
        async with free:
            await db.execute("INSERT INTO floor_step VALUES ($1, $2)", channel, target)

    return commit


async def main() -> None:
    url = os.environ["DATABASE_URL"]
    commit = _sqlite() if url.startswith("sqlite") else await _postgres(url)
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def attack(interaction: discord.Interaction, target: str) -> None:
        await commit(interaction.channel_id, target)
        await interaction.response.send_message(f"{target} is hit")

    @tree.command()
    async def turn(interaction: discord.Interaction, target: str) -> None:
        class Turn(discord.ui.View):
            @discord.ui.button(label=f"Attack {target}")
            async def pressed(self, press: discord.Interaction, _: object) -> None:
                await commit(press.channel_id, target)
                await press.response.edit_message(content=f"{target} is hit", view=self)

        await interaction.response.send_message("Your turn", view=Turn(timeout=None))

    point_at_the_stand_in()
    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
