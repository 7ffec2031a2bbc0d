"""The ways to answer one interaction."""

from typing import Any

import discord

from bot.client import delivery
from bot.language import Translator, language_of
from bot.render.post import Post
from rules import Refusal


class Responder:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.tr = Translator(language_of(interaction.locale))
        self.permissions = interaction.app_permissions
        self.embeds = interaction.guild_id is None or self.permissions.embed_links
        self.parent_id: int | None = getattr(interaction.channel, "parent_id", None)  # a thread's channel

    async def whisper(self, post: Post | str) -> None:
        if isinstance(post, str):
            post = Post(tr=self.tr, content=post)
        try:
            await delivery.answer(self.interaction, post, private=True, embeds=self.embeds)
        except delivery.FAILURES as error:
            delivery.failed("A private reply", self.interaction.channel_id or 0, error)

    async def say(self, post: Post) -> int | None:
        """Answer in public. If the reply fails, the post still reaches the channel."""
        channel_id = self.interaction.channel_id or 0
        try:
            return await delivery.answer(self.interaction, post, private=False, embeds=self.embeds)
        except delivery.FAILURES as error:
            delivery.failed("A reply", channel_id, error)
        return await delivery.try_to_send(self.interaction.client, channel_id, post, embeds=self.embeds)

    async def replace_message(self, post: Post) -> None:
        """Answer a press on a private message by rewriting that message."""
        message = post.message(embeds=self.embeds)
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(attachments=[], **message)
        else:
            await self.interaction.response.edit_message(attachments=[], **message)

    async def take_time(self) -> None:
        """For an answer that is private whatever happens, and may be slow."""
        await self.interaction.response.defer(ephemeral=True)

    def check_files(self) -> None:
        if not self.permissions.attach_files:
            raise Refusal("needs-attach-files")
