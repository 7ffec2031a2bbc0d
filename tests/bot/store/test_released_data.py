"""What a release stored and posted must keep working. The fixtures are only ever added to."""

import asyncio
import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest
from msgspec.structs import asdict
from sqlmodel import select

from bot.store import backup, campaigns, fights, tables
from bot.store.database import Database
from tests.loopback.discord_stand_in import stand_in
from tests.loopback.process import WarmProcess
from tests.loopback.promises import summary
from tests.support.pictures import RED, is_near

FIXTURES = Path(__file__).parents[2] / "fixtures"
GM = 1


class Release(NamedTuple):
    database: Path
    answers: list  # commands and posted buttons, each with what it must say
    history: dict  # by channel, the fight at each depth as that release saw it


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


@pytest.fixture(params=sorted(file.parent.name for file in FIXTURES.glob("*/history.json")))
def release(request):
    folder = FIXTURES / request.param
    history = read(folder / "history.json")
    if request.param == "1.0.0":
        return Release(FIXTURES / "format-1.db", read(FIXTURES / "format-1.json"), history)
    return Release(folder / "tenancier.db", read(folder / "answers.json"), history)


@pytest.fixture
async def discord():
    async with stand_in() as discord:
        yield discord


def running(discord, folder, url):
    return WarmProcess(discord, folder, "run", DATABASE_URL=url, KEEP_ENDED_DAYS="0").running()


async def check_answer(discord, check):
    channel, user = check["channel"], check["user"]
    if "button" in check:
        sent = discord.interaction(channel, {"custom_id": check["button"], "component_type": 2}, user=user)
        # The order was part of each reply in the first release, and is now left to the tracker.
        routes = ("reply", "rewrite", "followup", "edit", "post")
    else:
        sent = discord.slash(channel, check["command"], check["options"], user=user)
        routes = ("reply", "rewrite", "followup")
    since = len(discord.heard[channel])

    def text():
        return "\n".join(heard.text for heard in discord.heard[channel][since:] if heard.route in routes)

    reply = await discord.answer(sent)
    assert "⛔" not in reply.text, check
    try:
        async with asyncio.timeout(5):
            await discord.until(lambda: all(words in text() for words in check["says"]))
    except TimeoutError:
        pytest.fail(f"{check} was answered: {text()}")
    if check.get("portrait"):
        assert reply.body["attachments"] and reply.body["embeds"][0]["thumbnail"]


async def test_it_opens_whole_and_its_buttons_work(release, discord, tmp_path, sqlite_url):
    shutil.copy(release.database, tmp_path / "tenancier.db")
    async with running(discord, tmp_path, sqlite_url):
        for check in release.answers:
            await check_answer(discord, check)

    db = Database(sqlite_url)
    await db.open()
    for channel in release.history:
        record = await fights.latest(db, int(channel))
        assert len([step.events for step in await fights.logged(db, record)]) == record.version + 1
    portraits = await db.read(select(tables.PortraitRow))
    await db.close()
    assert len(portraits) == sum("portrait" in check for check in release.answers)
    assert all(is_near(row.image, RED, at=(8, 8)) for row in portraits)


def last_tables(file):
    """Each channel's latest fight as the release stored it: its GMs and its last snapshot."""
    query = """SELECT channel.id, fight.gms, snapshot FROM channel JOIN fight ON fight.id = channel.fight_id
        JOIN step ON step.fight_id = fight.id ORDER BY version"""
    with closing(sqlite3.connect(f"file:{file}?immutable=1", uri=True)) as db:
        return {
            id: (json.loads(gms), json.loads(zlib.decompress(blob)))
            for id, gms, blob in db.execute(query)
            if blob
        }


