"""Tables that fight, loot and edit sheets while the bot is killed, and the proof that nothing was lost."""

import asyncio
import random
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from sqlmodel import col, select

from bot.store import codec, fights
from bot.store.database import Database
from bot.store.tables import StepRow
from rules import Caller, Fight, apply, new_fight
from rules import commands as c
from rules.events import HealthChanged, Notice
from tests.loopback.campaigning import COUNTED, Campaigner
from tests.loopback.discord_stand_in import Heard, Sent, StandIn
from tests.loopback.load import ATTACK_BUTTON, GM, TARGET, TARGET_HP, attack, seed, server_of
from tests.loopback.process import Process

COMMAND, PRESS, AUTO, ALWAYS = "commands", "presses", "/init auto", "always"
WAYS = (COMMAND, PRESS, AUTO, ALWAYS, *COUNTED)
_HIRELING = "Sergent"
_TWO_ROUNDS = 8  # actions
_OF_THE_ID = 2**30  # a receipt's low bits are those of its interaction's id


def _short_fight() -> Fight:
    """A player, then the GM's hireling, attack one who never plays."""
    sabre = "hp=20 weapon=sabre attack=60 damage=1"
    fight = new_fight("hunter")
    for command in (
        c.Add(name=TARGET, stats=f"init=0 hp={TARGET_HP} pa=0"),
        c.Add(name="Gunther", stats=f"init=90 {sabre}", kind="hunter", side="party", owner=GM),
        c.Add(name=_HIRELING, stats=f"init=80 {sabre}", side="party"),
        c.Next(),
    ):
        fight = apply(fight, Caller(GM, gm=True), command, lambda _: 1).fight
    return fight


class _Table:
    def __init__(self, discord: StandIn, channel: int) -> None:
        self.discord, self.channel = discord, channel
        self.sent: list[tuple[str, Sent]] = []
        self._shown: Heard | None = None  # after a kill, it may be a step behind

    def _next(self) -> tuple[str, Sent]:
        discord, shown, server = self.discord, self._shown, server_of(self.channel)
        if shown and re.search(f"▶.*{_HIRELING}.*\n.*$", shown.text):
            return AUTO, discord.slash(self.channel, "init auto", {}, server=server)
        if shown and len(self.sent) % 2 and shown.offers(ATTACK_BUTTON):
            return PRESS, discord.press(self.channel, shown, ATTACK_BUTTON, server=server)
        return COMMAND, attack(discord, self.channel)

    async def play(self, actions: int) -> None:
        for _ in range(actions):
            self.sent.append(self._next())
            reply = await self.discord.answer(self.sent[-1][1])
            self._shown = None if reply.private else reply

    async def begin(self) -> None:
        await self.play(_TWO_ROUNDS)

    async def resume(self) -> None:
        for _, sent in self.sent[-2:]:
            await self.discord.deliver(sent)
        await self.play(1)

    async def hammer(self) -> None:
        with suppress(KeyError, ConnectionError):  # the process has gone
            while True:
                await self.play(1)

    async def check(self, db: Database) -> Counter[str]:
        """Each announced step is stored under its number, and none twice. Returns how many, of each way."""
        record = await fights.latest(db, self.channel)
        assert record is not None
        rows = await db.read(select(StepRow).filter_by(fight_id=record.id).order_by(col(StepRow.version)))
        assert [row.version for row in rows] == list(range(len(rows)))
        automatic = {
            row.version
            for row in rows
            if any(notice.code == "automatic" for notice in codec.load_events(row.events, row.format, Notice))
        }
        harms = (harm for row in rows for harm in codec.load_events(row.events, row.format, HealthChanged))
        dealt = sum(harm.amount for harm in harms if harm.who and harm.who.name == TARGET)
        assert record.fight.combatants[0].sheet.hp == TARGET_HP - dealt, "the log and the fight disagree"

        stored: dict[int, list[int]] = {}  # the versions that each interaction made
        for receipt, own in groupby(rows[1:], lambda row: row.receipt % _OF_THE_ID):
            assert receipt not in stored, "a step was applied twice"
            _, *set_off = stored[receipt] = [row.version for row in own]
            assert len(set_off) <= record.fight.automatic, "a step was applied twice"
            assert automatic.issuperset(set_off), "a step was applied twice"

        announced = Counter[str]()
        for way, sent in self.sent:
            if sent.reply.done() and (told := re.search(r"step (\d+)$", sent.reply.result().text)):
                versions = stored.get(int(sent.payload["id"]) % _OF_THE_ID, [])
                assert versions[-1:] == [int(told[1])], "an announced step was lost"
                assert way != AUTO or versions[0] in automatic
                announced.update([way, *[ALWAYS] * len(versions[1:])])
        return announced


async def kill_at_random(
    process: Process, url: str, channels: Sequence[int], kills: int, *, seed_of_moments: int = 7
) -> Counter[str]:
    """Kill a loaded bot again and again, each time delivering anew what it had last been sent."""
    await seed(url, channels[::2], fight=_short_fight())
    await seed(url, channels[1::2], fight=_short_fight(), automatic=True)
    discord, moments = process.discord, random.Random(seed_of_moments)
    tables: list[_Table | Campaigner] = [_Table(discord, channel) for channel in channels]
    tables += [Campaigner(discord, max(channels) + n) for n in (1, 2)]
    for life in range(kills):
        async with process.running():
            await asyncio.gather(*(table.resume() if life else table.begin() for table in tables))
            load = [asyncio.create_task(table.hammer()) for table in tables]
            await asyncio.sleep(moments.uniform(0, 0.2))
        for task in load:
            task.cancel()
    db = Database(url)
    await db.open()
    try:
        return sum([await table.check(db) for table in tables], Counter[str]())
    finally:
        await db.close()
