"""Imported once by the fork server, so that each of its children has all this already."""

import gc
import importlib

from bot import language
from bot.discord.client import FEATURES

_DRIVERS = ("aiosqlite", "asyncpg")

for name in (
    "bot.host.running",
    "bot.store.backup",
    *(f"cogs.{cog}.commands" for cog in FEATURES),
    *_DRIVERS,
):
    importlib.import_module(name)
language.load()
gc.freeze()
