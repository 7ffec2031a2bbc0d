"""A player's way into a fight, by command, button and form."""

from discord.ext import commands

from bot.discord import joining
from bot.discord.context import Context
from bot.discord.errors import refusal_post
from bot.discord.slash import pressed, refused, reopens
from bot.library import party, rights, sheets
from bot.render.controls import OPEN
from bot.render.forms import Form
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.table.request import button_ids_of
from cogs.fight.opening import tell_what_changed
from rules import Refusal


async def _door(ctx: Context) -> joining.Door:
    record = await ctx.open_fight()
    return joining.Door(record.system, record.campaign_id, button_ids_of(record)(OPEN, "joined"), True)


async def join(ctx: Context, name: str = "", stats: str = "") -> None:
    await joining.join(ctx, await _door(ctx), name, stats)


class Joining(commands.Cog):
    @reopens("joined")
    async def reopen(self, ctx: Context) -> Form:
        return joining.form(ctx, await _door(ctx))

    @pressed("join")
    async def join_pressed(self, ctx: Context) -> None:
        await join(ctx)

    @pressed("joined")
    async def joined(self, ctx: Context) -> None:
        await joining.join_by_form(ctx, await _door(ctx))

    @pressed("seat")
    async def seat(self, ctx: Context) -> None:
        played = await party.seat(ctx.table, ctx.request)
        await ctx.announce(played)
        await tell_what_changed(ctx, played.after)

    @refused("playing-elsewhere")
    async def offer_to_leave(self, ctx: Context, refusal: Refusal) -> Post:
        post, leave = refusal_post(ctx, refusal), Press("leave", str(refusal.facts["character"]))
        post.rows = [[Button(str(leave), ctx.tr("button-leave"), "danger")]]
        return post

    @pressed("leave")
    async def leave(self, ctx: Context) -> None:
        """Take a character out of its other fight, and offer to join this one."""
        character = await rights.own_character(ctx.table, ctx.request, int(ctx.press.argument))
        here = await ctx.open_fight()
        if not character.playing or character.fight_id == here.id:
            raise Refusal("stale-button")
        played = await sheets.leave(ctx.table, ctx.request, character)
        again = Button(button_ids_of(here)(OPEN, "rejoin", character.id), ctx.tr("button-join"), "success")
        text = ctx.tr("left-other-fight", name=ctx.tr.name(character.name))
        await ctx.reply_privately(Post(tr=ctx.tr, content=text, rows=[[again]]))
        await ctx.announcer.announce(played)

    @pressed("rejoin")
    async def rejoin(self, ctx: Context) -> None:
        await join(ctx, (await rights.own_character(ctx.table, ctx.request, int(ctx.press.argument))).name)
