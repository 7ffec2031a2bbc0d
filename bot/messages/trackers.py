"""Keeping each fight's pinned tracker up to date, after the reply and without ever failing it."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from bot.messages import delivery
from bot.messages.poster import Poster
from bot.messages.responder import Responder
from bot.pictures.field import FieldPictures
from bot.render.post import File, Post
from bot.render.tracker import tracker_post
from bot.store.fights import FightRecord
from bot.table import channels
from bot.table.request import button_ids_of
from bot.table.table import Table
from bot.worker.background import GIVE_WAY, Background
from rules import Refusal
from rules.view import View

log = logging.getLogger(__name__)

# Edits count against Discord's 50 requests a second. Those that wait for a slot merge into one.
EDITS_AT_ONCE = 4
# A slow or rate-limited edit goes on without its slot after this many seconds.
SLOT = 0.1
# The text waits this many seconds for the field's picture, to go in one edit with it.
DRAWING = 0.5
_REMEMBERED = 2000  # trackers; one that has a picture counts as ten
_POST_AGAIN = (delivery.NO_MESSAGE, delivery.TOO_OLD_TO_EDIT, delivery.ARCHIVED)
_CANNOT_PIN = {delivery.TOO_MANY_PINS: "room_for_pins", delivery.NO_PERMISSION: "pin_messages"}


class _Shown(NamedTuple):
    """What a tracker's message is known to show, which spares an edit or an upload that changes nothing."""

    looks: int | None = None
    files: Sequence[File] = ()


class _Job(Struct):
    dirty: bool = True
    repin: bool = False
    responder: Responder | None = None  # the latest, which knows what the bot may do here

    @property
    def embeds(self) -> bool:
        return self.responder is None or self.responder.embeds


class Trackers:
    def __init__(self, table: Table, poster: Poster, background: Background) -> None:
        self._table = table
        self._poster = poster
        self._background = background
        self._jobs: dict[int, _Job] = {}
        self._slots = asyncio.Semaphore(EDITS_AT_ONCE)
        self._posting: set[int] = set()
        self.pictures = FieldPictures(table, background)
        self._shown: LRUCache[int | None, _Shown] = LRUCache(_REMEMBERED, lambda s: 10 if s.files else 1)

    async def post(self, responder: Responder, record: FightRecord, *, follow_up: bool = False) -> None:
        """Answer with the tracker, which takes the old one's place."""
        self._posting.add(record.channel_id)
        try:
            post = await self._render(record, embeds=responder.embeds)
            if message_id := await self._poster.reply(responder, record, post, follow_up=follow_up):
                await self._adopt(record, message_id, responder, replaced=not responder.shut_out)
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

    async def _run(self, channel_id: int, job: _Job) -> None:
        try:
            while job.dirty:
                async with self._slots:
                    if self._background.crowded:
                        await asyncio.sleep(GIVE_WAY)
                    job.dirty = False
                    update = asyncio.create_task(self._update(channel_id, job))
                    await asyncio.wait([update], timeout=SLOT)
                await update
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
            post.files = [*self._shown.get(record.tracker_id, _Shown()).files]
        elif picture := drawing.result():
            post.files = [picture]
        if channel_id not in self._posting:
            await self._show(record, post, job)

    async def _once_drawn(
        self, drawing: asyncio.Task[File | None], record: FightRecord, responder: Responder | None
    ) -> None:
        if await drawing:
            self.refresh(record, responder)
        elif self._shown.get(record.tracker_id, _Shown()).files:
            del self._shown[record.tracker_id]  # the picture that was kept meanwhile is out of date
            self.refresh(record, responder)

    async def _show(self, record: FightRecord, post: Post, job: _Job) -> None:
        repin, job.repin = job.repin, False
        try:
            if await self._edit(record, post, job):
                if repin:
                    await self._pin(
                        record, record.tracker_id or 0, job.responder, pinned=not record.fight.ended
                    )
            elif not record.fight.ended:
                message_id = await self._poster.send(record.channel_id, post, embeds=job.embeds)
                await self._adopt(record, message_id, job.responder)
        except delivery.FAILURES as error:
            delivery.failed("The tracker", record.channel_id, error)
            if delivery.code_of(error) == delivery.NO_CHANNEL:
                await channels.close_channel(self._table, record.server_id, record.channel_id)
            elif delivery.code_of(error) == delivery.NO_ACCESS:
                await self._ask_to_be_let_in(record, job.responder)

    async def _edit(self, record: FightRecord, post: Post, job: _Job) -> bool:
        """Edit the tracker's message, and return False if there is none left to edit."""
        if record.tracker_id is None:
            return False
        looks = hash((post.looks, job.embeds))
        if self._shown.get(record.tracker_id, _Shown()).looks == looks:
            return True
        # Forgotten meanwhile, since an edit that fails may have landed.
        uploaded = self._shown.pop(record.tracker_id, _Shown()).files == post.files and bool(post.files)
        try:
            await self._poster.edit(
                record.channel_id, record.tracker_id, post, embeds=job.embeds, uploaded=uploaded
            )
        except delivery.FAILURES as error:
            if delivery.code_of(error) in _POST_AGAIN:
                return False
            if not post.files:
                raise
            delivery.failed("The field's picture", record.channel_id, error)
            return await self._edit(record, replace(post, files=[]), job)
        self._shown[record.tracker_id] = _Shown(looks, post.files)
        return True

    async def _adopt(
        self, record: FightRecord, message_id: int, responder: Responder | None, *, replaced: bool = False
    ) -> None:
        """Make a message the tracker, and pin it in place of the old one."""
        with suppress(Refusal):
            await self._table.annotate(record, tracker_id=message_id)
        if record.tracker_id:
            await self._pin(record, record.tracker_id, responder, pinned=False)
        await self._pin(record, message_id, responder, pinned=True)
        if record.tracker_id and replaced:
            with suppress(*delivery.FAILURES):
                await self._poster.edit_rows(record.channel_id, record.tracker_id, [])

    async def _pin(
        self, record: FightRecord, message_id: int, responder: Responder | None, *, pinned: bool
    ) -> None:
        if responder and not responder.pins:
            return
        try:
            await self._poster.pin(record.channel_id, message_id, pinned=pinned)
        except delivery.FAILURES as error:
            if delivery.code_of(error) == delivery.NO_ACCESS:
                await self._ask_to_be_let_in(record, responder)
            elif pinned and (missing := _CANNOT_PIN.get(delivery.code_of(error))):
                await self._poster.warn_once(record, missing, responder)

    async def _ask_to_be_let_in(self, record: FightRecord, responder: Responder | None) -> None:
        if responder:  # or else there is no way to be heard
            missing = "thread" if responder.parent_id else "view_channel"
            await self._poster.warn_once(record, missing, responder)
