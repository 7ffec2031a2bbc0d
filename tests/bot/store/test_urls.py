from urllib.parse import urlencode

import pytest

from bot.store.urls import parse_url, schema_of


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_urls_are_taken_as_platforms_write_them(scheme):
    url = parse_url(f"{scheme}://me:p%40ss@db.example:6543/app?sslmode=require&channel_binding=require")
    assert (url.drivername, url.password, dict(url.query)) == (
        "postgresql+asyncpg",
        "p@ss",
        {"ssl": "require"},
    )


def test_what_the_driver_understands_is_kept():
    query = {"host": "/run/postgresql", "port": "5433", "ssl": "disable", "target_session_attrs": "primary"}
    assert dict(parse_url(f"postgres:///app?{urlencode(query)}&connection_limit=1").query) == query


@pytest.mark.parametrize(
    ("options", "schema"),
    [
        ("-csearch_path=Club", "club"),
        ('--search-path="Club",public', "Club"),
        ('-c search_path="$user",club -c jit=off', "club"),
        ("endpoint=ep-1", None),
    ],
)
def test_a_search_path_names_the_schema(options, schema):
    assert schema_of(f"postgres:///app?{urlencode({'options': options})}") == schema
