"""Announcing a committed step: one public message, and a private one where the GM knows more."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING

from bot.client import delivery
from bot.client.context import Context, stamp_of
from bot.language import Translator
from bot.render.controls import Controls
from bot.render.post import File, Post
from bot.render.recap import recap_post
from bot.render.steps import awaited_state, footer, step_post
from bot.store.fights import FightRecord
from bot.table import history
from bot.table.request import Played
from rules import Refusal
from rules.combat import carry_over
from rules.games import GAMES
from rules.view import View, confidential, witnessed
from rules.view.recap import Recap, recap

if TYPE_CHECKING:
    from bot.client.tenancier import Tenancier

log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, bot: Tenancier) -> None:
        self.bot = bot

    async def public_translator(self, server_id: int) -> Translator:
        return Translator((await self.bot.table.settings(server_id)).language or "en")

    async def announce(self, played: Played, ctx: Context | None = None) -> None:
        """Answer `ctx` with the step, or with no ctx post it to the fight's channel."""
        before, after, events = played
        try:
            tr = await self.public_translator(after.server_id)
            was, view, seen = View(before.fight), View(after.fight), witnessed(events)
            post = step_post(tr, was, view, seen, stamp_of(after), after.gms[0])
            post.notify = [id for id in post.notify if id != after.author]
            if ctx and not (after.author in after.gms and confidential(events)):
                await self.say(ctx, after, post)
                return
            if ctx:
                await ctx.whisper(self._for_the_gm(played, ctx))
            if seen or awaited_state(was) != awaited_state(view):
                await self.post(after.channel_id, post, embeds=ctx is None or ctx.embeds)
        finally:
            self.follow_up(played, ctx)

    def _for_the_gm(self, played: Played, ctx: Context) -> Post:
        before, after, events = played
        was, view = View(before.fight, gm=True), View(after.fight, gm=True)
        post = step_post(ctx.tr, was, view, events, stamp_of(after), after.author)
        post.notify = ()
        post.footer += f" · {ctx.tr('gm-only-view')}"
        if not View(after.fight).gm_is_playing and witnessed(events):
            # The public message that follows has the order and the buttons.
            post.content, post.tail, post.rows = "", [], []
        return post

    def follow_up(self, played: Played, ctx: Context | None) -> None:
        before, after, _ = played
        self.bot.reminders.expect(after.clock.due_at)
        if not (before.fight.ended and after.fight.ended):
            self.bot.trackers.refresh(after, ctx, repin=before.fight.ended != after.fight.ended)

    async def say(self, ctx: Context, record: FightRecord, post: Post) -> int | None:
        """Answer in public, saying once for each fight what permission is missing."""
        in_thread = ctx.request.parent_id is not None
        needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
        needed += ["embed_links", "attach_files", "pin_messages"]
        missing = [
            name for name in needed if not getattr(ctx.permissions, name) and name not in record.warned
        ]
        warnings = [post.tr(f"missing-{name}") for name in missing]
        post.content = "\n".join(filter(None, (post.content, *warnings)))
        message_id = await ctx.say(post)
        if missing:
            await self.bot.trackers.note(record, warned=(*record.warned, *missing))
        return message_id

    async def post(self, channel_id: int, post: Post, *, embeds: bool = True) -> int | None:
        try:
            return await delivery.send(self.bot, channel_id, post, embeds=embeds)
        except delivery.FAILURES as error:
            delivery.failed("A post", channel_id, error)
            return None

    async def recap(self, played: Played, ctx: Context) -> None:
        record = played.after
        try:
            tr, view = await self.public_translator(record.server_id), View(record.fight)
            logged, standing = await history.whole_log(self.bot.table, record)
            summary = recap(e for step in logged if step.version in standing for e in witnessed(step.events))
            carried = carry_over.carried_over(GAMES[view.system], record.fight)
            post = recap_post(tr, view.system, summary, carried)
            post.footer = footer(tr, view, record.version)
            post.rows = Controls(tr.plain, view, stamp_of(record)).after_a_step()
            if ctx.permissions.attach_files and (chart := await asyncio.to_thread(_chart, tr, summary)):
                post.files = [File("health.png", chart, tr("chart-description"))]
        except Refusal:
            # The end is committed: say so, even if the log cannot be read now.
            await self.announce(played, ctx)
            return
        await self.say(ctx, record, post)
        self.follow_up(played, ctx)


def _chart(tr: Translator, summary: Recap) -> bytes | None:
    try:
        from bot.render import chart  # Pillow is loaded only now

        return chart.draw(tr.plain, summary)
    except Exception:
        # The fight has ended, and its text says as much as the picture.
        log.exception("The chart could not be drawn")
        return None
