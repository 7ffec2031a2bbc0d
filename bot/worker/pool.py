"""Sharing the worker processes between servers, so that a short job never waits for a long one.

Every job starts as short. One that outlasts that moves to a place for long jobs or, if there is none, is
stopped, and begins again once there is. Each kind has a place for each core.
"""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, Protocol, TypeVar, cast
from weakref import WeakValueDictionary

from bot.table.allowances import Allowances
from bot.worker.process import Died, Process
from rules import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

CORES = min(8, max(2, os.cpu_count() or 1))  # each process takes up to 100 MB at rest
SHORT, SECONDS = 3.0, 60  # that a short job may take, and any job
WAITING = 3 * CORES  # jobs of one server: a forecast has one on each core
IDLE = 300  # seconds after which a process gives its memory back


class Offload(Protocol):
    """What runs a job elsewhere, such as `Context.in_worker`."""

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class _Lane:
    """Places for jobs. A server queues for no more than its share, so servers take turns."""

    def __init__(self, places: int, share: int) -> None:
        self._places, self._share = asyncio.Semaphore(places), share
        self._shares: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    def _share_of(self, server_id: int) -> asyncio.Semaphore:
        return self._shares.setdefault(server_id, asyncio.Semaphore(self._share))

    def has_room(self, server_id: int) -> bool:
        return not (self._places.locked() or self._share_of(server_id).locked())

    @asynccontextmanager
    async def place(self, server_id: int) -> AsyncIterator[None]:
        async with self._share_of(server_id), self._places:
            yield


class Workers:
    """Processes that start when needed, are killed past their time, and end when idle."""

    def __init__(self, allowances: Allowances) -> None:
        self._allowances = allowances
        self._short, self._long = _Lane(CORES, share=CORES), _Lane(CORES, share=1)
        self._idle: dict[Process, asyncio.TimerHandle] = {}
        self._threads = ThreadPoolExecutor(2 * CORES)  # each waits for a process
        self._waiting: Counter[int] = Counter()

    async def run(self, server_id: int, job: Callable[[], T], person: int = 0) -> T:
        """Run a job, at a person's expense. It is pickled, so it is a `partial` that touches no database."""
        if self._waiting[server_id] >= WAITING:
            raise Refusal("work-waiting")
        self._waiting += Counter([server_id])
        try:
            raised, result = await self._in_turn(server_id, job, person)
        finally:
            self._waiting -= Counter([server_id])
        if raised:
            raise result
        return cast(T, result)

    async def _in_turn(self, server_id: int, job: Callable[[], object], person: int) -> tuple[bool, Any]:
        async with self._short.place(server_id):
            running = asyncio.create_task(self._ask(job, person))
            try:
                if (await asyncio.wait([running], timeout=SHORT))[0]:
                    return running.result()
            except asyncio.CancelledError:
                running.cancel()
                raise
        if not (goes_on := self._long.has_room(server_id)):
            running.cancel()
        async with self._long.place(server_id):
            return await (running if goes_on else self._ask(job, person))

    async def _ask(self, job: Callable[[], object], person: int) -> tuple[bool, Any]:
        process, loop = self._take(), asyncio.get_running_loop()
        try:
            with self._allowances.spending(person):
                answer = await asyncio.wait_for(
                    loop.run_in_executor(self._threads, process.exchange, job), SECONDS
                )
        except BaseException as error:
            process.stop()  # or the next job would get this one's answer
            if isinstance(error, Died):
                log.warning("A worker process died; the next job starts another")
                raise Refusal("worker-died") from None
            if isinstance(error, TimeoutError):
                raise Refusal("too-slow", seconds=SECONDS) from None
            raise
        self._idle[process] = loop.call_later(IDLE, self._retire, process)
        return answer

    def _take(self) -> Process:
        """Take the process that worked last, so that the others can end."""
        while self._idle:
            process, timer = self._idle.popitem()
            timer.cancel()
            if process.is_alive:
                return process
            process.stop()
        return Process()

    def _retire(self, process: Process) -> None:
        self._idle.pop(process).cancel()
        process.stop()

    def stop(self) -> None:
        """End the idle processes. One that is at work ends as its job is cancelled."""
        for process in list(self._idle):
            self._retire(process)
        self._threads.shutdown(wait=False)
