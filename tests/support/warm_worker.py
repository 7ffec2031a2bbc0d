"""A bot that closes leaves its idle worker process to the next, since starting one takes about a second."""

import atexit
from contextlib import contextmanager
from unittest.mock import patch

from bot.worker import process as worker
from bot.worker.process import Worker, _start

_start, _stop = _start, Worker.stop
_keeper = Worker()
atexit.register(_stop, _keeper)


def _kept_or_new():
    process, _keeper._process = _keeper._process, None
    return process or _start()


def _keep_if_idle(self):
    if self._process and not (self._busy.locked() or _keeper._process):
        self._process, _keeper._process = None, self._process
    _stop(self)


@contextmanager
def keeping_the_worker():
    with patch.object(worker, "_start", _kept_or_new), patch.object(Worker, "stop", _keep_if_idle):
        yield
