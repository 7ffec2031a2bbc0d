"""Erasing a person from every server. It can stop anywhere, and be asked for again.

A fight's steps are rewritten a few at a time while its table plays on, until none is left. The channel is
locked only for one last step. Its key is what makes this safe for a fight that another process serves: that
process can store nothing on top of what it had cached, and so reads the fight again.
"""

from collections.abc import AsyncIterator
from functools import partial

from bot.language import Translator
from bot.store import fights, servers
from bot.store.fights import FightRecord, without_gm
from bot.store.tables import FightRow
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from bot.worker.pool import Offload
from cogs.privacy import rows
from cogs.privacy.anonymity import Person, StoredStep, anonymised
from rules import Refusal
from rules.events import Notice, Who

_TRIES = 10  # to get in between two of a table's steps


class Erasure:
    def __init__(self, table: Table, user: int, caretaker: int, offload: Offload) -> None:
        """A fight always has a GM: where none is left, `caretaker` holds it until someone takes it over."""
        self._table = table
        self._user = user
        self._caretaker = caretaker
        self._offload = offload
        self._characters: set[int] = set()  # even once deleted, since other fights may hold copies
        self._rewritten = -1  # up to this version, in the fight at hand
        self._brought = frozenset[int]()  # the combatants that they added to it so far

    async def run(self) -> AsyncIterator[Played]:
        """Erase the person, and yield the steps that a table must be told of."""
        db = self._table.db
        while True:
            servers_with_effects = {row.server_id for row in await rows.effects_of(db, self._user)}
            await db.write(*rows.forget(self._user))
            for server_id in servers_with_effects:
                self._table.servers.evict(server_id)
            if not (found := await rows.fights_of(db, self._user)):
                return
            for row in found:
                played = await self._leave(row)
                if played and played.events:
                    yield played

    async def _leave(self, row: FightRow) -> Played | None:
        before = await fights.latest(self._table.db, row.channel_id) if row.ended_at is None else None
        self._rewritten, self._brought = -1, frozenset()
        for _ in range(_TRIES):
            await self._rewrite(row)
            try:
                return await self._finish(row, before)
            except Refusal as refusal:
                if refusal.code != "busy":
                    raise
        raise Refusal("busy")

    async def _rewrite(self, row: FightRow) -> None:
        db = self._table.db
        while steps := await rows.steps_after(db, row.id, self._rewritten):
            stored = [StoredStep(s.version, s.author, s.format, s.events, s.snapshot) for s in steps]
            job = partial(anonymised, await self._person(row), row.system, stored, self._brought)
            changed, self._brought = await self._offload(job)
            if changed:
                await db.write(rows.rewrite(row.id, changed))
            self._rewritten = steps[-1].version

    async def _person(self, row: FightRow) -> Person:
        db = self._table.db
        self._characters |= await rows.character_ids(db, self._user)
        gms, _ = await rows.gms_of(db, row.id)
        lent = [id for gm in gms if gm != self._user for id in await rows.character_ids(db, gm)]
        tr = Translator((await servers.settings(db, row.server_id)).language or "en")
        return Person(
            self._user, frozenset(self._characters), frozenset(lent), self._user in gms, tr("anonymous")
        )

    async def _finish(self, row: FightRow, before: FightRecord | None) -> Played | None:
        table, request = self._table, Request(server_id=row.server_id, channel_id=row.channel_id)
        async with table.locked(request):
            table.cache.evict(row.channel_id)
            record = await fights.latest(table.db, row.channel_id)
            if await rows.steps_after(table.db, row.id, self._rewritten):
                raise Refusal("busy")
            everyone, shares = await rows.gms_of(table.db, row.id)
            others = tuple(gm for gm in everyone if gm not in (self._user, self._caretaker))
            gms = others or (self._caretaker,)
            shares = without_gm(shares, self._user)
            changes = [fights.update(row.id, gms=gms, shares=shares), *rows.withdraw(self._user, row.id)]
            if record is None or record.id != row.id:
                await table.db.write(*changes)
                return None
            draft = Draft(record, request, table.now())
            events = self._notices(before, gms) if before and not record.fight.ended else ()
            draft.note(*events, gms=gms, shares=shares)
            draft.changes += changes
            played = await table.commit(draft)
            # Set against the fight as the table knew it, so that whoever it now waits for is called.
            return played._replace(before=before or record)

    def _notices(self, before: FightRecord, gms: tuple[int, ...]) -> tuple[Notice, ...]:
        """List what the table needs to know in order to play on."""
        notices = [
            Notice(code="left-to-gm" if c.owner == self._user else "away", who=Who(c.id, c.name, c.hidden))
            for c in before.fight.combatants
            if self._user in (c.owner, c.proxy)
        ]
        if self._user in before.gms and gms == (self._caretaker,):
            notices.append(Notice(code="no-gm"))
        return tuple(notices)
