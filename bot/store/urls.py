"""Database URLs, as people and hosting platforms write them."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.host_error import HostError

# libpq options that asyncpg would take for keyword arguments and choke on.
_LIBPQ_ONLY = ("channel_binding", "connect_timeout", "gssencmode", "application_name", "pgbouncer", "supa")


def parse_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise HostError("url") from None
    backend = url.drivername.partition("+")[0]
    if backend == "sqlite":
        return url.set(
            drivername="sqlite+aiosqlite", database=url.database and str(Path(url.database).expanduser())
        )
    if backend not in ("postgres", "postgresql"):
        raise HostError("url")
    query = {"ssl" if key == "sslmode" else key: v for key, v in url.query.items() if key not in _LIBPQ_ONLY}
    return url.set(drivername="postgresql+asyncpg", query=query)


def sqlite_file(url: URL) -> Path | None:
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(str(url.database)) if is_file else None


def where(url: URL) -> str:
    return str(sqlite_file(url) or f"{url.database} on {url.host or 'this machine'}")
