"""One worker process, as the bot sees it. A thread would take the interpreter from every table."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

MEMORY = 512 * 2**20


class Died(Exception):
    """The process ended before it had answered."""


class Process:
    def __init__(self) -> None:
        command = (sys.executable, "-P", "-m", "bot.worker.main", str(MEMORY))
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        )

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def exchange(self, job: Callable[[], object]) -> tuple[bool, Any]:
        """Send a job, and block until it says whether the job raised, with what it raised or returned."""
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump(job, self._child.stdin)
            self._child.stdin.flush()
            raised, result = pickle.load(self._child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):  # on Windows, a dead pipe is no `BrokenPipeError`
            raise Died from None
        return raised, result

    def stop(self) -> None:
        with suppress(OSError), self._child:  # closes its pipes, and waits for it
            self._child.kill()
