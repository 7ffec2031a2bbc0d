"""Public messages in a fight's channel, in the server's language."""

from contextlib import suppress

import discord

from bot.client import delivery
from bot.client.responder import Responder
from bot.language import Translator
from bot.render.post import Post
from bot.store.fights import FightRecord
from bot.table.table import Table
from rules import Refusal


class Poster:
    def __init__(self, client: discord.Client, table: Table) -> None:
        self._client = client
        self._table = table

    async def translator(self, server_id: int) -> Translator:
        return Translator((await self._table.settings(server_id)).language or "en")

    async def reply(self, responder: Responder, record: FightRecord, post: Post) -> int | None:
        """Answer in public, saying once for each fight what permission is missing."""
        needed = ["view_channel", "send_messages_in_threads" if responder.parent_id else "send_messages"]
        needed += ["embed_links", "attach_files", "pin_messages"]
        missing = [
            name for name in needed if not getattr(responder.permissions, name) and name not in record.warned
        ]
        warnings = [post.tr(f"missing-{name}") for name in missing]
        post.content = "\n".join(filter(None, (post.content, *warnings)))
        message_id = await responder.say(post)
        if missing:
            await self._remember_warnings(record, missing)
        return message_id

    async def warn_once(self, record: FightRecord, missing: str) -> None:
        latest = self._table.cache.get(record.channel_id) or record
        if missing not in latest.warned:
            await self._remember_warnings(latest, [missing])
            tr = await self.translator(record.server_id)
            await self.post(record.channel_id, Post(tr=tr, content=tr(f"missing-{missing}")))

    async def _remember_warnings(self, record: FightRecord, missing: list[str]) -> None:
        with suppress(Refusal):
            await self._table.annotate(record, warned=(*record.warned, *missing))

    async def post(self, channel_id: int, post: Post, *, embeds: bool = True) -> int | None:
        """A failure is only logged."""
        return await delivery.try_to_send(self._client, channel_id, post, embeds=embeds)

    # These raise Discord's errors, for a caller that tells them apart.

    async def send(self, channel_id: int, post: Post, *, embeds: bool) -> int:
        return await delivery.send(self._client, channel_id, post, embeds=embeds)

    async def edit(self, channel_id: int, message_id: int, post: Post, *, embeds: bool) -> None:
        # Straight to the route: the library would parse the edited message back, for nothing.
        with discord.http.handle_message_parameters(**post.message(embeds=embeds)) as parameters:
            await self._client.http.edit_message(channel_id, message_id, params=parameters)

    async def pin(self, channel_id: int, message_id: int, *, pinned: bool) -> None:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await (message.pin() if pinned else message.unpin())
