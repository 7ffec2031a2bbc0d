"""Servers' settings, kept in memory so that no step needs a query for them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from msgspec.structs import replace

from bot.store import servers
from bot.store.database import UNCONFIRMED, Change, Database
from bot.store.servers import ServerSettings
from bot.table.locks import Locks
from bot.table.request import Request
from rules import Refusal


class SettingsCache:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks = Locks()
        self._known: dict[int, ServerSettings] = {}
        self._in_doubt: set[int] = set()  # a write may land at any moment, so nothing read of them is kept

    async def get(self, server_id: int) -> ServerSettings:
        if server_id in self._known:
            return self._known[server_id]
        settings = await servers.settings(self._db, server_id)
        return settings if server_id in self._in_doubt else self._known.setdefault(server_id, settings)

    @asynccontextmanager
    async def locked(self, request: Request) -> AsyncIterator[ServerSettings]:
        """Lock the server and give its settings, for a write that depends on them."""
        stalls = self._db.stalls
        async with self._locks.hold(request.server_id, request.deadline):
            self._db.check_no_stall_since(stalls)
            yield await self.get(request.server_id)

    async def write(self, server_id: int, *changes: Change, deadline: float | None = None) -> None:
        """Commit changes to a server's settings, saved effects or portraits."""
        try:
            await self._db.write(*changes, deadline=deadline)
        except Refusal as refusal:
            if refusal.code == UNCONFIRMED:
                self._in_doubt.add(server_id)
            raise
        finally:
            self.evict(server_id)

    async def configure(self, server_id: int, **values: Any) -> None:
        await self.write(server_id, servers.configure(self._db, server_id, **values))

    def update(self, server_id: int, **values: Any) -> None:
        """Note values that were stored with a step, whose answer must not wait for them to be read again."""
        if known := self._known.get(server_id):
            self._known[server_id] = replace(known, **values)

    def evict(self, server_id: int) -> None:
        self._known.pop(server_id, None)
