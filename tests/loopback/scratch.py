"""A PostgreSQL database that is dropped after use."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import make_url


@asynccontextmanager
async def scratch_database(server_url: str) -> AsyncIterator[str]:
    import asyncpg  # an extra, which those who have no server need not install

    name, server = f"test_{secrets.token_hex(6)}", await asyncpg.connect(server_url)
    await server.execute(f"CREATE DATABASE {name}")
    try:
        yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        # Not `WITH (FORCE)`, which fails if autovacuum happens to be there: this role may not stop it.
        ours = "FROM pg_stat_activity WHERE datname = $1 AND usename = current_user"
        await server.execute(f"SELECT pg_terminate_backend(pid) {ours}", name)
        await server.execute(f"DROP DATABASE {name}")
        await server.close()
