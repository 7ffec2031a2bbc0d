"""Autocomplete for saved effects. It gives their names, never their numbers."""

from typing import Annotated

from bot.client.context import Context
from bot.table import saved_effects
from cogs.suggesting import Suggesting
from rules.text import fold


async def _names(ctx: Context, system: str, typed: str) -> list[str]:
    saved = await saved_effects.listed(ctx.table, ctx.request, system)
    return [effect.name for effect in saved if fold(typed) in fold(effect.name)]


async def to_add(ctx: Context, typed: str) -> list[str]:
    """For those who may add one."""
    record = await ctx.open_fight()
    may_add = ctx.request.caller(record).gm or record.fight.house.trust == "open"
    return await _names(ctx, record.fight.system, typed) if may_add else []


async def to_save(ctx: Context, typed: str) -> list[str]:
    await saved_effects.check_keeper(ctx.table, ctx.request)
    system = await saved_effects.game_meant(ctx.table, ctx.request, ctx.interaction.namespace.system)
    return await _names(ctx, system, typed)


EffectToAdd = Annotated[str, Suggesting(to_add)]
EffectToSave = Annotated[str, Suggesting(to_save)]
