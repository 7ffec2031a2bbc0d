import asyncio
import gc
import logging
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

pytest.register_assert_rewrite("tests.support")

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
TESTS = Path(__file__).parent
# `--quick` leaves out what is marked `slow`: everything outside these, and Hypothesis's searches.
QUICK = (TESTS / "rules", TESTS / "fights" / "test_without_a_bot.py")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the rules, and the fights that need no bot")


def pytest_configure(config):
    if config.option.quick:
        config.option.markexpr = config.option.markexpr or "not slow"


def pytest_ignore_collect(collection_path, config):
    """The mark alone would come too late: importing the bot takes longer than the quick fights."""
    leads_there = any(path.is_relative_to(collection_path) for path in QUICK)
    return (config.option.quick and not leads_there and not _is_quick(collection_path)) or None


def pytest_itemcollected(item):
    if not _is_quick(item.path) or is_hypothesis_test(item.function):
        item.add_marker("slow")


def _is_quick(file):
    return any(map(file.is_relative_to, QUICK))


def pytest_collection_finish():
    """What is imported by now lives for ever, so the collector need not look through it again."""
    gc.freeze()
    gc.set_threshold(50_000)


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


# The fixtures below import what they need, so that the quick tests do not wait for it.


@pytest.fixture
async def postgres_url():
    from tests.loopback.scratch import scratch_database

    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    async with scratch_database(POSTGRES) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def each_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def empty_tables(tmp_path_factory):
    """An SQLite file that is migrated and holds nothing else. Copying it is quicker than migrating."""
    from bot.store.database import Database

    async def migrate(db):
        await db.open()
        await db.close()

    file = tmp_path_factory.mktemp("empty") / "tenancier.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate(Database(f"sqlite:///{file}")))
    return file


@pytest.fixture
async def club(empty_tables, tmp_path):
    from tests.support.club import open_club

    async with open_club(f"sqlite:///{shutil.copy(empty_tables, tmp_path)}") as club:
        yield club


@pytest.fixture
async def each_club(each_url):
    """A club on each kind of database, which its bot has to migrate."""
    from tests.support.club import open_club

    async with open_club(each_url) as club:
        yield club
