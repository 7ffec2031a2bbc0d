"""A real process that is killed, stopped or cut off: what was announced is stored, and nothing twice."""

import asyncio
import os
import re
import signal
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing

import psutil
import pytest

from tests.loopback.discord_stand_in import TOKEN
from tests.loopback.killing import WAYS, kill_at_random
from tests.loopback.load import Ledger, seed
from tests.support.relay import url_with

CHANNELS = range(1, 9)
UNCHANGED = "nothing was changed"

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends signals")


async def test_kill_9_at_random_moments(tenancier, each_url):
    announced = await kill_at_random(tenancier("run", DATABASE_URL=each_url), each_url, CHANNELS, kills=4)
    assert all(announced[way] >= 4 for way in WAYS), announced


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_lets_the_steps_under_way_finish(discord, tenancier, sqlite_url, number):
    await seed(sqlite_url, CHANNELS)
    process, ledger = await tenancier("run", cold=True).start(), Ledger(discord)
    load = asyncio.gather(*map(ledger.hammer, CHANNELS))
    await discord.until(lambda: len(ledger.sent) > 40)
    process.child.send_signal(number)
    output = await process.output()
    load.cancel()
    await asyncio.gather(load, return_exceptions=True)
    assert process.child.returncode == 0 and "Traceback" not in output and "ERROR" not in output, output
    assert await ledger.check(sqlite_url, CHANNELS) == output.count(" play by ") > 30


async def test_a_dropped_gateway_is_resumed_and_a_replayed_interaction_is_not_applied(
    discord, tenancier, sqlite_url
):
    await seed(sqlite_url, [1])
    await tenancier("run").start()
    ledger, socket = Ledger(discord), discord.sockets[0]
    first = ledger.attack(1)
    await discord.deliver(first)
    await discord.answer(first)
    await socket.close(code=4000)
    await discord.until(lambda: discord.sockets.get(0) not in (None, socket))
    await discord.deliver(first)
    assert "step 2" in (await discord.answer(ledger.attack(1))).text
    assert (await ledger.check(sqlite_url, [1]), discord.sessions) == (2, 1)


@asynccontextmanager
async def full_disk(process, _):
    limit = psutil.Process(process.child.pid).rlimit
    usual = limit(psutil.RLIMIT_FSIZE)
    limit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    yield
    limit(psutil.RLIMIT_FSIZE, usual)


@asynccontextmanager
async def locked(_, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


async def refused_then_recovers(discord, url, outage, first=UNCHANGED):
    ledger = Ledger(discord)
    await discord.answer(ledger.attack(1))
    async with outage:
        for channel, told in ((1, first), (2, UNCHANGED), (1, UNCHANGED)):
            refusal = await discord.answer(ledger.attack(channel))
            assert refusal.private and re.search(told, refusal.text)
    # A connection that was tried during the outage may have yet to time out.
    for _ in range(4):
        if not (reply := await discord.answer(ledger.attack(1))).private:
            break
    assert "step 2" in reply.text
    assert await ledger.check(url, [1, 2]) == 2


@pytest.mark.parametrize(
    "outage",
    [
        pytest.param(full_disk, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")),
        locked,
    ],
)
async def test_a_full_disk_or_a_lock_changes_nothing_and_needs_no_restart(
    discord, tenancier, sqlite_url, tmp_path, outage
):
    await seed(sqlite_url, [1, 2])
    process = await tenancier("run").start()
    await refused_then_recovers(discord, sqlite_url, outage(process, tmp_path / "tenancier.db"))


@pytest.fixture
async def cable(tenancier, relay, postgres_url):
    await seed(postgres_url, [1, 2])
    await tenancier("run", DATABASE_URL=url_with(postgres_url, relay.port, sslmode="disable")).start()
    return relay


@pytest.mark.parametrize("fault", ["cut", "hang"])
async def test_an_unreachable_database_changes_nothing_and_needs_no_restart(
    discord, cable, postgres_url, fault
):
    # The first step is sent before the bot can know that nobody is listening.
    await refused_then_recovers(discord, postgres_url, cable.broken(fault), first="cannot tell|nothing was")


async def test_a_commit_whose_answer_is_lost_is_announced_once(discord, cable, postgres_url):
    ledger = Ledger(discord)
    await discord.answer(ledger.attack(1))
    cable.fault = "lose the answer"
    assert "step 2" in (await discord.answer(ledger.attack(1))).text
    assert (cable.fault, await ledger.check(postgres_url, [1])) == (None, 2)


async def test_two_processes_share_four_shards_and_one_outlives_the_other(
    discord, tenancier, postgres_url, server_url
):
    def host(*shards):
        ids = ("--shard-count", "4", "--shard-ids", *map(str, shards))
        return tenancier("run", *ids, DATABASE_URL=server_url, DISCORD_TOKEN=f"{TOKEN}.{shards[0]}")

    # Started together on an empty database, so that both want to migrate it.
    first, second = await asyncio.gather(host(0, 1).start(0, 1), host(2, 3).start(2, 3))
    assert discord.syncs == 1
    await seed(postgres_url, CHANNELS)
    ledger = Ledger(discord)
    load = {channel: asyncio.create_task(ledger.hammer(channel)) for channel in CHANNELS}
    await discord.until(lambda: all(discord.routes(channel, "reply") for channel in CHANNELS))

    await second.kill()
    overdue = range(100, 104)
    await seed(postgres_url, overdue, at=int(time.time()) - 2 * 86400, pace="post")
    played = len(discord.routes(4, "reply"))
    await second.start(2, 3)
    assert len(discord.routes(4, "reply")) > played
    for task in load.values():
        task.cancel()
    for channel in CHANNELS:
        assert not (await discord.answer(ledger.attack(channel))).private
    assert await ledger.check(postgres_url, CHANNELS) > 2 * len(CHANNELS)

    await discord.until(lambda: discord.heard[102] and discord.heard[103])
    assert not discord.heard[100] and not discord.heard[101]
    await first.kill()
    await first.start(0, 1)
    await discord.until(lambda: discord.heard[100] and discord.heard[101])
    senders = [[heard.token[-1] for heard in discord.heard[channel]] for channel in overdue]
    assert senders == [["0"], ["0"], ["2"], ["2"]]


async def test_a_backup_taken_under_load_restores_elsewhere(discord, tenancier, each_url, tmp_path):
    live = f"sqlite:///{tmp_path / 'live.db'}"
    await seed(live, CHANNELS)
    process, ledger = await tenancier("run", DATABASE_URL=live).start(), Ledger(discord)
    await asyncio.gather(*(discord.answer(ledger.attack(channel)) for channel in CHANNELS))
    before = {channel: list(heard) for channel, heard in discord.heard.items()}
    load = asyncio.create_task(ledger.hammer(1))
    assert (
        "rows are saved" in await (await tenancier("backup", "copy.db", DATABASE_URL=live).spawn()).output()
    )
    load.cancel()
    await process.kill()

    async def restore(*options):
        return await (await tenancier("restore", "copy.db", *options, DATABASE_URL=each_url).spawn()).output()

    await seed(each_url, [99])
    assert "--overwrite" in await restore()
    assert "rows are restored" in await restore("--overwrite")
    discord.heard.update(before)
    assert await ledger.check(each_url, CHANNELS) == len(CHANNELS)
