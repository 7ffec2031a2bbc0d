import pytest

from tests.loopback.discord_stand_in import stand_in
from tests.loopback.process import Process, WarmProcess


@pytest.fixture
async def discord():
    async with stand_in() as discord:
        yield discord


@pytest.fixture
async def tenancier(discord, tmp_path):
    """Makes `tenancier …` processes in one folder, and kills those left. Only a `cold` one is not forked."""
    made = []

    def make(*arguments, cold=False, **settings):
        made.append((Process if cold else WarmProcess)(discord, tmp_path, *arguments, **settings))
        return made[-1]

    yield make
    for process in made:
        if hasattr(process, "child"):
            await process.kill()
