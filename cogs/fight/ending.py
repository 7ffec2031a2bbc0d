"""Ending a fight, and summing it up from its log, with its chart."""

import asyncio
import logging
from functools import partial

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.slash import pressed, refused
from bot.language import Translator
from bot.render.controls import STEP, Controls
from bot.render.post import Button, File, Post
from bot.render.recap import recap_post
from bot.render.refusals import explain
from bot.render.steps import footer
from bot.store.fights import FightRecord
from bot.table.log import WholeLog, whole_log
from bot.table.request import button_ids_of
from rules import Refusal
from rules.combat.roster import carry_over
from rules.commands import End
from rules.games import GAMES
from rules.view import View, witnessed
from rules.view.recap import Recap, recap

log = logging.getLogger(__name__)


async def end(ctx: Context, *, force: bool) -> None:
    """End the fight, and answer with its recap. A long fight's follows the announcement, from the worker."""
    played = await ctx.table.play(ctx.request, End(force=force))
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
    await ctx.announcer.messages.post(record, post, ctx, follow_up=announced)
    if not announced:
        ctx.announcer.refresh_tracker_and_alarm(played, ctx)


def recap_of(tr: Translator, record: FightRecord, whole: WholeLog) -> Post:
    view, summary = View(record.fight), recap(witnessed(whole.as_it_stands(record.fight.cancelled)))
    post = recap_post(tr, view.system, summary, carry_over.carried_over(GAMES[view.system], record.fight))
    post.footer = footer(tr, view.round, record.public_number)
    post.rows = Controls(tr.plain, view, button_ids_of(record)).after_a_step()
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
