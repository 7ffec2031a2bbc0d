"""Announcing a committed step: one public message, and a private one where the GM knows more."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING

from bot import delivery
from bot.call import Call, stamp_of
from bot.language import Voice
from bot.render.controls import Controls
from bot.render.post import File, Post
from bot.render.recap import recap_post
from bot.render.steps import awaited_state, footer, step_post
from bot.store.fights import Sitting
from bot.table import history
from bot.table.request import Played
from rules import Refusal, bench
from rules.games import GAMES
from rules.recap import Recap, recap
from rules.view import View, confidential, witnessed

if TYPE_CHECKING:
    from bot.client import Tenancier

log = logging.getLogger(__name__)


class Herald:
    def __init__(self, bot: Tenancier) -> None:
        self.bot = bot

    async def public_voice(self, server_id: int) -> Voice:
        return Voice((await self.bot.table.settings(server_id)).language or "en")

    async def announce(self, played: Played, call: Call | None = None) -> None:
        """Answer `call` with the step, or with no call post it to the fight's channel."""
        before, after, events = played
        try:
            voice = await self.public_voice(after.server_id)
            was, view, seen = View(before.fight), View(after.fight), witnessed(events)
            post = step_post(voice, was, view, seen, stamp_of(after), after.gms[0])
            post.notify = [id for id in post.notify if id != after.author]
            if call and not (after.author in after.gms and confidential(events)):
                await self.say(call, after, post)
                return
            if call:
                await call.whisper(self._for_the_gm(played, call))
            if seen or awaited_state(was) != awaited_state(view):
                await self.post(after.channel_id, post, embeds=call is None or call.embeds)
        finally:
            self.follow_up(played, call)

    def _for_the_gm(self, played: Played, call: Call) -> Post:
        before, after, events = played
        was, view = View(before.fight, gm=True), View(after.fight, gm=True)
        post = step_post(call.voice, was, view, events, stamp_of(after), after.author)
        post.notify = ()
        post.footer += f" · {call.voice('gm-only-view')}"
        if not View(after.fight).gm_is_playing and witnessed(events):
            # The public message that follows has the order and the buttons.
            post.content, post.tail, post.rows = "", [], []
        return post

    def follow_up(self, played: Played, call: Call | None) -> None:
        before, after, _ = played
        self.bot.reminders.expect(after.clock.due_at)
        if not (before.fight.ended and after.fight.ended):
            self.bot.trackers.refresh(after, call, repin=before.fight.ended != after.fight.ended)

    async def say(self, call: Call, sitting: Sitting, post: Post) -> int | None:
        """Answer in public, saying once for each fight what permission is missing."""
        in_thread = call.request.parent_id is not None
        needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
        needed += ["embed_links", "attach_files", "pin_messages"]
        missing = [
            name for name in needed if not getattr(call.permissions, name) and name not in sitting.warned
        ]
        warnings = [post.voice(f"missing-{name}") for name in missing]
        post.content = "\n".join(filter(None, (post.content, *warnings)))
        message_id = await call.say(post)
        if missing:
            await self.bot.trackers.note(sitting, warned=(*sitting.warned, *missing))
        return message_id

    async def post(self, channel_id: int, post: Post, *, embeds: bool = True) -> int | None:
        try:
            return await delivery.send(self.bot, channel_id, post, embeds=embeds)
        except delivery.FAILURES as error:
            delivery.failed("A post", channel_id, error)
            return None

    async def recap(self, played: Played, call: Call) -> None:
        sitting = played.after
        try:
            voice, view = await self.public_voice(sitting.server_id), View(sitting.fight)
            logged, standing = await history.whole_log(self.bot.table, sitting)
            summary = recap(e for step in logged if step.version in standing for e in witnessed(step.events))
            carried = bench.carried_over(GAMES[view.system], sitting.fight)
            post = recap_post(voice, view.system, summary, carried)
            post.footer = footer(voice, view, sitting.version)
            post.rows = Controls(voice.plain, view, stamp_of(sitting)).after_a_step()
            if call.permissions.attach_files and (chart := await asyncio.to_thread(_chart, voice, summary)):
                post.files = [File("health.png", chart, voice("chart-description"))]
        except Refusal:
            # The end is committed: say so, even if the log cannot be read now.
            await self.announce(played, call)
            return
        await self.say(call, sitting, post)
        self.follow_up(played, call)


def _chart(voice: Voice, summary: Recap) -> bytes | None:
    try:
        from bot.render import chart  # Pillow is loaded only now

        return chart.draw(voice.plain, summary)
    except Exception:
        # The fight has ended, and its text says as much as the picture.
        log.exception("The chart could not be drawn")
        return None
