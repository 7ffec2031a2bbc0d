"""What the bot may do in a channel by itself. Replies and follow-ups need none of it."""

from typing import Any

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
)


def has_pins(channel: object) -> bool:
    return not isinstance(channel, discord.VoiceChannel | discord.StageChannel)


def shut_out(interaction: discord.Interaction[Any]) -> str | None:
    """Name what keeps the bot out of the channel, if Discord says so. It does not for a private thread."""
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        return "bot_user"
    return None if interaction.app_permissions.view_channel else "view_channel"


def needed_to_post(interaction: discord.Interaction[Any]) -> str:
    return "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"


def may_post(interaction: discord.Interaction[Any]) -> bool:
    return not shut_out(interaction) and bool(
        getattr(interaction.app_permissions, needed_to_post(interaction))
    )


def missing(interaction: discord.Interaction[Any]) -> list[str]:
    """List the permissions that the bot lacks here. Each has a text, `missing-<name>`."""
    if obstacle := shut_out(interaction):
        return [obstacle]
    needed = [
        needed_to_post(interaction),
        "embed_links",
        *(["pin_messages"] if has_pins(interaction.channel) else ()),
    ]
    return [name for name in needed if not getattr(interaction.app_permissions, name)]
