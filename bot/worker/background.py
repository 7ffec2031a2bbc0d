"""The work that is under way, so that the bot can finish it before it stops."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cachetools import FIFOCache

from bot.table.allowances import Allowances
from bot.table.request import Redelivered
from bot.worker.pool import Workers

log = logging.getLogger(__name__)

GRACE = 8.0  # Docker allows 10 s between SIGTERM and SIGKILL
_REMEMBERED = 2048
_CROWD = 32  # interactions being served at once


class Background:
    def __init__(self, allowances: Allowances) -> None:
        self.stopping = False
        self._tasks: set[asyncio.Task[Any]] = set()
        self._serving = 0
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self.workers = Workers(allowances)

    @contextmanager
    def serving(self, interaction_id: int) -> Iterator[None]:
        """Serve an interaction once, and keep the bot from closing meanwhile."""
        if interaction_id in self._seen:
            raise Redelivered
        self._seen[interaction_id] = None
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        self._serving += 1
        try:
            yield
        finally:
            self._serving -= 1
            self._tasks.discard(task)

    @property
    def crowded(self) -> bool:
        return self._serving > _CROWD

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something after the answer, log it if it fails, and let it finish before the bot stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())

    async def finish(self) -> None:
        """Take no more work, and give what is under way the time that is left."""
        self.stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                while pending := {task for task in self._tasks if not task.done()}:
                    await asyncio.wait(pending)
        for task in self._tasks:
            task.cancel()
        self.workers.stop()


class Alarm:
    """One timer, set for whatever is due first, so that nothing has to poll."""

    def __init__(self, now: Callable[[], int], ring: Callable[[], None]) -> None:
        self._now = now
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = 0
        self._stopped = False

    def ring_by(self, due_at: int | None) -> None:
        """Set the alarm for that time, unless it is set for sooner."""
        if due_at is None or self._stopped or (self._timer and self._set_for <= due_at):
            return
        if self._timer:
            self._timer.cancel()
        self._set_for = due_at
        self._timer = asyncio.get_running_loop().call_later(max(1, due_at - self._now()), self._go_off)

    def _go_off(self) -> None:
        self._timer = None
        self._ring()

    def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()
