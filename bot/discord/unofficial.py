"""All that the bot takes from discord.py that it does not document. Its version is pinned for that."""

from collections.abc import Callable
from typing import Any

import discord


def hear_interactions(client: discord.Client, listener: Callable[[dict[str, Any]], None]) -> None:
    """Pass each raw interaction to `listener`, since the library drops its channel's last message.

    The public `on_socket_raw_receive` would decode every frame twice, and is never called under simcord.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def hear_and_parse(data: dict[str, Any]) -> None:
        listener(data)
        parse(data)

    parsers["INTERACTION_CREATE"] = hear_and_parse


async def download(client: discord.Client, url: str) -> bytes:
    """Read an attachment by its link, through the client's own session."""
    return await client.http.get_from_cdn(url)


def say_nothing_of_voice() -> None:
    """The bot has no voice, so its host need not hear of the libraries that voice lacks."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
