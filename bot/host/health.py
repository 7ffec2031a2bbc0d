"""A file that a healthy bot keeps fresh. It needs no open port."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.host_error import HostError

log = logging.getLogger(__name__)

EVERY = 15
STALE = 60


def check(file: Path) -> None:
    """Raise `HostError` unless a running bot has touched the file lately."""
    if not file.exists() or time.time() - file.stat().st_mtime > STALE:
        raise HostError("unhealthy", seconds=STALE)


async def keep_fresh(file: Path, is_well: Callable[[], Awaitable[bool]]) -> None:
    """Touch the file for as long as the bot is well, and delete it when it is not."""
    try:
        while True:
            well = await is_well()
            _mark(file, well=well)
            await asyncio.sleep(EVERY if well else 1)
    finally:
        _mark(file, well=False)


def _mark(file: Path, *, well: bool) -> None:
    try:
        if well:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch()
        else:
            file.unlink(missing_ok=True)
    except OSError as error:
        log.warning("The health file cannot be written: %s", error)
