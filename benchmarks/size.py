"""Memory and disk, with 500 open fights of 10."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

import psutil

from benchmarks.rig import Figure, Rig, rig
from tests.loopback.load import TARGET, server_of

FIGHTS = 500
BATCH = 100
MB = 10**6


def _bytes(file: Path) -> int:
    with closing(sqlite3.connect(file)) as db:
        return int(
            db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
        )


async def _start_the_workers(bot: Rig) -> None:
    """An export starts a worker, and so does a field's picture."""
    discord, server = bot.process.discord, server_of(1)
    discord.keeps = True
    for command, options in (
        ("sheet set", {"name": "Aude", "stats": "init 9, hp 12", "system": "hunter"}),
        ("sheet export", {"format": "xlsx"}),
        ("gm place", {"target": TARGET, "at": "5"}),
        ("gm field", {}),
    ):
        await discord.answer(discord.slash(1, command, options, server=server))

    def has_sent(suffix: str) -> bool:
        files = (file for heard in discord.heard[1] for file in heard.body.get("attachments") or [])
        return any(file.get("filename", "").endswith(suffix) for file in files)

    await discord.until(lambda: has_sent(".xlsx") and has_sent(".png"))


async def measure() -> AsyncIterator[Figure]:
    async with rig(FIGHTS) as bot, bot.process.running():
        empty, resident = _bytes(bot.file), []
        for actions in (5_000, 15_000):
            for first in range(1, FIGHTS, BATCH):
                await bot.all_at_once(range(first, first + BATCH), actions // FIGHTS)
            resident.append(psutil.Process(bot.process.child.pid).memory_info().rss / MB)
        yield Figure("resident MB after 20,000 actions, the bot alone", resident[1], "<= 150")
        yield Figure("MB gained since action 5,000", resident[1] - resident[0], "<= 5")
        yield Figure("KB of disk for a step", (_bytes(bot.file) - empty) / 20_000 / 1000, "<= 1.5")
        await _start_the_workers(bot)
        main = psutil.Process(bot.process.child.pid)
        each = [process.memory_info().rss / MB for process in (main, *main.children())]
        detail = " + ".join(f"{size:.0f}" for size in each) + "; shared libraries count in each"
        yield Figure("resident MB with its workers", sum(each), detail=detail)
