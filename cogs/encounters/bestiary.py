"""`/bestiary`: reading the built-in creatures, and copying one into one's own bestiary."""

from discord.ext import commands

from bot import bestiary
from bot.bestiary import BuiltIn
from bot.discord.context import Context
from bot.discord.slash import pressed, slash
from bot.library import creatures, sheets
from bot.render.encounters import built_in_label
from bot.render.post import Button, Option, Post, Select
from bot.render.press import Press
from bot.render.sheet_text import sheet_post
from bot.store.tables import CharacterRow
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules.games import GAMES
from rules.text import fold


async def _copy_to_the_bestiary(table: Table, request: Request, creature: BuiltIn) -> CharacterRow:
    """Save a built-in creature in the caller's bestiary, where it then stands for the built-in one."""
    own = await sheets.find_or_make(table, request, creature.name, creature.system, bestiary=True)
    if own.revision:
        raise Refusal("already-copied", name=own.name)
    await sheets.save(table, request, own, creature.sheet)
    return own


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
            lines.append(f"**{game}** · {', '.join(map(built_in_label, listed))}")
            options += [Option(_id(creature), built_in_label(creature), game) for creature in listed]
        await ctx.reply_privately(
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
        await ctx.reply_privately(post)

    @pressed("copy")
    async def copy(self, ctx: Context) -> None:
        creature, tr = await _chosen(ctx, ctx.press.argument), ctx.tr
        copy = await _copy_to_the_bestiary(ctx.table, ctx.request, creature)
        post = sheet_post(tr, creature.system, creature.sheet, creature=True)
        post.footer = tr("sheet-saved", sheet_list="bestiary")
        post.rows = [[Button(str(Press("edit", str(copy.id))), tr("button-edit"))]]
        await ctx.replace_message(post)
