"""PostgreSQL as platforms provide it: frozen, far away, asleep, pooled, and with a URL full of parameters."""

import asyncio
import os
from functools import partial

import asyncpg
import pytest
from msgspec.structs import replace

from bot.render.refusals import MARK
from bot.store import fights
from bot.store.database import Database
from bot.store.link import PATIENCE
from rules import Refusal
from tests.loopback.discord_stand_in import ANSWER_WITHIN
from tests.loopback.load import Ledger, seed, server_of
from tests.support.relay import certificate, free_port, pgbouncer, relay_to, url_with

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends signals")


async def in_time(discord, sent):
    reply = await discord.answer(sent)
    assert reply.at - sent.at < ANSWER_WITHIN, reply.text
    return reply


async def play_a_fight(discord, players=2):
    async def do(command, user=1, **options):
        reply = await in_time(discord, discord.slash(7, command, options, user=user))
        assert MARK not in reply.text, reply.text

    await do("init start")
    for user in range(2, 2 + players):
        await do("init join", user, name=f"D'Arc {'ABCDEFGH'[user - 2]}", stats="init 9, hp 12")
    await do("init add", name="Garde", stats="init 20, hp 9")
    await do("init next")
    await do("undo")
    await do("init next")
    await do("init end")


async def ask(url, query):
    connection = await asyncpg.connect(url)
    try:
        return [row[0] for row in await connection.fetch(query)]
    finally:
        await connection.close()


async def test_frozen_it_refuses_everyone_in_time_and_says_nothing_false(
    discord, tenancier, relay, postgres_url
):
    await seed(postgres_url, range(1, 9))
    process = await tenancier("run", DATABASE_URL=url_with(postgres_url, relay.port)).start()
    ledger = Ledger(discord)
    for channel in (1, 2, 3):
        await discord.answer(ledger.attack(channel))

    async def later(delay, command):
        await asyncio.sleep(delay)
        return await in_time(discord, command())

    relay.thawed.clear()
    # Fights in memory and not, queues in one channel, and reads as well as writes.
    attacks = [partial(ledger.attack, 1 + n % 6) for n in range(24)]
    looks = [partial(discord.slash, 8, "init show", {}, server=server_of(8))] * 8
    replies = await asyncio.gather(*(later(n % 24 * 0.2, each) for n, each in enumerate(attacks + looks)))
    assert all(reply.private and "database" in reply.text for reply in replies), [r.text for r in replies]
    relay.thawed.set()

    while (await discord.answer(ledger.attack(7))).private:
        pass
    for channel in range(1, 7):
        assert not (await discord.answer(ledger.attack(channel))).private
    await ledger.check(postgres_url, range(1, 9))
    stored = await ask(postgres_url, "SELECT count(*) FROM step WHERE version > 0")
    assert stored[0] - 10 <= sum("cannot tell" in reply.text for reply in replies)
    assert "Traceback" not in await process.kill()


async def test_a_step_that_lands_after_its_refusal_is_seen(discord, tenancier, relay, postgres_url):
    await seed(postgres_url, [1])
    await tenancier("run", DATABASE_URL=url_with(postgres_url, relay.port, sslmode="disable")).start()
    ledger = Ledger(discord)
    await discord.answer(ledger.attack(1))
    relay.hold_step = held = asyncio.Event()
    assert "cannot tell" in (await in_time(discord, ledger.attack(1))).text
    # The fight is read again, over a new connection, before the step arrives.
    assert "Mannequin" in (await discord.answer(discord.slash(1, "init show", {}, server=server_of(1)))).text
    held.set()
    async with asyncio.timeout(30):
        while await ask(postgres_url, "SELECT max(version) FROM step") != [2]:
            await asyncio.sleep(0.05)
    assert "step 3" in (await discord.answer(ledger.attack(1))).text
    assert await ledger.check(postgres_url, [1]) == 2


async def test_a_transaction_that_the_network_cut_off_does_not_keep_its_rows_locked(relay, postgres_url):
    await seed(postgres_url, [1])
    db = Database(url_with(postgres_url, relay.port, sslmode="disable"))
    await db.open()
    try:
        record = await fights.latest(db, 1)
        step = fights.step_row(replace(record, version=1), (), 0)
        relay.hold_step = asyncio.Event()  # never set: the server hears neither the step nor the goodbye
        with pytest.raises(Refusal):
            await db.write(fights.update(record.id, tracker_id=2), steps=[step])
        async with asyncio.timeout(30):
            assert await ask(
                postgres_url, "SELECT tracker_id FROM fight WHERE ended_at IS NULL FOR UPDATE"
            ) == [1]
    finally:
        await db.close()


