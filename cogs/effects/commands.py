"""`/effect`: named effects, on a combatant or saved for later."""

from collections.abc import Sequence
from typing import Annotated

from discord.ext import commands

from bot.discord.autocomplete import Suggesting, containing, typed_option
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import Actors, System
from bot.discord.slash import group, slash
from bot.language import Translator
from bot.render import statlines
from bot.render.events import duration
from bot.render.post import DESCRIPTION, Post, paged
from bot.store.servers import EVERYONE
from cogs.effects.saved import drop, game_meant, listed, save
from rules import commands as c
from rules.games import GAMES
from rules.sheets.effect import SavedEffect
from rules.sheets.effect_lines import read_effect
from rules.text import alphabetical


async def borne_effects(ctx: Context, typed: str) -> list[str]:
    """Suggest the effects that the caller can see on combatants."""
    return sorted(containing(ctx.view(await ctx.fight_or_scene()).effects(), typed), key=alphabetical)


EffectName = Annotated[str, Suggesting(borne_effects)]


async def effects_to_add(ctx: Context, typed: str) -> list[str]:
    """Suggest to a GM the effects that hold in the fight, and to a player who may add one the server's."""
    record = await ctx.fight_or_scene()
    if ctx.request.caller(record).gm:
        saved = list((await ctx.table.saved_effects(record, ctx.request.user)).values())
    elif record.fight.house.trust == "open":
        saved = await listed(ctx.table, ctx.request, EVERYONE, record.system)
    else:
        return []
    return sorted(containing((effect.name for effect in saved), typed), key=alphabetical)


EffectToAdd = Annotated[str, Suggesting(effects_to_add)]


async def effects_to_save(ctx: Context, typed: str) -> list[str]:
    """Suggest the saved effects that the caller may replace or delete."""
    table, request = ctx.table, ctx.request
    system = await game_meant(table, request, typed_option(ctx, "system"))
    owners = (request.user, EVERYONE) if ctx.manages_server else (request.user,)
    saved = [effect for owner in owners for effect in await listed(table, request, owner, system)]
    return containing((effect.name for effect in saved), typed)


EffectToSave = Annotated[str, Suggesting(effects_to_save)]


def effect_line(tr: Translator, system: str, effect: SavedEffect) -> str:
    changes = statlines.any_line(tr, effect.entries, GAMES[system])
    parts = (
        tr.name(effect.name),
        changes,
        *duration(tr, effect.rounds, until_turn=effect.until_turn, until_end=effect.until_end),
    )
    return " · ".join(filter(None, parts))


def saved_post(tr: Translator, system: str, effect: SavedEffect, old: SavedEffect | None) -> Post:
    lines = [tr("effect-saved", game=tr(f"choice-{system}"), effect=effect_line(tr, system, effect))]
    lines += [tr("effect-saved-over", effect=effect_line(tr, system, old))] if old else []
    return Post(tr=tr, lines=lines + statlines.reading_notes(tr, effect.entries, ()))


def list_posts(
    tr: Translator, system: str, own: Sequence[SavedEffect], servers: Sequence[SavedEffect]
) -> list[Post]:
    title = tr("effects-saved", game=tr(f"choice-{system}"), count=len(own) + len(servers))
    lines = [effect_line(tr, system, effect) for effect in own] or [tr("effects-none-saved")]
    if servers:
        lines += [tr("effects-of-the-server"), *(effect_line(tr, system, effect) for effect in servers)]
    return [Post(tr=tr, title=title, lines=page) for page in paged(lines, DESCRIPTION)]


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
        until: c.Until | None = None,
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
        until: c.Until | None = None,
        system: System | None = None,
        remove: bool = False,
    ) -> None:
        system = await game_meant(ctx.table, ctx.request, system)
        if remove:
            dropped = await drop(ctx.table, ctx.request, system, name, manages_server=ctx.manages_server)
            await ctx.reply_privately(ctx.tr("effect-dropped", effect=effect_line(ctx.tr, system, dropped)))
            return
        effect = read_effect(GAMES[system].sheets.keys, name, stats, rounds, until)
        old = await save(ctx.table, ctx.request, system, effect, manages_server=ctx.manages_server)
        await ctx.reply_privately(saved_post(ctx.tr, system, effect, old))

    @slash("list", effect)
    async def list_effects(self, ctx: Context, system: System | None = None) -> None:
        system = await game_meant(ctx.table, ctx.request, system)
        own = await listed(ctx.table, ctx.request, ctx.request.user, system)
        servers = await listed(ctx.table, ctx.request, EVERYONE, system)
        for post in list_posts(ctx.tr, system, own, servers):
            await ctx.reply_privately(post)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Effects())
