"""One timer, set for whatever is due first."""

import asyncio
from collections.abc import Callable


class Alarm:
    def __init__(self, now: Callable[[], int], ring: Callable[[], None]) -> None:
        self._now = now
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = 0
        self._stopped = False

    def ring_by(self, due_at: int | None) -> None:
        """Ring then, unless it is set for sooner."""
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
