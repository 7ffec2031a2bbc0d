"""Joining and adding by button and form."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed
from bot.client.stamps import stamp_of
from bot.client.tenancier import Tenancier
from bot.render.controls import OPEN
from bot.render.post import Button, Field, Option, Post, Select, form
from bot.render.statlines import quoted
from bot.store import characters
from bot.table import library
from rules import Refusal
from rules.combat.rights import check_gm
from rules.commands import Add
from rules.games import GAMES
from rules.sheets.statline import as_number, named_line


async def join(ctx: Context, name: str = "", stats: str = "") -> None:
    if not name:
        record = await ctx.open_fight()
        usual = await library.usual_character(ctx.table, ctx.request, record.fight.system)
        if usual is None:
            await _ask_who(ctx, stats)
            return
        name = usual.name
    await ctx.announce(await library.join(ctx.table, ctx.request, name, stats))


async def add(ctx: Context, command: Add) -> None:
    await ctx.announce(await library.add(ctx.table, ctx.request, command))


async def _ask_who(ctx: Context, stats: str) -> None:
    record, tr = await ctx.open_fight(), ctx.tr
    system = record.fight.system
    fields = [
        Field("name", tr("form-name"), required=True),
        Field("first", tr(f"form-first-{system}"), tr(f"form-first-{system}-example")),
        Field("hp", tr("form-hp"), "12"),
        Field("weapon", tr("form-weapon"), tr(f"form-weapon-{system}")),
        Field("stats", tr("form-rest"), tr(f"form-rest-{system}"), stats[:4000], long=True),
    ]
    await ctx.ask(form(stamp_of(record)(OPEN, "joined"), tr("form-join"), fields))


class Roster(commands.Cog):
    @pressed("join")
    async def join_pressed(self, ctx: Context) -> None:
        await join(ctx)

    @pressed("joined")
    async def joined(self, ctx: Context) -> None:
        game, fields = GAMES[(await ctx.open_fight()).fight.system], ctx.fields
        values = ((game.sheets.form_key, fields.get("first")), ("hp", fields.get("hp")))
        weapon = fields.get("weapon") and named_line(fields["weapon"], "weapon", game.sheets.keys)
        parts = (*(f"{key}={quoted(value)}" for key, value in values if value), weapon, fields.get("stats"))
        await join(ctx, fields["name"] or " ", "\n".join(filter(None, parts)))

    @pressed("add")
    async def add_pressed(self, ctx: Context) -> None:
        record, tr = await ctx.open_fight(), ctx.tr
        check_gm(ctx.request.caller(record))
        system = record.fight.system
        bestiary = await characters.on_shelf(
            ctx.table.db, library.shelf_of(ctx.request, bestiary=True), system
        )
        saved = Select("saved", tr("form-bestiary"), [Option(str(c.id), c.name) for c in bestiary])
        fields: list[Field | Select] = [
            Field("name", tr("form-other-name" if bestiary else "form-name"), required=not bestiary),
            Field("count", tr("form-count"), "1"),
            Field("stats", tr("form-stats"), tr(f"form-foe-{system}"), long=True),
            Select(
                "hidden",
                tr("form-hidden"),
                [Option(word, tr(f"rule-value-{word}")) for word in ("no", "yes")],
            ),
        ]
        await ctx.ask(
            form(stamp_of(record)(OPEN, "added"), tr("form-add"), [saved, *fields] if bestiary else fields)
        )

    @pressed("added")
    async def added(self, ctx: Context) -> None:
        fields = ctx.fields
        name = fields.get("name", "")
        if fields.get("saved"):
            if name:
                raise Refusal("saved-or-new")
            name = (await library.by_id(ctx.table, ctx.request, int(fields["saved"]))).name
        count = as_number(fields.get("count") or "1") or 0
        await add(
            ctx,
            Add(name=name, stats=fields.get("stats", ""), count=count, hidden=fields.get("hidden") == "yes"),
        )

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
    await bot.add_cog(Roster())
