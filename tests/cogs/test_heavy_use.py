"""Too much work is refused before it starts, and long work is the worker's."""

import pytest

from bot.table import log
from bot.worker.pool import Workers
from tests.support.duel import duel


@pytest.fixture
def jobs(monkeypatch):
    """The names of what the worker was given."""
    given, run = [], Workers.run

    def noted(worker, server, job, person=0):
        given.append(job.func.__name__)
        return run(worker, server, job, person)

    monkeypatch.setattr(Workers, "run", noted)
    return given


async def crowd(club, system="hunter", budget="pa 2", mages=50):
    club.any_dice(1)
    await club.do(
        f"gm: /init start system:{system}",
        f'gm: /init add name:Mage count:{mages} side:party stats:"{budget}, attack 5, damage 1, area"',
        'gm: /init add name:Rat count:50 stats:"hp 999"',
        "gm: /init next",
    )


@pytest.mark.parametrize(("system", "budget"), [("hunter", "init 20, pa 2"), ("resolution", "score 9")])
async def test_a_batch_of_too_many_blows_is_refused_with_no_die_rolled(club, system, budget):
    await crowd(club, system, budget)
    assert "at most 500 blows" in await club.refusal("gm: /attack as:Mage* target:Rat* times:99")
    assert "99 actions on 50" in await club.refusal('gm: /attack as:"Mage 1" target:Rat* times:99 cost:0')
    assert "blows" in await club.refusal("gm: /act as:Mage* action:other target:Rat* harm:1 cost:1")
    spellings = ",".join(f"Rat{'*' * stars} 50" for stars in range(1, 20))
    assert "blows" in await club.refusal("gm: /act as:Mage* action:other cost:0", target=spellings)


async def test_only_what_can_be_paid_for_counts(club):
    await crowd(club, budget="init 20, pa 2", mages=5)
    await club.do("gm: /attack as:Mage* target:Rat* times:99")
    assert {c.budget for c in (await club.fight()).combatants if c.side == "party"} == {0}


async def test_long_lists_and_lines_are_bounded_by_what_they_ask(club):
    await crowd(club)
    assert "at most 3000" in await club.refusal("gm: /gm set target:*", stats="hp +1, " * 31)
    await club.do('gm: /gm set target:"Rat 1"', stats="hp +0, " * 500)
    names = ",".join(f"*{n}" for n in range(101))
    assert "at most 100 names" in await club.refusal("gm: /gm damage amount:1", target=names)
    assert "40 characters" in await club.refusal("gm: /gm damage amount:1", target="*a" * 900)
    await club.do("gm: /gm damage amount:1", target="Rat 1," * 600)
    assert (await club.state())["combatants"]["Rat 1"]["hp"] == 998


async def test_an_ordinary_evening_starts_no_worker(club, jobs):
    await duel(club)
    await club.do("alice: /odds target:Comtesse", "gm: /init log", "gm: /init end")
    assert not jobs


async def test_long_odds_a_long_log_and_its_recap_come_from_the_worker(club, jobs, monkeypatch):
    await duel(club)
    await club.do(
        'gm: /gm set target:Gunther stats:"damage 30d20"', "gm: /gm damage target:Comtesse amount:3"
    )
    assert "%" in (await club.do("alice: /odds target:Comtesse")).text
    short = await files_of(club, "gm")
    monkeypatch.setattr(log, "_SHORT", 10)
    assert await files_of(club, "gm") == short
    ending, recap = (await club.do("gm: /init end")).messages[-2:]
    assert not ending.attachments and recap.attachments and "The fight is over" in club.readable("bob")
    assert jobs == ["attack_odds", "_log_bytes", "recap_of"]


async def test_files_are_read_and_written_by_the_worker(club, jobs):
    await club.do("gm: /sheet import system:hunter", file=("rats.csv", b"name\nRat"))
    await club.do("gm: /sheet export")
    assert jobs == ["read", "_merged", "_exported"]


async def files_of(club, who):
    reply = await club.do(f"{who}: /init log")
    return {file.filename: await file.read() for file in reply.result.response.attachments}


async def test_a_new_fight_leaves_the_last_log_to_its_gm_alone(each_club):
    club = each_club
    await club.do("gm: /init start", 'gm: /init add name:Espion hidden:true stats:"init 3"', "gm: /init end")
    await club.do("alice: /init start", "alice: /init end", "alice: /init start")
    await club.do('alice: /init add name:Ombre hidden:true stats:"init 3"')
    earlier, present = (await files_of(club, "gm")).values()
    assert b"Espion" in earlier and b"Ombre" not in earlier + present
    for who in ("alice", "bob"):
        assert [b"Espion" in text for text in (await files_of(club, who)).values()] == [False]
