"""What a release stored and posted must keep working. The fixtures are only ever added to."""

import json
import shutil
from pathlib import Path

import pytest

from bot.store import fights
from bot.store.database import Database
from tests.loopback.discord_stand_in import stand_in
from tests.loopback.process import WarmProcess

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "tests" / "fixtures"


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-*.db")), ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_its_buttons_work(fixture, tmp_path, sqlite_url):
    shutil.copy(fixture, tmp_path / "tenancier.db")
    checks = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    async with stand_in() as discord, WarmProcess(discord, tmp_path, "run", KEEP_ENDED_DAYS="0").running():
        for check in checks:
            channel, user = check["channel"], check["user"]
            if "button" in check:
                sent = discord.interaction(
                    channel, {"custom_id": check["button"], "component_type": 2}, user=user
                )
            else:
                sent = discord.slash(channel, check["command"], check["options"], user=user)
            since = len(discord.heard[channel])
            text = (await discord.answer(sent)).text
            if "button" in check and not all(words in text for words in check["says"]):
                # The order was part of each reply then, and is now left to the tracker.
                await discord.until(lambda heard=discord.heard[channel], at=since: len(heard) > at + 1)
                text += discord.heard[channel][-1].text
            assert all(words in text for words in check["says"]), text

    db = Database(sqlite_url)
    await db.open()
    for channel in {check["channel"] for check in checks}:
        record = await fights.latest(db, channel)
        assert len([step.events for step in await fights.logged(db, record)]) == record.version + 1
        assert all([await fights.fight_at(db, record, depth) for depth in range(record.floor, record.depth)])
    await db.close()
