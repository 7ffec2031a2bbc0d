"""Backups. One is a SQLite file whatever the host uses, so restoring it also moves a host to PostgreSQL."""

import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from sqlalchemy import JSON, Connection, MetaData, func, literal, select, tuple_
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.host_error import HostError
from bot.store import presence, schema
from bot.store.database import Database, cause
from bot.store.tables import METADATA
from bot.store.urls import parse_url, sqlite_file, where

_PAGE = 2000
_ALL_NIGHT = 12 * 3600


async def backup(url: str, file: Path) -> int:
    """Copy one consistent moment of a database, which may be in use. Returns the number of rows.

    Nothing is migrated, in the database or in its copy, so the version that wrote it can restore it.
    """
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
        copied = await _copy(url, f"sqlite:///{draft}", overwrite=False, migrates=False)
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
        return await _copy(f"sqlite:///{copy}", url, overwrite=overwrite, migrates=True)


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
async def _transaction(db: Database, *, reading: bool) -> AsyncIterator[AsyncConnection]:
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


async def _copy(source_url: str, target_url: str, *, overwrite: bool, migrates: bool) -> int:
    async with AsyncExitStack() as stack:
        source, target = Database(source_url), Database(target_url)
        stack.push_async_callback(source.close)
        stack.push_async_callback(target.close)
        await source.open(as_it_is=not migrates)
        if source.revision is None:
            raise HostError("no-database", where=where(source.url))
        await target.open(source.revision)
        reader = await stack.enter_async_context(_transaction(source, reading=True))
        writer = await stack.enter_async_context(_transaction(target, reading=False))
        tables = METADATA if migrates else await writer.run_sync(_tables_of)
        return await _copy_rows(reader, writer, tables, overwrite=overwrite)


def _tables_of(connection: Connection) -> MetaData:
    """Read a database's tables, with types that any dialect can query."""
    tables = MetaData()
    tables.reflect(connection)
    for table in tables.tables.values():
        for column in table.columns:
            column.type = (
                JSON(none_as_null=True) if isinstance(column.type, JSON) else column.type.as_generic()
            )
    return tables


async def _copy_rows(
    source: AsyncConnection, target: AsyncConnection, metadata: MetaData, *, overwrite: bool
) -> int:
    # The bot's notes, on what was synced and what is running, describe one host, not the data.
    tables = [table for table in metadata.sorted_tables if table.name not in ("setting", "alembic_version")]
    if not overwrite and any([await target.scalar(select(func.count()).select_from(t)) for t in tables]):
        raise HostError("not-empty")
    for table in reversed(tables):
        await target.execute(table.delete())
    copied = 0
    for table in tables:
        key = list(table.primary_key)
        page = table.select().order_by(*key).limit(_PAGE)
        rows = (await source.execute(page)).mappings().all()
        while rows:
            await target.execute(table.insert(), [dict(row) for row in rows])
            copied += len(rows)
            last = tuple_(*(literal(rows[-1][column.name], column.type) for column in key))
            rows = (await source.execute(page.where(tuple_(*key) > last))).mappings().all()
    return copied
