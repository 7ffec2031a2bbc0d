"""Public messages in a fight's channel, in the server's language."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.language import Translator
from bot.messages import access, delivery
from bot.messages.responder import Responder
from bot.render.post import ControlRow, Post, Rows
from bot.store.fights import FightRecord
from bot.table.table import Table
from rules import Refusal


class Poster:
    def __init__(self, client: discord.Client, table: Table) -> None:
        self._client = client
        self._table = table

    async def translator(self, server_id: int) -> Translator:
        """Return the translator for a server's public messages."""
        return Translator((await self._table.settings(server_id)).language or "en")

    async def reply(
        self, responder: Responder, record: FightRecord, post: Post, *, follow_up: bool = False
    ) -> int | None:
        """Answer in public, saying once for each fight what permission is missing."""
        missing = [name for name in access.missing(responder.interaction) if name not in record.warned]
        warnings = [self._warning(post.tr, record, name) for name in missing]
        post.content = "\n".join(filter(None, (post.content, *warnings)))
        message_id = await responder.reply_publicly(post, follow_up=follow_up)
        if missing:
            await self._remember_warnings(record, missing)
        return message_id

    async def warn_once(self, record: FightRecord, missing: str, responder: Responder | None) -> None:
        """Say once in a fight that a permission is missing, by a follow-up if possible, which needs none."""
        latest = self._table.cache.get(record.channel_id) or record
        if missing not in latest.warned:
            await self._remember_warnings(latest, [missing])
            tr = await self.translator(record.server_id)
            post = Post(tr=tr, content=self._warning(tr, record, missing))
            if responder:
                await responder.reply_publicly(post, follow_up=True)
            else:
                await self.post(record.channel_id, post)

    def _warning(self, tr: Translator, record: FightRecord, missing: str) -> str:
        application, server = self._client.application_id or 0, discord.Object(record.server_id)
        link = discord.utils.oauth_url(application, permissions=access.PERMISSIONS, guild=server)
        return tr(f"missing-{missing}", link=link, bot=f"<@{self._client.user and self._client.user.id}>")

    async def _remember_warnings(self, record: FightRecord, missing: list[str]) -> None:
        with suppress(Refusal):
            await self._table.annotate(record, warned=(*record.warned, *missing))

    async def post(self, channel_id: int, post: Post) -> int | None:
        """Post to a channel, and only log a failure."""
        return await delivery.try_to_send(self._client, channel_id, post, embeds=True)

    # These raise Discord's errors, for a caller that tells them apart.

    async def send(self, channel_id: int, post: Post, *, embeds: bool) -> int:
        return await delivery.send(self._client, channel_id, post, embeds=embeds)

    async def edit(
        self, channel_id: int, message_id: int, post: Post, *, embeds: bool, uploaded: bool = False
    ) -> None:
        """Replace a message with a post. `uploaded` says that it has this post's files already."""
        files = delivery.uploads(post, uploaded=uploaded)
        await self._message(channel_id, message_id).edit(**files, **post.message(embeds=embeds))

    async def edit_rows(self, channel_id: int, message_id: int, rows: Sequence[ControlRow]) -> None:
        await self._message(channel_id, message_id).edit(view=Rows(rows))

    async def rewrite(self, responder: Responder, message_id: int, post: Post, *, uploaded: bool) -> None:
        """Edit a message as the answer to a press on it or, from a private panel, while acknowledging one."""
        interaction = responder.interaction
        pressed = interaction.message
        if pressed and pressed.id == message_id and not interaction.response.is_done():
            await delivery.answer_by_editing(interaction, post, uploaded=uploaded)
            return
        acknowledging = asyncio.create_task(responder.acknowledge())
        try:
            await self.edit(
                responder.channel_id, message_id, post, embeds=responder.embeds, uploaded=uploaded
            )
        finally:
            await acknowledging

    async def pin(self, channel_id: int, message_id: int, *, pinned: bool) -> None:
        if not access.has_pins(self._client.get_channel(channel_id)):
            return
        message = self._message(channel_id, message_id)
        await (message.pin() if pinned else message.unpin())

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
