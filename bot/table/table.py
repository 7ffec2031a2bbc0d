"""Lock, load, apply, commit. What this returns is on disk; what it refuses has changed nothing.

A channel's lock is released before any call to Discord.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from typing import Any

from msgspec.structs import replace

from bot.store import channels, characters, codec, fights, servers
from bot.store.database import UNCONFIRMED, Change, Database
from bot.store.fights import FightRecord
from bot.store.servers import ServerSettings
from bot.table.automatic_steps import play_plans_and_automatic_turns
from bot.table.cache import Cache, is_heavy
from bot.table.draft import Draft
from bot.table.locks import Locks
from bot.table.request import Played, Redelivered, Request
from bot.table.settings import SettingsCache
from rules import Outcome, Refusal, apply
from rules.combat.roster import carry_over
from rules.commands import Command, Join, SetRule
from rules.core.fight import SavedEffects
from rules.dice.formula import RollDie
from rules.games import GAMES

__all__ = ["Draft", "Table"]

log = logging.getLogger(__name__)


class Table:
    def __init__(self, db: Database, roll_die: RollDie, now: Callable[[], int]) -> None:
        self.db = db
        self.roll_die = roll_die
        self.now = now
        self.cache = Cache()
        self.servers = SettingsCache(db)
        self._locks = Locks()
        # Channels with a write that may land at any moment: nothing read of them is kept.
        self._in_doubt: set[int] = set()

    # Reading

    async def look(self, channel_id: int) -> FightRecord | None:
        """Return the channel's last fight, open or ended."""
        if record := self.cache.get(channel_id):
            return record
        # Under the lock, or a slow read could overwrite a newer step in the cache.
        async with self._hold(channel_id, None):
            return await self._load(channel_id)

    @asynccontextmanager
    async def _hold(self, channel_id: int, deadline: float | None) -> AsyncIterator[None]:
        stalls = self.db.stalls
        async with self._locks.hold(channel_id, deadline):
            self.db.check_no_stall_since(stalls)
            yield

    async def _load(self, channel_id: int) -> FightRecord | None:
        record = self.cache.get(channel_id)
        if record is None and (record := await fights.latest(self.db, channel_id)):
            self._keep(record)
        return record

    def _keep(self, record: FightRecord) -> None:
        if record.channel_id not in self._in_doubt:
            self.cache.put(record)

    async def settings(self, server_id: int) -> ServerSettings:
        return await self.servers.get(server_id)

    async def saved_effects(self, record: FightRecord, user: int = 0) -> SavedEffects:
        """Return the saved effects that hold in a fight: a calling GM's, its other GMs', then the server's.

        Only a GM who opened or shared the fight counts, since anyone can be made one unasked.
        """
        settings = await self.settings(record.server_id)
        givers = [share.giver for share in reversed(record.shares)]
        owners = (servers.EVERYONE, *givers, *([user] if user in record.gms else []))
        return {key: each for owner in owners for key, each in settings.effects(owner, record.system).items()}

    # Writing

    @asynccontextmanager
    async def locked(self, request: Request) -> AsyncIterator[FightRecord | None]:
        """Lock the channel and give its last fight. Refuse a stale button, or a second delivery."""
        async with self._hold(request.channel_id, request.deadline):
            record = await self._load(request.channel_id)
            if record and request.receipt and request.receipt in record.receipts:
                raise Redelivered
            if request.pressed_prompt:
                request.pressed_prompt.check(record)
            yield record

    @asynccontextmanager
    async def drafting(self, request: Request) -> AsyncIterator[Draft]:
        """Lock the channel and begin a draft on its last fight, or refuse if it has none."""
        async with self.locked(request) as record:
            if record is None:
                raise Refusal("no-fight")
            yield Draft(record, request, self.now())

    async def play(self, request: Request, command: Command) -> Played:
        """Apply one command to the channel's fight, and commit it."""
        async with self.drafting(request) as draft:
            await self.apply(draft, command)
            return await self.commit(draft)

    async def apply(self, draft: Draft, command: Command, *, saved: Collection[int] = ()) -> None:
        """Add a command's step to a draft. `saved` are the characters that the caller writes itself."""
        fight = draft.record.fight
        cares = fight.ended and command.between_fights and not isinstance(command, SetRule)
        if cares or command.reaches_out_of_play:
            await self.catch_up(draft, carry_over.wanted(fight))
        elif isinstance(command, Join) and not fight.ended:
            await self.catch_up(draft, {command.character or 0} & carry_over.held(fight).keys(), take=False)
        record = draft.record
        caller, effects = draft.request.caller(record), await self.saved_effects(record, draft.request.user)

        def play() -> None:
            outcome = apply(record.fight, caller, command, self.roll_die, saved_effects=effects)
            draft.step(outcome, "play", record.depth + 1, saved=saved)

        if is_heavy(record):
            await asyncio.to_thread(play)  # so that other tables play on meanwhile
        else:
            play()

    async def catch_up(self, draft: Draft, ids: set[int], *, take: bool = True) -> None:
        """Read again the characters out of play that this fight has not been the last to touch."""
        record, held = draft.record, carry_over.held(draft.record.fight)
        rows = {row.id: row for row in await characters.by_ids(self.db, record.server_id, ids)}
        free = {id: row for id, row in rows.items() if take and not row.playing}
        touched = {id for id in ids & held.keys() if id not in rows or rows[id].fight_id != record.id}
        stale = touched | (free.keys() - held.keys())
        draft.changes += [characters.hold(row, record.id) for row in free.values()]
        notes = {id: row.sheet.notes for id, row in free.items()}
        record = draft.record = replace(record, fight=carry_over.with_notes(record.fight, notes))
        if not stale:
            return
        saved = {
            id: carry_over.SavedCharacter(free[id].owner, free[id].sheet) if id in free else None
            for id in stale
        }
        fresh = carry_over.refresh(GAMES[record.fight.system], record.fight, saved)
        # Earlier snapshots hold those characters as they were: undoing to one would lose what came since.
        floor = record.depth if touched else record.floor
        draft.step(Outcome(fresh, ()), "sync", record.depth, saved=stale, floor=floor)

    async def play_plans_and_automatic_turns(self, draft: Draft) -> None:
        play_plans_and_automatic_turns(draft, self.roll_die, await self.saved_effects(draft.record))

    async def commit(self, draft: Draft) -> Played:
        """Store a draft, with the plans and automatic turns that it sets off. An undo sets none off."""
        record = draft.record
        if (record.plans or record.fight.automatic) and draft.rows and record.kind == "play":
            await self.play_plans_and_automatic_turns(draft)
        before, after = draft.before, draft.record
        changes = [*draft.changes, *await self._outside_the_snapshot(before, after, draft.now)]
        await self.store(after, changes, draft.rows, draft.request.deadline)
        for row in draft.rows:
            log.info("fight=%x step=%d %s by %d", after.id, row["version"], row["kind"], row["author"])
        events, author = tuple(draft.events), draft.request.user
        return Played(before, after, events, author, draft.number, draft.outcome.written)

    async def store(
        self,
        record: FightRecord,
        changes: Sequence[Change],
        rows: Sequence[dict[str, Any]] = (),
        deadline: float | None = None,
    ) -> None:
        """Commit changes and steps, and cache the record that they lead to. The channel must be locked."""
        try:
            await self.db.write(*changes, steps=rows, deadline=deadline)
        except BaseException as error:
            if isinstance(error, Refusal) and error.code == UNCONFIRMED:
                self._in_doubt.add(record.channel_id)
            # Fights that were too long in loading would be as long again at their next try.
            if not _came_too_late(error, deadline):
                self.cache.evict(record.channel_id)
            raise
        if rows:
            self._in_doubt.discard(record.channel_id)  # a late step would find its number taken
        self._keep(record)

    async def _outside_the_snapshot(self, before: FightRecord, after: FightRecord, now: int) -> list[Change]:
        """Return the writes that keep other rows in step with the fight, through undo and redo too."""
        old, new = before.fight, after.fight
        row: dict[str, Any] = {}
        if after.clock != before.clock:
            row |= after.clock._asdict()
        if (after.gms, after.shares) != (before.gms, before.shares):
            row |= {"gms": after.gms, "shares": after.shares}
        if after.plans != before.plans:
            row["plans"] = codec.dump_plans(after.plans)
        if new.ended != old.ended:
            row["ended_at"] = now if new.ended else None
        changes = [fights.update(after.id, **row)] if row else []
        changes += fights.enrol(self.db, before, after)
        if new.house != old.house:
            memory = await channels.memory(self.db, after.channel_id)
            house = memory.house | {new.system: codec.dump_house(new.house)}
            changes.append(channels.remember(self.db, after.server_id, after.channel_id, house=house))
        return changes

    async def annotate(self, record: FightRecord, **facts: Any) -> None:
        """Change what lives outside the snapshots, such as the tracker's message, without a step."""
        async with self._hold(record.channel_id, None):
            current = await self._load(record.channel_id)
            if current is not None and current.id == record.id:
                await self.store(replace(current, **facts), [fights.update(record.id, **facts)])

    async def erase(self, server_id: int) -> None:
        """Delete all that is stored of a server."""
        try:
            await self.servers.write(server_id, *servers.erase(server_id))
        finally:
            self.cache.evict_server(server_id)


def _came_too_late(error: BaseException, deadline: float | None) -> bool:
    is_busy = isinstance(error, Refusal) and error.code == "busy"
    return is_busy and deadline is not None and asyncio.get_running_loop().time() > deadline
