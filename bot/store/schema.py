"""Checking a database before anything is written to it, and migrating it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from bot.host_error import HostError
from bot.store.tables import METADATA

# Past this, only the tables that stay small are read whole, so that starting does not slow with age.
WHOLE_CHECK_BYTES = 32 * 2**20
_MIGRATION_LOCK = 0x7E4A4C1E


def _read_only(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy_file(source: Path, target: Path) -> None:
    """Through SQLite, which also takes what is still in the write-ahead log."""
    with _read_only(source) as original, closing(sqlite3.connect(target)) as copy:
        if not original.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            raise HostError("no-backup", where=source)
        original.backup(copy)


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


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


def needs_migration(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and set(METADATA.tables).intersection(inspect(connection).get_table_names()):
        raise HostError("foreign")
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise HostError("newer")
    return revision != scripts.get_current_head()


def migrate(connection: Connection) -> None:
    """Run inside a transaction. Of several processes started together one migrates, and the rest wait."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
