"""Keeping each fight's pinned tracker up to date, after the reply and without ever failing it."""

import asyncio
import logging
from contextlib import suppress

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from bot.messages import failures
from bot.messages.poster import Poster
from bot.messages.rate_limits import RateLimits
from bot.messages.responder import Responder
from bot.messages.sent import Sent
from bot.pictures.field import FieldPictures
from bot.render.post import File, Post
from bot.render.tracker import tracker_post
from bot.store.fights import FightRecord
from bot.table import channels
from bot.table.request import button_ids_of
from bot.table.table import Table
from bot.worker.background import Background
from rules import Refusal
from rules.view import View

log = logging.getLogger(__name__)

# The text waits this many seconds for the field's picture, to go in one edit with it.
DRAWING = 0.5
_REMEMBERED = 2000  # trackers; one that has a picture counts as ten
_POST_AGAIN = (failures.NO_MESSAGE, failures.TOO_OLD_TO_EDIT, failures.ARCHIVED)
_CANNOT_PIN = {failures.TOO_MANY_PINS: "room_for_pins", failures.NO_PERMISSION: "pin_messages"}


class _Tracker(Struct):
    sent: Sent
    looks: int | None = None  # of what it is known to show, which spares an edit that changes nothing


class _Job(Struct):
    dirty: bool = True
    repin: bool = False
    responder: Responder | None = None  # the latest, which knows what the bot may do here

    @property
    def embeds(self) -> bool:
        return self.responder is None or self.responder.embeds


