"""One lock for each channel."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rules import Refusal

QUEUE = 64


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
