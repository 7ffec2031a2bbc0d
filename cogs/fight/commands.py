"""`/init`: opening, showing, moving on and closing the channel's fight."""

from typing import Literal

import discord
from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.joining import OwnCharacter
from bot.discord.options import Actors, CampaignName, EncounterName, System, person
from bot.discord.slash import group, pressed, slash
from bot.library import campaigns
from bot.render.post import Post
from bot.render.sheet_text import summary
from bot.render.tracker import tracker_post
from bot.store.fights import FightRecord
from bot.table.automatic_steps import foes_turns
from bot.table.request import Played, Request, button_ids_of
from bot.table.table import Table
from cogs.fight import adding, ending, joining, opening, records
from cogs.fight.newcomers import KindName, Newcomer, SideName
from rules.combat.rights import check_gm
from rules.commands import Add, Away, Next, Remove, Roll, SetAutomatic
from rules.play.foes import why_none
from rules.view import View


class Init(commands.Cog):
    init = group("init")

    @slash("start", init)
    async def start(
        self,
        ctx: Context,
        system: System | None = None,
        pace: Literal["live", "post"] | None = None,
        encounter: EncounterName = "",
        party: bool = False,
        campaign: CampaignName = "",
    ) -> None:
        chosen = await campaigns.find(ctx.table, ctx.request, campaign) if campaign else None
        await opening.start(ctx, opening.Wanted(system, pace, chosen, with_party=party), encounter)

    @pressed("start-fight")
    async def start_pressed(self, ctx: Context) -> None:
        await opening.start(ctx, opening.Wanted(campaign=await ctx.pressed_own_campaign()))

    @pressed("recap")
    async def recap(self, ctx: Context) -> None:
        await ending.send_recap(ctx)

    @slash("join", init)
    async def join(self, ctx: Context, name: OwnCharacter = "", stats: str = "") -> None:
        await joining.join(ctx, name, stats)

    @slash("add", init)
    async def add(
        self,
        ctx: Context,
        name: Newcomer,
        kind: KindName = "",
        stats: str = "",
        count: int = 1,
        side: SideName = "",
        hidden: bool = False,
        owner: discord.User | None = None,
        distance: int | None = None,
    ) -> None:
        command = Add(
            name=name,
            kind=kind,
            stats=stats,
            count=count,
            side=side,
            hidden=hidden,
            owner=person(owner)[0],
            distance=distance,
        )
        await adding.add(ctx, command)

    @slash("next", init)
    async def next(self, ctx: Context) -> None:
        await _move_on(ctx)

    @pressed("begin", "next", "late")
    async def next_pressed(self, ctx: Context) -> None:
        await _move_on(ctx)

    @slash("auto", init)
    async def auto(self, ctx: Context, always: bool | None = None) -> None:
        await ctx.announce(await _play_the_foes(ctx.table, ctx.request, always=always))

    @pressed("auto")
    async def auto_pressed(self, ctx: Context) -> None:
        await ctx.announce(await _play_the_foes(ctx.table, ctx.request))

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
            await ctx.reply_privately(_private_tracker(ctx, record, gm=True, page=0))

    @pressed("page")
    async def page(self, ctx: Context) -> None:
        record = await ctx.open_fight()
        audience, _, number = ctx.press.argument.partition("@")
        if audience == "gm":
            check_gm(ctx.request.caller(record))
        post = _private_tracker(ctx, record, gm=audience == "gm", page=int(number))
        message = ctx.interaction.message
        await (
            ctx.replace_message(post) if message and message.flags.ephemeral else ctx.reply_privately(post)
        )

    @slash("remove", init)
    async def remove(self, ctx: Context, target: Actors) -> None:
        await ctx.play(Remove(target=target))

    @slash("away", init)
    async def away(
        self, ctx: Context, to: discord.User | None = None, back: bool = False, actor: Actors = ""
    ) -> None:
        id, name = person(to)
        await ctx.play(Away(actor=actor or None, to=id, to_name=name, back=back))

    @slash("end", init)
    async def end(self, ctx: Context, force: bool = False) -> None:
        await ending.end(ctx, force=force)

    @slash("log", init)
    async def log(self, ctx: Context, story: bool = False) -> None:
        await (records.send_story(ctx) if story else records.send_log(ctx))

    @pressed("story")
    async def story(self, ctx: Context) -> None:
        await records.send_story(ctx)

    @slash("export", init)
    async def export(self, ctx: Context) -> None:
        await records.send_export(ctx)


async def _move_on(ctx: Context) -> None:
    played = await ctx.table.play(ctx.request, Next())
    await ctx.announce(played)
    if not played.before.fight.round:  # for those who joined by themselves
        await opening.tell_what_changed(ctx, played.after)


async def _play_the_foes(table: Table, request: Request, *, always: bool | None = None) -> Played:
    """Play the foes' turns until a player is needed or, given `always`, set whether they do so unasked."""
    async with table.drafting(request) as draft:
        record = draft.record
        check_gm(request.caller(record))
        is_as_it_was = always and record.fight.automatic
        effects = await table.saved_effects(record, request.user)

        def play() -> None:
            if (outcome := foes_turns(draft, table.roll_die, effects)) is None:
                raise why_none(record.fight)
            draft.step(outcome, "play", record.depth + 1)

        if always is not None and not is_as_it_was:
            await table.apply(draft, SetAutomatic(always=always))
        else:
            await table.in_a_thread(request, play)
        return await table.commit(draft)


def _private_tracker(ctx: Context, record: FightRecord, *, gm: bool, page: int) -> Post:
    view, caller = View(record.fight, gm=gm), ctx.request.caller(record)
    sheet = (lambda id: summary(ctx.tr, view.system, view.sheet(caller, id))) if gm else None
    return tracker_post(ctx.tr, view, button_ids_of(record), page=page, embeds=ctx.embeds, detail=sheet)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Init())
    await bot.add_cog(joining.Joining())
    await bot.add_cog(adding.Adding())
    await bot.add_cog(ending.Ending())
