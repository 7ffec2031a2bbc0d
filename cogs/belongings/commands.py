"""The feature has no slash command of its own: `/act` and `/gm give` reach the stash by its name."""

from bot.discord.client import Tenancier
from cogs.belongings.loot import Looting
from cogs.belongings.stash import StashButtons


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(StashButtons())
    await bot.add_cog(Looting())
