"""Lock, load, apply, commit and undo, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from msgspec.structs import replace
from sqlmodel import func, select, update

from bot.store.tables import StepRow
from bot.table.cache import Cache
from bot.table.log import whole_log
from cogs.fight import opening
from cogs.undo import history
from rules import Refusal
from rules.commands import SetStats
from tests.loopback.load import TARGET_HP
from tests.support.seeded import HERE, SCRATCH


def lost(played):
    return TARGET_HP - played.after.fight.combatants[0].sheet.hp


async def test_a_second_writer_is_refused_then_catches_up(table, new_table):
    other = await new_table()
    await other.look(1)
    await table.play(HERE, SCRATCH)
    with pytest.raises(Refusal, match="busy"):
        await other.play(HERE, SCRATCH)
    assert lost(await other.play(HERE, SCRATCH)) == 2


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
    played, owners = await history.undo(table, HERE, 200)
    assert (lost(played), owners) == (120, [])
    assert lost(await history.redo(table, HERE)) == 121
    (kept,) = await table.db.read(select(func.count(StepRow.snapshot)))
    assert 200 < kept < 260 and len((await whole_log(table, await table.look(1))).steps) == 323


async def test_a_newer_snapshot_is_refused(table):
    await table.db.write(update(StepRow).values(format=99))
    with pytest.raises(Refusal, match="newer-format"):
        await table.play(HERE, SCRATCH)


async def test_open_fights_have_a_limit(table, monkeypatch):
    monkeypatch.setattr(opening, "OPEN_FIGHTS", 1)
    with pytest.raises(Refusal, match="too-many"):
        await opening.open_fight(table, replace(HERE, channel_id=9), opening.Wanted())


async def test_the_cache_is_bounded_by_the_size_of_what_it_holds(table):
    cache, first, second = Cache(20_000), await table.look(1), await table.look(2)
    cache.put(first)
    cache.put(second)
    assert len(cache) == 2
    skills = ", ".join(f"skill Art {one}{two} 50" for one in "bcdfgh" for two in "bcdfghjklm")
    heavy = (await table.play(replace(HERE, channel_id=2), SetStats(target="*", stats=skills))).after
    cache.put(heavy)
    assert (cache.get(1), cache.get(2)) == (None, heavy)
