"""Checking a database before anything is written to it, and migrating it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table
from sqlalchemy.schema import CreateSchema

from bot.host_error import HostError
from bot.store.tables import METADATA

# Past this, only the tables that stay small are read whole, so that starting does not slow with age.
WHOLE_CHECK_BYTES = 32 * 2**20
_LOCK = 0x7E4A4C1E
_MIGRATIONS = Path(__file__).with_name("migrations")


def _read_only(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy_file(source: Path, target: Path) -> None:
    """Through SQLite, which also takes what is still in the write-ahead log."""
    with _read_only(source) as original, closing(sqlite3.connect(target)) as copy:
        if not original.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            raise HostError("no-backup", where=source)
        original.backup(copy)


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
    """Oldest first, by their files' names: Alembic takes 10 MB, so it is loaded only to migrate."""
    return sorted(file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


def needs_migration(connection: Connection, schema: str | None) -> bool:
    present, revision = set(inspect(connection).get_table_names(schema)), None
    if "alembic_version" in present:
        revision = connection.scalar(select(table("alembic_version", column("version_num"), schema=schema)))
    if revision is None and present.intersection(METADATA.tables):
        raise HostError("foreign")
    if revision is not None and revision not in revisions():
        raise HostError("newer")
    return revision != revisions()[-1]


def take_turn(connection: Connection) -> None:
    """On PostgreSQL, wait for any migration or restore, and hold the next back until the commit."""
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")


def migrate(connection: Connection, schema: str | None = None) -> None:
    """Run inside a transaction. Of several processes started together one migrates, and the rest wait."""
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
    command.upgrade(config, "head")
