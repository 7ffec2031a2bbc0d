import pytest

from bot.store.database import Database
from bot.table.table import Table
from tests.loopback.load import seed


@pytest.fixture
async def new_table(each_url):
    await seed(each_url, [1, 2])
    opened = []

    async def make():
        opened.append(Database(each_url))
        await opened[-1].open()
        return Table(opened[-1], lambda _: 1, lambda: 1000)

    yield make
    for db in opened:
        await db.close()


@pytest.fixture
async def table(new_table):
    return await new_table()
