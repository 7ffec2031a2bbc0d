"""A player's way into a fight, by command, button and form."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed
from bot.client.stamps import stamp_of
from bot.client.tenancier import Tenancier
from bot.render.controls import OPEN
from bot.render.forms import Field, Form
from bot.render.post import Button, Post
from bot.render.sheet_text import understood_post
from bot.render.statlines import quoted
from bot.store.forms import Contents
from bot.table import library
from cogs.sheet_forms import announce_sheet, edit_button
from rules import Refusal
from rules.games import GAMES
from rules.sheets.reading.result import Purpose
from rules.sheets.statline import as_weapons, read
from rules.text import tidy


async def join(ctx: Context, name: str = "", stats: str = "") -> None:
    record = await ctx.open_fight()
    system = record.fight.system
    name = name or read(stats, GAMES[system].sheets.keys, Purpose.NEW_SHEET).name
    if not name:
        usual = await library.usual_character(ctx.table, ctx.request, system)
        if usual is None:
            await ctx.ask(await join_form(ctx), {"stats": stats} if stats else {})
            return
        name = usual.name
    if stats and not ctx.press.verb:
        ctx.typed = Contents(stamp_of(record)(OPEN, "joined"), {"name": tidy(name), "stats": stats}, {})
    played = await library.join(ctx.table, ctx.request, name, stats, ctx.bare_number)
    aside = None
    if played.written and stats:
        aside = understood_post(ctx.tr, system, played.written)
        aside.rows = [[edit_button(ctx.tr, played.after.fight.combatants[-1].character or 0, played.written)]]
    await announce_sheet(ctx, played, aside)


async def join_form(ctx: Context) -> Form:
    record, tr = await ctx.open_fight(), ctx.tr
    system = record.fight.system
    fields = [
        Field("name", tr("form-name"), required=True),
        Field("first", tr(f"form-first-{system}"), tr(f"form-first-{system}-example")),
        Field("hp", tr("form-hp"), "12"),
        Field("weapon", tr("form-weapon"), tr(f"form-weapon-{system}")),
        Field("stats", tr("form-rest"), tr(f"form-rest-{system}"), long=True),
    ]
    return Form(stamp_of(record)(OPEN, "joined"), tr("form-join"), fields)


class Joining(commands.Cog):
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

    @pressed("leave")
    async def leave(self, ctx: Context) -> None:
        character = await library.by_id(ctx.table, ctx.request, int(ctx.press.argument))
        here = await ctx.open_fight()
        if not character.playing or character.fight_id == here.id:
            raise Refusal("stale-button")
        played = await library.leave(ctx.table, ctx.request, character)
        again = Button(stamp_of(here)(OPEN, "rejoin", character.id), ctx.tr("button-join"), "success")
        text = ctx.tr("left-other-fight", name=ctx.tr.name(character.name))
        await ctx.whisper(Post(tr=ctx.tr, content=text, rows=[[again]]))
        await ctx.announcer.announce(played)

    @pressed("rejoin")
    async def rejoin(self, ctx: Context) -> None:
        await join(ctx, (await library.by_id(ctx.table, ctx.request, int(ctx.press.argument))).name)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Joining())
