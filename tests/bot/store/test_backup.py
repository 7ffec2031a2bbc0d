import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from discord.utils import snowflake_time

from bot.host_error import HostError
from bot.store import backup
from bot.store.database import Database
from bot.store.tables import METADATA
from tests.loopback.load import seed
from tests.support.club import open_club
from tests.support.seeded import HERE, SCRATCH


async def test_a_backup_gives_back_every_row(table, each_url, tmp_path):
    await table.play(HERE, SCRATCH)
    await backup.backup(each_url, tmp_path / "copy.db")
    with pytest.raises(HostError, match="already exists"):
        await backup.backup(each_url, tmp_path / "copy.db")
    restored = Database(f"sqlite:///{tmp_path / 'new.db'}")
    await backup.restore(str(restored.url), tmp_path / "copy.db", overwrite=False)
    for stored in METADATA.sorted_tables:
        everything = stored.select().order_by(*stored.primary_key)
        assert await restored.read(everything) == await table.db.read(everything)
    await restored.close()


async def test_a_restore_sets_a_damaged_file_aside_and_refuses_what_is_no_backup(sqlite_url, tmp_path):
    await seed(f"sqlite:///{tmp_path / 'copy.db'}", [1])
    (tmp_path / "tenancier.db").write_text("ruined " * 100)
    (tmp_path / "notes.txt").write_text("notes " * 100)
    for file, overwrite in (("notes.txt", True), ("absent.db", True), ("copy.db", False)):
        with pytest.raises(HostError):
            await backup.restore(sqlite_url, tmp_path / file, overwrite=overwrite)
    assert await backup.restore(sqlite_url, tmp_path / "copy.db", overwrite=True) == 8
    assert next(tmp_path.glob("damaged-*/tenancier.db")).read_text().startswith("ruined")


RELEASED = Path(__file__).parents[2] / "fixtures" / "1.1.0" / "tenancier.db"


def contents(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {
            name: sorted(db.execute(f'SELECT * FROM "{name}"'), key=repr)
            for name in names
            if name != "setting"
        }


async def test_a_backup_migrates_neither_the_database_nor_its_copy(sqlite_url, tmp_path):
    shutil.copy(RELEASED, tmp_path / "tenancier.db")
    released = contents(tmp_path / "tenancier.db")
    await backup.backup(sqlite_url, tmp_path / "copy.db")
    assert contents(tmp_path / "tenancier.db") == contents(tmp_path / "copy.db") == released
    assert released["alembic_version"] == [("0007",)] and not list(tmp_path.glob("*before-upgrade*"))


async def test_a_backup_of_an_older_postgresql_database_keeps_its_revision(postgres_url, tmp_path):
    db = Database(postgres_url)
    await db.open("0007")
    async with db.connection() as connection:
        await connection.exec_driver_sql(
            """INSERT INTO channel VALUES (1, 2, NULL, NULL, NULL, '{}', '{"hunter": [7]}')"""
        )
    await db.close()
    await backup.backup(postgres_url, tmp_path / "copy.db")
    await db.open(as_it_is=True)
    await db.close()
    copied = contents(tmp_path / "copy.db")
    assert db.revision == "0007" and copied["alembic_version"] == [("0007",)]
    assert copied["channel"] == [(1, 2, None, None, None, "{}", '{"hunter": [7]}')]


async def test_an_upgrade_keeps_one_private_copy_for_less_than_30_days(sqlite_url, tmp_path):
    shutil.copy(RELEASED, tmp_path / "tenancier.db")
    released, copy = contents(tmp_path / "tenancier.db"), tmp_path / "tenancier.db.before-upgrade"
    async with open_club(sqlite_url) as club:
        assert club.bot.table.db.copy_kept == copy and copy.stat().st_mode & 0o777 == 0o600
        await club.restart()
        assert contents(copy) == released and list(tmp_path.glob("*before-upgrade*")) == [copy]
        # The simulated clock is not the file system's, and a new id tells its time.
        os.utime(copy, (snowflake_time(club.channel.id).timestamp(),) * 2)
        await club.env.advance_time(28 * 86400)
        assert copy.exists()
        await club.env.advance_time(2 * 86400)
        assert not copy.exists()
