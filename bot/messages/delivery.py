"""Getting a post to Discord: as a reply, a follow-up, or a message in a channel."""

from typing import Any

import discord
from msgspec.structs import replace

from bot.messages import failures
from bot.messages.sent import Edit, Sent
from bot.render.post import Post


def _reply(post: Post) -> dict[str, Any]:
    """Return the arguments of a reply, which needs no permission for its embed and its files."""
    message = post.message()
    if not post.rows:
        del message["view"]
    if files := post.attachments():
        message["files"] = files
    return message


def _made_by(interaction: discord.Interaction[Any], id: int, token: Edit) -> Sent:
    return Sent(interaction.client, interaction.channel_id or 0, id, token)


async def answer(interaction: discord.Interaction[Any], post: Post, *, private: bool) -> Sent | None:
    """Reply to an interaction, or follow its reply up. Return the message if Discord tells which it is."""
    original = interaction.edit_original_response
    if not interaction.response.is_done():
        with failures.unless_it_had_arrived():
            reply = await interaction.response.send_message(ephemeral=private, **_reply(post))
            if reply.message_id:
                sent = _made_by(interaction, reply.message_id, original)
                return sent.note_files(post.all_files, reply.resource)
        return None
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        message = await original(attachments=post.attachments(), **post.message())
        return _made_by(interaction, message.id, original).note_files(post.all_files, message)
    return await follow_up(interaction, post, private=private)


async def follow_up(interaction: discord.Interaction[Any], post: Post, *, private: bool) -> Sent:
    message: discord.WebhookMessage = await interaction.followup.send(
        ephemeral=private, wait=True, **_reply(post)
    )
    return _made_by(interaction, message.id, message.edit).note_files(post.all_files, message)


async def send(client: discord.Client, channel_id: int, post: Post, *, embeds: bool = True) -> Sent:
    """Post to a channel, trying once more after the failures that the library does not retry."""
    channel = client.get_partial_messageable(channel_id)
    try:
        message = await channel.send(files=post.attachments(), **post.message(embeds=embeds))
    except failures.FAILURES as error:
        if failures.code_of(error) == failures.AUTOMOD:
            post = Post(tr=post.tr, content=post.tr("automod"))
        elif failures.code_of(error) == failures.NO_PERMISSION and (embeds or post.all_files):
            post, embeds = replace(post, files=[], portrait=None), False
        elif isinstance(error, discord.HTTPException) and error.status < 500:
            raise
        message = await channel.send(files=post.attachments(), **post.message(embeds=embeds))
    return Sent(client, channel_id, message.id).note_files(post.all_files, message)


async def try_to_send(client: discord.Client, channel_id: int, post: Post, *, embeds: bool) -> Sent | None:
    """Post to a channel, and only log a failure."""
    with failures.may_fail("A post", channel_id):
        return await send(client, channel_id, post, embeds=embeds)
    return None
