"""A real process, under Discord's rate limits."""

import asyncio

import aiohttp

from tests.loopback.brisk_play import BriskPlay, seed_a_field
from tests.loopback.discord_stand_in import UPDATE, Fault
from tests.loopback.load import TARGET, attack, seed, server_of
from tests.loopback.messages import uploads_in


async def test_the_stand_in_refuses_a_sixth_call_in_a_channel_and_a_fifty_first_in_all(discord):
    async with aiohttp.ClientSession(discord.url) as session:
        own = [await session.post("/api/channels/1/messages", json={}) for _ in range(6)]
        assert [each.status for each in own] == [200] * 5 + [429]
        assert [each.headers["X-RateLimit-Remaining"] for each in own] == [*"432100"]
        assert 0 < (await own[-1].json())["retry_after"] <= 5
        others = await asyncio.gather(*(session.post(f"/api/channels/{n}/messages") for n in range(2, 160)))
        assert any(each.status == 429 and each.headers["X-RateLimit-Global"] for each in others)


async def test_an_action_a_second_on_a_field_stays_within_the_limits(discord, tenancier, sqlite_url):
    await seed_a_field(sqlite_url, 1)
    await tenancier("run").start()
    table = BriskPlay(discord, 1)
    await table.play(11)
    await table.tracker_is_right()
    assert not discord.buckets.refused and table.most_limited_calls_in(5) <= 5
    assert {(action.way, action.told.route) for action in table.actions} == {
        ("command", "reply"),
        ("button", "reply"),
        ("panel", "rewrite"),
        ("secret", "post"),
    }
    assert len([each for each in discord.routes(1, "edit") if each.message_id == "1"]) < 11

    def with_buttons():
        shown = (each for each in discord.messages.values() if not each.body.get("flags") and each.id != "1")
        return [each.id for each in shown if each.body.get("components") or each.files]

    await discord.until(lambda: with_buttons() == [table.actions[-1].told.message_id])


async def test_a_picture_that_has_not_changed_is_kept_through_every_kind_of_edit(
    discord, tenancier, sqlite_url
):
    await seed_a_field(sqlite_url, 1)
    await tenancier("run").start()
    shown, server = await discord.answer(attack(discord, 1, roll=99, cost=0)), server_of(1)
    turn = discord.messages[shown.message_id]
    await discord.until(lambda: turn.files and "1" in discord.messages and discord.messages["1"].files)
    pictures, since = (turn.files, discord.messages["1"].files), len(discord.heard[1])

    assert (await discord.answer(discord.press(1, shown, "Dodge", server=server))).kind == UPDATE
    await discord.until(lambda: any(each.route == "edit" for each in discord.heard[1][since:]))
    targets = shown.body["components"][0]["components"][0]["custom_id"]
    await discord.answer(discord.choose(1, shown, targets, "1", server=server, user=2))
    await discord.until(lambda: discord.routes(1, "followup"))
    assert (turn.files, discord.messages["1"].files) == pictures
    assert not [each for each in discord.heard[1][since:] if uploads_in(each.body)]


async def test_the_trackers_of_many_channels_stay_under_the_global_limit(discord, tenancier, sqlite_url):
    channels = range(1, 121)
    await seed(sqlite_url, channels)
    await tenancier("run").start()
    await asyncio.gather(*(discord.answer(attack(discord, channel)) for channel in channels))
    played = [n for n in channels if not discord.routes(n, "reply")[0].private]
    await discord.until(lambda: all(discord.routes(channel, "edit") for channel in played))
    assert len(played) > 50 and not discord.buckets.refused


async def test_a_token_that_discord_no_longer_takes_gives_way_to_the_channel(discord, tenancier, sqlite_url):
    await seed(sqlite_url, [1])
    await tenancier("run").start()
    shown = await discord.answer(discord.slash(1, "init show", {}, server=server_of(1), user=2))
    await discord.until(lambda: discord.routes(1, "pin") and discord.routes(1, "edit"))
    discord.faults.append(Fault("rewrite", 1, 401, 50027))
    await discord.answer(attack(discord, 1))
    await discord.until(lambda: [each for each in discord.routes(1, "edit") if TARGET in each.text])
    assert discord.routes(1, "edit")[-1].message_id == shown.message_id
