import tempfile
from pathlib import Path

import pytest

from tests.loopback.discord_stand_in import stand_in
from tests.loopback.process import Process, WarmProcess
from tests.support.relay import pgbouncer, relay_to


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


@pytest.fixture
async def relay(postgres_url):
    async with relay_to(postgres_url) as relay:
        yield relay


@pytest.fixture
def pooler_folder():
    """Outside pytest's own, which no other user may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
async def pooled_url(postgres_url, pooler_folder):
    async with pgbouncer(postgres_url, pooler_folder) as url:
        yield url


@pytest.fixture(params=["postgres", "pooled"])
def server_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(params=["sqlite", "postgres", "pooled"])
def any_url(request):
    return request.getfixturevalue(f"{request.param}_url")
