"""How much each server may store. It is measured only when what has been added since could have filled it."""

from time import monotonic

from cachetools import LRUCache
from msgspec import Struct

from bot.store import servers
from bot.store.database import Database
from rules import Refusal

MB = 2**20
# What is larger than an ordinary step is refused early, so that one person's heavy use stops no fight.
_ORDINARY, _KEPT_FOR_IT = 20_000, 0.1
_TRUSTED = MB  # what a server may add after a start, before it is first measured
_MEASURED_EVERY = 30  # seconds at least, so that a refusal is quick
_SERVERS = 10_000


class _Use(Struct):
    bytes: int  # what is deleted shows only at the next measure
    measured_at: float | None = None


class Quotas:
    def __init__(self, db: Database, megabytes: int) -> None:
        """With 0 `megabytes` there is no limit."""
        self._db = db
        self._megabytes = megabytes
        self._uses: LRUCache[int, _Use] = LRUCache(_SERVERS)

    async def take(self, server_id: int, size: int) -> None:
        """Count bytes that are about to be stored, or refuse them."""
        if not self._megabytes:
            return
        quota = self._megabytes * MB
        early = round(quota * (1 - _KEPT_FOR_IT))
        use = self._uses.setdefault(server_id, _Use(early - min(_TRUSTED, early // 10)))
        limit = quota if size <= _ORDINARY and use.measured_at else early
        if use.bytes + size > limit and monotonic() > (use.measured_at or -_MEASURED_EVERY) + _MEASURED_EVERY:
            use.bytes, use.measured_at = await servers.stored_bytes(self._db, server_id), monotonic()
        if use.bytes + size > (quota if size <= _ORDINARY else early):
            raise Refusal("server-full", limit=self._megabytes)
        use.bytes += size

    def forget(self, server_id: int) -> None:
        """Have a server measured again, since much of it was deleted."""
        self._uses.pop(server_id, None)
