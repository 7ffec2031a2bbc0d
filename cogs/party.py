"""`/party`, and the button that seats it."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed, slash
from bot.client.tenancier import Tenancier
from bot.render.party import PARTY, party_post
from bot.render.sheet_text import sheet_post
from bot.table import party
from rules import Refusal
from rules.combat.rights import check_gm
from rules.view.party import member_view


class Party(commands.Cog):
    @slash("party")
    async def party(self, ctx: Context) -> None:
        system, members = await party.members(ctx.table, ctx.request)
        is_gm = ctx.request.caller(await ctx.last_fight()).gm
        await ctx.whisper(party_post(ctx.tr, system, [member_view(system, *m, gm=is_gm) for m in members]))

    @pressed(PARTY)
    async def sheet(self, ctx: Context) -> None:
        check_gm(ctx.request.caller(await ctx.last_fight()))
        system, members = await party.members(ctx.table, ctx.request)
        sheet = next((member.sheet for member in members if member.sheet.name == ctx.values[0]), None)
        if sheet is None:
            raise Refusal("stale-button")
        await ctx.whisper(sheet_post(ctx.tr, system, sheet))

    @pressed("seat")
    async def seat(self, ctx: Context) -> None:
        await ctx.announce(await party.seat(ctx.table, ctx.request))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Party())
