"""Reading rows, and committing changes.

A step is one plain insert, since every action waits for it and a session would cost several times more.
All else goes through a SQLModel session. Writes that are waiting together share a transaction, because
awaited statements cost more than the disk.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar, TypeVarTuple, overload

from msgspec import Struct
from sqlalchemy import Connection, Insert, UpdateBase
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import class_mapper, defer, make_transient
from sqlalchemy.orm.interfaces import LoaderOption
from sqlmodel import Session, SQLModel, insert, select
from sqlmodel.sql.expression import Select, SelectOfScalar

from bot.host_error import HostError
from bot.store import schema
from bot.store.link import CONFLICTS, Link, driver_of
from bot.store.tables import StepRow
from bot.store.urls import sqlite_file, where
from rules import Refusal

log = logging.getLogger(__name__)

LONG_PATIENCE = 300  # seconds, for what is done before any player is waiting
UNCONFIRMED = "storage-unconfirmed"  # the refusal of a write that was sent, and may yet be stored
_BATCH = 128  # steps in one transaction: in a rush, more could be taken for a stall
_INSERT_STEP = insert(StepRow)
_INSERT_STEP_SQL = str(_INSERT_STEP)
# If the network fails in the middle of a transaction, the server must not keep its rows locked for hours.
_END_IF_ABANDONED = "SET LOCAL idle_in_transaction_session_timeout = '5s'"

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Guarded(NamedTuple):
    """An update or delete that must touch a row, or else its whole write is refused."""

    statement: UpdateBase
    refusal: Refusal | None = None  # by default, "busy"


class Bulk(NamedTuple):
    """An insert, or an update by primary key, of many rows at once."""

    statement: UpdateBase
    rows: Sequence[dict[str, Any]]


# A row is added. A statement is executed.
Change: TypeAlias = SQLModel | UpdateBase | Guarded | Bulk


class _Write(Struct):
    changes: Sequence[Change]
    steps: Sequence[dict[str, Any]]
    deadline: float | None
    stalls: int
    done: asyncio.Future[None]
    in_doubt: bool = False  # sent once, with no answer


def new_id() -> int:
    """Choose a row's id here, so that one transaction can both make the row and refer to it."""
    return secrets.randbits(62) + 1


def without(column: Any) -> LoaderOption:
    """Return the query option that leaves a large column unread. Using that field is then an error."""
    return defer(column, raiseload=True)


class Database(Link):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.revision: str | None = None  # of its tables, once it is open
        self.copy_kept: Path | None = None  # of a SQLite file that opening it has migrated
        self.lacks_wal = False  # a SQLite file's disk does not allow it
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
        if path := sqlite_file(self.url):
            schema.keep_from_others(path)
            self.lacks_wal = (await connection.exec_driver_sql("PRAGMA journal_mode=WAL")).scalar() != "wal"
        if self.revision != revision:
            async with self.transaction(connection):
                await connection.run_sync(schema.migrate, self.schema, revision)
            self.revision = revision

    async def close(self) -> None:
        self._is_open = False
        if self._writer:
            await asyncio.wait([self._writer])
        await super().close()

    def insert(self, table: type[SQLModel]) -> Any:
        """Begin this dialect's own insert, which can handle a conflict. The other dialect is never loaded."""
        return import_module(f"sqlalchemy.dialects.{self.url.get_backend_name()}").insert(table)

    def upsert(self, table: type[SQLModel], fresh: dict[str, Any], **values: Any) -> Insert:
        """Set `values`, making the row from `fresh` (its key included) if there is none."""
        new = self.insert(table).values(fresh | values)
        upsert: Insert = new.on_conflict_do_update(
            index_elements=class_mapper(table).primary_key, set_=values
        )
        return upsert

    @overload
    async def read(self, query: SelectOfScalar[T], **parameters: Any) -> Sequence[T]: ...
    @overload
    async def read(self, query: "Select[*Ts]", **parameters: Any) -> Sequence[tuple[*Ts]]: ...
    async def read(self, query: Any, **parameters: Any) -> Sequence[Any]:
        """Return a query's rows, detached from their session: changing one stores nothing."""
        for last_try in (False, True):
            try:
                async with self.connection() as connection:
                    return await connection.run_sync(_fetch, query, parameters)
            except Refusal:
                raise
            except Exception as error:
                if last_try or not _was_disconnected(error):
                    raise _unavailable(error) from error
        raise AssertionError

    async def first(self, query: SelectOfScalar[T]) -> T | None:
        """Return a query's first row, if it has any."""
        return next(iter(await self.read(query.limit(1))), None)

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
        """Commit what the block does on this connection, or roll it back if the block raises."""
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
            size = self._batch_size()
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            await self._commit(batch)

    def _batch_size(self) -> int:
        if self.is_sqlite:
            return len(self._waiting)  # it has no stalls, and those left would wait behind others' replies
        # Steps go in one statement, but each change is a round trip, and many would be taken for a stall.
        return len(list(takewhile(lambda write: not write.changes, self._waiting[:_BATCH]))) or 1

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
        except CONFLICTS as conflict:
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
        steps = [step for write in batch for step in write.steps]
        is_one_statement = len(changes) + len(steps) == 1 and not any(isinstance(c, Bulk) for c in changes)
        async with nullcontext() if is_one_statement else self.transaction(connection):
            if not (is_one_statement or self.is_sqlite):
                await connection.exec_driver_sql(_END_IF_ABANDONED)
            if changes:
                await connection.run_sync(_apply, changes)
            if steps and self.is_sqlite:
                # SQLAlchemy would go to the driver's thread four times, which takes as long as the disk.
                await (await driver_of(connection)).executemany(_INSERT_STEP_SQL, steps)
            elif steps:
                await connection.execute(_INSERT_STEP, steps)

    async def _already_stored(self, write: _Write) -> bool:
        """Whether a commit went through although the link broke before it could say so."""
        with suppress(Refusal):
            for step in write.steps[-1:]:
                same = {column: step[column] for column in ("fight_id", "version", "receipt")}
                return bool(await self.read(select(StepRow).filter_by(**same)))
        return False


def _fetch(connection: Connection, query: Any, parameters: dict[str, Any]) -> Sequence[Any]:
    with Session(connection) as session:
        return list(session.exec(query, params=parameters))


def _apply(connection: Connection, changes: Sequence[Change]) -> None:
    options = {"synchronize_session": False, "render_nulls": True}
    # The transaction is the caller's: closing this session neither commits nor ends it.
    with Session(connection, join_transaction_mode="rollback_only") as session:
        for change in changes:
            match change:
                case SQLModel():
                    make_transient(change)  # after a try that was rolled back, it would pass for stored
                    session.add(change)
                    session.flush()
                case Guarded(statement, refusal):
                    if not session.exec(statement, execution_options=options).rowcount:
                        raise refusal or Refusal("busy")
                case Bulk(statement, rows):
                    session.exec(statement, params=rows, execution_options=options)
                case _:
                    session.exec(change, execution_options=options)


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
    """Word an error for the host, on one line and without its statement."""
    origin = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(origin).split()).rstrip(".") or type(origin).__name__


def _unavailable(error: Exception) -> Refusal:
    log.warning("The database failed: %s", cause(error))
    return Refusal("storage")