async def test_a_long_transaction_on_a_distant_server_is_not_taken_for_a_stall(relay, postgres_url):
    await seed(postgres_url, [1])
    db = Database(url_with(postgres_url, relay.port, sslmode="disable"))
    await db.open()
    try:
        record, relay.round_trip = await fights.latest(db, 1), PATIENCE / 10
        await db.write(*(fights.update(record.id, tracker_id=id) for id in range(1, 13)))
        assert await ask(postgres_url, "SELECT tracker_id FROM fight WHERE ended_at IS NULL") == [12]
    finally:
        await db.close()


async def test_a_whole_fight_at_a_round_trip_of_50_ms(discord, tenancier, server_url):
    await seed(server_url, [])
    async with relay_to(server_url) as relay:
        relay.round_trip = 0.05
        await tenancier("run", DATABASE_URL=url_with(server_url, relay.port)).start()
        await play_a_fight(discord, players=6)


@pytest.mark.parametrize("asleep", ["silent", "closed"])
async def test_it_waits_for_a_server_that_takes_10_s_to_wake(discord, tenancier, postgres_url, asleep):
    port = free_port()
    starting = asyncio.create_task(tenancier("run", DATABASE_URL=url_with(postgres_url, port)).start())
    await asyncio.sleep(10 if asleep == "closed" else 0)
    async with relay_to(postgres_url, port) as relay:
        relay.thawed.clear()
        await asyncio.sleep(10 if asleep == "silent" else 0)
        relay.thawed.set()
        await starting
        await play_a_fight(discord)


async def test_a_signal_ends_the_wait_for_a_server(discord, tenancier, relay, postgres_url):
    relay.thawed.clear()
    process = await tenancier("run", DATABASE_URL=url_with(postgres_url, relay.port)).spawn()
    await discord.until(lambda: relay.tasks)
    process.child.terminate()
    assert (await process.output(), process.child.returncode) == ("", 0)


@pytest.mark.parametrize(
    ("query", "schema"),
    [
        ({"schema": "public", "connection_limit": "1", "pool_timeout": "0", "pgbouncer": "true"}, "public"),
        ({"options": "endpoint=ep-1", "channel_binding": "require", "connect_timeout": "10"}, "public"),
        ({"schema": "Mon Club"}, "Mon Club"),
        ({"options": "-c statement_timeout=5000 -c search_path=club,public"}, "club"),
    ],
)
async def test_the_parameters_that_platforms_add(discord, tenancier, postgres_url, server_url, query, schema):
    url = url_with(server_url, **query)
    if schema != "public":
        await ask(postgres_url, "CREATE TABLE public.fight AS SELECT 'another program' AS owner")
    process = await tenancier("run", DATABASE_URL=url).start()
    await play_a_fight(discord)
    process.child.terminate()
    assert "WARNING" not in await process.output()
    for arguments in (("backup", "copy.db"), ("restore", "copy.db", "--overwrite")):
        assert "rows are" in await (await tenancier(*arguments, DATABASE_URL=url).spawn()).output()
    tables = "SELECT schemaname FROM pg_tables WHERE tablename IN ('step', 'form', 'alembic_version')"
    assert await ask(postgres_url, tables) == [schema] * 3
    assert await ask(postgres_url, f'SELECT count(*) FROM "{schema}".character') == [2]


@pytest.mark.parametrize("named", ["file", "system"])
async def test_sslrootcert_is_checked(discord, tenancier, postgres_url, pooler_folder, named):
    own, other = certificate(pooler_folder, "own"), certificate(pooler_folder, "other")
    async with pgbouncer(postgres_url, pooler_folder, tls=own) as url:

        def host(roots):
            query = {"sslmode": "verify-full", "sslrootcert": str(roots) if named == "file" else "system"}
            system = str(roots if named == "system" else own[0])
            return tenancier("run", DATABASE_URL=url_with(url, **query), SSL_CERT_FILE=system)

        assert "certificate verify failed" in await (await host(other[0]).spawn()).output()
        await host(own[0]).start()
        await play_a_fight(discord)


async def test_a_button_pressed_as_it_freezes_is_answered_in_time(discord, tenancier, relay, postgres_url):
    await seed(postgres_url, [1])
    await tenancier("run", DATABASE_URL=url_with(postgres_url, relay.port)).start()
    rows = (await discord.answer(Ledger(discord).attack(1))).body["components"]
    ids = [button["custom_id"] for row in rows for button in row["components"]]
    press = {"custom_id": next(id for id in ids if ":done:" in id), "component_type": 2}
    relay.thawed.clear()
    assert "database" in (await in_time(discord, discord.interaction(1, press, server=server_of(1)))).text
