"""Getting a post to Discord, whatever goes wrong on the way."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord
from msgspec.structs import replace

from bot.render.post import Post

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

ALREADY_ANSWERED = 40060
NO_CHANNEL, NO_MESSAGE = 10003, 10008
NO_ACCESS, NO_PERMISSION = 50001, 50013
TOO_MANY_PINS, TOO_OLD_TO_EDIT, ARCHIVED = 30003, 30046, 50083
AUTOMOD = 200000
INVALID_BODY = 50035  # a bug of ours


def code_of(error: Exception) -> int:
    """Return Discord's code for an error, or 0."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def _reply(post: Post) -> dict[str, Any]:
    """Return the arguments of a reply, which needs no permission for its embed and its files."""
    message = post.message()
    if not post.rows:
        del message["view"]
    if files := post.attachments():
        message["files"] = files
    return message


async def answer(interaction: discord.Interaction, post: Post, *, private: bool) -> int | None:
    """Reply to an interaction, or follow its reply up. Return the message's id if Discord gives it."""
    if not interaction.response.is_done():
        try:
            return (await interaction.response.send_message(ephemeral=private, **_reply(post))).message_id
        except discord.HTTPException as error:
            # The library retried a reply that had in fact arrived.
            if error.code != ALREADY_ANSWERED:
                raise
            return None
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        message = _reply(post)
        message["attachments"] = message.pop("files", [])
        return (await interaction.edit_original_response(**message)).id
    return await follow_up(interaction, post, private=private)


def uploads(post: Post, *, uploaded: bool) -> dict[str, Any]:
    """Return an edit's `attachments`, or nothing if the message has them already, so that it keeps them."""
    return {} if uploaded else {"attachments": post.attachments()}


async def answer_by_editing(interaction: discord.Interaction, post: Post, *, uploaded: bool = False) -> None:
    try:
        await interaction.response.edit_message(**uploads(post, uploaded=uploaded), **post.message())
    except discord.HTTPException as error:
        if error.code != ALREADY_ANSWERED:
            raise


async def follow_up(interaction: discord.Interaction, post: Post, *, private: bool) -> int:
    message: discord.WebhookMessage = await interaction.followup.send(
        ephemeral=private, wait=True, **_reply(post)
    )
    return message.id


async def send(client: discord.Client, channel_id: int, post: Post, *, embeds: bool = True) -> int:
    """Post to a channel, trying once more after the failures that the library does not retry."""
    channel = client.get_partial_messageable(channel_id)
    try:
        return (await channel.send(files=post.attachments(), **post.message(embeds=embeds))).id
    except FAILURES as error:
        if code_of(error) == AUTOMOD:
            post = Post(tr=post.tr, content=post.tr("automod"))
        elif code_of(error) == NO_PERMISSION and (embeds or post.attachments()):
            post, embeds = replace(post, files=[], portrait=None), False
        elif isinstance(error, discord.HTTPException) and error.status < 500:
            raise
    return (await channel.send(files=post.attachments(), **post.message(embeds=embeds))).id


async def try_to_send(client: discord.Client, channel_id: int, post: Post, *, embeds: bool) -> int | None:
    """Post to a channel, and only log a failure."""
    with may_fail("A post", channel_id):
        return await send(client, channel_id, post, embeds=embeds)
    return None


def failed(what: str, channel_id: int, error: Exception) -> None:
    """Log a failed call, without the error's own text, which can hold an interaction's token."""
    code, status = code_of(error), getattr(error, "status", "")
    level = logging.ERROR if code == INVALID_BODY else logging.WARNING
    log.log(level, "%s failed in channel %d: %s %s %s", what, channel_id, type(error).__name__, status, code)


@contextmanager
def may_fail(what: str, channel_id: int) -> Iterator[None]:
    """Log a call to Discord that fails within this block, and go on."""
    try:
        yield
    except FAILURES as error:
        failed(what, channel_id, error)
