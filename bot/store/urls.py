"""Database URLs, as people and hosting platforms write them."""

import re
from pathlib import Path
from urllib.parse import urlencode

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.host_error import HostError

# Platforms add parameters for every driver there is, and asyncpg would choke on any but these.
_KEYWORDS = (
    *("host", "port", "user", "password", "database", "passfile", "service", "servicefile", "dsn"),
    *("ssl", "direct_tls", "target_session_attrs", "krbsrvname", "gsslib"),
)
# asyncpg takes these only inside a URL of its own.
_TLS = (
    *("sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
)
_RENAMED = {"sslmode": "ssl", "dbname": "database"}
_SEARCH_PATH = re.compile(r'search[_-]path=(?:"?\$user"?,(?:\\ )?)?(?:"([^"]+)"|([^\s,]+))')


def parse_url(text: str) -> URL:
    """Read a URL as one for our driver, dropping the parameters that it would not take."""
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
    given = {_RENAMED.get(key, key): value for key, value in url.query.items()}
    query = {key: given[key] for key in _KEYWORDS if key in given}
    if tls := {key: given[key] for key in _TLS if key in given}:
        query["dsn"] = f"postgres://?{urlencode(tls, doseq=True)}"
    return url.set(drivername="postgresql+asyncpg", query=query)


def parameter(text: str, name: str) -> str:
    return make_url(text.strip()).normalized_query.get(name, ("",))[-1]


def schema_of(text: str) -> str | None:
    """Return the schema that a URL's `schema` names, or else the first of the search path in `options`."""
    path = _SEARCH_PATH.search(parameter(text, "options"))
    return parameter(text, "schema") or (path and (path[1] or path[2].lower()))


def sqlite_file(url: URL) -> Path | None:
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(str(url.database)) if is_file else None


def where(url: URL) -> str:
    """Name a database for the host, without its password."""
    return str(sqlite_file(url) or f"{url.database} on {url.host or 'this machine'}")
