"""Searching a whole database for someone."""

import re
import zlib

from bot.store.tables import METADATA


async def traces(db, *words):
    """The tables in which some value, once decompressed, holds one of these words."""
    wanted = re.compile(rf"\b({'|'.join(map(str, words))})\b")
    return {
        table.name
        for table in METADATA.sorted_tables
        for row in await db.read(table.select())
        for value in row
        if wanted.search(zlib.decompress(value).decode() if isinstance(value, bytes) else str(value))
    }
