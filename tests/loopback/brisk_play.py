"""One action a second on a field, by command, by button, from a private panel and in secret."""

import asyncio
import itertools
import time
from typing import NamedTuple

from rules.core.field import Field
from tests.loopback.discord_stand_in import Heard, Sent, StandIn
from tests.loopback.load import TARGET, seed, server_of

LIMITED = ("post", "edit")


class Action(NamedTuple):
    way: str
    sent_at: float
    told: Heard  # the call that showed the table its result


async def seed_a_field(url: str, channel: int) -> None:
    """Its tracker is too old for a token to edit it."""
    await seed(url, [channel], field=Field())


class BriskPlay:
    def __init__(self, discord: StandIn, channel: int) -> None:
        self.discord, self.channel, self.server = discord, channel, server_of(channel)
        self.actions: list[Action] = []
        self.place = 0  # of the target

    @property
    def heard(self) -> list[Heard]:
        return self.discord.heard[self.channel]

    async def play(self, count: int) -> None:
        start = time.perf_counter()
        ways = itertools.cycle((self._command, self._panel, self._button, self._command, self._secret))
        for second, way in enumerate(itertools.islice(ways, count)):
            await asyncio.sleep(start + second - time.perf_counter())
            await self._tell(way.__name__[1:], await way())

    async def _tell(self, way: str, sent: Sent) -> None:
        since, step = len(self.heard), f"step {len(self.actions) + 1}"

        def telling() -> list[Heard]:
            return [each for each in self.heard[since:] if not each.private and each.text.endswith(step)]

        await self.discord.deliver(sent)
        await self.discord.until(telling)
        self.actions.append(Action(way, sent.at, telling()[0]))

    async def _command(self) -> Sent:
        self.place += 1
        options = {"target": TARGET, "at": str(self.place)}
        return self.discord.slash(self.channel, "gm place", options, server=self.server)

    async def _secret(self) -> Sent:
        options = {"name": f"Loup {len(self.actions)}", "stats": "hp=777 init=1"}
        return self.discord.slash(self.channel, "init add", options, server=self.server)

    async def _button(self) -> Sent:
        return self.discord.press(self.channel, self.actions[-1].told, "Done", server=self.server)

    async def _panel(self) -> Sent:
        more = self.discord.press(self.channel, self.actions[-1].told, "More…", server=self.server)
        panel = await self.discord.answer(more)
        menu = next(part["custom_id"] for row in panel.body["components"] for part in row["components"])
        return self.discord.choose(self.channel, panel, menu, "order", server=self.server)

    async def tracker_is_right(self) -> float:
        """Wait until the tracker shows the last action, which must be a command, and return when it did."""

        def right() -> list[Heard]:
            edits = self.discord.routes(self.channel, "edit")
            own = (each for each in edits if each.message_id == str(self.channel))
            return [each for each in own if f"`{self.place}` {TARGET}" in each.text]

        await self.discord.until(right)
        return right()[0].at

    def most_limited_calls_in(self, seconds: float) -> int:
        times = [each.at for each in self.heard if each.route in LIMITED]
        return max(sum(start <= at < start + seconds for at in times) for start in times)
