"""A bot that closes leaves its idle worker processes to the next, since starting one takes about a second."""

import atexit
from contextlib import contextmanager
from unittest.mock import patch

from bot.worker import pool
from bot.worker.pool import Workers
from bot.worker.process import Process

_kept = []
atexit.register(lambda: [process.stop() for process in _kept])


def _keep(workers, process):
    workers._idle.pop(process).cancel()
    _kept.append(process)


@contextmanager
def keeping_the_worker():
    with (
        patch.object(pool, "Process", lambda: _kept.pop() if _kept else Process()),
        patch.object(Workers, "_retire", _keep),
    ):
        yield
