"""Nothing changes a database under a running bot, and nothing is left locked by a dead one."""

import asyncio
import os

import pytest

from tests.loopback.discord_stand_in import TOKEN
from tests.loopback.load import Ledger, seed

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends signals")

RESTORE = ("restore", "copy.db", "--overwrite")


async def told(process):
    return await (await process.spawn()).output()


async def test_a_restore_is_refused_under_a_running_bot(discord, tenancier, any_url):
    await seed(any_url, [1])
    process, ledger = await tenancier("run", DATABASE_URL=any_url).start(), Ledger(discord)
    assert "rows are saved" in await told(tenancier("backup", "copy.db", DATABASE_URL=any_url))
    await discord.answer(ledger.attack(1))
    restore = tenancier(*RESTORE, DATABASE_URL=any_url)
    assert "stop it first" in await told(restore) and restore.child.returncode == 1
    assert await ledger.check(any_url, [1]) == 1

    await process.kill()
    await process.start()
    assert "step 2" in (await discord.answer(ledger.attack(1))).text
    process.child.terminate()
    await process.output()
    assert "rows are restored" in await told(restore)


async def test_a_restore_is_refused_until_the_last_shard_is_dead(tenancier, pooled_url):
    def host(id):
        shard = ("--shard-count", "2", "--shard-ids", str(id))
        return tenancier("run", *shard, DATABASE_URL=pooled_url, DISCORD_TOKEN=f"{TOKEN}.{id}").start(id)

    first, second = await asyncio.gather(host(0), host(1))
    await told(tenancier("backup", "copy.db", DATABASE_URL=pooled_url))
    first.child.terminate()
    await first.output()
    assert "stop it first" in await told(tenancier(*RESTORE, DATABASE_URL=pooled_url))
    await second.kill()
    assert "rows are restored" in await told(tenancier(*RESTORE, DATABASE_URL=pooled_url))


async def test_a_second_bot_on_one_file_is_refused_under_any_name(discord, tenancier, sqlite_url, tmp_path):
    await seed(sqlite_url, [1])
    await tenancier("run").start()
    await discord.until((tmp_path / "alive").exists)
    (tmp_path / "link.db").symlink_to("tenancier.db")
    second = tenancier("run", DATABASE_URL="sqlite:///link.db")
    assert "stop it first" in await told(second) and second.child.returncode == 1
    assert (tmp_path / "alive").exists() and discord.sessions == 1
    assert "step 1" in (await discord.answer(Ledger(discord).attack(1))).text


def on_a_network_disk(tenancier, lacking):
    return tenancier("run", cold=True, module="tests.process.on_a_network_disk", LACKING=lacking)


async def test_a_disk_with_no_locks_is_refused_and_gets_no_lock_that_a_crash_would_leave(tenancier):
    assert "cannot lock a file" in await told(on_a_network_disk(tenancier, "locks"))
    await tenancier("run").start()


async def test_a_disk_with_no_write_ahead_log_is_told_of_at_start(discord, tenancier):
    process = await on_a_network_disk(tenancier, "shared memory").start()
    assert not (await discord.answer(discord.slash(1, "init start", {}))).private
    assert "move the database to a local disk" in await process.kill()
    assert "local disk" not in await (await tenancier("run").start()).kill()
