"""Interactions that come late, to a host whose clock may be wrong."""

import sqlite3
from contextlib import closing

import pytest

from tests.loopback.load import Ledger, attack, seed, server_of


@pytest.fixture
def set_clock(tmp_path):
    def set(error):
        (tmp_path / "next").write_text(str(error))
        (tmp_path / "next").replace(tmp_path / "clock")

    set(0)
    return set


@pytest.fixture
async def bot(tenancier, sqlite_url, tmp_path, set_clock):
    await seed(sqlite_url, [1])
    return tenancier("run", CLOCK_ERROR_FILE=str(tmp_path / "clock"))


async def replay(discord):
    roll = discord.slash(1, "roll", {"formula": "d20"}, server=server_of(1), late=40)
    for sent in (attack(discord, 1, late=40), roll):
        await discord.deliver(sent)
        await discord.until(lambda sent=sent: sent.expired)


@pytest.mark.parametrize("errors", [(0,), (3600,), (-3600,), (0, 3600), (0, -3600), (0, 10)], ids=str)
async def test_what_discord_gave_up_on_is_dropped_and_nothing_else(
    discord, bot, sqlite_url, set_clock, errors
):
    set_clock(errors[0])
    await bot.start()
    ledger = Ledger(discord)
    for error in errors:
        set_clock(error)
        await replay(discord)
        assert not (await discord.answer(ledger.attack(1))).private
    assert await ledger.check(sqlite_url, [1]) == len(errors) and not discord.routes(1, "post")
    assert (await bot.kill()).count(" play by ") == len(errors)


async def test_a_clock_that_is_set_forward_twice_running_drops_nothing(discord, bot, set_clock):
    await bot.start()
    for error in (0, 2, 5, 3600):
        set_clock(error)
        assert not (await discord.answer(attack(discord, 1))).private


async def test_late_suggestions_are_no_bug(discord, bot):
    await bot.start()
    typing = discord.slash(1, "attack", {"target": ""}, server=server_of(1), late=40, type=4)
    typing.payload["data"]["options"][0]["focused"] = True
    await discord.deliver(typing)
    await replay(discord)
    assert not typing.expired and "ERROR" not in await bot.kill()


async def test_a_command_that_comes_late_has_only_the_time_that_is_left(discord, bot, tmp_path):
    """It waits behind one that the database keeps for a second, which a punctual command would outlast."""
    await bot.start()
    await discord.answer(attack(discord, 1))
    with closing(sqlite3.connect(tmp_path / "tenancier.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        await discord.deliver(attack(discord, 1))
        assert "too busy" in (await discord.answer(attack(discord, 1, late=2))).text
