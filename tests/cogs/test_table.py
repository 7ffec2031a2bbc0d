"""What surrounds a fight: help, odds, threads, absent people, time, the log, the recap, and bugs."""

import io
import subprocess
import sys

import pytest
from PIL import Image
from simcord.builders import ChannelHandle

from bot.client import manual
from bot.language import Translator
from bot.render import steps
from rules.games import GAMES
from tests.support.club import read

HOUR = 3600


async def duel(club, start=""):
    await club.do(
        f"gm: /init start {start}",
        'alice: /init join name:Gunther stats:"init=13 hp=12 dex=60 attack=60 damage=1d6"',
        'gm: /init add name:Comtesse stats:"init=9 hp=777 dex=50 reduction=2 attack=50 damage=5"',
        "gm: /init next",
    )


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_help_topic_has_a_whole_page(club, language):
    club.french = {"alice"} if language == "fr" else set()
    for id, title in manual.topics(Translator(language), club.bot.tree).items():
        reply = await club.do("alice: /help", topic=title if title.startswith("/") else id)
        assert reply.private and title.replace("\u00a0", " ") in reply.text and "\n… " not in reply.text


async def test_help_starts_with_a_first_attack_and_gives_this_tables_values(club):
    assert "Attack" in (await club.do("alice: /help")).text
    await club.do("gm: /init start", "gm: /gm rules name:critical value:17")
    await club.do("alice: [Another page] Hunter: turns")
    assert "🔧 A success of 17 or less" in club.readable("alice")


async def test_a_direct_message_can_roll_and_ask_for_help_but_not_fight(club):
    club.dice(2, 5)
    alice = club.member("alice").user
    assert "(2, 5) = **6**" in (await alice.slash("roll", formula="2d6 + -1")).response.content
    assert (await alice.slash("help")).response.embeds
    assert "belong to a server" in (await alice.slash("init start")).response.content


async def test_odds_use_only_what_the_caller_may_know(club):
    await duel(club)
    await club.do("gm: /gm set target:Comtesse stats:declared=1")
    version = (await club.record()).version
    own = await club.do("alice: /odds target:Comtesse")
    assert own.private and "Hit: 60%\nCritical: 5%\nDamage to expect: 2.27" in own.text
    await club.do("gm: /gm set target:Comtesse stats:'dex=99 reduction=50'")
    assert (await club.do("alice: /odds target:Comtesse")).text == own.text
    assert "Damage to expect: 0.00" in (await club.do("gm: /odds target:Comtesse as:Gunther")).text
    await club.refusal("alice: /odds target:Gunther as:Comtesse")
    assert (await club.record()).version == version + 1


@pytest.mark.parametrize("system", GAMES)
async def test_odds_are_given_at_the_largest_pools_and_formulas(club, system):
    sheet = {"hunter": "init=1 dex=60 dodges", "resolution": "score=1 defence=100"}[system]
    await club.do(f"gm: /init start system:{system}")
    await club.do(
        f'gm: /init add name:Titan count:2 stats:"{sheet} attack=100 damage=100d1000"', "gm: /init next"
    )
    assert "Damage to expect" in (await club.do('gm: /odds target:"Titan 2" as:"Titan 1"')).text


async def test_autocomplete_offers_names_lists_rules_and_steps(club):
    await duel(club)
    await club.do("gm: /init add name:Garde count:2 stats:init=1", "alice: /move")
    assert await club.suggestions("alice", "attack", "target") == [
        "Comtesse",
        "Garde 1",
        "Garde 2",
        "Gunther",
    ]
    assert await club.suggestions("gm", "gm damage", "target", "Comtesse, ga") == [
        "Comtesse, Garde 1",
        "Comtesse, Garde 2",
        "Comtesse, Garde*",
    ]
    assert await club.suggestions("gm", "gm rules", "value", name="overkill") == ["yes · default", "no"]
    assert (await club.suggestions("gm", "gm rules", "name", "fumb"))[0].startswith("fumble · A roll")
    assert (await club.suggestions("gm", "undo", "steps"))[0] == "1 · 👣 Gunther moves · 1\u00a0PA"


