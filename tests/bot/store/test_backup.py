import pytest

from bot.host_error import HostError
from bot.store import backup
from bot.store.database import Database
from bot.store.tables import METADATA
from tests.loopback.load import seed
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
    assert await backup.restore(sqlite_url, tmp_path / "copy.db", overwrite=True) == 3
    assert next(tmp_path.glob("damaged-*/tenancier.db")).read_text().startswith("ruined")
