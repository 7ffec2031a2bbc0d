"""The floor: a bare discord.py bot that makes one durable `sqlite3` commit, then replies."""

import os
import sqlite3

import discord

from tests.loopback.launcher import point_at_the_stand_in


def main() -> None:
    db = sqlite3.connect("floor.db")
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE step (channel, target)")
    client = discord.Client(intents=discord.Intents(guilds=True))

    @discord.app_commands.CommandTree(client).command()
    async def attack(interaction: discord.Interaction, target: str) -> None:
        with db:
            db.execute("INSERT INTO step VALUES (?, ?)", (interaction.channel_id, target))
        await interaction.response.send_message(f"{target} is hit")

    point_at_the_stand_in()
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
