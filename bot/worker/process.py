"""Long work, done in another process: in a thread it would still take the interpreter from every table."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar, cast

from bot.table.locks import Locks
from rules import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

SECONDS = 60
MEMORY = 512 * 2**20
WAITING = 5  # jobs of one server
IDLE = 300  # seconds after which it gives its memory back


class Offload(Protocol):
    """What runs a job elsewhere, such as `Context.in_worker`."""

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class Worker:
    """A second process, which starts at its first job, is killed past its time, and is replaced if it dies.

    It is for files, long logs, large odds and erasure. Quick work stays out, so as not to wait behind them.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._rest: asyncio.TimerHandle | None = None
        self._busy = asyncio.Lock()
        self._servers = Locks()
        self._waiting: Counter[int] = Counter()

    async def run(self, server_id: int, job: Callable[[], T]) -> T:
        """Run a job in its server's turn. It is pickled, so it is a `partial` that touches no database."""
        if self._waiting[server_id] >= WAITING:
            raise Refusal("work-waiting")
        self._waiting += Counter([server_id])
        try:
            # A server has one job in the queue at a time, so servers take turns.
            async with self._servers.hold(server_id, None), self._busy:
                raised, result = await self._ask(job)
        finally:
            self._waiting -= Counter([server_id])
        if raised:
            raise result
        return cast(T, result)

    async def _ask(self, job: Callable[[], object]) -> tuple[bool, Any]:
        if self._rest:
            self._rest.cancel()
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = _start()
        try:
            answer = await asyncio.wait_for(asyncio.to_thread(_exchange, self._process, job), SECONDS)
        except TimeoutError:
            self.stop()
            raise Refusal("too-slow", seconds=SECONDS) from None
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            log.warning("The worker process died; the next job starts another")
            self.stop()
            raise Refusal("worker-died") from None
        except BaseException:
            self.stop()  # or the next job would get this one's answer
            raise
        self._rest = asyncio.get_running_loop().call_later(IDLE, self.stop)
        return answer

    def stop(self) -> None:
        if self._rest:
            self._rest.cancel()
        if process := self._process:
            self._process = None
            with suppress(BrokenPipeError), process:  # closes its pipes, and waits for it
                process.kill()


def _start() -> "subprocess.Popen[bytes]":
    command = (sys.executable, "-P", "-m", "bot.worker.main", str(MEMORY))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _exchange(process: "subprocess.Popen[bytes]", job: Callable[[], object]) -> tuple[bool, Any]:
    assert process.stdin and process.stdout
    pickle.dump(job, process.stdin)
    process.stdin.flush()
    raised, result = pickle.load(process.stdout)
    return raised, result
