"""`/effect`: named effects, on a combatant or saved for later."""

from typing import Literal

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import group, slash
from bot.client.tenancier import Tenancier
from bot.render.saved_effects import effect_line, list_posts, saved_post
from bot.store.servers import EVERYONE
from bot.table import saved_effects
from cogs.options import Actors, EffectName, EffectToAdd, EffectToSave, System
from rules import commands as c
from rules.combat.effect_lines import read_effect
from rules.games import GAMES


class Effects(commands.Cog):
    effect = group("effect")

    @slash("add", effect)
    async def add_effect(
        self,
        ctx: Context,
        target: Actors,
        name: EffectToAdd,
        rounds: int | None = None,
        stats: str = "",
        until: Literal["next-turn"] | None = None,
    ) -> None:
        await ctx.play(c.AddEffect(target=target, name=name, rounds=rounds, stats=stats, until=until))

    @slash("remove", effect)
    async def remove_effect(self, ctx: Context, target: Actors, name: EffectName) -> None:
        await ctx.play(c.RemoveEffect(target=target, name=name))

    @slash("save", effect)
    async def save_effect(
        self,
        ctx: Context,
        name: EffectToSave,
        rounds: int | None = None,
        stats: str = "",
        until: Literal["next-turn"] | None = None,
        system: System | None = None,
        remove: bool = False,
    ) -> None:
        system = await saved_effects.game_meant(ctx.table, ctx.request, system)
        if remove:
            dropped = await saved_effects.drop(
                ctx.table, ctx.request, system, name, manages_server=ctx.manages_server
            )
            await ctx.whisper(ctx.tr("effect-dropped", effect=effect_line(ctx.tr, system, dropped)))
            return
        effect = read_effect(GAMES[system].sheets.keys, name, stats, rounds, until)
        old = await saved_effects.save(
            ctx.table, ctx.request, system, effect, manages_server=ctx.manages_server
        )
        await ctx.whisper(saved_post(ctx.tr, system, effect, old))

    @slash("list", effect)
    async def list_effects(self, ctx: Context, system: System | None = None) -> None:
        system = await saved_effects.game_meant(ctx.table, ctx.request, system)
        own = await saved_effects.listed(ctx.table, ctx.request, ctx.request.user, system)
        servers = await saved_effects.listed(ctx.table, ctx.request, EVERYONE, system)
        for post in list_posts(ctx.tr, system, own, servers):
            await ctx.whisper(post)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Effects())
