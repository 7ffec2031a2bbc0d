"""One lock for each channel, and the fights kept in memory."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store.fights import FightRecord
from rules import Refusal

QUEUE = 64
CACHED_COMBATANTS = 30_000


class Locks:
    def __init__(self) -> None:
        self._locks: dict[int, asyncio.Lock] = {}
        self._users: Counter[int] = Counter()

    @asynccontextmanager
    async def hold(self, channel_id: int, deadline: float | None) -> AsyncIterator[None]:
        """Wait for the channel. A flood is refused, and so is whoever would be answered too late."""
        if self._users[channel_id] >= QUEUE and deadline is not None:
            raise Refusal("busy")
        lock = self._locks.setdefault(channel_id, asyncio.Lock())
        self._users[channel_id] += 1
        try:
            try:
                async with asyncio.timeout_at(deadline if self._users[channel_id] > 1 else None):
                    await lock.acquire()
            except TimeoutError:
                raise Refusal("busy") from None
            try:
                yield
            finally:
                lock.release()
        finally:
            self._users[channel_id] -= 1
            if not self._users[channel_id]:
                del self._users[channel_id], self._locks[channel_id]


class Cache:
    """The most recently used fights, by channel, bounded by their combatants rather than their number."""

    def __init__(self, capacity: int = CACHED_COMBATANTS) -> None:
        self._records: OrderedDict[int, FightRecord] = OrderedDict()
        self._room = capacity

    def get(self, channel_id: int) -> FightRecord | None:
        if channel_id in self._records:
            self._records.move_to_end(channel_id)
        return self._records.get(channel_id)

    def put(self, record: FightRecord) -> None:
        self.evict(record.channel_id)
        self._records[record.channel_id] = record
        self._room -= _weight(record)
        while self._room < 0:
            self.evict(next(iter(self._records)))

    def evict(self, channel_id: int) -> None:
        if record := self._records.pop(channel_id, None):
            self._room += _weight(record)

    def evict_server(self, server_id: int) -> None:
        for record in [s for s in self._records.values() if s.server_id == server_id]:
            self.evict(record.channel_id)


def _weight(record: FightRecord) -> int:
    return 4 + len(record.fight.combatants) + len(record.fight.bench)
