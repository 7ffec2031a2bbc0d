"""A campaign that fights, loots and edits a sheet without pause, and the proof that each counted once."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle

from bot.store import campaigns, fights
from bot.store.database import Database
from tests.loopback.discord_stand_in import FORM, Heard, Sent, StandIn
from tests.loopback.load import GM, server_of

COUNTED = EDIT, GIFT, LOOT = "sheet edits", "gifts", "lootings"
_OTHER = "other"


class Campaigner:
    """An edit gives 1 XP, and a gift or a looting 1 crown, which then goes from purse to stash."""

    def __init__(self, discord: StandIn, channel: int) -> None:
        self.discord, self.channel = discord, channel
        self._player = 100 + channel
        self.sent: list[tuple[str, Sent]] = []
        self._in_doubt = Counter[str]()  # refused as late on a second delivery, so maybe stored by the first
        self._last: Heard | None = None
        self._evening = cycle(range(9))

    def _typed(self, command: str, user: int = GM, **options: object) -> Sent:
        return self.discord.slash(self.channel, command, options, user=user, server=server_of(self.channel))

    def _next(self) -> Iterator[tuple[str, Sent]]:
        """Yield the evening's next step, unless a kill has lost the message that it needs."""
        last, server = self._last, server_of(self.channel)
        match next(self._evening):
            case 0:
                yield _OTHER, self._typed("init start", party=True)
            case 1:
                yield (
                    _OTHER,
                    self._typed("init add", name="Rat", stats="init 1, hp 0/1, item crowns, count 1"),
                )
            case 2 | 6:
                yield EDIT, self._typed("sheet set", self._player, name="Aude", stats="xp+=1")
            case 3:
                yield _OTHER, self._typed("init end", force=True)
            case 4 if last and last.offers("Loot"):
                yield _OTHER, self.discord.press(self.channel, last, "Loot", server=server)
            case 5 if last and last.kind == FORM:
                yield LOOT, self.discord.submit(self.channel, last, server=server)
            case 7:
                yield GIFT, self._typed("gm give", target="Aude", stats="1 crowns")
            case 8:
                yield _OTHER, self._typed("act", self._player, action="give", item="crowns", target="stash")

    async def play(self, steps: int) -> None:
        for _ in range(steps):
            for way, sent in self._next():
                self.sent.append((way, sent))
                self._last = None
                self._last = await self.discord.answer(sent)

    async def begin(self) -> None:
        await self.discord.answer(
            self._typed("campaign start", name=f"Table {self.channel}", system="hunter")
        )
        stats = "init 9, hp 9, xp 0"
        await self.discord.answer(self._typed("campaign join", self._player, name="Aude", stats=stats))
        await self.play(4 * 9)

    async def resume(self) -> None:
        """Deliver the last step anew. If it is stored already, it gets no answer."""
        way, last = self.sent[-1]
        was_answered = last.reply.done()
        await self.discord.deliver(last)
        await asyncio.wait([last.reply], timeout=1)
        self._last = last.reply.result() if last.reply.done() else None
        self._in_doubt[way] += not was_answered and _was_refused(last)

    async def hammer(self) -> None:
        with suppress(KeyError, ConnectionError):  # the process has gone
            while True:
                await self.play(1)

    async def check(self, db: Database) -> Counter[str]:
        """Each step that was not refused is stored once. Returns how many, of each way."""
        if not self.sent[-1][1].reply.done():  # the last kill is followed by no second delivery
            self._in_doubt[self.sent.pop()[0]] += 1
        sent = Counter(way for way, each in self.sent if not _was_refused(each))
        record = await fights.latest(db, self.channel)
        assert record is not None
        campaign = await campaigns.by_id(db, record.server_id, record.campaign_id)
        (member,) = await campaigns.party(db, campaign.id)
        playing = [c.sheet for c in record.fight.combatants if c.character and not record.fight.ended]
        sheet = playing[0] if playing else member.character.sheet
        crowns = sum(item.count or 0 for item in sheet.items) + sum(thing.count for thing in campaign.stash)
        for stored, ways in ((sheet.xp or 0, (EDIT,)), (crowns, (GIFT, LOOT))):
            extra = stored - sum(sent[way] for way in ways)
            assert 0 <= extra <= sum(self._in_doubt[way] for way in ways), f"{ways}: lost, or applied twice"
        return Counter({way: sent[way] for way in COUNTED})


def _was_refused(sent: Sent) -> bool:
    return sent.reply.done() and sent.reply.result().text.startswith("⛔")
