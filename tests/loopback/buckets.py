"""Discord's rate limits, as they are usually reported, with their headers."""

import time
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    calls: int
    seconds: float


MESSAGES = Limit("messages", 5, 5.0)  # a channel's posts and edits together
PINS = Limit("pins", 5, 5.0)
DELETIONS = Limit("deletions", 5, 1.0)
GLOBAL = Limit("global", 50, 1.0)  # all but what an interaction's token does


@dataclass
class _Window:
    ends: float = 0.0
    used: int = 0


class Verdict(NamedTuple):
    headers: dict[str, str]
    retry_after: float = 0.0  # 0: the call goes through
    is_global: bool = False


class Buckets:
    def __init__(self) -> None:
        self.enforced = True
        self.refused = 0
        self._windows: defaultdict[tuple[Limit, int], _Window] = defaultdict(_Window)

    def _take(self, limit: Limit, channel: int) -> tuple[int, float]:
        """Return the calls that are left, which is negative past the limit, and for how long."""
        window, now = self._windows[limit, channel], time.monotonic()
        if now >= window.ends:
            window.ends, window.used = now + limit.seconds, 0
        window.used += 1
        return limit.calls - window.used, round(window.ends - now + 0.0005, 3)

    def call(self, limit: Limit, channel: int) -> Verdict:
        if not self.enforced:
            return Verdict({})
        left, seconds = self._take(GLOBAL, 0)
        if left < 0:
            self.refused += 1
            return Verdict({"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}, seconds, True)
        left, seconds = self._take(limit, channel)
        self.refused += left < 0
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.calls),
            "X-RateLimit-Remaining": str(max(0, left)),
            "X-RateLimit-Reset": str(time.time() + seconds),
            "X-RateLimit-Reset-After": str(seconds),
        }
        return Verdict(headers, seconds if left < 0 else 0)
