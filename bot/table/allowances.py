"""How much slow work each person may ask for, so that nobody can keep the host busy."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import monotonic

from cachetools import LRUCache

from rules import Refusal

AT_ONCE = 120  # seconds of work
EACH_MINUTE = 20  # that come back
_PEOPLE = 10_000


class Allowances:
    def __init__(self) -> None:
        self._whole_at: LRUCache[int, float] = LRUCache(_PEOPLE)  # when each is whole again

    def check(self, person: int) -> None:
        """Refuse someone who has spent it all, and say for how long."""
        wait = self._whole_at.get(person, 0) - monotonic() - _to_regain(AT_ONCE)
        if wait > 0:
            raise Refusal("too-much-work", seconds=ceil(wait))

    @contextmanager
    def spending(self, person: int) -> Iterator[None]:
        """Count the time that the block takes against a person. The bot's own work, as 0, is free."""
        start = monotonic()
        try:
            yield
        finally:
            if person:
                spent = _to_regain(monotonic() - start)
                self._whole_at[person] = max(self._whole_at.get(person, 0), start) + spent


def _to_regain(seconds: float) -> float:
    return seconds * 60 / EACH_MINUTE
