import pytest

from tests.loopback.discord_stand_in import stand_in
from tests.loopback.process import Process


@pytest.fixture
async def discord():
    async with stand_in() as discord:
        yield discord


@pytest.fixture
async def tenancier(discord, tmp_path):
    """Makes `tenancier …` processes in one folder, and kills those that are left."""
    made = []

    def make(*arguments, **settings):
        made.append(Process(discord, tmp_path, *arguments, **settings))
        return made[-1]

    yield make
    for process in made:
        if hasattr(process, "child"):
            await process.kill()
