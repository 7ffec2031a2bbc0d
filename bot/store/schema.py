"""Checking a database before anything is written to it, and migrating it."""

import sqlite3
import stat
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table
from sqlalchemy.schema import CreateSchema

from bot.host_error import HostError
from bot.store.tables import METADATA

# Past this, only the tables that stay small are read whole, so that starting does not slow with age.
WHOLE_CHECK_BYTES = 32 * 2**20
COPY_KEPT_DAYS = 30  # as the privacy page says
_LOCK = 0x7E4A4C1E
_MIGRATIONS = Path(__file__).with_name("migrations")


def _read_only(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy_file(source: Path, target: Path) -> None:
    """Copy a database through SQLite, which also takes what is still in the write-ahead log."""
    with _read_only(source) as original, closing(sqlite3.connect(target)) as copy:
        if not original.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            raise HostError("no-backup", where=source)
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file, even once it has been read


def copy_before_upgrade(path: Path) -> Path:
    """Return where a SQLite file's state before its last migration is kept."""
    return path.with_name(f"{path.name}.before-upgrade")


def keep_a_copy(path: Path) -> None:
    """Copy a SQLite file that is about to be migrated, in place of any earlier such copy."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        copy_file(path, draft)
        draft.chmod(0o600)
        draft.replace(copy_before_upgrade(path))


def drop_an_old_copy(path: Path, now: int) -> None:
    """Delete the copy made before a migration once it is too old, since no erasure reaches it."""
    copy = copy_before_upgrade(path)
    with suppress(FileNotFoundError):
        if now - copy.stat().st_mtime >= COPY_KEPT_DAYS * 86400:
            copy.unlink()


def keep_from_others(path: Path) -> None:
    """Leave a SQLite file that anyone could read to its owner alone. A mode that a host chose is kept."""
    for file in (path, *(path.with_name(f"{path.name}-{part}") for part in ("wal", "shm"))):
        # Another user's file, or one on a disk with no modes, is its host's to guard.
        with suppress(OSError):
            if file.stat().st_mode & stat.S_IROTH:
                file.chmod(0o600)


def check_file(path: Path, *, whole: bool = False) -> None:
    """Refuse a damaged SQLite file, through a connection that cannot change it."""
    if not path.exists():
        return
    try:
        with _read_only(path) as db:
            present = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            checks = ["PRAGMA quick_check(1)"]
            if not whole and path.stat().st_size > WHOLE_CHECK_BYTES:
                small = present.intersection(METADATA.tables) - {"step"}
                checks = [f'PRAGMA quick_check("{table}")' for table in sorted(small)]
            sound = all(db.execute(check).fetchone() == ("ok",) for check in checks)
    except sqlite3.OperationalError as error:
        raise HostError("cannot-open", where=path, cause=error) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        sound = False
    if not sound:
        raise HostError("damaged", where=path)


def revisions() -> list[str]:
    """List the revisions, oldest first, by their files' names: Alembic takes 10 MB to load."""
    return sorted(file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection, schema: str | None) -> str | None:
    """Return a database's revision, or None if it is empty. One that is not ours, or is newer, is refused."""
    present, revision = set(inspect(connection).get_table_names(schema)), None
    if "alembic_version" in present:
        revision = connection.scalar(select(table("alembic_version", column("version_num"), schema=schema)))
    if revision is None and present.intersection(METADATA.tables):
        raise HostError("foreign")
    if revision is not None and revision not in revisions():
        raise HostError("newer")
    return revision


def take_turn(connection: Connection) -> None:
    """On PostgreSQL, wait for any migration or restore, and hold the next back until the commit."""
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")


def migrate(connection: Connection, schema: str | None = None, revision: str = "head") -> None:
    """Migrate, inside the caller's transaction. Of processes started together, one does and the rest wait."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        take_turn(connection)
    if schema:
        # Not IF NOT EXISTS, which needs the right to create one even where it is there.
        if not inspect(connection).has_schema(schema):
            connection.execute(CreateSchema(schema))
        name = connection.dialect.identifier_preparer.quote_identifier(schema)
        connection.exec_driver_sql(f"SET LOCAL search_path TO {name}")
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
