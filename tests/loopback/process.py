"""A real process, started as a host starts it."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

from tests.loopback.discord_stand_in import TOKEN, StandIn
from tests.loopback.forked import CAN_FORK, Forked

ROOT = Path(__file__).parents[2]
LAUNCHER = "tests.loopback.launcher"


class Process:
    child: asyncio.subprocess.Process | Forked

    def __init__(
        self, discord: StandIn, folder: Path, *arguments: str, module: str = LAUNCHER, **settings: str
    ) -> None:
        self.discord = discord
        self._module, self._arguments = module, arguments
        self._folder = folder
        self._environment = os.environ | {
            "PYTHONPATH": str(ROOT),
            "LC_ALL": "C.UTF-8",
            "STAND_IN": discord.url,
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": f"sqlite:///{folder / 'tenancier.db'}",
            "HEALTH_FILE": str(folder / "alive"),
            **settings,
        }

    async def spawn(self) -> Self:
        self.child = await self._new_child()
        self._output = asyncio.create_task(self.child.communicate())
        return self

    async def _new_child(self) -> asyncio.subprocess.Process | Forked:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self._module, *self._arguments),
            env=self._environment,
            cwd=self._folder,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def start(self, *shards: int) -> Self:
        """Returns once its shards are connected."""
        wanted = set(shards or (0,))
        await self.discord.until(lambda: wanted.isdisjoint(self.discord.sockets))
        await self.spawn()
        await self.discord.until(lambda: wanted <= self.discord.sockets.keys() or self._output.done())
        assert not self._output.done(), await self.output()
        return self

    async def output(self) -> str:
        """Waits for its end."""
        return (await asyncio.wait_for(asyncio.shield(self._output), 120))[0].decode()

    async def kill(self) -> str:
        if self.child.returncode is None:
            self.child.kill()
        return await self.output()

    @asynccontextmanager
    async def running(self, *shards: int) -> AsyncIterator[Self]:
        try:
            yield await self.start(*shards)
        finally:
            await self.kill()


class WarmProcess(Process):
    """For a test of what the command line does, rather than of how its interpreter starts or ends."""

    async def _new_child(self) -> asyncio.subprocess.Process | Forked:
        if not CAN_FORK:
            return await super()._new_child()
        return Forked(self._arguments, self._folder, self._environment)
