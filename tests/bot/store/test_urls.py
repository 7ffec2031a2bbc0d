import pytest

from bot.store.urls import parse_url


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_urls_are_taken_as_platforms_write_them(scheme):
    url = parse_url(f"{scheme}://me:p%40ss@db.example:6543/app?sslmode=require&channel_binding=require")
    assert (url.drivername, url.password, dict(url.query)) == (
        "postgresql+asyncpg",
        "p@ss",
        {"ssl": "require"},
    )
