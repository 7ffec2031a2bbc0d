"""The one connection: making it, taking turns on it, and giving up on a server that does not answer.

One is enough, since SQLite has a single writer anyway and waiting writes are committed together.
"""

import asyncio
import sqlite3
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import truststore
from sqlalchemy import NullPool, event
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.host_error import HostError
from bot.store.urls import parameter, parse_url, schema_of, sqlite_file
from rules import Refusal

# In seconds. The first two are short enough for a refusal to reach Discord within its 3 s.
PATIENCE = 2.0
_SQLITE_PATIENCE = 1.0
_RECONNECTING = 5.0
_WAKING = 20.0

CONFLICTS = (Refusal, IntegrityError, sqlite3.IntegrityError)  # which leave the connection sound
_NOT_YET = ("57P03", "08")  # the SQLSTATEs of a server that is starting, and of a pooler that waits for it


class Link:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.schema = None if self.is_sqlite else schema_of(url)
        self.stalls = 0  # how often the server has let its time run out
        try:
            self._engine = create_async_engine(
                self.url,
                poolclass=NullPool,
                # Transactions are begun by hand, so that a lone statement is one round trip.
                isolation_level="AUTOCOMMIT",
                connect_args={"timeout": _SQLITE_PATIENCE} if self.is_sqlite else _postgres_arguments(url),
                # Each statement names the schema, since a pooler keeps no search path.
                execution_options={"schema_translate_map": {None: self.schema}} if self.schema else {},
                hide_parameters=True,
            )
        except ModuleNotFoundError:
            raise HostError("extra", extra="postgres") from None
        if self.is_sqlite:
            event.listen(self._engine.sync_engine, "connect", _set_pragmas)
        else:
            event.listen(self._engine.sync_engine, "after_cursor_execute", lambda *_: self._wait_anew())
        self._wait_anew: Callable[[], None] = lambda: None
        self._connection: AsyncConnection | None = None
        self._connecting: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    async def wake(self) -> None:
        """Connect, to a server that may be asleep or still starting."""
        failure: Exception = TimeoutError()
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAKING):
                while True:
                    try:
                        return await self._connect()
                    except Exception as error:
                        if not _may_pass(error):
                            raise
                        failure = error
                    await asyncio.sleep(0.5)
        raise failure

    async def close(self) -> None:
        async with self._lock:
            if self._connecting:
                self._connecting.cancel()
            await self._disconnect()

    def check_no_stall_since(self, stalls: int) -> None:
        """Refuse whoever has waited through a stall: Discord's 3 s leave no time for a second one."""
        if self.stalls != stalls:
            raise Refusal("storage")

    @asynccontextmanager
    async def connection(self, *, patience: float = PATIENCE) -> AsyncIterator[AsyncConnection]:
        """Wait for a turn on the connection. PostgreSQL's is cut if a statement outlasts `patience`."""
        stalls = self.stalls
        async with self._lock:
            self.check_no_stall_since(stalls)
            try:
                if self.is_sqlite:
                    # SQLite gives up by itself, and a commit that it has begun must not be abandoned.
                    yield self._connection or await self._connected(None)
                else:
                    async with self._within(patience) as connection:
                        yield connection
            except CONFLICTS:
                raise
            except BaseException as error:
                self.stalls += isinstance(error, TimeoutError)
                if sqlite_file(self.url) or not self.is_sqlite:
                    await self._disconnect()
                raise

    @asynccontextmanager
    async def _within(self, patience: float) -> AsyncIterator[AsyncConnection]:
        loop = asyncio.get_running_loop()
        limit = loop.time() + patience
        if self._connection and (
            self._connection.invalidated or (await driver_of(self._connection)).is_closed()
        ):
            await self._disconnect()
        connection = self._connection or await self._connected(patience)
        # The socket is cut: cancelling the statement would wait for the server to agree.
        cut = (await driver_of(connection)).terminate
        timer = loop.call_at(limit, cut)

        def wait_anew() -> None:
            """Start the wait again after each answer: a distant server is slow, but has not stalled."""
            nonlocal timer
            timer.cancel()
            timer = loop.call_later(patience, cut)

        self._wait_anew = wait_anew
        try:
            yield connection
        except Exception as error:
            if loop.time() >= timer.when():
                raise TimeoutError from error
            raise
        finally:
            timer.cancel()

    async def _connected(self, patience: float | None) -> AsyncConnection:
        """Connect. The attempt outlives whoever tires of it, so that a slow one serves the next to ask."""
        if self._connecting is None or self._connecting.done():
            self._connecting = asyncio.create_task(asyncio.wait_for(self._connect(), _RECONNECTING))
            self._connecting.add_done_callback(lambda task: task.cancelled() or task.exception())
        if not (await asyncio.wait([self._connecting], timeout=patience))[0]:
            raise TimeoutError
        self._connecting.result()
        assert self._connection is not None
        return self._connection

    async def _connect(self) -> None:
        self._connection = self._connection or await self._engine.connect()

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(Exception):
                if not (self.is_sqlite or connection.invalidated):
                    (await driver_of(connection)).terminate()  # a polite goodbye would hang on a dead link
                    await connection.invalidate()
                await connection.close()


async def driver_of(connection: AsyncConnection) -> Any:
    return (await connection.get_raw_connection()).driver_connection


def _postgres_arguments(url: str) -> dict[str, Any]:
    # No statement is named: behind a pooler, the next transaction may run in another session.
    arguments: dict[str, Any] = {"statement_cache_size": 0, "prepared_statement_name_func": str}
    if parameter(url, "sslrootcert") == "system":
        arguments["ssl"] = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return arguments


def _set_pragmas(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    # Erased rows are overwritten where that costs no extra write.
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=FAST"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _may_pass(error: Exception) -> bool:
    """Whether waiting could mend this error, unlike a wrong password or certificate."""
    state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
    unreachable = isinstance(error, OSError) and not isinstance(error, ssl.SSLError | FileNotFoundError)
    return unreachable or state.startswith(_NOT_YET)
