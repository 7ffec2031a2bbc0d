"""The ways to answer one interaction."""

import asyncio
from typing import Any

import discord
from msgspec.structs import replace

from bot.language import Translator, language_of
from bot.messages import access, delivery, failures
from bot.messages.sent import Sent, attachments_of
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
        self._began_privately = False

    @property
    def in_a_panel(self) -> bool:
        """Whether this is a press in a private message that only offers choices."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and not message.embeds

    async def reply_privately(self, post: Post | str) -> Sent | None:
        """Answer for the caller's eyes only, and return the message. A failure is only logged."""
        if isinstance(post, str):
            post = Post(tr=self.tr, content=post)
        if not self.interaction.response.is_done():
            self._began_privately = True
            await self.free_select()
        with failures.may_fail("A private reply", self.channel_id):
            return await delivery.answer(self.interaction, post, private=True)
        return None

    async def reply_publicly(self, post: Post) -> Sent | None:
        """Answer in public. If the reply fails, the post still reaches the channel."""
        if self._began_privately and self.interaction.type is discord.InteractionType.application_command:
            return await self._post_apart(post)
        send = delivery.follow_up if self._began_privately else delivery.answer
        with failures.may_fail("A reply", self.channel_id):
            return await send(self.interaction, post, private=False)
        return await delivery.try_to_send(self.interaction.client, self.channel_id, post, embeds=self.embeds)

    async def _post_apart(self, post: Post) -> Sent | None:
        """Post to the channel, where the bot may: a follow-up can show anyone its command's options."""
        with failures.may_fail("A post", self.channel_id):
            try:
                if access.may_post(self.interaction):
                    allowed = post if self.attaches else replace(post, files=[], portrait=None)
                    return await delivery.send(
                        self.interaction.client, self.channel_id, allowed, embeds=self.embeds
                    )
            except discord.Forbidden:  # a private thread's permissions do not show that the bot is outside
                pass
            return await delivery.follow_up(self.interaction, post, private=False)
        return None

    async def replace_message(self, post: Post) -> None:
        """Answer a press on a private message by rewriting that message."""
        await self._edit(attachments=post.attachments(), **post.message())

    async def rewrite(self, message: Sent, post: Post) -> None:
        """Edit a message as the answer to a press on it or, from a private panel, while acknowledging one."""
        pressed = self.interaction.message
        if pressed and pressed.id == message.id and not self.interaction.response.is_done():
            await message.rewrite(post, answering=self.interaction)
            return
        acknowledging = asyncio.create_task(self.acknowledge())
        try:
            await message.rewrite(post, embeds=self.embeds)
        finally:
            await acknowledging

    async def acknowledge(self) -> None:
        """Answer a press with nothing, if it has no answer yet."""
        if not self.interaction.response.is_done():
            with failures.may_fail("Acknowledging a press", self.channel_id):
                await self.interaction.response.defer()

    async def close_the_panel(self) -> None:
        """Delete the private panel whose choice was played, since it would only hide the turn's message."""
        answer = self.interaction.response.type
        if self.in_a_panel and answer is discord.InteractionResponseType.deferred_message_update:
            with failures.may_fail("Closing a panel", self.channel_id):
                await self.interaction.delete_original_response()

    async def defer_privately(self) -> None:
        """Acknowledge now, so that a slow private answer can follow."""
        self._began_privately = True
        await self.interaction.response.defer(ephemeral=True)

    async def free_select(self) -> None:
        """Edit a select's message to itself, since it cannot send the same choice again until then."""
        message = self.interaction.message
        if message is not None and "values" in (self.interaction.data or {}):
            with failures.may_fail("Freeing a select", self.channel_id):
                await self._keep_as_it_is(message)

    async def _edit(self, **message: Any) -> None:
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**message)
        else:
            await self.interaction.response.edit_message(**message)

    async def _keep_as_it_is(self, message: discord.Message) -> None:
        view = discord.ui.View.from_message(message, timeout=None)
        view.stop()
        await self._edit(view=view, attachments=attachments_of(message))
