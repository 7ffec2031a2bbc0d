"""Many fights, attacks that can be told apart, and the proof that each was stored exactly once."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from msgspec.structs import replace

from bot.store import campaigns, fights
from bot.store.campaigns import Campaign
from bot.store.channels import remember
from bot.store.database import Database, new_id
from bot.store.fights import FightRecord
from bot.table.request import Request
from bot.table.table import Draft
from rules import Caller, Fight, Outcome, apply, new_fight
from rules import commands as c
from rules.events import Ruled
from tests.loopback.discord_stand_in import SERVERS, Sent, StandIn

GM = 1
TARGET, TARGET_HP = "Mannequin", 9999
ATTACK_BUTTON = f"Attack {TARGET}"
_NAMES = ("Gunther", "Éloïse", "Ilse", "Maud", "Comtesse", "Sergent", "Tireur", "Molosse", "Sapeur")


@cache
def long_fight(size: int, *, allied: bool = False) -> Fight:
    """A Hunter fight of unlike combatants, four of them with an owner. All attack one that never plays.

    If they are `allied` it is their only foe, whom the turn's message offers to attack.
    """
    commands: list[c.Command] = [c.Add(name=TARGET, stats=f"init=0 hp={TARGET_HP} pa=0")]
    for n in range(size - 1):
        stats = f"init={90 - n % 80} hp={10 + n}/{15 + n} dex={40 + n % 30}"
        stats += f" weapon=sabre attack={55 + n % 20} damage=1d4"
        name = f"{_NAMES[n % len(_NAMES)]} {chr(ord('A') + n // len(_NAMES))}"
        own: dict[str, Any] = {"kind": "hunter", "side": "party", "owner": GM} if n < 4 else {}
        own |= {"side": "party"} if allied else {}
        commands.append(c.Add(name=name, stats=stats, **own))
    fight = new_fight("hunter")
    for command in (*commands, c.Next()):
        fight = apply(fight, Caller(GM, gm=True), command, lambda _: 1).fight
    return fight


def server_of(channel: int) -> int:
    return SERVERS[channel % len(SERVERS)]


async def seed(
    url: str,
    channels: Iterable[int],
    size: int = 10,
    *,
    fight: Fight | None = None,
    at: int = 0,
    steps: int = 0,
    **changes: Any,
) -> None:
    """Store a begun fight for each channel, far faster than commands would."""
    db, writes = Database(url), []
    await db.open()
    fight = replace(fight or long_fight(size), **changes)
    for channel in channels:
        place: dict[str, Any] = {"server_id": server_of(channel), "channel_id": channel}
        campaign = Campaign(
            new_id(), place["server_id"], f"Table {channel}", fight.system, fight.house, (GM,)
        )
        blank = FightRecord(
            id=new_id(), campaign_id=campaign.id, gms=(GM,), fight=fight, opened={}, version=-1, **place
        )
        draft = Draft(blank, Request(user=GM, **place), at)
        for depth in range(steps + 1):
            draft.step(Outcome(fight, ()), "play", depth)
        rows = (
            *campaigns.create(campaign, at),
            campaigns.visit(db, campaign.id, channel, GM),
            fights.create(draft.record),
            fights.update(blank.id, tracker_id=channel),
        )
        writes.append(db.write(*rows, remember(db, fight_id=blank.id, **place), steps=draft.rows))
    await asyncio.gather(*writes)
    await db.close()


def attack(discord: StandIn, channel: int, *, late: float = 0, **options: Any) -> Sent:
    return discord.slash(
        channel, "attack", {"target": TARGET, **options}, server=server_of(channel), late=late
    )


class Ledger:
    """Attacks that each take exactly 1 HP, and carry their own number into the log."""

    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        self.sent: list[Sent] = []

    def attack(self, channel: int) -> Sent:
        self.sent.append(attack(self.discord, channel, roll=30, damage=1, reason=f"n{len(self.sent)}n"))
        return self.sent[-1]

    async def hammer(self, channel: int) -> None:
        with suppress(KeyError, ConnectionError):  # the process has gone
            while True:
                await self.discord.answer(self.attack(channel))

    async def check(self, url: str, channels: Sequence[int]) -> int:
        """Each announced step is stored under its number, and none twice. Returns their count."""
        db, announced = Database(url), 0
        await db.open()
        try:
            for channel in channels:
                record = await fights.latest(db, channel)
                assert record is not None
                steps = await fights.logged(db, record)
                stored = {s.version: e.reason for s in steps for e in s.events if isinstance(e, Ruled)}
                assert [step.version for step in steps] == list(range(len(steps)))
                assert set(Counter(stored.values()).values()) <= {1}, "a step was applied twice"
                assert record.fight.combatants[0].sheet.hp == TARGET_HP - len(stored)
                for heard in self.discord.heard[channel]:
                    if told := re.search(r"(n\d+n).*step (\d+)$", heard.text, re.DOTALL):
                        assert stored.get(int(told[2])) == told[1], "an announced step was lost"
                        announced += 1
        finally:
            await db.close()
        return announced
