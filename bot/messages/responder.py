"""The ways to answer one interaction."""

from typing import Any

import discord

from bot.language import Translator, language_of
from bot.messages import access, delivery
from bot.render.post import Post


class Responder:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.channel_id = interaction.channel_id or 0
        self.tr = Translator(language_of(interaction.locale))
        # What the bot may post or edit here by itself. An answer needs no permission.
        may = interaction.app_permissions
        self.embeds = may.embed_links
        self.shut_out = access.shut_out(interaction)
        self.pins = may.pin_messages and access.has_pins(interaction.channel) and not self.shut_out
        self.attaches = may.embed_links and may.attach_files and not self.shut_out
        self.parent_id: int | None = getattr(interaction.channel, "parent_id", None)  # a thread's channel

    @property
    def in_a_panel(self) -> bool:
        """Whether this is a press in a private message that only offers choices."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and not message.embeds

    async def reply_privately(self, post: Post | str) -> int | None:
        """Answer for the caller's eyes only, and return the message's id. A failure is only logged."""
        if isinstance(post, str):
            post = Post(tr=self.tr, content=post)
        if not self.interaction.response.is_done():
            await self.free_select()
        with delivery.may_fail("A private reply", self.channel_id):
            return await delivery.answer(self.interaction, post, private=True)
        return None

    async def reply_publicly(self, post: Post, *, follow_up: bool = False) -> int | None:
        """Answer in public. If the reply fails, the post still reaches the channel.

        A `follow_up` never becomes the reply itself, which would show the command's options.
        """
        send = delivery.follow_up if follow_up else delivery.answer
        with delivery.may_fail("A reply", self.channel_id):
            return await send(self.interaction, post, private=False)
        return await delivery.try_to_send(self.interaction.client, self.channel_id, post, embeds=self.embeds)

    async def replace_message(self, post: Post) -> None:
        """Answer a press on a private message by rewriting that message."""
        await self._edit(attachments=post.attachments(), **post.message())

    async def acknowledge(self) -> None:
        """Answer a press with nothing, if it has no answer yet."""
        if not self.interaction.response.is_done():
            with delivery.may_fail("Acknowledging a press", self.channel_id):
                await self.interaction.response.defer()

    async def close_the_panel(self) -> None:
        """Delete the private panel whose choice was played, since it would only hide the turn's message."""
        answer = self.interaction.response.type
        if self.in_a_panel and answer is discord.InteractionResponseType.deferred_message_update:
            with delivery.may_fail("Closing a panel", self.channel_id):
                await self.interaction.delete_original_response()

    async def defer_privately(self) -> None:
        """Acknowledge now, so that a slow private answer can follow."""
        await self.interaction.response.defer(ephemeral=True)

    async def free_select(self) -> None:
        """Edit a select's message to itself, since it cannot send the same choice again until then."""
        message = self.interaction.message
        if message is not None and "values" in (self.interaction.data or {}):
            with delivery.may_fail("Freeing a select", self.channel_id):
                await self._edit(view=self._controls_of(message))

    async def _edit(self, **message: Any) -> None:
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**message)
        else:
            await self.interaction.response.edit_message(**message)

    def _controls_of(self, message: discord.Message) -> discord.ui.View:
        view = discord.ui.View.from_message(message, timeout=None)
        view.stop()
        return view
