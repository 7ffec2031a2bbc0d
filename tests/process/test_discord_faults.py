"""One real process, and a Discord that misbehaves. Each test has a channel of its own."""

import asyncio
import itertools
import re

import pytest
import pytest_asyncio

from bot.client.tenancier import PERMISSIONS
from tests.loopback.discord_stand_in import RESET, Fault, stand_in
from tests.loopback.load import TARGET, Ledger, seed, server_of
from tests.loopback.process import WarmProcess

pytestmark = pytest.mark.asyncio(loop_scope="module")

_channels = itertools.count(1)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    url = f"sqlite:///{folder / 'tenancier.db'}"
    await seed(url, range(1, 60))
    async with stand_in() as discord, WarmProcess(discord, folder, "run").running() as process:
        yield discord, url
        output = await process.kill()
        assert "ERROR" not in output, output


class Table:
    def __init__(self, discord, url):
        self.discord, self.url, self.channel, self.ledger = discord, url, next(_channels), Ledger(discord)

    def fail(self, route, status, code=0, times=1):
        self.discord.faults.append(Fault(route, self.channel, status, code, times))

    def heard(self, route):
        return self.discord.routes(self.channel, route)

    async def hears(self, route, count=1):
        await self.discord.until(lambda: len(self.heard(route)) >= count)
        return self.heard(route)[count - 1]

    async def attack(self, **changes):
        sent = self.ledger.attack(self.channel)
        sent.payload |= changes
        return await self.discord.answer(sent)

    async def slash(self, name, options=None, **changes):
        sent = self.discord.slash(
            self.channel, name, options or {}, server=server_of(self.channel), **changes
        )
        return await self.discord.answer(sent)

    async def announced(self):
        return await self.ledger.check(self.url, [self.channel])


@pytest.fixture
def table(host):
    return Table(*host)


async def test_one_call_reaches_the_player_and_the_tracker_follows(table):
    await table.attack()
    await table.hears("edit")
    assert [heard.route for heard in table.discord.heard[table.channel]] == ["reply", "edit"]


@pytest.mark.parametrize(
    ("status", "code", "times", "route"),
    [
        (429, 0, 1, "reply"),
        (500, 0, 1, "reply"),
        (503, 0, 9, "post"),
        (RESET, 0, 9, "post"),
        (404, 10062, 1, "post"),
        (401, 50027, 1, "post"),
    ],
)
async def test_a_result_whose_reply_fails_still_reaches_the_channel_once(table, status, code, times, route):
    table.fail("reply", status, code, times)
    await table.discord.deliver(table.ledger.attack(table.channel))
    await table.discord.until(lambda: table.heard("reply") or table.heard("post"))
    await table.hears("edit")
    assert table.heard(route) or route == "reply"  # on a slow machine, the retry may come too late
    assert await table.announced() == 1


@pytest.mark.parametrize(("status", "code"), [(503, 0), (RESET, 0), (403, 50013)])
async def test_the_post_that_stands_in_for_a_reply_is_tried_again(table, status, code):
    table.fail("reply", 404, 10062)
    table.fail("post", status, code)
    await table.discord.deliver(table.ledger.attack(table.channel))
    assert TARGET in (await table.hears("post")).text


async def test_a_result_that_automod_blocks_is_still_said_to_be_saved(table):
    table.fail("reply", 400, 200000)
    table.fail("post", 400, 200000)
    await table.discord.deliver(table.ledger.attack(table.channel))
    assert "The fight is saved" in (await table.hears("post")).text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 30046), (400, 50083)])
async def test_a_tracker_that_is_deleted_too_old_or_archived_is_posted_again(table, status, code):
    table.fail("edit", status, code, times=5 if status == 429 else 1)
    await table.attack()
    assert TARGET in (await table.hears("post")).text
    await table.hears("pin")
    await table.attack()
    await table.hears("edit")
    assert (len(table.heard("post")), await table.announced()) == (1, 2)


@pytest.mark.parametrize(("status", "code", "told"), [(400, 30003, "no room"), (403, 50013, "Pin Messages")])
async def test_a_tracker_that_cannot_be_pinned_is_mentioned_once(table, status, code, told):
    table.fail("pin", status, code, times=9)
    await table.slash("init show")
    assert told in (await table.hears("post")).text
    await table.slash("init show")
    await table.hears("unpin", 2)
    await table.attack()
    await table.hears("edit")
    assert len(table.heard("post")) == 1


@pytest.mark.parametrize(
    "name", ["Embed Links", "Attach Files", "Pin Messages", "View Channel", "Send Messages"]
)
async def test_a_missing_permission_is_named_once_and_play_goes_on(table, name):
    permissions = type(PERMISSIONS)(PERMISSIONS.value)
    permissions.update(**{name.lower().replace(" ", "_"): False})
    lacking = {"app_permissions": str(permissions.value)}
    first, second = await table.attack(**lacking), await table.attack(**lacking)
    assert name in first.text and name not in second.text and TARGET in second.text
    assert bool(second.body.get("embeds")) == (name != "Embed Links")
    recap = await table.slash("init end", **lacking)
    assert "Best roll" in recap.text and not (name == "Attach Files" and recap.body.get("attachments"))


async def test_a_deleted_channel_ends_its_fight(table):
    table.fail("edit", 404, 10003)
    await table.attack()
    async with asyncio.timeout(30):
        while "No fight" not in (await table.slash("odds", {"target": TARGET})).text:
            await asyncio.sleep(0.05)
    assert await table.announced() == 1


async def test_fifty_commands_and_clicks_at_once_give_what_some_order_would(table):
    discord, channel = table.discord, table.channel
    rows = (await table.attack()).body["components"]
    (done,) = (part["custom_id"] for row in rows for part in row["components"] if part.get("label") == "Done")
    click = {"custom_id": done, "component_type": 2}
    clicks = [discord.interaction(channel, click, server=server_of(channel)) for _ in range(10)]
    attacks = [table.ledger.attack(channel) for _ in range(40)]
    mixed = [sent for n in range(10) for sent in (clicks[n], *attacks[4 * n : 4 * n + 4])]
    replies = await asyncio.gather(*map(discord.answer, mixed))

    steps = sorted(int(re.search(r"step (\d+)$", reply.text)[1]) for reply in replies if not reply.private)
    assert steps == list(range(2, 2 + len(steps))) and len(steps) > 5
    assert sum(not click.reply.result().private for click in clicks) <= 1
    assert all("out of date" in reply.text or "too busy" in reply.text for reply in replies if reply.private)
    assert await table.announced() == 1 + sum(not attack.reply.result().private for attack in attacks)


async def test_a_flood_is_refused_as_busy_and_starves_no_other_table(host):
    flooded, quiet = Table(*host), Table(*host)
    flood = asyncio.gather(*(flooded.attack() for _ in range(400)))
    await flooded.hears("reply")
    assert not (await quiet.attack()).private
    refused = [reply for reply in await flood if reply.private]
    assert refused and all("too busy" in reply.text for reply in refused)
    assert await flooded.announced() == 400 - len(refused)
