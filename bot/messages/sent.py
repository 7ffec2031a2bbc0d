"""A message that the bot has sent, and the cheapest way to edit it."""

import re
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import discord

from bot.messages import failures
from bot.render.post import ControlRow, File, Post, Rows

Edit: TypeAlias = Callable[..., Awaitable[discord.Message | None]]

_TOKEN_LASTS = timedelta(minutes=14)  # of Discord's 15
_LINK = re.compile(r"attachments/\d+/(?P<id>\d+)/(?P<name>[^/?]+)")


class Kept(NamedTuple):
    """An attachment that an edit lists again, so that it stays without being uploaded."""

    id: int
    name: str

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "filename": self.name}


def attachments_of(message: discord.Message) -> list[Kept]:
    """List a message's files. Discord leaves out those that an embed shows, whose links hold their ids."""
    pictures = (picture.url for embed in message.embeds for picture in (embed.image, embed.thumbnail))
    shown = (Kept(int(link["id"]), link["name"]) for url in pictures if (link := _LINK.search(url or "")))
    return list(
        {kept.id: kept for kept in (*shown, *(Kept(a.id, a.filename) for a in message.attachments))}.values()
    )


class Sent:
    """An interaction's token edits its message for a while, outside the channel's rate limit."""

    def __init__(self, client: discord.Client, channel_id: int, id: int, token: Edit | None = None) -> None:
        self.channel_id, self.id = channel_id, id
        self._client = client
        self._held: dict[File, Kept] = {}
        self._begun = self._ended = 0  # edits
        self._take_token(token)

    def _take_token(self, token: Edit | None) -> None:
        self._token, self._token_ends = token, discord.utils.utcnow() + _TOKEN_LASTS

    @property
    def has_a_token(self) -> bool:
        return self._token is not None and discord.utils.utcnow() < self._token_ends

    @property
    def files(self) -> list[File]:
        """The files that it is known to hold."""
        return list(self._held)

    def note_files(self, files: Sequence[File], message: object) -> "Sent":
        """Learn the ids of its files from Discord's copy of the message, if that came back."""
        if files and isinstance(message, discord.Message):
            kept = {each.name: each for each in attachments_of(message)}
            self._held = {file: kept[file.name] for file in files if file.name in kept}
        return self

    async def rewrite(
        self, post: Post, *, embeds: bool = True, answering: discord.Interaction[Any] | None = None
    ) -> None:
        """Replace it with a post, uploading only the files that it lacks. `answering` is a press on it."""
        await self._change(post.all_files, answering, **post.message(embeds=embeds))

    async def set_rows(
        self, rows: Sequence[ControlRow], *, answering: discord.Interaction[Any] | None = None
    ) -> None:
        """Replace its buttons and selects alone."""
        if answering and answering.message:
            kept = [*self._held.values()] or attachments_of(answering.message)
            self._begun, self._ended = self._begun + 1, self._ended + 1  # it may remove a file being uploaded
            await self._answer(answering, view=Rows(rows), attachments=kept)
        else:
            await self._edit(lambda edit: edit(view=Rows(rows)))

    async def pin(self, *, pinned: bool) -> None:
        await (self._in_channel.pin() if pinned else self._in_channel.unpin())

    async def delete(self) -> None:
        await self._in_channel.delete()

    @property
    def _in_channel(self) -> discord.PartialMessage:
        return self._client.get_partial_messageable(self.channel_id).get_partial_message(self.id)

    async def _change(
        self, files: Sequence[File], answering: discord.Interaction[Any] | None, **message: Any
    ) -> None:
        held = self._held = {file: kept for file, kept in self._held.items() if file in files}

        def send(edit: Edit) -> Awaitable[discord.Message | None]:
            return edit(attachments=[held.get(file) or file.upload() for file in files], **message)

        ended, self._begun = self._ended, self._begun + 1
        try:
            landed = await (send(partial(self._answer, answering)) if answering else self._edit(send))
        except failures.FAILURES:
            self._held = {}
            raise
        finally:
            self._ended += 1
        # Of edits that overlapped, any may have landed last.
        if self._begun == ended + 1:
            self.note_files(files, landed)

    async def _answer(self, press: discord.Interaction[Any], **message: Any) -> discord.Message | None:
        answer = None
        if press.response.is_done():
            return await press.edit_original_response(**message)
        with failures.unless_it_had_arrived():
            answer = await press.response.edit_message(**message)
        self._take_token(press.edit_original_response)
        return answer.resource if answer and isinstance(answer.resource, discord.Message) else None

    async def _edit(
        self, send: Callable[[Edit], Awaitable[discord.Message | None]]
    ) -> discord.Message | None:
        if self._token and self.has_a_token:
            try:
                return await send(self._token)
            except discord.HTTPException as error:
                if error.code not in failures.TOKEN_IS_GONE:
                    raise
        self._token = None
        return await send(self._in_channel.edit)
