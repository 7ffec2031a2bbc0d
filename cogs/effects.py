"""`/effect`: named conditions."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import group, slash
from bot.client.tenancier import Tenancier
from cogs.options import Actors, EffectName
from rules import commands as c


class Effects(commands.Cog):
    effect = group("effect")

    @slash("add", effect)
    async def add_effect(
        self, ctx: Context, target: Actors, name: str, rounds: int | None = None, stats: str = ""
    ) -> None:
        await ctx.play(c.AddEffect(target=target, name=name, rounds=rounds, stats=stats))

    @slash("remove", effect)
    async def remove_effect(self, ctx: Context, target: Actors, name: EffectName) -> None:
        await ctx.play(c.RemoveEffect(target=target, name=name))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Effects())
