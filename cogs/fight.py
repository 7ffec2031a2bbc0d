"""`/init`: opening, showing, moving on and closing the channel's fight."""

from typing import Literal

import discord
from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import group, pressed, slash
from bot.client.stamps import stamp_of
from bot.client.tenancier import Tenancier
from bot.render.post import Post
from bot.render.sheet_text import summary
from bot.render.tracker import tracker_post
from bot.store.fights import FightRecord
from bot.table import automatic
from cogs import adding, joining, records, starting
from cogs.options import Actors, Encounter, Kind, Newcomer, OwnCharacter, Side, System, person
from rules.combat.rights import check_gm
from rules.commands import Add, Away, Next, Remove, Roll
from rules.view import View


class Init(commands.Cog):
    init = group("init")

    @slash("start", init)
    async def start(
        self,
        ctx: Context,
        system: System | None = None,
        pace: Literal["live", "post"] | None = None,
        encounter: Encounter = "",
        party: bool = False,
    ) -> None:
        await starting.start(ctx, system, pace, party=party, encounter=encounter)

    @slash("join", init)
    async def join(self, ctx: Context, name: OwnCharacter = "", stats: str = "") -> None:
        await joining.join(ctx, name, stats)

    @slash("add", init)
    async def add(
        self,
        ctx: Context,
        name: Newcomer,
        kind: Kind = "",
        stats: str = "",
        count: int = 1,
        side: Side = "",
        hidden: bool = False,
        owner: discord.User | None = None,
        distance: int | None = None,
    ) -> None:
        await adding.add(
            ctx,
            Add(
                name=name,
                kind=kind,
                stats=stats,
                count=count,
                side=side,
                hidden=hidden,
                owner=person(owner)[0],
                distance=distance,
            ),
        )

    @slash("next", init)
    async def next(self, ctx: Context) -> None:
        await ctx.play(Next())

    @pressed("begin", "next", "late")
    async def next_pressed(self, ctx: Context) -> None:
        await ctx.play(Next())

    @slash("auto", init)
    async def auto(self, ctx: Context, always: bool | None = None) -> None:
        await ctx.announce(await automatic.play(ctx.table, ctx.request, always=always))

    @pressed("auto")
    async def auto_pressed(self, ctx: Context) -> None:
        await ctx.announce(await automatic.play(ctx.table, ctx.request))

    @slash("roll", init)
    async def roll(self, ctx: Context, successes: int | None = None, actor: Actors = "") -> None:
        await ctx.play(Roll(actor=actor or None, successes=successes))

    @pressed("roll")
    async def roll_pressed(self, ctx: Context) -> None:
        # For all of one's characters, so that a second click finds nothing left to roll.
        record = await ctx.open_fight()
        own = ctx.view(record).own(ctx.request.caller(record))
        await ctx.play(Roll(actor=tuple(combatant.id for combatant in own) or None))

    @slash("show", init)
    async def show(self, ctx: Context) -> None:
        record = await ctx.open_fight()
        await ctx.trackers.post(ctx, record)
        if ctx.request.caller(record).gm:
            await ctx.whisper(_private_tracker(ctx, record, gm=True, page=0))

    @pressed("page")
    async def page(self, ctx: Context) -> None:
        record = await ctx.open_fight()
        audience, _, number = ctx.press.argument.partition("@")
        if audience == "gm":
            check_gm(ctx.request.caller(record))
        post = _private_tracker(ctx, record, gm=audience == "gm", page=int(number))
        message = ctx.interaction.message
        await (ctx.replace_message(post) if message and message.flags.ephemeral else ctx.whisper(post))

    @slash("remove", init)
    async def remove(self, ctx: Context, target: Actors) -> None:
        await ctx.play(Remove(target=target))

    @slash("away", init)
    async def away(self, ctx: Context, to: discord.User | None = None, back: bool = False) -> None:
        id, name = person(to)
        await ctx.play(Away(to=id, to_name=name, back=back))

    @slash("end", init)
    async def end(self, ctx: Context, force: bool = False) -> None:
        await records.end(ctx, force=force)

    @pressed("end")
    async def end_pressed(self, ctx: Context) -> None:
        await records.end(ctx, force=ctx.press.argument == "force")

    @slash("log", init)
    async def log(self, ctx: Context, story: bool = False) -> None:
        await (records.send_story(ctx) if story else records.send_log(ctx))

    @pressed("story")
    async def story(self, ctx: Context) -> None:
        await records.send_story(ctx)

    @slash("export", init)
    async def export(self, ctx: Context) -> None:
        await records.send_export(ctx)


def _private_tracker(ctx: Context, record: FightRecord, *, gm: bool, page: int) -> Post:
    view, caller = View(record.fight, gm=gm), ctx.request.caller(record)
    sheet = (lambda id: summary(ctx.tr, view.system, view.sheet(caller, id))) if gm else None
    return tracker_post(ctx.tr, view, stamp_of(record), page=page, embeds=ctx.embeds, detail=sheet)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Init())
