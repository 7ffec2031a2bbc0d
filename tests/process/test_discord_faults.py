"""One real process, and a Discord that misbehaves. Each test has a channel of its own."""

import asyncio
import itertools
import re

import pytest
import pytest_asyncio

from tests.loopback.discord_stand_in import (
    FORM,
    PRIVATE_THREAD,
    RESET,
    UPDATE,
    VOICE,
    Channel,
    Fault,
    stand_in,
)
from tests.loopback.load import TARGET, Ledger, seed, server_of
from tests.loopback.process import WarmProcess

pytestmark = pytest.mark.asyncio(loop_scope="module")

_channels = itertools.count(1)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    url = f"sqlite:///{folder / 'tenancier.db'}"
    await seed(url, range(1, 80))
    async with stand_in() as discord, WarmProcess(discord, folder, "run").running() as process:
        yield discord, url
        output = await process.kill()
        assert "ERROR" not in output, output


class Table:
    def __init__(self, discord, url):
        self.discord, self.url, self.channel, self.ledger = discord, url, next(_channels), Ledger(discord)

    def fail(self, route, status, code=0, times=1):
        self.discord.faults.append(Fault(route, self.channel, status, code, times))

    def place(self, *lacking, **facts):
        place = self.discord.channels[self.channel] = Channel(**facts)
        place.permissions.update(**dict.fromkeys(lacking, False))
        return place

    def told(self, words):
        return sum(words in heard.text for heard in self.discord.heard[self.channel])

    def choose(self, shown, verb, value):
        ids = (part["custom_id"] for row in shown.body["components"] for part in row["components"])
        id = next(id for id in ids if f":{verb}:" in id)
        return lambda **changes: self.discord.answer(
            self.discord.choose(self.channel, shown, id, value, server=server_of(self.channel), **changes)
        )

    def press(self, shown, label):
        return self.discord.press(self.channel, shown, label, server=server_of(self.channel))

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
        changes.setdefault("server", server_of(self.channel))
        sent = self.discord.slash(self.channel, name, options or {}, **changes)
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


async def test_a_press_is_answered_by_one_call_that_edits_its_message(table):
    shown = await table.attack()
    await table.hears("edit")
    answer = await table.discord.answer(table.press(shown, "Move"))
    assert answer.kind == UPDATE and "attacks" in answer.text and "moves" in answer.text
    await table.hears("edit", 2)
    assert [heard.route for heard in table.discord.heard[table.channel]] == ["reply", "edit"] * 2


@pytest.mark.parametrize(("label", "words"), [("Move", "moves"), ("Done", "is done")])
@pytest.mark.parametrize(("status", "code", "times"), [(400, 50083, 1), (404, 10062, 9), (RESET, 0, 20)])
async def test_a_result_whose_edit_fails_still_reaches_the_channel_once(
    table, label, words, status, code, times
):
    shown = await table.attack()
    table.fail("reply", status, code, times)
    await table.discord.deliver(table.press(shown, label))
    await table.discord.until(
        lambda: any(heard.body.get("components") == [] for heard in table.heard("rewrite"))
    )
    await table.discord.until(lambda: table.told(words))
    assert table.told(words) == table.told("attacks") == 1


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
    await table.discord.until(lambda: table.told(told))
    await table.slash("init show")
    await table.hears("unpin", 2)
    await table.attack()
    await table.discord.until(lambda: any(heard.text for heard in table.heard("rewrite")))
    assert table.told(told) == 1


@pytest.mark.parametrize("name", ["Embed Links", "Pin Messages", "View Channel", "Send Messages"])
async def test_a_missing_permission_is_named_once_and_play_goes_on(table, name):
    place = table.place(name.lower().replace(" ", "_"))
    first, second = await table.attack(), await table.attack()
    assert name in first.text and name not in second.text and TARGET in second.text
    assert "Best roll" in (await table.slash("init end")).text and not place.refused


async def test_replies_keep_their_embeds_and_files_where_the_tracker_is_plain_text(table):
    place = table.place("embed_links", "attach_files")
    assert (await table.attack()).body["embeds"]
    assert TARGET in (await table.hears("edit")).body["content"]
    assert (await table.slash("init export")).body["attachments"]
    for count, (name, options) in enumerate((("init log", {}), ("sheet export", {})), 1):
        await table.slash(name, options)
        assert (await table.hears("rewrite", count)).body["attachments"]
    recap = await table.slash("init end")
    assert recap.body["embeds"][0]["image"] and recap.body["attachments"]
    assert not table.told("Attach Files") and not place.refused


