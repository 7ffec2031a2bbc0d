"""A player's way into a fight, by command, button and form."""

from typing import Annotated

from discord.ext import commands

from bot.discord.autocomplete import Suggesting
from bot.discord.context import Context
from bot.discord.errors import refusal_post
from bot.discord.options import saved_names
from bot.discord.sheet_replies import announce_sheet, edit_button
from bot.discord.slash import pressed, refused, reopens
from bot.library import sheets
from bot.render.controls import OPEN
from bot.render.forms import Form, TextBox
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.sheet_text import understood_post
from bot.render.statlines import quoted
from bot.store.forms import Contents
from bot.table.request import button_ids_of
from rules import Refusal
from rules.games import GAMES
from rules.sheets.reading.result import Purpose
from rules.sheets.statline import as_weapons, read
from rules.text import tidy


async def join(ctx: Context, name: str = "", stats: str = "") -> None:
    """Bring in the caller's character of that name or else its usual one, or open the form for a new one."""
    record = await ctx.open_fight()
    system = record.fight.system
    name = name or read(stats, GAMES[system].sheets.keys, Purpose.NEW_SHEET).name
    if not name:
        usual = await sheets.usual_character(ctx.table, ctx.request, system)
        if usual is None:
            await ctx.ask(await join_form(ctx), {"stats": stats} if stats else {})
            return
        name = usual.name
    if stats and not ctx.press.verb:
        ctx.typed = Contents(button_ids_of(record)(OPEN, "joined"), {"name": tidy(name), "stats": stats}, {})
    played = await sheets.join(ctx.table, ctx.request, name, stats, ctx.bare_number)
    aside = None
    if played.written and stats:
        aside = understood_post(ctx.tr, system, played.written)
        aside.rows = [[edit_button(ctx.tr, played.after.fight.combatants[-1].character or 0, played.written)]]
    await announce_sheet(ctx, played, aside)


async def join_form(ctx: Context) -> Form:
    record, tr = await ctx.open_fight(), ctx.tr
    system = record.fight.system
    fields = [
        TextBox("name", tr("form-name"), required=True),
        TextBox("first", tr(f"form-first-{system}"), tr(f"form-first-{system}-example")),
        TextBox("hp", tr("form-hp"), "12"),
        TextBox("weapon", tr("form-weapon"), tr(f"form-weapon-{system}")),
        TextBox("stats", tr("form-rest"), tr(f"form-rest-{system}"), long=True),
    ]
    return Form(button_ids_of(record)(OPEN, "joined"), tr("form-join"), fields)


class Joining(commands.Cog):
    @reopens("joined")
    async def reopen(self, ctx: Context) -> Form:
        return await join_form(ctx)

    @pressed("join")
    async def join_pressed(self, ctx: Context) -> None:
        await join(ctx)

    @pressed("joined")
    async def joined(self, ctx: Context) -> None:
        rules, fields = GAMES[(await ctx.open_fight()).fight.system].sheets, ctx.fields
        values = ((rules.form_key, fields.get("first")), ("hp", fields.get("hp")))
        numbers = "".join(f"\n{key}={quoted(value)}" for key, value in values if value)
        # The numbers go last, so that they win over a pasted sheet, under a heading that ends its notes.
        numbers = numbers and f"\n\nstats:{numbers}"
        stats = as_weapons(fields.get("weapon", "")) + fields.get("stats", "") + numbers
        await join(ctx, fields["name"] or " ", stats)

    @refused("playing-elsewhere")
    async def offer_to_leave(self, ctx: Context, refusal: Refusal) -> Post:
        post, leave = refusal_post(ctx, refusal), Press("leave", str(refusal.facts["character"]))
        post.rows = [[Button(str(leave), ctx.tr("button-leave"), "danger")]]
        return post

    @pressed("leave")
    async def leave(self, ctx: Context) -> None:
        """Take a character out of its other fight, and offer to join this one."""
        character = await sheets.by_id(ctx.table, ctx.request, int(ctx.press.argument))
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
        await join(ctx, (await sheets.by_id(ctx.table, ctx.request, int(ctx.press.argument))).name)


async def own_characters(ctx: Context, typed: str) -> list[str]:
    return await saved_names(ctx, typed, await sheets.open_system(ctx.table, ctx.request), bestiary=False)


OwnCharacter = Annotated[str, Suggesting(own_characters)]
