"""Reading a fight's steps back, and telling which of them stand."""

import asyncio
from collections.abc import Sequence
from typing import Any

from bot.store import fights
from bot.store.fights import FightRecord, Logged
from bot.table.table import Table
from rules import limits


def standing(rows: Sequence[Any], depth: int) -> set[int]:
    """Of steps listed oldest first up to the latest, the commands that stand at that depth."""
    versions = set()
    for row in reversed(rows):
        if row.kind == "play":
            if row.depth <= depth:
                versions.add(row.version)
            depth = min(depth, row.depth - 1)
    return versions


async def whole_log(table: Table, record: FightRecord) -> tuple[list[Logged], set[int]]:
    """Every step, and the versions of those that stand."""
    rows = await fights.logged(table.db, record)
    return await asyncio.to_thread(lambda: [fights.decode(row) for row in rows]), standing(rows, record.depth)


async def recent(table: Table, record: FightRecord, count: int) -> list[Logged]:
    """The last commands that stand, newest first."""
    rows = await fights.logged(table.db, record, since=record.version - 5 * limits.UNDO)
    versions = standing(rows, record.depth)
    return [fights.decode(row) for row in [r for r in reversed(rows) if r.version in versions][:count]]
