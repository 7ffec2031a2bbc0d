"""A bot on its own stand-in, and the two ways in which it is driven."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from rules import Fight
from tests.loopback.discord_stand_in import stand_in
from tests.loopback.load import attack, seed
from tests.loopback.process import LAUNCHER, ROOT, Process

FLOOR = "benchmarks.floor"
# Between timed actions, so that what follows an answer is over, as it is between two people's actions.
PAUSE = 0.02
_QUIET = 0.5  # seconds with no call, after which a bot is taken to have finished


class Figure(NamedTuple):
    name: str
    value: float
    target: str = ""  # such as "<= 3.5"
    detail: str = ""

    @property
    def met(self) -> bool:
        if not self.target:
            return True
        comparison, _, bound = self.target.partition(" ")
        return self.value <= float(bound) if comparison == "<=" else self.value >= float(bound)


class Rig(NamedTuple):
    process: Process
    file: Path
    url: str

    async def act(self, channel: int) -> float:
        """Attack, and return the seconds from the gateway's frame to the reply's arrival."""
        sent = attack(self.process.discord, channel)
        reply = await self.process.discord.answer(sent)
        if reply.private:
            raise RuntimeError(f"an action was refused: {reply.text}")
        return reply.at - sent.at

    async def one_at_a_time(self, channels: Iterable[int], pause: float = PAUSE) -> list[float]:
        waits = []
        for channel in channels:
            await asyncio.sleep(pause)
            waits.append(await self.act(channel))
        return waits

    async def all_at_once(self, channels: Sequence[int], each: int) -> float:
        """Return the actions a second, with one under way in every channel.

        The time runs until the last call that is free of rate limits: trackers go at Discord's pace.
        """

        async def play(channel: int) -> None:
            for _ in range(each):
                await self.act(channel)

        discord, start = self.process.discord, time.perf_counter()
        await asyncio.gather(*map(play, channels))
        heard = -1
        while heard != discord.requests:
            heard = discord.requests
            await asyncio.sleep(_QUIET)
        return len(channels) * each / (discord.last_free_request - start)


@asynccontextmanager
async def rig(
    fights: int = 0,
    size: int = 10,
    *,
    fight: Fight | None = None,
    steps: int = 0,
    module: str = LAUNCHER,
    url: str = "",
    start: type[Process] = Process,
) -> AsyncIterator[Rig]:
    """Prepare a bot, not yet started, with fights in channels 1 and up, in SQLite unless there is a `url`."""
    # Beside the checkout, since the system's temporary folder may be in memory, where a commit is free.
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=ROOT) as folder:
        async with stand_in() as discord:
            discord.keeps = False
            file = Path(folder, "tenancier.db")
            url = url or f"sqlite:///{file}"
            made = Rig(start(discord, Path(folder), "run", module=module, DATABASE_URL=url), file, url)
            await seed(made.url, range(1, fights + 1), size, fight=fight, steps=steps)
            yield made