HOSTILE = [
    "@everyone",
    "<@1> <@&2> <#3>",
    "**a** _b_ ||c|| `d`",
    "[x](https://a.example)",
    "# 🐀\u202eabc",
    "שלום 12",
]


@pytest.mark.parametrize("text", HOSTILE)
async def test_peoples_text_stays_text_and_notifies_nobody(club, text):
    await duel(club)
    await club.do("gm: /init add", name=text, stats="init=1 hp=5")
    await club.do("gm: /effect add target:Gunther", name=text)
    await club.do("gm: /gm damage amount:1", target=text, reason=text)
    await club.do("alice: /act action:other", note=text)
    await club.refusal("alice: /roll", formula=text)
    for message in (*club.messages("alice")[-5:], club.tracker):
        shown = "\n".join([message.content or "", *(embed["description"] for embed in message.embeds)])
        for live in ("@everyone", "<@1>", "<@&2>", "<#3>", "**a**", "||c||", "[x](", "://", "\u202e", "\n# "):
            assert live not in shown
        assert shown.count("ש") == shown.count("\u2068") == shown.count("\u2069")
        assert not message.ping_user_ids and not message.ping_role_ids


@pytest.mark.logs_errors
@pytest.mark.parametrize("line", ["alice: /move", "alice: [Move]"])
async def test_a_bug_gets_a_private_apology_whose_reference_is_logged(club, monkeypatch, caplog, line):
    await duel(club)
    with monkeypatch.context() as patch:
        patch.setattr("bot.table.table.apply", lambda *_: 1 / 0)
        reference = (await club.refusal(line)).split("`")[-2]
    assert f"Bug {reference} (fight=" in caplog.text and "ZeroDivisionError" in caplog.text
    await club.do(line)
    assert (await club.state())["combatants"]["Gunther"]["budget"] == 2


@pytest.mark.logs_errors
async def test_a_bug_after_the_commit_loses_nothing(club, monkeypatch):
    await duel(club)
    monkeypatch.setattr(steps, "tell", lambda *_: 1 / 0)
    result = await club.member("alice").slash(club.channel, "move")
    assert result.ephemeral and "/init show" in result.response.content
    assert "●●○" in read(club.tracker)


@pytest.mark.parametrize("forum", [False, True])
async def test_a_thread_or_forum_post_has_its_own_fight_and_its_channels_house_rules(club, forum):
    await club.do("gm: /init start system:resolution", "gm: /gm rules name:die value:10")
    parent = club.guild.create_forum_channel("quests") if forum else club.channel
    thread = club.env.backend.create_thread(parent.id, "cave", club.member("gm").id)
    club.channel = ChannelHandle(club.env, club.guild, thread)
    await club.do(
        "bob: /init start system:resolution", "bob: /init add name:Goule stats:score=1", "bob: [Begin]"
    )
    assert (await club.fight()).house.die == (6 if forum else 10)
    assert "Goule" in read(club.tracker)


async def test_deleting_a_channel_frees_its_characters(club):
    await duel(club)
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    club.enter("cave")
    await club.do("gm: /init start", "alice: /init join")
    assert list((await club.state())["combatants"]) == ["Gunther"]


async def test_the_fight_goes_on_when_a_player_and_the_gm_have_left(club):
    await duel(club)
    role = club.guild.create_role("MJ")
    club._members[club.guild.id, "dora"] = club.guild.add_member(club.env.create_user("dora"), roles=[role])
    for name in ("alice", "gm"):
        club.guild.remove_member(club.member(name))
    await club.refusal("dora: /gm share user:dora")
    await club.do("admin: /server role", role=role)
    await club.do("dora: /gm share user:dora", "dora: /gm set target:Gunther owner:bob")
    assert (await club.do("bob: /done")).notified == [club.member("dora").id]


