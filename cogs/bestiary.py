"""`/bestiary`: reading the built-in creatures, and copying one into one's own bestiary."""

from discord.ext import commands

from bot import bestiary
from bot.bestiary import BuiltIn
from bot.client.context import Context
from bot.client.slash import pressed, slash
from bot.client.tenancier import Tenancier
from bot.render.post import Button, Option, Post, Select
from bot.render.press import Press
from bot.render.sheet_text import sheet_post
from bot.table import creatures
from rules.games import GAMES
from rules.text import fold


def label(creature: BuiltIn) -> str:
    return f"{creature.name} 🔧" if creature.ours else creature.name


def _id(creature: BuiltIn) -> str:
    return f"{creature.system}:{fold(creature.name)}"


async def _chosen(ctx: Context, id: str) -> BuiltIn:
    system, _, name = id.partition(":")
    return await creatures.built_in(ctx.table, ctx.request, system, name)


class Bestiary(commands.Cog):
    @slash("bestiary")
    async def list(self, ctx: Context) -> None:
        tr, lines, options = ctx.tr, [], []
        for system in GAMES:
            game, listed = tr(f"game-{system}"), bestiary.built_in(system, tr.language)
            lines.append(f"**{game}** · {', '.join(map(label, listed))}")
            options += [Option(_id(creature), label(creature), game) for creature in listed]
        await ctx.whisper(
            Post(
                tr=tr,
                title=tr("built-in-title"),
                lines=[*lines, tr("built-in-how")],
                footer=tr("built-in-legend"),
                rows=[Select(str(Press("built-in")), tr("built-in-choose"), options)],
            )
        )

    @pressed("built-in")
    async def show(self, ctx: Context) -> None:
        creature, tr = await _chosen(ctx, ctx.values[0]), ctx.tr
        post = sheet_post(tr, creature.system, creature.sheet, creature=True)
        post.footer = tr("built-in-ours" if creature.ours else "built-in-theirs")
        post.rows = [[Button(str(Press("copy", _id(creature))), tr("button-copy"), "primary")]]
        await ctx.whisper(post)

    @pressed("copy")
    async def copy(self, ctx: Context) -> None:
        creature, tr = await _chosen(ctx, ctx.press.argument), ctx.tr
        copy = await creatures.copy(ctx.table, ctx.request, creature)
        post = sheet_post(tr, creature.system, creature.sheet, creature=True)
        post.footer = tr("sheet-saved", shelf="bestiary")
        post.rows = [[Button(str(Press("edit", str(copy.id))), tr("button-edit"))]]
        await ctx.replace_message(post)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Bestiary())
