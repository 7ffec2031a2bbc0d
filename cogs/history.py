"""`/undo` and `/redo`."""

from discord.ext import commands

from bot.call import Call
from bot.client import Tenancier
from bot.slash import pressed, slash
from bot.table import history
from cogs.options import UndoSteps


class History(commands.Cog):
    @slash("undo")
    async def undo(self, call: Call, steps: UndoSteps = 1) -> None:
        await call.bot.herald.announce(await history.undo(call.table, call.request, steps), call)

    @pressed("undo")
    async def undo_pressed(self, call: Call) -> None:
        await call.bot.herald.announce(await history.undo(call.table, call.request, 1), call)

    @slash("redo")
    async def redo(self, call: Call) -> None:
        await call.bot.herald.announce(await history.redo(call.table, call.request), call)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(History())
