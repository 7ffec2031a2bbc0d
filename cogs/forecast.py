"""`/forecast`: how a fight is likely to go, for its GM alone."""

from discord.ext import commands

from bot.client import forecasts
from bot.client.context import Context
from bot.client.slash import slash
from bot.client.tenancier import Tenancier
from bot.table import matchups
from cogs.options import Encounter, Foes
from rules import Refusal


class Forecasts(commands.Cog):
    def __init__(self) -> None:
        self._waiting: set[int] = set()  # the people who have one under way

    @slash("forecast")
    async def forecast(
        self, ctx: Context, encounter: Encounter | None = None, foes: Foes | None = None
    ) -> None:
        user = ctx.request.user
        if user in self._waiting:
            raise Refusal("forecast-under-way")
        self._waiting.add(user)
        try:
            await ctx.take_time()
            matchup = await matchups.asked_for(
                ctx.table, ctx.request, (encounter or "").strip(), (foes or "").strip()
            )
            await forecasts.answer(ctx, matchup)
        finally:
            self._waiting.discard(user)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Forecasts())
