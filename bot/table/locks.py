"""One lock for each id: a channel's, or a server's."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rules import Refusal

QUEUE = 64  # requests that may wait for one lock


class Locks:
    def __init__(self) -> None:
        self._locks: dict[int, asyncio.Lock] = {}
        self._users: Counter[int] = Counter()

    @asynccontextmanager
    async def hold(self, id: int, deadline: float | None) -> AsyncIterator[None]:
        """Wait for the lock. A flood is refused, and so is whoever would be answered too late."""
        if self._users[id] >= QUEUE and deadline is not None:
            raise Refusal("busy")
        lock = self._locks.setdefault(id, asyncio.Lock())
        self._users[id] += 1
        try:
            try:
                async with asyncio.timeout_at(deadline if self._users[id] > 1 else None):
                    await lock.acquire()
            except TimeoutError:
                raise Refusal("busy") from None
            try:
                yield
            finally:
                lock.release()
        finally:
            self._users[id] -= 1
            if not self._users[id]:
                del self._users[id], self._locks[id]
