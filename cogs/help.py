"""`/help`."""

from typing import Annotated

from discord.ext import commands

from bot.client import manual
from bot.client.context import Context
from bot.client.slash import pressed, slash
from bot.client.tenancier import Tenancier
from bot.render.post import Option, Post, Select
from bot.render.press import Press
from bot.table import opening
from cogs.suggesting import Labelled, Labelling
from rules.core.house import HouseRules
from rules.games import GAMES


async def _topics(ctx: Context) -> list[Labelled]:
    return [Labelled(title, id) for id, title in manual.topics(ctx.tr, ctx.interaction.client.tree).items()]


async def _houses(ctx: Context) -> dict[str, HouseRules]:
    """Each game's house rules at this table, the game played here first."""
    if ctx.interaction.guild_id is None:
        return {name: game.classes.house() for name, game in GAMES.items()}
    houses = {name: await opening.house_here(ctx.table, ctx.request, name) for name in GAMES}
    record = await ctx.table.look(ctx.request.channel_id)
    if record is None:
        return houses
    houses.pop(record.fight.system)
    return {record.fight.system: record.fight.house} | houses


async def _page(ctx: Context, topic: str) -> Post:
    tr = ctx.tr
    post = manual.page(tr, ctx.interaction.client.tree, topic or "start", await _houses(ctx))
    pages = [Option(id, title) for id, title in manual.guides(tr).items()]
    post.rows = [Select(str(Press("help")), tr("select-topic"), pages)]
    return post


class Help(commands.Cog):
    @slash("help")
    async def help(self, ctx: Context, topic: Annotated[str, Labelling(_topics)] = "") -> None:
        await ctx.whisper(await _page(ctx, topic))

    @pressed("help")
    async def turn_page(self, ctx: Context) -> None:
        await ctx.replace_message(await _page(ctx, ctx.values[0]))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Help())
