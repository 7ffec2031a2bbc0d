"""Announcing a committed step: one public message, and a private one where the GM knows more."""

import asyncio
from functools import partial

from bot.client.alarm import Alarm
from bot.client.poster import Poster
from bot.client.recaps import recap_of
from bot.client.responder import Responder
from bot.client.stamps import stamp_of
from bot.client.trackers import Trackers
from bot.client.worker import Worker
from bot.language import Translator
from bot.render.post import ROWS, Post
from bot.render.steps import awaited_state, step_post
from bot.table.log import whole_log
from bot.table.request import Played
from bot.table.table import Table
from rules import Refusal
from rules.view import View, confidential, witnessed


class Announcer:
    def __init__(self, table: Table, poster: Poster, trackers: Trackers, alarm: Alarm) -> None:
        self._table = table
        self._poster = poster
        self._trackers = trackers
        self._alarm = alarm

    async def announce(
        self, played: Played, responder: Responder | None = None, aside: Post | None = None
    ) -> None:
        """Answer an interaction with the step or, with none, post it to the fight's channel.

        `aside` is for the caller alone.
        """
        before, after, events = played.before, played.after, played.events
        try:
            tr = await self._poster.translator(after.server_id)
            was, view, seen = View(before.fight), View(after.fight), witnessed(events)
            post = step_post(tr, was, view, seen, stamp_of(after), after.gms[0])
            post.notify = [id for id in post.notify if id != played.by]
            if responder and not (played.by in after.gms and confidential(events)):
                await self._poster.reply(responder, after, post)
                if aside:
                    await responder.whisper(aside)
                return
            if responder:
                await responder.whisper(_for_the_gm(responder.tr, played, aside))
            if not seen and awaited_state(was) == awaited_state(view):
                return
            if responder:
                await self._poster.reply(responder, after, post, follow_up=True)
            else:
                await self._poster.post(after.channel_id, post)
        finally:
            self._follow_up(played, responder)

    async def recap(self, played: Played, responder: Responder, worker: Worker) -> None:
        """The end of a fight. A long one's is announced first, and its recap follows from the worker."""
        record, announced = played.after, False
        try:
            tr, whole = await self._poster.translator(record.server_id), await whole_log(self._table, record)
            job = partial(recap_of, tr, record, whole)
            if announced := whole.is_long:
                await self.announce(played, responder)
            post = await (worker.run(record.server_id, job) if announced else asyncio.to_thread(job))
        except Refusal:
            # The end is committed: say so, even if the log cannot be read now.
            if not announced:
                await self.announce(played, responder)
            return
        await self._poster.reply(responder, record, post, follow_up=announced)
        if not announced:
            self._follow_up(played, responder)

    def _follow_up(self, played: Played, responder: Responder | None) -> None:
        before, after = played.before, played.after
        self._alarm.ring_by(after.clock.due_at)
        if not (before.fight.ended and after.fight.ended):
            self._trackers.refresh(after, responder, repin=before.fight.ended != after.fight.ended)


def _for_the_gm(tr: Translator, played: Played, aside: Post | None) -> Post:
    before, after, events = played.before, played.after, played.events
    was, view = View(before.fight, gm=True), View(after.fight, gm=True)
    post = step_post(tr, was, view, events, stamp_of(after), played.by)
    post.notify = ()
    post.footer += f" · {tr('gm-only-view')}"
    if not View(after.fight).gm_is_playing and witnessed(events):
        # The public message that follows has the order and the buttons.
        post.content, post.tail, post.rows = "", [], []
    if aside:
        post.lines += [*aside.lines, *aside.tail]
        post.rows = [*post.rows[: ROWS - 1], *aside.rows]
    return post
