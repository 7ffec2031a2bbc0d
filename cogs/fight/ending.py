"""Ending a fight, and summing it up from its log, with its chart."""

import asyncio
import logging
from functools import partial
from itertools import takewhile

import discord
from discord.ext import commands
from msgspec.structs import replace

from bot.discord.context import Context
from bot.discord.slash import pressed, refused
from bot.language import Translator
from bot.library import rights
from bot.render.campaigns import offer_new_characters
from bot.render.controls import STEP, Controls
from bot.render.post import Button, File, Post
from bot.render.recap import recap_post
from bot.render.refusals import explain
from bot.render.steps import footer
from bot.render.things import loot_button
from bot.store import campaigns, fights
from bot.store.fights import FightRecord
from bot.table.campaigns import visits
from bot.table.log import WholeLog, whole_log
from bot.table.request import Played, Request, button_ids_of
from bot.table.table import Table
from rules import Refusal, apply
from rules.combat.belongings import has_loot
from rules.combat.roster import carry_over
from rules.commands import End
from rules.games import GAMES
from rules.view import View, witnessed
from rules.view.recap import Recap, recap

log = logging.getLogger(__name__)


async def end(ctx: Context, *, force: bool) -> None:
    """End the fight, and answer with its recap. A long fight's follows the announcement, from the worker."""
    played = await _ended(ctx.table, ctx.request, force=force)
    record, announced = played.after, False
    try:
        tr, whole = (
            await ctx.announcer.poster.translator(record.server_id),
            await whole_log(ctx.table, record),
        )
        job = partial(recap_of, tr, record, whole)
        if announced := whole.is_long:
            await ctx.announce(played)
        post = await (ctx.in_worker(job) if announced else asyncio.to_thread(job))
    except Refusal:
        # The end is committed: say so, even if the log cannot be read now.
        if not announced:
            await ctx.announce(played)
        return
    await ctx.announcer.messages.post(record, post, ctx)
    if not announced:
        ctx.announcer.refresh_tracker_and_alarm(played, ctx)


async def _ended(table: Table, request: Request, *, force: bool) -> Played:
    async with table.drafting(request) as draft:
        record, caller = draft.record, request.caller(draft.record)
        if not (caller.gm or record.fight.round or record.fight.ended):
            caller = replace(caller, gm=await _was_here_first(table, request, record))
            if not await campaigns.party(table.db, record.campaign_id):
                # Or every newcomer to the channel would be asked which campaign they mean.
                home = request.parent_id or record.channel_id
                draft.changes.append(campaigns.forget_channel(home, campaign_id=record.campaign_id))
        draft.step(apply(record.fight, caller, End(force=force), table.roll_die), "play", record.depth + 1)
        return await table.commit(draft)


async def _was_here_first(table: Table, request: Request, record: FightRecord) -> bool:
    """Tell whether the caller is the channel's usual GM: that of a campaign older here than this fight's."""
    here = sorted(await visits(table.db, request), key=lambda visit: visit.since)
    older = takewhile(lambda visit: visit.campaign.id != record.campaign_id, here)
    return any(request.user in visit.campaign.gms for visit in older)


async def send_recap(ctx: Context) -> None:
    """Show a past fight again, to its campaign's GMs and to players who were there or can read it."""
    db, user, campaign = ctx.table.db, ctx.request.user, await ctx.pressed_campaign()
    await rights.check_belongs(ctx.table, ctx.request, campaign)
    record = await fights.by_id(db, int(ctx.values[0]))
    if record is None or record.campaign_id != campaign.id or not record.fight.ended:
        raise Refusal("stale-button")
    if not (
        user in campaign.gms
        or _can_read(ctx, record.channel_id)
        or await fights.took_part(db, record.id, user)
    ):
        raise Refusal("recap-not-there")
    whole = await whole_log(ctx.table, record)
    post = (
        await ctx.in_time(partial(recap_of, ctx.tr, record, whole))
        if whole.is_long
        else await asyncio.to_thread(recap_of, ctx.tr, record, whole)
    )
    await ctx.reply_privately(replace(post, rows=[], footer=""))


def _can_read(ctx: Context, channel_id: int) -> bool:
    guild, member = ctx.interaction.guild, ctx.interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if (
        channel is None
        or not isinstance(member, discord.Member)
        or channel.type is discord.ChannelType.private_thread
    ):
        return channel_id == ctx.channel_id
    return channel.permissions_for(member).view_channel


def recap_of(tr: Translator, record: FightRecord, whole: WholeLog) -> Post:
    view, summary = View(record.fight), recap(witnessed(whole.as_it_stands(record.fight.cancelled)))
    post = recap_post(tr, view.system, summary, carry_over.carried_over(GAMES[view.system], record.fight))
    post.footer = footer(tr, view.round, record.public_number)
    post.rows = Controls(tr.plain, view, button_ids_of(record)).after_a_step()
    if has_loot(record.fight):
        post.rows.insert(0, [loot_button(tr, record.id)])
    offer_new_characters(
        post, record.campaign_id, [c for c in view.combatants if c.player and c.status == "dead"]
    )
    if chart := _chart(tr, summary):
        post.files = [File("health.png", chart, tr("chart-description"))]
    return post


def _chart(tr: Translator, summary: Recap) -> bytes | None:
    try:
        from cogs.fight import chart  # here, so that a start does not load Pillow

        return chart.draw(tr.plain, summary)
    except Exception:
        # The fight has ended, and its text says as much as the picture.
        log.exception("The chart could not be drawn")
        return None


class Ending(commands.Cog):
    @pressed("end")
    async def end_pressed(self, ctx: Context) -> None:
        await end(ctx, force=ctx.press.argument == "force")

    @refused("confirm-end")
    async def offer_to_end_anyway(self, ctx: Context, refusal: Refusal) -> Post:
        id = button_ids_of(await ctx.last_fight())(STEP, "end", "force")
        anyway = Button(id, ctx.tr("button-end-anyway"), "danger")
        return Post(tr=ctx.tr, content=f"⚠️ {explain(ctx.tr, refusal)}", rows=[[anyway]])
