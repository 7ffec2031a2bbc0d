"""The store, on SQLite and on PostgreSQL."""

import asyncio
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select

from bot.host_error import HostError
from bot.store import backup, fights, notes
from bot.store.database import Change, Database
from bot.store.tables import METADATA, steps
from bot.store.urls import parse_url
from bot.table import history, opening
from bot.table.cache import Cache
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal
from rules import commands as c
from tests.loopback.load import GM, TARGET, TARGET_HP, seed, server_of

HERE = Request(server_id=server_of(1), channel_id=1, user=GM)
SCRATCH = c.Damage(target=TARGET, amount="1")


@pytest.fixture
async def new_table(each_url):
    await seed(each_url, [1, 2])
    opened = []

    async def make():
        opened.append(Database(each_url))
        await opened[-1].open()
        return Table(opened[-1], lambda _: 1, lambda: 1000)

    yield make
    for db in opened:
        await db.close()


@pytest.fixture
async def table(new_table):
    return await new_table()


def lost(played):
    return TARGET_HP - played.after.fight.combatants[0].sheet.hp


async def test_the_migrations_build_the_declared_tables(table):
    async with table.db.connection() as connection:
        assert (
            await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), METADATA))
            == []
        )


async def test_sqlite_commits_durably(sqlite_url):
    db = Database(sqlite_url)
    await db.open()
    async with db.connection() as connection:
        modes = [
            (await connection.exec_driver_sql(f"PRAGMA {p}")).scalar()
            for p in ("journal_mode", "synchronous")
        ]
    await db.close()
    assert modes == ["wal", 2]


async def test_a_second_writer_is_refused_then_catches_up(table, new_table):
    other = await new_table()
    await other.look(1)
    await table.play(HERE, SCRATCH)
    with pytest.raises(Refusal, match="busy"):
        await other.play(HERE, SCRATCH)
    assert lost(await other.play(HERE, SCRATCH)) == 2


async def test_a_channel_cannot_hold_two_open_fights(table):
    twin = replace(await table.look(1), id=5)
    with pytest.raises(Refusal):
        await table.db.write(fights.create(twin))


async def test_one_bad_write_in_a_batch_fails_alone_and_whole(table):
    def setting(key):
        return notes.put(table.db, key, "yes")

    missed = Change(steps.delete().where(steps.c.version < 0), Refusal("busy"))
    writes = (
        table.db.write(setting("a")),
        table.db.write(setting("b"), missed),
        table.db.write(setting("c")),
    )
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [result is None for result in results] == [True, False, True]
    assert [await notes.get(table.db, key) for key in "abc"] == ["yes", None, "yes"]


async def test_a_step_that_waited_too_long_is_not_committed(table):
    with pytest.raises(Refusal, match="busy"):
        await table.play(replace(HERE, deadline=asyncio.get_running_loop().time() - 1), SCRATCH)
    assert (await table.look(1)).version == 0


async def test_undo_goes_200_steps_deep_and_older_snapshots_are_dropped(table, new_table):
    for _ in range(320):
        await table.play(HERE, SCRATCH)
    table = await new_table()
    with pytest.raises(Refusal, match="undo-range"):
        await history.undo(table, HERE, 201)
    assert lost(await history.undo(table, HERE, 200)) == 120
    assert lost(await history.redo(table, HERE)) == 121
    ((kept,),) = await table.db.read(select(func.count(steps.c.snapshot)))
    assert 200 < kept < 260 and len((await history.whole_log(table, await table.look(1)))[0]) == 323


async def test_a_newer_snapshot_is_refused(table):
    await table.db.write(Change(steps.update().values(format=99)))
    with pytest.raises(Refusal, match="newer-format"):
        await table.play(HERE, SCRATCH)


async def test_open_fights_have_a_limit(table, monkeypatch):
    monkeypatch.setattr(opening, "OPEN_FIGHTS", 1)
    with pytest.raises(Refusal, match="too-many"):
        await opening.start(table, replace(HERE, channel_id=9), None, None)


async def test_the_cache_is_bounded_by_combatants(table):
    cache, first, second = Cache(20), await table.look(1), await table.look(2)
    cache.put(first)
    cache.put(second)
    assert (cache.get(1), cache.get(2)) == (None, second)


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


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_urls_are_taken_as_platforms_write_them(scheme):
    url = parse_url(f"{scheme}://me:p%40ss@db.example:6543/app?sslmode=require&channel_binding=require")
    assert (url.drivername, url.password, dict(url.query)) == (
        "postgresql+asyncpg",
        "p@ss",
        {"ssl": "require"},
    )
