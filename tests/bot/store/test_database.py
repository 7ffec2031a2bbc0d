"""The tables and their writes, on SQLite and on PostgreSQL."""

import asyncio
import os

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from msgspec.structs import replace
from sqlmodel import delete

from bot.library.sheets import new_character
from bot.store import channels, characters, fights, notes
from bot.store.database import Database, Guarded
from bot.store.tables import METADATA, SettingRow, StepRow
from rules import Refusal
from rules.games.hunter.state import HunterSheet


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


async def test_a_channel_cannot_hold_two_open_fights(table):
    twin = replace(await table.look(1), id=5)
    with pytest.raises(Refusal):
        await table.db.write(fights.create(twin))


async def test_one_bad_write_in_a_batch_fails_alone_and_whole(table):
    def setting(key):
        return notes.put(table.db, key, "yes")

    missed = Guarded(delete(StepRow).where(StepRow.version < 0))
    writes = (
        table.db.write(setting("a")),
        table.db.write(setting("b"), missed),
        table.db.write(setting("c")),
    )
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [result is None for result in results] == [True, False, True]
    assert [await notes.get(table.db, key) for key in "abc"] == ["yes", None, "yes"]


@pytest.mark.parametrize("text", ["d'Arc", "a\\'b\\", "$$ $1", "100% :name %(x)s", "Éloïse 🎲\n", ""])
async def test_text_is_stored_as_it_is(table, text):
    await table.db.write(
        notes.put(table.db, text, text), channels.remember(table.db, 1, 9, house={text: [text]})
    )
    assert await notes.get(table.db, text) == text
    assert (await channels.memory(table.db, 9)).house == {text: [text]}


async def test_a_new_row_is_stored_although_its_first_transaction_was_rolled_back(table):
    missed = Guarded(delete(StepRow).where(StepRow.version < 0))
    writes = table.db.write(SettingRow(key="a", value="yes")), table.db.write(missed)
    stored, refused = await asyncio.gather(*writes, return_exceptions=True)
    assert (stored, refused.code, await notes.get(table.db, "a")) == (None, "busy", "yes")


async def test_a_refused_step_takes_its_other_changes_with_it(table):
    taken = fights.step_row(await table.look(1), (), 0)
    with pytest.raises(Refusal, match="busy"):
        await table.db.write(SettingRow(key="a", value="yes"), notes.put(table.db, "b", "yes"), steps=[taken])
    assert [await notes.get(table.db, key) for key in "ab"] == [None, None]


async def test_many_rows_go_in_the_named_schema_as_they_are(postgres_url):
    db, sheet_list = (
        Database(f"{postgres_url}?schema=Mon Club"),
        characters.SheetList(2**62, 7, bestiary=True),
    )
    names = ["D'Arc $$", 'Le "Rat" \\ 🐀']
    pairs = [
        (new_character(sheet_list, "hunter", name, 0), HunterSheet(name=name, kind="human", hp=3))
        for name in names
    ]
    await db.open()
    try:
        await db.write(*characters.save_all(pairs, sheet_list, 0))
        assert {each.sheet for each in await characters.in_list(db, sheet_list)} == {
            sheet for _, sheet in pairs
        }
    finally:
        await db.close()


@pytest.mark.skipif(os.name != "posix", reason="has no modes")
@pytest.mark.parametrize(("found", "left"), [(None, 0o600), (0o644, 0o600), (0o640, 0o640)])
async def test_only_its_owner_reads_a_sqlite_file_unless_its_host_chose_otherwise(
    sqlite_url, tmp_path, found, left
):
    file, db = tmp_path / "tenancier.db", Database(sqlite_url)
    if found:
        file.touch()
        file.chmod(found)
    await db.open()
    modes = {each.name: each.stat().st_mode & 0o777 for each in tmp_path.iterdir()}
    await db.close()
    assert modes == dict.fromkeys(("tenancier.db", "tenancier.db-wal", "tenancier.db-shm"), left)
