"""`/server`, for those who have Manage Server."""

from typing import Literal

import discord
from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import CONFIRM_WITHIN, Context
from bot.discord.slash import group, pressed, slash
from bot.render.post import Button, Post
from bot.render.press import Press
from cogs.server.check import PRESS, Check, check_a_press
from cogs.server.departures import Departures
from rules import Refusal


def _managed(ctx: Context) -> int:
    server_id = ctx.request.server_id
    if not ctx.manages_server:
        raise Refusal("manage-server")
    return server_id


class Server(commands.Cog):
    server = group("server", shown_to=discord.Permissions(manage_guild=True))

    @slash("language", server)
    async def language(self, ctx: Context, language: Literal["en", "fr"]) -> None:
        await ctx.table.servers.configure(_managed(ctx), language=language)
        await ctx.reply_privately(ctx.tr("language-set", language=ctx.tr(f"choice-{language}")))

    @slash("role", server)
    async def role(self, ctx: Context, role: discord.Role | None = None) -> None:
        await ctx.table.servers.configure(_managed(ctx), gm_role=role.id if role else None)
        await ctx.reply_privately(ctx.tr("role-set", role=role.mention) if role else ctx.tr("role-cleared"))

    @slash("check", server)
    async def check(self, ctx: Context) -> None:
        _managed(ctx)
        if report := await ctx.reply_privately(ctx.tr("trial-wait")):
            await report.rewrite(await Check(ctx).run())

    @pressed(PRESS)
    async def check_pressed(self, ctx: Context) -> None:
        _managed(ctx)
        await check_a_press(ctx)

    @slash("erase", server)
    async def erase(self, ctx: Context) -> None:
        _managed(ctx)
        confirm = Button(str(Press("erase", str(ctx.table.now()))), ctx.tr("button-erase"), "danger")
        await ctx.reply_privately(Post(tr=ctx.tr, content=ctx.tr("confirm-erase"), rows=[[confirm]]))

    @pressed("erase")
    async def erase_confirmed(self, ctx: Context) -> None:
        server_id = _managed(ctx)
        if ctx.table.now() - int(ctx.press.argument) > CONFIRM_WITHIN:
            raise Refusal("stale-button")
        await ctx.defer_privately()
        await ctx.table.erase(server_id)
        await ctx.replace_message(Post(tr=ctx.tr, content=ctx.tr("erased")))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Server())
    await bot.add_cog(Departures(bot))
