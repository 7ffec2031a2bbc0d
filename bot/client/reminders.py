"""Reminders, deadlines and pruning: a column, and one timer set for whatever is due first."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.client.context import stamp_of
from bot.render.controls import Controls
from bot.render.order import awaited
from bot.render.post import Post
from bot.render.steps import call_out
from bot.store import fights
from bot.store.fights import FightRecord
from bot.table.next_record import deadline_of, wound_up
from bot.table.request import Request
from bot.table.table import Draft
from rules import Refusal
from rules.commands import Next
from rules.view import View

if TYPE_CHECKING:
    from bot.client.tenancier import Tenancier

log = logging.getLogger(__name__)

DAY = 86400
RETRY = 60
_BATCH = 20


class Reminders:
    def __init__(self, bot: Tenancier, keep_ended_days: int) -> None:
        self.bot = bot
        self._keep_ended = keep_ended_days * DAY
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = 0
        self._pruned_at = 0
        self._ringing = asyncio.Lock()

    def expect(self, due_at: int | None) -> None:
        if due_at is None or self.bot.stopping or (self._timer and self._set_for <= due_at):
            return
        self.stop()
        self._set_for = due_at
        self._timer = asyncio.get_running_loop().call_later(max(1, due_at - self.bot.table.now()), self.ring)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def ring(self) -> None:
        self._timer = None
        self.bot.spawn(self._tick())

    async def _tick(self) -> None:
        table = self.bot.table
        wake_at = table.now() + RETRY
        try:
            async with self._ringing:
                await self._prune()
                wake_at = await self._serve_the_due()
        except Refusal as refusal:
            log.warning("Reminders will be tried again: %s", refusal.code)
        finally:
            self.expect(wake_at)

    async def _serve_the_due(self) -> int:
        """Returns when to look again."""
        table = self.bot.table
        served: set[int] = set()
        while not self.bot.stopping:
            rows = await fights.soonest_due(table.db, self.bot.own_shards, _BATCH + len(served))
            due = [row for row in rows if row.due_at <= table.now() and row.channel_id not in served]
            if not due:
                later = [row.due_at if row.due_at > table.now() else table.now() + RETRY for row in rows]
                return int(min([table.now() + DAY, *later]))
            for row in due:
                served.add(row.channel_id)
                try:
                    await self._serve(Request(server_id=row.server_id, channel_id=row.channel_id))
                except Exception:
                    # One fight's trouble must not silence the others.
                    log.exception("A reminder failed in channel %d", row.channel_id)
        return 0

    async def _serve(self, request: Request) -> None:
        """Stored before it is sent: after a crash a reminder may be missed, but never sent twice."""
        table = self.bot.table
        async with table.locked(request) as record:
            now = table.now()
            if record is None or record.clock.due_at is None or record.clock.due_at > now:
                return
            played = None
            if (deadline_of(record.clock, record.fight) or now + 1) <= now:
                draft = Draft(record, request, now)
                await table.apply(draft, Next(overdue=True))
                played = await table.commit(draft)
            else:
                clock = wound_up(record.clock._replace(reminded=True), record.fight)
                record = replace(record, clock=clock)
                await table.store(record, [fights.update(record.id, **clock._asdict())])
        await (self.bot.announcer.announce(played) if played else self._remind(record))

    async def _remind(self, record: FightRecord) -> None:
        tr, view = await self.bot.announcer.public_translator(record.server_id), View(record.fight)
        people = list(dict.fromkeys(combatant.player or record.gms[0] for combatant in awaited(view))) or [
            record.gms[0]
        ]
        content = tr("reminder", call=call_out(tr, view, people))
        if deadline := deadline_of(record.clock, record.fight):
            content += f"\n{tr('reminder-deadline', when=f'<t:{deadline}:R>')}"
        rows = Controls(tr.plain, view, stamp_of(record)).main()
        await self.bot.announcer.post(
            record.channel_id, Post(tr=tr, content=content, rows=rows, notify=people)
        )

    async def _prune(self) -> None:
        table = self.bot.table
        if table.now() - self._pruned_at < DAY or not self._keep_ended:
            return
        limit = table.now() - self._keep_ended
        # A few at a time, so that steps are committed in between.
        while not self.bot.stopping and (
            channels := await fights.prune_ended(table.db, self.bot.own_shards, limit, 5)
        ):
            for channel_id in channels:
                table.cache.evict(channel_id)
        self._pruned_at = table.now()
