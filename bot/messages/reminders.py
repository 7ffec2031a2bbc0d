"""Reminders, deadlines and pruning. A column says when each is due, and one alarm is set for the first."""

import asyncio
import logging

from msgspec.structs import replace

from bot.messages.announcer import Announcer
from bot.render.controls import Controls
from bot.render.order import awaited
from bot.render.post import Post
from bot.render.steps import call_out
from bot.store import fights, forms, schema
from bot.store.fights import FightRecord, Shards
from bot.store.urls import sqlite_file
from bot.table.clock import deadline_of, with_due_time
from bot.table.request import Request, button_ids_of
from bot.table.table import Draft, Table
from bot.worker.background import Alarm, Background
from rules import Refusal
from rules.commands import Next
from rules.view import View

log = logging.getLogger(__name__)

DAY = 86400
RETRY = 60
_BATCH = 20


class Reminders:
    def __init__(
        self, table: Table, announcer: Announcer, background: Background, shards: Shards, keep_ended_days: int
    ) -> None:
        self._table = table
        self._announcer = announcer
        self._background = background
        self._shards = shards
        self._keep_ended = keep_ended_days * DAY
        self._pruned_at = 0
        self._serving = asyncio.Lock()

    async def tick(self, alarm: Alarm) -> None:
        """Do all that is due, and set the alarm for what comes next."""
        wake_at = self._table.now() + RETRY
        try:
            async with self._serving:
                await self._prune()
                wake_at = await self._serve_the_due()
        except Refusal as refusal:
            log.warning("Reminders will be tried again: %s", refusal.code)
        finally:
            alarm.ring_by(wake_at)

    async def _serve_the_due(self) -> int:
        """Serve every fight that is due, and return when to look again."""
        table = self._table
        served: set[int] = set()
        while not self._background.stopping:
            rows = await fights.soonest_due(table.db, self._shards, _BATCH + len(served))
            due = [row for row in rows if row.due_at <= table.now() and row.channel_id not in served]
            if not due:
                later = [row.due_at if row.due_at > table.now() else table.now() + RETRY for row in rows]
                return int(min([table.now() + DAY, *later]))
            for row in due:
                served.add(row.channel_id)
                try:
                    await self._serve(Request(server_id=row.server_id, channel_id=row.channel_id))
                except Exception:
                    # One fight's failure must not silence the others.
                    log.exception("A reminder failed in channel %d", row.channel_id)
        return 0

    async def _serve(self, request: Request) -> None:
        """Remind a table or skip its turn. That is stored first, so that a crash cannot repeat it."""
        table = self._table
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
                clock = with_due_time(record.clock._replace(reminded=True), record.fight)
                record = replace(record, clock=clock)
                await table.store(record, [fights.update(record.id, **clock._asdict())])
        await (self._announcer.announce(played) if played else self._remind(record))

    async def _remind(self, record: FightRecord) -> None:
        tr, view = await self._announcer.poster.translator(record.server_id), View(record.fight)
        gm = record.gms[0]
        people = list(dict.fromkeys(combatant.player or gm for combatant in awaited(view))) or [gm]
        content = tr("reminder", call=call_out(tr, view, people))
        if deadline := deadline_of(record.clock, record.fight):
            content += f"\n{tr('reminder-deadline', when=f'<t:{deadline}:R>')}"
        rows = Controls(tr.plain, view, button_ids_of(record)).main()
        await self._announcer.messages.post(record, Post(tr=tr, content=content, rows=rows, notify=people))

    async def _prune(self) -> None:
        table = self._table
        if table.now() - self._pruned_at < DAY:
            return
        await forms.prune(table.db, table.now())
        if path := sqlite_file(table.db.url):
            schema.drop_an_old_copy(path, table.now() + DAY)  # the next look is a day away
        limit = table.now() - self._keep_ended
        # A few at a time, so that steps are committed in between.
        while (
            self._keep_ended
            and not self._background.stopping
            and (channels := await fights.prune_ended(table.db, self._shards, limit, 5))
        ):
            for channel_id in channels:
                table.cache.evict(channel_id)
        self._pruned_at = table.now()