def reminders(club):
    return [message for message in club.messages() if message.content.startswith("⏰")]


async def test_by_post_the_one_awaited_is_reminded_once_across_restarts(each_club):
    club = each_club
    await duel(club, "pace:post")
    await club.env.advance_time(23 * HOUR)
    await club.do("gm: /gm heal target:Comtesse amount:1")
    await club.restart()
    assert not reminders(club)
    await club.env.advance_time(2 * HOUR)
    await club.restart()
    await club.env.advance_time(72 * HOUR)
    (reminder,) = reminders(club)
    assert reminder.ping_user_ids == [club.member("alice").id]
    await club.do("alice: [Done]")
    await club.env.advance_time(25 * HOUR)
    assert reminders(club)[1].ping_user_ids == [club.member("gm").id]


async def test_a_live_fight_reminds_nobody(club):
    await duel(club)
    await club.env.advance_time(100 * HOUR)
    assert not reminders(club)


async def test_an_abandoned_fight_stops_skipping(club):
    await duel(club)
    await club.do("gm: /gm rules name:deadline value:1h")
    for _ in range(30):
        await club.env.advance_time(HOUR)
    assert club.readable("alice").count("Time is up") == 20


async def test_ended_fights_are_pruned_but_never_open_ones_or_characters(each_club):
    club = each_club
    await duel(club)
    await club.do("gm: /init end")
    club.enter("cave")
    await club.do("gm: /init start")
    await club.env.advance_time(89 * 24 * HOUR)
    club.enter("table")
    await club.do("gm: /init log")
    await club.env.advance_time(3 * 24 * HOUR)
    await club.refusal("gm: /init log")
    club.enter("cave")
    await club.do("alice: /init join")
    assert list((await club.state())["combatants"]) == ["Gunther"]


async def test_the_log_has_rulings_and_what_was_undone(club):
    await duel(club)
    await club.do("gm: /gm damage target:Gunther amount:3 reason:Piège", "gm: /undo", "alice: /move")
    blocks = (await (await club.do("alice: /init log")).file()).decode().split("\n\n")
    assert [block for block in blocks if "UNDONE" in block] == [blocks[4]]
    assert (
        "Ruled by gm: Piège" in blocks[4]
        and "gm takes back step 4" in blocks[5]
        and "Gunther moves" in blocks[6]
    )


async def test_the_recap_counts_what_stands_keeps_secrets_and_has_a_chart(club):
    await duel(club)
    club.dice(1, 6, 3, 4, 50)
    await club.attempt("alice: /attack target:Comtesse")
    await club.do("gm: /undo", "alice: /attack target:Comtesse", "alice: /done", "gm: /attack target:Gunther")
    recap = await club.do("gm: /init end")
    for line in (
        "after 1 round",
        "Gunther · dealt 6 · took 5",
        "12 → 7",
        "unhurt → hurt",
        "Best roll: 3, by Gunther",
    ):
        assert line in recap.text
    assert "77" not in recap.text and not [message for message in club.messages() if message.pinned]
    assert Image.open(io.BytesIO(await recap.file())).width == 720
    assert "same figures" in recap.result.response.attachments[0].description


@pytest.mark.logs_errors
async def test_the_recap_comes_even_if_its_chart_fails(club, monkeypatch):
    await duel(club)
    monkeypatch.setattr("bot.render.chart.font_files", {})
    recap = await club.do("gm: /init end")
    assert "Nobody fell" in recap.text and not recap.result.response.attachments


def test_the_chart_and_workbook_libraries_are_not_loaded_at_start():
    start = "asyncio.run(bot.create_bot(database_url='sqlite://').load_cogs())"
    code = f"import asyncio, sys, bot; {start}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "cogs.sheets" in loaded and not {"PIL", "openpyxl", "simcord"}.intersection(loaded)
