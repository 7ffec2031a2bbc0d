"""The ways to answer one interaction."""

from typing import Any

import discord

from bot.language import Translator, language_of
from bot.messages import access, delivery
from bot.render.post import Post


class Responder:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.tr = Translator(language_of(interaction.locale))
        # For what the bot posts or edits by itself.
        self.embeds = interaction.app_permissions.embed_links
        self.pins = (
            interaction.app_permissions.pin_messages
            and access.has_pins(interaction.channel)
            and not access.shut_out(interaction)
        )
        self.parent_id: int | None = getattr(interaction.channel, "parent_id", None)  # a thread's channel

    @property
    def in_a_panel(self) -> bool:
        """Whether this is a press in a private message that only offers choices."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and not message.embeds

    async def reply_privately(self, post: Post | str) -> int | None:
        if isinstance(post, str):
            post = Post(tr=self.tr, content=post)
        if not self.interaction.response.is_done():
            await self.free_select()
        try:
            return await delivery.answer(self.interaction, post, private=True)
        except delivery.FAILURES as error:
            delivery.failed("A private reply", self.interaction.channel_id or 0, error)
            return None

    async def reply_publicly(self, post: Post, *, follow_up: bool = False) -> int | None:
        """Answer in public. If the reply fails, the post still reaches the channel.

        A `follow_up` never becomes the reply itself, which would show the command's options.
        """
        channel_id = self.interaction.channel_id or 0
        send = delivery.follow_up if follow_up else delivery.answer
        try:
            return await send(self.interaction, post, private=False)
        except delivery.FAILURES as error:
            delivery.failed("A reply", channel_id, error)
        return await delivery.try_to_send(self.interaction.client, channel_id, post, embeds=self.embeds)

    async def replace_message(self, post: Post) -> None:
        """Answer a press on a private message by rewriting that message."""
        message = post.message()
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(attachments=[], **message)
        else:
            await self.interaction.response.edit_message(attachments=[], **message)

    async def acknowledge(self) -> None:
        """Answer a press with nothing, if it has no answer yet."""
        try:
            if not self.interaction.response.is_done():
                await self.interaction.response.defer()
        except delivery.FAILURES as error:
            delivery.failed("Acknowledging a press", self.interaction.channel_id or 0, error)

    async def close_the_panel(self) -> None:
        """Once its choice is played, it would only hide the turn's message."""
        acknowledged = (
            self.interaction.response.type is discord.InteractionResponseType.deferred_message_update
        )
        try:
            if self.in_a_panel and acknowledged:
                await self.interaction.delete_original_response()
        except delivery.FAILURES as error:
            delivery.failed("Closing a panel", self.interaction.channel_id or 0, error)

    async def defer_privately(self) -> None:
        """For an answer that is private whatever happens, and may be slow."""
        await self.interaction.response.defer(ephemeral=True)

    async def free_select(self) -> None:
        """A select cannot send the same choice again until its message is edited, so edit it to itself."""
        interaction = self.interaction
        if interaction.message is None or "values" not in (interaction.data or {}):
            return
        view = self._controls_of(interaction.message)
        try:
            if interaction.response.is_done():
                await interaction.edit_original_response(view=view)
            else:
                await interaction.response.edit_message(view=view)
        except delivery.FAILURES as error:
            delivery.failed("Freeing a select", interaction.channel_id or 0, error)

    def _controls_of(self, message: discord.Message) -> discord.ui.View:
        view = discord.ui.View.from_message(message, timeout=None)
        view.stop()
        return view


def may_attach(responder: Responder | None) -> bool:
    """Whether the bot's own edit can show a picture. With no interaction to tell, it tries."""
    if responder is None:
        return True
    interaction = responder.interaction
    return responder.embeds and interaction.app_permissions.attach_files and not access.shut_out(interaction)
