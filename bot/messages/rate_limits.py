"""Spacing out the edits that nobody waits for, so that a channel always has a call left for one who does.

Discord tells its limits only in the headers of its answers. discord.py waits them out in order of arrival,
and even holds back the answer to the call that empties a bucket, so one is never emptied by such an edit.
"""

import asyncio
import re
from time import monotonic

import aiohttp
from cachetools import LRUCache
from msgspec import Struct

from bot.messages.sent import Sent
from bot.worker.background import Background

_MESSAGES = re.compile(r"/channels/(\d+)/messages(?:/\d+)?$")
_CHANNELS = 2000
_SPARED = 2  # calls in each of a channel's windows
_SECOND_PLACE = 1.2  # how much longer any other edit waits than a tracker's
_EACH_SECOND, _IN_A_BURST = 40, 5  # in all channels together, of Discord's 50
_GIVE_WAY = 0.25  # seconds, in a rush: replies have a deadline, and edits have none


class Bucket(Struct):
    """What Discord last said of a channel's posts and edits."""

    limit: int
    window: float  # seconds
    remaining: int
    resets_at: float
    last_call: float

    def wait(self, patience: float) -> float:
        """Return the seconds until there is a call to spare."""
        quiet_by = self.last_call + patience * self.window / max(1, self.limit - _SPARED)
        return max(quiet_by, self.resets_at if self.remaining < _SPARED else 0) - monotonic()


class RateLimits:
    def __init__(self, trace: aiohttp.TraceConfig, background: Background) -> None:
        """`trace` is that of the session through which Discord is called."""
        self.buckets: LRUCache[int, Bucket] = LRUCache(_CHANNELS)
        self._background = background
        self._next_call = 0.0
        trace.on_request_end.append(self._read_headers)

    async def _read_headers(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        headers = request.response.headers
        is_limited = "X-RateLimit-Reset-After" in headers and request.method in ("POST", "PATCH")
        if not (is_limited and (route := _MESSAGES.search(request.url.path))):
            return
        limit, remaining = int(headers["X-RateLimit-Limit"]), int(headers["X-RateLimit-Remaining"])
        left, now, known = (
            float(headers["X-RateLimit-Reset-After"]),
            monotonic(),
            self.buckets.get(int(route[1])),
        )
        # Only a window's first call tells its whole length.
        window = known.window if known and remaining < limit - 1 else left
        self.buckets[int(route[1])] = Bucket(limit, window, remaining, now + left, now)

    async def room_to_edit(
        self, message: Sent | None, channel_id: int, *, is_the_tracker: bool = False
    ) -> None:
        """Wait until a message can be edited, or posted if there is none, without holding anything up."""
        if self._background.crowded:
            await asyncio.sleep(_GIVE_WAY)
        if message and message.has_a_token:
            return
        patience = 1 if is_the_tracker else _SECOND_PLACE
        bucket = self.buckets.get(channel_id)
        while bucket and (wait := bucket.wait(patience)) > 0:
            await asyncio.sleep(wait)
            bucket = self.buckets.get(channel_id)
        now = monotonic()
        self._next_call = max(self._next_call, now - _IN_A_BURST / _EACH_SECOND) + 1 / _EACH_SECOND
        if bucket:
            bucket.last_call = max(now, self._next_call)
        if self._next_call > now:
            await asyncio.sleep(self._next_call - now)