async def test_each_channels_last_table_becomes_a_campaign(release, tmp_path, each_url):
    await backup.restore(each_url, shutil.copy(release.database, tmp_path / "old.db"), overwrite=False)
    db, members = Database(each_url), 0
    await db.open()
    for channel, (gms, fight) in last_tables(release.database).items():
        ((campaign, *_),) = await campaigns.visits(db, channel, None, gms[0])
        assert (await fights.latest(db, channel)).campaign_id == campaign.id
        assert (list(campaign.gms), campaign.system) == (gms, fight["system"])
        assert fight.get("house", {}).items() <= asdict(campaign.house).items()
        party = {member.character.id: member.character for member in await campaigns.party(db, campaign.id)}
        waiting = {member["character"]: member.get("effects", []) for member in fight.get("party", ())}
        assert {c.get("character") for c in fight.get("combatants", ())} - {
            None
        } | waiting.keys() <= party.keys()
        for id, effects in waiting.items():
            assert [effect.name for effect in party[id].effects] == [effect["name"] for effect in effects]
        assert all(c.campaign_id == campaign.id for c in party.values() if c.channel_id == channel)
        members += len(party)
    await db.close()
    assert members


async def test_a_strangers_empty_fight_before_the_upgrade_does_not_win_it_the_party(tmp_path, each_url):
    file, channel, stranger = shutil.copy(FIXTURES / "1.1.0" / "tenancier.db", tmp_path / "old.db"), 3, 99
    _, played = last_tables(file)[channel]
    empty = {"system": "hunter", "ended": True, "party": played["party"], "house": {"critical": 50}}
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("CREATE TEMP TABLE f AS SELECT * FROM fight WHERE channel_id = ?", [channel])
        old.execute("CREATE TEMP TABLE s AS SELECT * FROM step WHERE fight_id IN (SELECT id FROM f) LIMIT 1")
        old.execute("UPDATE f SET id = 7, gms = ?, ended_at = ended_at + 1", [json.dumps([stranger])])
        old.execute("UPDATE s SET fight_id = 7, snapshot = ?", [zlib.compress(json.dumps(empty).encode())])
        old.executescript("INSERT INTO fight SELECT * FROM f; INSERT INTO step SELECT * FROM s")
        old.execute("UPDATE channel SET fight_id = 7 WHERE id = ?", [channel])
    await backup.restore(each_url, file, overwrite=False)
    db = Database(each_url)
    await db.open()
    here = {visit.campaign.gms: visit.campaign for visit in await campaigns.visits(db, channel, None, GM)}
    parties = {
        gms: [m.character.name for m in await campaigns.party(db, each.id)] for gms, each in here.items()
    }
    await db.close()
    assert parties == {(GM,): ["Éloïse"], (stranger,): []} and here[GM,].house.critical != 50


async def test_undo_and_redo_reach_every_stored_step(release, discord, tmp_path, sqlite_url):
    shutil.copy(release.database, tmp_path / "tenancier.db")
    db = Database(sqlite_url)

    async def states_until_refused(channel, command):
        """By version, since the steps of the party's scene leave the fight as it is."""
        states = {}
        while True:
            record = await fights.latest(db, channel)
            states[record.version] = summary(record.fight)
            if "⛔" in (await discord.answer(discord.slash(channel, command, {}, user=GM))).text:
                return list(states.values())

    async with running(discord, tmp_path, sqlite_url):
        await db.open()
        try:
            for channel, states in release.history.items():
                depth = (await fights.latest(db, int(channel))).depth
                assert await states_until_refused(int(channel), "undo") == states[depth::-1]
                assert await states_until_refused(int(channel), "redo") == states
        finally:
            await db.close()


async def test_it_plays_on_after_a_move_and_a_backup(release, discord, tmp_path, each_url):
    await backup.restore(each_url, shutil.copy(release.database, tmp_path / "old.db"), overwrite=False)
    rows = await backup.backup(each_url, tmp_path / "copy.db")
    assert await backup.restore(each_url, tmp_path / "copy.db", overwrite=True) == rows
    async with running(discord, tmp_path, each_url):
        for check in release.answers:
            await check_answer(discord, check)
