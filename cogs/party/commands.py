"""`/party`, and the button that seats it."""

from collections.abc import Sequence

from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.slash import pressed, slash
from bot.language import Translator
from bot.library import party
from bot.render.post import BENEATH, Option, Post, selects
from bot.render.press import Press
from bot.render.recap import carried_text
from bot.render.sheet_text import sheet_post, summary
from rules import Refusal
from rules.combat.rights import check_gm
from rules.view.recap import MemberView, member_view

PARTY = "party-sheet"


def party_post(tr: Translator, system: str, members: Sequence[MemberView]) -> Post:
    lines = [_member_line(tr, system, member) for member in members]
    names = dict.fromkeys(member.sheet.name for member in members if member.sheet)
    options = [Option(name, name) for name in names]
    rows = selects(lambda page: str(Press(PARTY, str(page))), tr.plain("select-party-sheet"), options)
    return Post(tr=tr, title=tr("party-title", game=tr(f"game-{system}")), lines=lines, rows=rows)


def _member_line(tr: Translator, system: str, member: MemberView) -> str:
    name = f"▫ {tr.name(member.carried.name)} (<@{member.owner}>)"
    effects = member.effects and tr("party-effects", names=tr.list(map(tr.text, member.effects)))
    line = " · ".join(filter(None, (name, carried_text(tr, system, member.carried), effects or "")))
    return line + BENEATH + summary(tr, system, member.sheet, items=False) if member.sheet else line


class PartyCommands(commands.Cog):
    @slash("party")
    async def party(self, ctx: Context) -> None:
        system, members = await party.members(ctx.table, ctx.request)
        is_gm = ctx.request.caller(await ctx.last_fight()).gm
        await ctx.reply_privately(
            party_post(ctx.tr, system, [member_view(system, *m, gm=is_gm) for m in members])
        )

    @pressed(PARTY)
    async def sheet(self, ctx: Context) -> None:
        check_gm(ctx.request.caller(await ctx.last_fight()))
        system, members = await party.members(ctx.table, ctx.request)
        sheet = next((member.sheet for member in members if member.sheet.name == ctx.values[0]), None)
        if sheet is None:
            raise Refusal("stale-button")
        await ctx.reply_privately(sheet_post(ctx.tr, system, sheet))

    @pressed("seat")
    async def seat(self, ctx: Context) -> None:
        await ctx.announce(await party.seat(ctx.table, ctx.request))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(PartyCommands())
