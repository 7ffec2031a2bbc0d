"""The commands are translated alike for every bot, so once is enough for all the tests of a process."""

from contextlib import contextmanager
from unittest.mock import patch

from discord import app_commands

_translated = {}


def _remembered(translate):
    async def translate_once(command, tree, translator):
        if command.qualified_name not in _translated:
            _translated[command.qualified_name] = await translate(command, tree, translator)
        return _translated[command.qualified_name]

    return translate_once


@contextmanager
def translating_once():
    """At each sync, discord.py asks for every text in each of Discord's thirty languages."""
    translate = _remembered(app_commands.Command.get_translated_payload)
    with patch.object(app_commands.Command, "get_translated_payload", translate):
        yield
