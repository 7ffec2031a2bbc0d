"""What is stored about a person, and erasing it."""

from discord.ext import commands


async def setup(bot: commands.Bot) -> None:
    pass
