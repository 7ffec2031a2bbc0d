"""`/undo` and `/redo`."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed, slash
from bot.client.tenancier import Tenancier
from bot.table import history
from cogs.options import UndoSteps


class History(commands.Cog):
    @slash("undo")
    async def undo(self, ctx: Context, steps: UndoSteps = 1) -> None:
        await ctx.announce(await history.undo(ctx.table, ctx.request, steps))

    @pressed("undo")
    async def undo_pressed(self, ctx: Context) -> None:
        await ctx.announce(await history.undo(ctx.table, ctx.request, 1))

    @slash("redo")
    async def redo(self, ctx: Context) -> None:
        await ctx.announce(await history.redo(ctx.table, ctx.request))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(History())
