"""Many fights that are not in memory, and one that is heavy to play."""

import asyncio
import threading

import pytest
from msgspec.structs import replace

from bot.store import codec
from rules import Caller, Refusal, apply
from rules import commands as c
from tests.loopback.load import GM, TARGET, TARGET_HP, long_fight, seed
from tests.support.seeded import HERE, SCRATCH


async def test_a_fight_that_was_loaded_too_late_is_in_memory_for_the_next_try(table):
    with pytest.raises(Refusal, match="busy"):
        await table.play(replace(HERE, deadline=asyncio.get_running_loop().time() - 1), SCRATCH)
    assert table.cache[1].version == 0
    assert (await table.play(HERE, SCRATCH)).after.version == 1


@pytest.mark.parametrize("name", ["Aude", '{"id":', '}],"system":', "\\"])
@pytest.mark.parametrize("size", [0, 1, 10])
def test_a_loaded_fight_is_stored_as_it_was(name, size):
    fight = long_fight(10)
    named = (replace(each, stem=name) for each in fight.combatants[:size])
    stored = codec.dump_fight(replace(fight, combatants=tuple(named), out_of_play=fight.combatants[:2]))
    assert codec.dump_fight(codec.load_fight("hunter", stored, codec.FORMAT)) == stored


async def test_another_table_plays_while_a_heavy_fight_rolls(table, each_url):
    fight = long_fight(100)
    for letter in "ABCDEFGHIJKLMNOPQRST":
        effect = c.AddEffect(target="*", name=letter * 40, stats="init +1, dex +1, reduction +1")
        fight = apply(fight, Caller(GM, gm=True), effect, lambda _: 1).fight
    await seed(each_url, [3], fight=fight)
    await seed(each_url, [4], 100)
    assert (await table.look(3)).is_heavy and not (await table.look(4)).is_heavy
    rolling, go_on = threading.Event(), threading.Event()

    def slow_die(_):
        rolling.set()
        assert go_on.wait(30), "the other table never played"
        return 50

    table.roll_die = slow_die
    heavy = asyncio.create_task(table.play(replace(HERE, channel_id=3), c.Attack(target=TARGET)))
    await asyncio.to_thread(rolling.wait, 30)
    played = await table.play(HERE, SCRATCH)
    go_on.set()
    assert played.after.fight.combatants[0].sheet.hp == TARGET_HP - 1
    assert (await heavy).after.version == 1
