import logging
import os
import secrets

import asyncpg
import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

pytest.register_assert_rewrite("tests.support")

from tests.support.club import open_club  # noqa: E402

POSTGRES = os.environ.get("TEST_POSTGRES_URL")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_logged_error(request, caplog):
    """A bug is apologised for and a missing text is logged, so neither would fail a test by itself."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'tenancier.db'}"


@pytest.fixture
async def postgres_url():
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    name = f"test_{secrets.token_hex(6)}"
    server = await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture(params=["sqlite", "postgres"])
def each_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def club(sqlite_url):
    async with open_club(sqlite_url) as club:
        yield club


@pytest.fixture
async def each_club(each_url):
    """A club on each kind of database."""
    async with open_club(each_url) as club:
        yield club