class Trackers:
    def __init__(self, table: Table, poster: Poster, background: Background, limits: RateLimits) -> None:
        self._table = table
        self._poster = poster
        self._background = background
        self._limits = limits
        self._jobs: dict[int, _Job] = {}
        self._posting: set[int] = set()
        self.pictures = FieldPictures(table, background)
        self._known: LRUCache[int, _Tracker] = LRUCache(_REMEMBERED, lambda t: 10 if t.sent.files else 1)

    async def post(self, responder: Responder, record: FightRecord) -> None:
        """Answer with the tracker, which takes the old one's place."""
        self._posting.add(record.channel_id)
        try:
            post = await self._render(record, embeds=responder.embeds)
            if sent := await self._poster.reply(responder, record, post):
                await self._adopt(record, sent)
                self._background.spawn(self._move_the_pin(record, sent, responder))
                if (old := self._tracker(record)) and not responder.shut_out:
                    self._background.spawn(self._retire(old.sent))
        finally:
            self._posting.discard(record.channel_id)
        latest = self._table.cache.get(record.channel_id)
        if latest and (latest.version != record.version or View(latest.fight).field):
            self.refresh(latest, responder)

    def refresh(
        self, record: FightRecord, responder: Responder | None = None, *, repin: bool = False
    ) -> None:
        """Edit a fight's tracker in the background. Requests that come meanwhile merge into one edit."""
        if responder and responder.shut_out:
            return  # every edit would be refused, and Discord bans an address for too many refusals
        job = self._jobs.get(record.channel_id)
        if job is None:
            job = self._jobs[record.channel_id] = _Job()
            self._background.spawn(self._run(record.channel_id, job))
        job.dirty, job.repin = True, job.repin or repin
        job.responder = responder or job.responder

    async def _render(self, record: FightRecord, *, embeds: bool) -> Post:
        tr = await self._poster.translator(record.server_id)
        return tracker_post(tr, View(record.fight), button_ids_of(record), embeds=embeds)

    def _tracker(self, record: FightRecord | None) -> _Tracker | None:
        if record is None or (id := record.tracker_id) is None:
            return None
        return self._known.get(id) or _Tracker(self._poster.earlier(record.channel_id, id))

    async def _run(self, channel_id: int, job: _Job) -> None:
        try:
            while job.dirty:
                tracker = self._tracker(self._table.cache.get(channel_id))
                await self._limits.room_to_edit(
                    tracker.sent if tracker else None, channel_id, is_the_tracker=True
                )
                job.dirty = False
                await self._update(channel_id, job)
        except Refusal as refusal:
            log.warning("No tracker for channel %d: %s", channel_id, refusal.code)
        finally:
            del self._jobs[channel_id]

    async def _update(self, channel_id: int, job: _Job) -> None:
        record = await self._table.look(channel_id)
        if record is None or channel_id in self._posting:
            return
        post = await self._render(record, embeds=job.embeds)
        if record.fight.field is None or (job.responder and not job.responder.attaches):
            await self._show(record, post, job)
            return
        drawing = asyncio.create_task(self.pictures.of(post.tr, record))
        if not (await asyncio.wait([drawing], timeout=DRAWING))[0]:
            self._background.spawn(self._once_drawn(drawing, record, job.responder))
            post.files = tracker.sent.files if (tracker := self._tracker(record)) else []
        elif picture := drawing.result():
            post.files = [picture]
        if channel_id not in self._posting:
            await self._show(record, post, job)

    async def _once_drawn(
        self, drawing: asyncio.Task[File | None], record: FightRecord, responder: Responder | None
    ) -> None:
        if await drawing:
            self.refresh(record, responder)
        elif (tracker := self._tracker(record)) and tracker.sent.files:
            del self._known[tracker.sent.id]  # the picture that was kept meanwhile is out of date
            self.refresh(record, responder)

    async def _show(self, record: FightRecord, post: Post, job: _Job) -> None:
        repin, job.repin = job.repin, False
        try:
            if (tracker := self._tracker(record)) and await self._edit(tracker, post, job):
                if repin:
                    await self._pin(record, tracker.sent, job.responder, pinned=not record.fight.ended)
            elif not record.fight.ended:
                sent = await self._poster.send(record.channel_id, post, embeds=job.embeds)
                await self._adopt(record, sent)
                await self._move_the_pin(record, sent, job.responder)
        except failures.FAILURES as error:
            failures.failed("The tracker", record.channel_id, error)
            if failures.code_of(error) == failures.NO_CHANNEL:
                await channels.close_channel(self._table, record.server_id, record.channel_id)
            elif failures.code_of(error) == failures.NO_ACCESS:
                await self._ask_to_be_let_in(record, job.responder)

    async def _edit(self, tracker: _Tracker, post: Post, job: _Job) -> bool:
        """Edit the tracker's message, and return False if it is no longer there to edit."""
        looks = hash((post.looks, job.embeds))
        if tracker.looks == looks:
            return True
        tracker.looks = None  # an edit that fails may have landed
        try:
            await tracker.sent.rewrite(post, embeds=job.embeds)
        except failures.FAILURES as error:
            if failures.code_of(error) in _POST_AGAIN:
                return False
            if not post.files:
                raise
            failures.failed("The field's picture", tracker.sent.channel_id, error)
            return await self._edit(tracker, replace(post, files=[]), job)
        self._known[tracker.sent.id] = _Tracker(tracker.sent, looks)
        return True

    async def _adopt(self, record: FightRecord, sent: Sent) -> None:
        """Make a message the tracker."""
        self._known[sent.id] = _Tracker(sent)
        with suppress(Refusal):
            await self._table.annotate(record, tracker_id=sent.id)

    async def _retire(self, old: Sent) -> None:
        self._known.pop(old.id, None)
        await self._limits.room_to_edit(old, old.channel_id)
        with suppress(*failures.FAILURES):
            await old.set_rows([])

    async def _move_the_pin(self, record: FightRecord, to: Sent, responder: Responder | None) -> None:
        if old := self._tracker(record):
            await self._pin(record, old.sent, responder, pinned=False)
        await self._pin(record, to, responder, pinned=True)

    async def _pin(
        self, record: FightRecord, sent: Sent, responder: Responder | None, *, pinned: bool
    ) -> None:
        if not (responder.pins if responder else self._poster.has_pins(record.channel_id)):
            return
        try:
            await sent.pin(pinned=pinned)
        except failures.FAILURES as error:
            if failures.code_of(error) == failures.NO_ACCESS:
                await self._ask_to_be_let_in(record, responder)
            elif pinned and (missing := _CANNOT_PIN.get(failures.code_of(error))):
                await self._poster.warn_once(record, missing, responder)

    async def _ask_to_be_let_in(self, record: FightRecord, responder: Responder | None) -> None:
        if responder:  # or else there is no way to be heard
            missing = "thread" if responder.parent_id else "view_channel"
            await self._poster.warn_once(record, missing, responder)
