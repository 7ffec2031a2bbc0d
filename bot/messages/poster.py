"""Public messages in a fight's channel, in the server's language."""

from contextlib import suppress

import discord

from bot.language import Translator
from bot.messages import access, delivery
from bot.messages.responder import Responder
from bot.messages.sent import Sent
from bot.render.post import Post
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

    async def reply(self, responder: Responder, record: FightRecord, post: Post) -> Sent | None:
        """Answer in public, saying once for each fight what permission is missing."""
        missing = [name for name in access.missing(responder.interaction) if name not in record.warned]
        warnings = [self.warning(post.tr, record.server_id, name) for name in missing]
        post.content = "\n".join(filter(None, (post.content, *warnings)))
        sent = await responder.reply_publicly(post)
        if missing:
            await self._remember_warnings(record, missing)
        return sent

    async def warn_once(self, record: FightRecord, missing: str, responder: Responder | None) -> None:
        """Say once in a fight that a permission is missing, by a follow-up if possible, which needs none."""
        latest = self._table.cache.get(record.channel_id) or record
        if missing not in latest.warned:
            await self._remember_warnings(latest, [missing])
            tr = await self.translator(record.server_id)
            post = Post(tr=tr, content=self.warning(tr, record.server_id, missing))
            if responder:
                await responder.reply_publicly(post)
            else:
                await self.post(record.channel_id, post)

    def warning(self, tr: Translator, server_id: int, missing: str) -> str:
        """Say what the bot cannot do for lack of something, and how to grant it."""
        application, server = self._client.application_id or 0, discord.Object(server_id)
        link = discord.utils.oauth_url(application, permissions=access.PERMISSIONS, guild=server)
        return tr(f"missing-{missing}", link=link, bot=f"<@{self._client.user and self._client.user.id}>")

    async def _remember_warnings(self, record: FightRecord, missing: list[str]) -> None:
        with suppress(Refusal):
            await self._table.annotate(record, warned=(*record.warned, *missing))

    async def post(self, channel_id: int, post: Post) -> Sent | None:
        """Post to a channel, and only log a failure."""
        return await delivery.try_to_send(self._client, channel_id, post, embeds=True)

    async def send(self, channel_id: int, post: Post, *, embeds: bool) -> Sent:
        """Post to a channel, and raise Discord's error."""
        return await delivery.send(self._client, channel_id, post, embeds=embeds)

    def earlier(self, channel_id: int, message_id: int) -> Sent:
        """Return a message of which only the id is known."""
        return Sent(self._client, channel_id, message_id)

    def has_pins(self, channel_id: int) -> bool:
        return access.has_pins(self._client.get_channel(channel_id))
