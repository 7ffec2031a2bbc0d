"""One person cannot take the host: each has an allowance of slow work, and each server a quota."""

import random

import pytest

from bot.store import servers
from bot.table import allowances, quotas
from tests.support.duel import duel
from tests.support.pictures import RED, picture

RATS = ("rats.csv", b"name\nRat")


async def test_someone_who_has_spent_their_allowance_is_refused_at_once_and_nobody_else_is(club, monkeypatch):
    await duel(club)
    monkeypatch.setattr(allowances, "AT_ONCE", 0)
    monkeypatch.setattr(allowances, "EACH_MINUTE", 1e-5)
    await club.do("gm: /sheet import system:hunter", file=RATS)  # three jobs, none of which is cut short
    for line, files in {
        "/sheet import": {"file": RATS},
        "/sheet export": {},
        "/forecast": {},
        "/undo": {},
    }.items():
        assert "Try again in" in await club.refusal(f"gm: {line}", **files)
    await club.do("alice: /sheet export", "gm: /gm damage target:Gunther amount:1", "gm: /init end")


def test_an_allowance_comes_back_with_time(monkeypatch):
    now, own = [1000.0], allowances.Allowances()
    monkeypatch.setattr(allowances, "monotonic", lambda: now[0])
    with own.spending(1):
        now[0] += 200
    with pytest.raises(Exception, match="too-much-work") as refused:
        own.check(1)
    assert refused.value.facts == {"seconds": 40}
    now[0] += 40
    own.check(1)


@pytest.fixture
async def small_club(each_club, monkeypatch):
    """Each server may store 60 kB."""
    monkeypatch.setattr(quotas, "MB", 120)
    monkeypatch.setattr(quotas, "_TRUSTED", 0)
    monkeypatch.setattr(quotas, "_MEASURED_EVERY", 0)
    return each_club


async def fill(club):
    letters = random.Random(1)
    for _ in range(200):
        reason = "".join(letters.choices("abcdefghijklmnopqrstuvwxyz", k=200))
        if (reply := await club.attempt("gm: /gm set target:Gunther stats:xp+=1", reason=reason)).refused:
            return reply.text
    raise AssertionError("nothing was refused")


async def test_a_full_server_stores_no_more_but_ends_its_fight_and_can_make_room(small_club):
    club = small_club
    await duel(club)
    await club.do("gm: /gm set target:Gunther stats:xp=0")
    assert "may store 500 MB" in await fill(club)
    assert 58_000 < await servers.stored_bytes(club.bot.table.db, club.guild.id) < 61_000
    await club.do("gm: /init end")
    await club.restart()
    for line, files in {
        "alice: /sheet set name:Otto stats:hp=3": {},
        "alice: /sheet import": {"file": RATS},
        "alice: /sheet portrait name:Gunther": {"image": ("me.png", picture(RED))},
        "gm: /encounter save name:Cave foes:Bandit": {},
        "gm: /init start": {},
    }.items():
        assert "no room left" in await club.refusal(line, **files)
    await club.do("gm: /party", "gm: [Delete…]", "gm: [Delete the campaign]", "gm: /init start")
    club.new_server()
    await duel(club)


async def test_what_is_large_is_refused_while_an_ordinary_step_still_has_room(small_club, monkeypatch):
    await duel(small_club)
    own, server = small_club.bot.table.quotas, small_club.guild.id
    with pytest.raises(Exception, match="server-full"):
        await own.take(server, 54_000)
    await small_club.do("alice: /move")