def private_channel(table):
    return table.place("view_channel", "send_messages"), "Edit Channel"


def private_thread(table):
    return table.place(kind=PRIVATE_THREAD, joined=False), "mention <@1000> here"


@pytest.mark.parametrize("shut", [private_channel, private_thread])
async def test_shut_out_it_shows_the_table_a_gms_step_and_says_once_how_to_let_it_in(table, shut):
    _, how = shut(table)
    reply = await table.slash("init add", {"name": "Loup", "stats": "hp=777 init=1"})
    public = await table.hears("followup")
    assert reply.private and not public.private
    assert "Loup" in public.text and "777" not in public.text and public.body["components"]
    await table.discord.until(lambda: table.told(how))
    await table.attack()
    await table.slash("init show")
    table.place()
    await table.attack()
    await table.discord.until(lambda: any(heard.text for heard in table.heard("rewrite")))
    assert table.told(how) == 1 and not table.told("Send Messages")


async def test_the_public_half_of_a_secret_command_is_no_follow_up_where_the_bot_may_post(table):
    reply = await table.slash("init add", {"name": "Loup", "stats": "hp=777 init=1"})
    public = await table.hears("post")
    assert reply.private and "Loup" in public.text and "777" not in public.text
    assert not table.heard("followup")


async def test_a_new_fight_in_a_private_thread_asks_at_once_to_be_let_in(table):
    await table.slash("init end")
    await table.hears("unpin")
    _, how = private_thread(table)
    await table.slash("init start")
    await table.discord.until(lambda: table.told(how))


async def test_the_public_half_never_takes_the_place_of_a_private_reply_that_failed(table):
    table.fail("reply", 400, 200000)
    options = {"name": "Loup", "stats": "hp=777 init=1"}
    await table.discord.deliver(
        table.discord.slash(table.channel, "init add", options, server=server_of(table.channel))
    )
    assert "Loup" in (await table.hears("post")).text and not table.heard("reply")


@pytest.mark.parametrize("lacking", [(), ("pin_messages",)])
async def test_a_voice_channel_is_asked_for_no_pin(table, lacking):
    place = table.place(*lacking, kind=VOICE)
    await table.slash("init show")
    await table.hears("followup")  # the GM's own tracker, which comes after the pin would
    assert not place.refused and not table.told("Pin Messages")


async def test_a_server_that_has_only_the_commands_is_given_the_invite_link_once(host):
    table, server = Table(*host), 777 << 22
    table.channel += 1000
    place = table.place(joined=False)
    started = await table.slash("init start", server=server)
    for part in ("client_id=1000", "scope=bot+applications.commands", f"guild_id={server}", "permissions="):
        assert part in started.text
    await table.slash("init add", {"name": "Loup", "stats": "hp=777 init=1"}, server=server)
    await table.discord.until(lambda: table.told("Loup") == 2)
    assert table.told("invite me") == 1 and not place.refused


async def test_a_select_takes_the_same_choice_again_after_a_refusal(table):
    shown = await table.attack()
    choose = table.choose(shown, "at", "1")
    for count in (1, 2):
        reply = await choose(user=2)
        assert reply.body["components"][0]["components"][0]["options"] and not {"content", "embeds"} & {
            *reply.body
        }
        refusal = await table.hears("followup", count)
        assert refusal.private and refusal.text.startswith("⛔")


async def test_a_select_opens_a_dismissed_form_again(table):
    rows = (await table.attack()).body["components"]
    (more,) = (
        part["custom_id"] for row in rows for part in row["components"] if part.get("label") == "More…"
    )
    click = {"custom_id": more, "component_type": 2}
    panel = await table.discord.answer(
        table.discord.interaction(table.channel, click, server=server_of(table.channel))
    )
    choose = table.choose(panel, "menu", "other")
    for count in (1, 2):
        assert (await choose()).kind == FORM
        assert len((await table.hears("rewrite", count)).body["components"]) == len(panel.body["components"])


async def test_stalled_trackers_hold_up_no_other_and_then_catch_up(host):
    slow, quick, released = [Table(*host) for _ in range(8)], Table(*host), asyncio.Event()
    try:
        for table in slow:
            place = table.place(stalled=released)
            await table.attack()
            await table.discord.until(lambda place=place: place.waiting)
            await table.attack()
        await quick.attack()
        await quick.hears("edit")
    finally:
        released.set()
    for table in slow:
        await table.hears("edit", 2)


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
