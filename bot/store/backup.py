"""Backups. One is a SQLite file whatever the host uses, so restoring it also moves a host to PostgreSQL."""

import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import func, literal, select, tuple_
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.host_error import HostError
from bot.store import presence, schema
from bot.store.database import Database, cause
from bot.store.tables import METADATA, characters, encounters, fights, servers, settings
from bot.store.urls import parse_url, sqlite_file, where

_PAGE = 2000
_ALL_NIGHT = 12 * 3600
# The notes, on what was synced and what is running, describe one host, not the data.
_TABLES = [table for table in METADATA.sorted_tables if table is not settings]


async def backup(url: str, file: Path) -> int:
    """Copy one consistent moment of a database, which may be in use. Returns the number of rows."""
    source = sqlite_file(parse_url(url))
    if file.exists():
        raise HostError("file-exists", where=file)
    if source is not None:
        if not source.exists():
            raise HostError("no-database", where=source)
        schema.check_file(source, whole=True)
    # Under another name until it is whole, so that a half-made backup is never taken for a good one.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup.db")
        copied = await _copy(url, f"sqlite:///{draft}", overwrite=False)
        draft.chmod(0o600)
        draft.replace(file)
    return copied


async def restore(url: str, file: Path, *, overwrite: bool) -> int:
    """Load a backup in one transaction. Returns the number of rows."""
    if not file.is_file() or not file.stat().st_size:
        raise HostError("no-backup", where=file)
    with presence.sole_use(parse_url(url)), tempfile.TemporaryDirectory() as folder:
        # An older backup is migrated as it is opened, so open a copy.
        copy = Path(folder, "backup.db")
        schema.check_file(file, whole=True)
        schema.copy_file(file, copy)
        if overwrite:
            _set_aside_if_damaged(sqlite_file(parse_url(url)))
        return await _copy(f"sqlite:///{copy}", url, overwrite=overwrite)


def _set_aside_if_damaged(path: Path | None) -> None:
    if path is None:
        return
    try:
        schema.check_file(path, whole=True)
    except HostError as problem:
        if problem.code != "damaged":
            raise
        folder = tempfile.mkdtemp(prefix="damaged-", dir=path.parent)
        for part in (path, *(path.with_name(path.name + suffix) for suffix in ("-wal", "-shm"))):
            if part.exists():
                shutil.move(part, folder)


@asynccontextmanager
async def _transaction(url: str, *, reading: bool) -> AsyncIterator[AsyncConnection]:
    db = Database(url)
    await db.open()
    snapshot = "BEGIN" if db.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    try:
        async with (
            db.connection(patience=_ALL_NIGHT) as connection,
            db.transaction(connection, snapshot if reading else None),
        ):
            if not reading:
                await presence.check_no_bot(db.url, connection)
            yield connection
    except SQLAlchemyError as error:
        raise HostError("copy", where=where(db.url), cause=cause(error)) from None
    finally:
        await db.close()


async def _copy(source_url: str, target_url: str, *, overwrite: bool) -> int:
    copied = 0
    async with (
        _transaction(source_url, reading=True) as source,
        _transaction(target_url, reading=False) as target,
    ):
        counts = [
            await target.scalar(select(func.count()).select_from(t))
            for t in (servers, fights, characters, encounters)
        ]
        if any(counts) and not overwrite:
            raise HostError("not-empty")
        for table in reversed(_TABLES):
            await target.execute(table.delete())
        for table in _TABLES:
            key = list(table.primary_key)
            page = table.select().order_by(*key).limit(_PAGE)
            rows = (await source.execute(page)).mappings().all()
            while rows:
                await target.execute(table.insert(), [dict(row) for row in rows])
                copied += len(rows)
                last = tuple_(*(literal(rows[-1][column.name], column.type) for column in key))
                rows = (await source.execute(page.where(tuple_(*key) > last))).mappings().all()
    return copied
