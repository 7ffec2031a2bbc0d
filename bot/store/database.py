"""One connection, and one transaction for all the writes that are waiting."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Executable, NullPool, Row, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.host_error import HostError
from bot.store import schema
from bot.store.tables import steps
from bot.store.urls import parse_url, sqlite_file, where
from rules import Refusal

log = logging.getLogger(__name__)

# Short enough for a refusal to reach Discord within its 3 s.
PATIENCE = 1.0
_MIGRATION_PATIENCE = 300


class Change(NamedTuple):
    statement: Executable
    if_missed: Refusal | None = None  # raised, and everything rolled back, unless it touches a row


@dataclass(slots=True)
class _Write:
    changes: Sequence[Change]
    steps: Sequence[dict[str, Any]]
    deadline: float | None
    done: asyncio.Future[None]


def new_id() -> int:
    """Chosen here rather than by the database, so that one transaction can make a row and refer to it."""
    return secrets.randbits(62) + 1


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        try:
            self._engine = create_async_engine(
                self.url,
                poolclass=NullPool,
                # Transactions are begun by hand, so that a lone INSERT is one round trip.
                isolation_level="AUTOCOMMIT",
                connect_args={"timeout": PATIENCE if self.is_sqlite else 2 * PATIENCE},
                hide_parameters=True,
            )
        except ModuleNotFoundError:
            raise HostError("extra", extra="postgres") from None
        if self.is_sqlite:
            event.listen(self._engine.sync_engine, "connect", _set_pragmas)
        self._connection: AsyncConnection | None = None
        self._lock = asyncio.Lock()
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Check the database, and create or migrate its tables."""
        if self._connection is not None:
            return
        try:
            if path := sqlite_file(self.url):
                path.parent.mkdir(parents=True, exist_ok=True)
                schema.check_file(path)
            async with self.connection(patience=_MIGRATION_PATIENCE) as connection:
                outdated = await connection.run_sync(schema.needs_migration)
                if self.is_sqlite:
                    await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                if outdated:
                    async with self.transaction(connection):
                        await connection.run_sync(schema.migrate)
        except Exception as error:
            await self.close()
            if isinstance(error, HostError):
                raise
            raise HostError("cannot-open", where=where(self.url), cause=cause(error)) from None

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])
        async with self._lock:
            await self._disconnect()

    def upsert(self, table: Table, fresh: dict[str, Any], **values: Any) -> Change:
        """Set `values`, making the row from `fresh` (its key included) if there is none."""
        insert = (sqlite.insert if self.is_sqlite else postgresql.insert)(table).values(fresh | values)
        return Change(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values))

    async def read(self, statement: Executable, **parameters: Any) -> Sequence[Row[Any]]:
        for last_try in (False, True):
            try:
                async with self.connection() as connection:
                    return (await connection.execute(statement, parameters)).all()
            except Exception as error:
                if last_try or not _was_disconnected(error):
                    raise _unavailable(error) from error
        raise AssertionError

    async def write(
        self, *changes: Change, steps: Sequence[dict[str, Any]] = (), deadline: float | None = None
    ) -> None:
        """Commit all of this or none of it. Past `deadline`, on the loop's clock, it is not begun."""
        write = _Write(changes, steps, deadline, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await write.done

    @asynccontextmanager
    async def connection(self, *, patience: float = 2 * PATIENCE) -> AsyncIterator[AsyncConnection]:
        async with self._lock:
            try:
                # SQLite gives up by itself, and a commit that it has begun must not be abandoned.
                async with asyncio.timeout(None if self.is_sqlite else patience):
                    self._connection = self._connection or await self._engine.connect()
                    yield self._connection
            except (Refusal, IntegrityError):
                raise
            except BaseException:
                if sqlite_file(self.url) or not self.is_sqlite:
                    await self._disconnect()
                raise

    @asynccontextmanager
    async def transaction(self, connection: AsyncConnection, begin: str | None = None) -> AsyncIterator[None]:
        await connection.exec_driver_sql(begin or ("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN"))
        try:
            yield
        except Exception:
            with suppress(Exception):
                await connection.exec_driver_sql("ROLLBACK")
            raise
        await connection.exec_driver_sql("COMMIT")

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(Exception):
                if not self.is_sqlite:
                    await connection.invalidate()  # a polite goodbye would hang on a dead link
                await connection.close()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            now = asyncio.get_running_loop().time()
            late = [write for write in batch if write.deadline is not None and now > write.deadline]
            _finish(late, Refusal("busy"))
            if batch := [write for write in batch if not write.done.done()]:
                await self._commit(batch)

    async def _commit(self, batch: list[_Write], *, retried: bool = False) -> None:
        try:
            async with self.connection() as connection:
                await self._execute(connection, batch)
            _finish(batch, None)
        except (Refusal, IntegrityError) as conflict:
            if len(batch) > 1:
                for write in batch:
                    await self._commit([write], retried=retried)
            elif retried and await self._already_stored(batch[0]):
                _finish(batch, None)
            else:
                _finish(batch, conflict if isinstance(conflict, Refusal) else Refusal("busy"))
        except Exception as error:
            if _was_disconnected(error) and not retried:
                await self._commit(batch, retried=True)
            else:
                _finish(batch, _unavailable(error))

    async def _execute(self, connection: AsyncConnection, batch: list[_Write]) -> None:
        changes = [change for write in batch for change in write.changes]
        rows = [row for write in batch for row in write.steps]
        if not changes and len(rows) == 1:
            await connection.execute(_INSERT_STEP, rows)
            return
        async with self.transaction(connection):
            for statement, if_missed in changes:
                if not (await connection.execute(statement)).rowcount and if_missed:
                    raise if_missed
            if rows:
                await connection.execute(_INSERT_STEP, rows)

    async def _already_stored(self, write: _Write) -> bool:
        """Whether a commit went through although the link broke before it could say so."""
        with suppress(Refusal):
            for row in write.steps[-1:]:
                same = (steps.c[column] == row[column] for column in ("fight_id", "version", "receipt"))
                return bool(await self.read(steps.select().where(*same)))
        return False


_INSERT_STEP = steps.insert()


def _set_pragmas(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    # Erased rows are overwritten where that costs no extra write.
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=FAST"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _finish(writes: list[_Write], refusal: Refusal | None) -> None:
    for write in writes:
        if write.done.done():
            continue
        if refusal is None:
            write.done.set_result(None)
        else:
            write.done.set_exception(Refusal(refusal.code, **refusal.facts))


def _was_disconnected(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


def cause(error: Exception) -> str:
    origin = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(origin).split()).rstrip(".") or type(origin).__name__


def _unavailable(error: Exception) -> Refusal:
    log.warning("The database failed: %s", cause(error))
    return Refusal("storage")
