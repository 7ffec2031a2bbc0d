"""Whether a bot is running on a database: it holds fights in memory, so nothing else may change them.

On SQLite it locks a file, which the system frees however the process ends. On PostgreSQL a pooler would not
keep a session's lock, so each process renews a note, by the server's clock.
"""

import asyncio
import errno
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import URL, Float, String, extract, func
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import col, delete, select

from bot.host_error import HostError
from bot.store import schema
from bot.store.database import LONG_PATIENCE, Change, Database, cause
from bot.store.fights import Shards
from bot.store.tables import SettingRow
from bot.store.urls import sqlite_file, where
from rules import Refusal

_RENEWED_EVERY = 3
_GONE_AFTER = 10
_DYING = 1  # seconds for a process that was just killed to let go of its file
_PREFIX = "running:"
_NOW = extract("epoch", func.clock_timestamp())


@contextmanager
def sole_use(url: URL) -> Iterator[None]:
    """Keep any other bot, and any restore, off a SQLite file."""
    path = sqlite_file(url)
    if path is None:
        yield
        return
    # The library's fallback is a file that a crash leaves behind, after which the bot would never start.
    lock = FileLock(f"{path.resolve()}.lock", fallback_to_soft=False)
    try:
        lock.acquire(timeout=_DYING)
    except Timeout:
        raise HostError("in-use", where=path) from None
    except OSError as error:
        if error.errno in (errno.ENOSYS, errno.ENOLCK):
            raise HostError("no-lock", where=path) from None
        raise HostError("cannot-open", where=path, cause=error) from None
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def announced(db: Database, shards: Shards) -> AsyncIterator[None]:
    """Let a restore know that this process is using a PostgreSQL database."""
    if db.is_sqlite:
        yield
        return
    key = _PREFIX + ",".join(map(str, shards.ids))
    note = db.upsert(SettingRow, {"key": key}, value=_NOW.cast(String))
    try:
        async with db.connection(patience=LONG_PATIENCE) as connection, db.transaction(connection):
            await connection.run_sync(schema.take_turn)  # after a restore that is under way
            await connection.execute(note)
    except (SQLAlchemyError, OSError) as error:
        raise HostError("cannot-open", where=where(db.url), cause=cause(error)) from None
    renewing = asyncio.create_task(_renew(db, note))
    try:
        yield
    finally:
        renewing.cancel()
        with suppress(Refusal):
            await db.write(delete(SettingRow).filter_by(key=key))


async def _renew(db: Database, note: Change) -> None:
    while True:
        await asyncio.sleep(_RENEWED_EVERY)
        with suppress(Refusal):
            await db.write(note)


async def check_no_bot(url: URL, connection: AsyncConnection) -> None:
    """Refuse if a bot is running on PostgreSQL, and keep any from starting until this transaction ends."""
    if url.get_backend_name() == "sqlite":
        return
    await connection.run_sync(schema.take_turn)
    # A killed bot leaves its note behind, so watch whether it is renewed or runs out.
    first = latest = await _recent_notes(connection)
    while latest:
        await asyncio.sleep(0.25)
        latest = await _recent_notes(connection)
        if latest - first:
            raise HostError("in-use", where=where(url))


async def _recent_notes(connection: AsyncConnection) -> set[str]:
    notes = select(SettingRow.value, _NOW.cast(Float)).where(col(SettingRow.key).startswith(_PREFIX))
    return {at for at, now in await connection.execute(notes) if now - float(at) < _GONE_AFTER}
