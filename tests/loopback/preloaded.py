"""Imported once by the fork server, so that each of its children has all this already."""

import gc
import importlib

from bot import language
from bot.client.tenancier import COGS

_DRIVERS = ("aiosqlite", "asyncpg")

for name in ("bot.host.running", "bot.store.backup", *(f"cogs.{cog}" for cog in COGS), *_DRIVERS):
    importlib.import_module(name)
language.load()
gc.freeze()
