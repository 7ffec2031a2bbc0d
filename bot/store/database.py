"""Reads, and one transaction for all the writes that are waiting."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct
from sqlalchemy import Executable, Row, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.host_error import HostError
from bot.store import block, schema
from bot.store.block import Change as Change
from bot.store.link import Link, driver_of
from bot.store.tables import steps
from bot.store.urls import sqlite_file, where
from rules import Refusal

log = logging.getLogger(__name__)

LONG_PATIENCE = 300  # seconds, for what is done before any player is waiting
UNCONFIRMED = "storage-unconfirmed"  # the refusal of a write that was sent, and may yet be stored
_BATCH = 128  # writes in one transaction: in a rush, more could be taken for a stall


class _Write(Struct):
    changes: Sequence[Change]
    steps: Sequence[dict[str, Any]]
    deadline: float | None
    stalls: int
    done: asyncio.Future[None]
    in_doubt: bool = False  # sent once, with no answer


def new_id() -> int:
    """Chosen here rather than by the database, so that one transaction can make a row and refer to it."""
    return secrets.randbits(62) + 1


class Database(Link):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.revision: str | None = None  # of its tables, once it is open
        self.copy_kept: Path | None = None  # of a SQLite file that opening it has migrated
        self._is_open = False
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self, revision: str | None = None, *, as_it_is: bool = False) -> None:
        """Check the database and, unless it is wanted `as_it_is`, create or migrate its tables.

        They are brought to `revision`, by default the latest.
        """
        if self._is_open:
            return
        try:
            if path := sqlite_file(self.url):
                path.parent.mkdir(parents=True, exist_ok=True)
                schema.check_file(path)
            await self.wake()
            async with self.connection(patience=LONG_PATIENCE) as connection:
                self.revision = await connection.run_sync(schema.revision_of, self.schema)
                if not as_it_is:
                    await self._upgrade(connection, revision or schema.revisions()[-1])
        except Exception as error:
            await self.close()
            if isinstance(error, HostError):
                raise
            raise HostError("cannot-open", where=where(self.url), cause=cause(error)) from None
        self._is_open = True

    async def _upgrade(self, connection: AsyncConnection, revision: str) -> None:
        if self.revision not in (None, revision) and (path := sqlite_file(self.url)):
            schema.keep_a_copy(path)
            self.copy_kept = schema.copy_before_upgrade(path)
        if self.is_sqlite:
            await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if self.revision != revision:
            async with self.transaction(connection):
                await connection.run_sync(schema.migrate, self.schema, revision)
            self.revision = revision

    async def close(self) -> None:
        self._is_open = False
        if self._writer:
            await asyncio.wait([self._writer])
        await super().close()

    def insert(self, table: Table) -> Any:
        """This dialect's own, which can say what to do on a conflict. The other dialect is never loaded."""
        return import_module(f"sqlalchemy.dialects.{self.url.get_backend_name()}").insert(table)

    def upsert(self, table: Table, fresh: dict[str, Any], **values: Any) -> Change:
        """Set `values`, making the row from `fresh` (its key included) if there is none."""
        insert = self.insert(table).values(fresh | values)
        return Change(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values))

    async def read(self, statement: Executable, **parameters: Any) -> Sequence[Row[Any]]:
        for last_try in (False, True):
            try:
                async with self.connection() as connection:
                    return (await connection.execute(statement, parameters)).all()
            except Refusal:
                raise
            except Exception as error:
                if last_try or not _was_disconnected(error):
                    raise _unavailable(error) from error
        raise AssertionError

    async def write(
        self, *changes: Change, steps: Sequence[dict[str, Any]] = (), deadline: float | None = None
    ) -> None:
        """Commit all of this or none of it. Past `deadline`, on the loop's clock, it is not begun."""
        write = _Write(changes, steps, deadline, self.stalls, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await write.done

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

    async def _drain(self) -> None:
        while self._waiting:
            # SQLite has no stalls, and those left over would wait behind the others' replies.
            size = len(self._waiting) if self.is_sqlite else _BATCH
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            await self._commit(batch)

    def _still_wanted(self, batch: list[_Write]) -> list[_Write]:
        now = asyncio.get_running_loop().time()
        _finish([write for write in batch if write.stalls != self.stalls], Refusal("storage"))
        late = [write for write in batch if write.deadline is not None and now > write.deadline]
        _finish([write for write in late if not write.in_doubt], Refusal("busy"))
        return [write for write in batch if not write.done.done()]

    async def _commit(self, batch: list[_Write], *, retried: bool = False) -> None:
        if not (batch := self._still_wanted(batch)):
            return
        sent = []
        try:
            async with self.connection() as connection:
                # Again, since the connection may have been long in coming.
                if sent := self._still_wanted(batch):
                    await self._execute(connection, sent)
            _finish(batch, None)
        except (Refusal, IntegrityError) as conflict:
            if len(batch) > 1:
                for write in batch:
                    await self._commit([write], retried=retried)
            elif sent and batch[0].in_doubt and await self._already_stored(batch[0]):
                _finish(batch, None)
            else:
                _finish(batch, conflict if isinstance(conflict, Refusal) else Refusal("busy"))
        except Exception as error:
            for write in sent:
                write.in_doubt |= _was_disconnected(error) or isinstance(error, TimeoutError)
            if _was_disconnected(error) and not retried:
                await self._commit(batch, retried=True)
            else:
                _finish(batch, _unavailable(error))

    async def _execute(self, connection: AsyncConnection, batch: list[_Write]) -> None:
        changes = [change for write in batch for change in write.changes]
        rows = [row for write in batch for row in write.steps]
        if rows and not changes and not self.is_sqlite:
            await connection.execute(_INSERT_STEP, rows)  # asyncpg inserts them all or none, by itself
        elif len(rows) == 1 and not changes:
            await _insert_steps(connection, rows)
        elif self.is_sqlite:
            async with self.transaction(connection):
                for statement, if_missed, many in changes:
                    if not (await connection.execute(statement, many or None)).rowcount and if_missed:
                        raise if_missed
                if rows:
                    await _insert_steps(connection, rows)
        else:
            await self._execute_block(connection, changes + [Change(_INSERT_STEP.values(r)) for r in rows])

    async def _execute_block(self, connection: AsyncConnection, changes: list[Change]) -> None:
        text = await block.write(changes, connection.dialect, self.schema)
        driver = await driver_of(connection)
        try:
            await driver.execute(text)  # SQLAlchemy would spend a round trip on preparing it
        except Exception as error:
            if driver.is_closed():
                raise ConnectionResetError(cause(error)) from error
            raise block.conflict(error, changes) or error from None

    async def _already_stored(self, write: _Write) -> bool:
        """Whether a commit went through although the link broke before it could say so."""
        with suppress(Refusal):
            for row in write.steps[-1:]:
                same = (steps.c[column] == row[column] for column in ("fight_id", "version", "receipt"))
                return bool(await self.read(steps.select().where(*same)))
        return False


_INSERT_STEP = steps.insert()
_INSERT_STEP_SQL = str(_INSERT_STEP.compile(dialect=sqlite.dialect(paramstyle="named")))


async def _insert_steps(connection: AsyncConnection, rows: list[dict[str, Any]]) -> None:
    """Every action waits for this: one trip to aiosqlite's thread, where SQLAlchemy makes three."""
    try:
        await (await driver_of(connection)).executemany(_INSERT_STEP_SQL, rows)
    except sqlite3.IntegrityError as error:
        raise IntegrityError(None, None, error) from None


def _finish(writes: list[_Write], refusal: Refusal | None) -> None:
    for write in writes:
        if write.done.done():
            continue
        if refusal is None:
            write.done.set_result(None)
        elif write.in_doubt:
            write.done.set_exception(Refusal(UNCONFIRMED))
        else:
            write.done.set_exception(Refusal(refusal.code, **refusal.facts))


def _was_disconnected(error: Exception) -> bool:
    invalidated = isinstance(error, DBAPIError) and error.connection_invalidated
    return invalidated or isinstance(error, ConnectionResetError)


def cause(error: Exception) -> str:
    origin = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(origin).split()).rstrip(".") or type(origin).__name__


def _unavailable(error: Exception) -> Refusal:
    log.warning("The database failed: %s", cause(error))
    return Refusal("storage")
