"""A channel's house rules are stored with their format, and upgraded like the rest."""

import json
from pathlib import Path

import pytest
from msgspec.structs import asdict

from bot.store import campaigns, channels, codec

FIXTURES = Path(__file__).parents[2] / "fixtures"


async def store(club, **house):
    db = club.bot.table.db
    await db.write(channels.remember(db, club.guild.id, club.channel.id, house=house))


@pytest.mark.parametrize("system", ["hunter", "resolution"])
async def test_every_rule_that_format_1_stored_keeps_its_value(club, system):
    released = json.loads((FIXTURES / "house-rules-1.json").read_text(encoding="utf-8"))
    await store(club, **released)
    await club.do(f"gm: /init start system:{system}")
    assert released[system].items() <= asdict((await club.fight()).house).items()


async def test_they_are_stored_with_their_format_and_a_newer_one_is_refused(club):
    await club.do("gm: /init start", "gm: /gm rules name:critical value:9", "gm: /init end")
    memory = await channels.memory(club.bot.table.db, club.channel.id)
    assert memory.house == {"hunter": {"format": codec.FORMAT, "critical": 9}}
    await store(club, hunter={"format": codec.FORMAT + 1, "crit": 9})
    assert "newer version" in await club.refusal("carol: /init start")
    campaign = (await club.record()).campaign_id
    await club.bot.table.db.write(campaigns.update(campaign, house={"format": codec.FORMAT + 1}))
    assert "newer version" in await club.refusal("gm: /init start")
