"""Each channel's newest message, which presses rewrite, and the older ones, which lose their buttons.

They are known only in memory, since storing them would cost each step a second write. After a restart a press
brings its own message with it, and a slash command leaves the previous buttons, where they do no harm.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from cachetools import LRUCache
from msgspec import Struct, field
from msgspec.structs import replace

from bot.language import Translator
from bot.messages import failures
from bot.messages.poster import Poster
from bot.messages.rate_limits import RateLimits
from bot.messages.responder import Responder
from bot.messages.sent import Sent
from bot.pictures.field_scene import FieldScene
from bot.render.post import File, Post
from bot.render.press import Press
from bot.render.turn_message import open_questions, read_back
from bot.store.fights import FightRecord
from bot.table.request import button_ids_of
from bot.worker.background import Background

_CHANNELS = 2000


class Posted(Struct, eq=False):
    """A public message with buttons, as it ought to be."""

    channel_id: int
    post: Post
    sent: Sent | None = None  # None until Discord has taken it
    editable: bool = True  # by the bot itself, without an interaction's help
    calls: int = 0  # those under way
    waiting: bool = False  # for room to be edited
    rows_due: bool = False  # Discord has yet to hear of a change of buttons
    all_due: bool = False  # edits overlapped, and any of them may have landed last
    pictured: int = 0  # the step whose field it shows, if it has the picture

    @property
    def id(self) -> int | None:
        return self.sent.id if self.sent else None


class _Channel(Struct):
    newest: Posted | None = None
    step: tuple[int, int] = (0, 0)  # the fight and the version that it tells
    asking: list[Posted] = field(default_factory=list)  # older ones with an open question
    pictured: Posted | None = None  # the only one that has the field's picture
    scene: FieldScene | None = None  # what that picture shows
    last_id: int = 0  # of the last message that everyone sees, as far as interactions have told
    private_id: int = 0


class TurnMessages:
    def __init__(self, poster: Poster, background: Background, limits: RateLimits) -> None:
        self._poster = poster
        self._limits = limits
        self._background = background
        self._channels: LRUCache[int, _Channel] = LRUCache(_CHANNELS)

    def _channel(self, id: int) -> _Channel:
        if id not in self._channels:
            self._channels[id] = _Channel()
        return self._channels[id]

    # Whether the channel has moved on

    def hear(self, interaction: dict[str, Any]) -> None:
        """Note a channel's last message. With no intent for messages, only a raw interaction tells of it."""
        place = interaction.get("channel") or {}
        if last_id := int(place.get("last_message_id") or 0):
            channel = self._channel(int(place["id"]))
            if last_id != channel.private_id:
                channel.last_id = max(channel.last_id, last_id)

    def note_private_reply(self, channel_id: int, message_id: int) -> None:
        self._channel(channel_id).private_id = message_id

    def is_late(self, record: FightRecord) -> bool:
        """Whether a later step has been told already."""
        fight_id, version = self._channel(record.channel_id).step
        return fight_id == record.id and version > record.version

    def rewritable(self, tr: Translator, record: FightRecord, responder: Responder) -> Posted | None:
        """Return the newest message, if this press is on it or in a panel and nothing stands below it."""
        channel, pressed = self._channel(record.channel_id), responder.interaction.message
        if pressed is None:
            return None
        if not pressed.flags.ephemeral and pressed.id != record.tracker_id and not _find(channel, pressed.id):
            if any(embed.title for embed in pressed.embeds) or not _is_about_a_fight(responder):
                return None
            sent = self._poster.earlier(record.channel_id, pressed.id)
            found = Posted(record.channel_id, read_back(tr, pressed), sent, _may_edit(responder))
            if channel.newest is None and (pressed.embeds or responder.embeds):
                channel.newest = found
            else:
                channel.asking.append(found)
        newest = channel.newest
        if newest is None or newest.id is None or channel.last_id > newest.id:
            return None
        # Any other private message stays, and would hide from its reader what is written above it.
        from_a_panel = responder.in_a_panel and channel.step[0] == record.id
        from_a_panel = from_a_panel and _may_edit(responder) and responder.embeds
        return newest if pressed.id == newest.id or from_a_panel else None

    # Changing what the channel shows

    async def show_again(self, press: discord.Interaction[Any], pressed: discord.Message) -> bool:
        """Answer a press with the controls that its message should have now, or return False."""
        channel = self._channel(pressed.channel.id)
        if (known := _find(channel, pressed.id)) and known.sent:
            await known.sent.set_rows(known.post.rows, answering=press)
        elif channel.newest:  # its presser's copy was old
            await self._poster.earlier(pressed.channel.id, pressed.id).set_rows([], answering=press)
        return bool(known or channel.newest)

    async def rewrite(self, record: FightRecord, message: Posted, post: Post, responder: Responder) -> bool:
        """Edit a message as the answer to a press. Return False if that failed: the step is still untold."""
        assert message.sent is not None
        # An answer never uploads the field's picture: it keeps the one that is there, or that follows it.
        post.files = [file for file in message.post.files if message.pictured and file in message.sent.files]
        before, message.post = message.post, post
        was_due, message.all_due, message.rows_due = message.all_due, message.calls > 0, False
        self._advance(record, self._channel(record.channel_id))
        message.calls += 1
        try:
            await responder.rewrite(message.sent, post)
        except failures.FAILURES as error:
            failures.failed("Rewriting the turn's message", record.channel_id, error)
            message.all_due |= was_due
            if message.post is post:
                message.post, message.rows_due = replace(before, rows=post.rows), True
            return False
        finally:
            self._landed(message)
        return True

    def begin(self, record: FightRecord, post: Post, responder: Responder | None) -> Posted:
        """Make a post the newest message, before it is sent."""
        channel = self._channel(record.channel_id)
        channel.asking += [channel.newest] if channel.newest else []
        channel.newest = Posted(record.channel_id, post, editable=_may_edit(responder), calls=1)
        self._advance(record, channel)
        return channel.newest

    async def send(self, record: FightRecord, message: Posted, responder: Responder | None) -> None:
        """Send a message that `begin` made, then tidy the older ones."""
        try:
            if responder:
                message.sent = await self._poster.reply(responder, record, message.post)
            else:
                message.sent = await self._poster.post(record.channel_id, message.post)
        finally:
            self._landed(message)
            # Only now, so that the result is Discord's first call.
            self.tidy(record.channel_id)

    async def post(self, record: FightRecord, post: Post, responder: Responder | None = None) -> Posted:
        """Send a post as the channel's newest message."""
        message = self.begin(record, post, responder)
        await self.send(record, message, responder)
        return message

    def withdraw_picture(self, channel_id: int, unless: FieldScene | None) -> None:
        """Have the field's picture go with its message's next edit, unless it shows this scene."""
        channel = self._channel(channel_id)
        if (holder := channel.pictured) and (channel.scene != unless or holder.id is None):
            channel.pictured, holder.pictured = None, 0
            if holder.post.files:
                holder.post, holder.all_due = replace(holder.post, files=[]), True
                channel.asking += [] if _find(channel, holder.id or 0) else [holder]

    def illustrate(
        self,
        record: FightRecord,
        message: Posted,
        scene: FieldScene | None,
        draw: Callable[[], Awaitable[File | None]],
    ) -> None:
        """Move the field's picture to a step's message if it has changed, by an edit once it is drawn."""
        if self.is_late(record):
            return
        channel = self._channel(record.channel_id)
        if (holder := channel.pictured) and (holder is not message or scene is None):
            self.withdraw_picture(record.channel_id, unless=scene)
            self._catch_up(holder)
        if scene is not None:
            holder = channel.pictured = channel.pictured or message
            channel.scene, holder.pictured = scene, record.version
            self._background.spawn(self._illustrate(record.version, holder, draw))

    async def _illustrate(
        self, version: int, message: Posted, draw: Callable[[], Awaitable[File | None]]
    ) -> None:
        files = [picture] if (picture := await draw()) else []
        if message.pictured == version and files != message.post.files:
            message.post, message.all_due = replace(message.post, files=files), True
            self._catch_up(message)

    def _advance(self, record: FightRecord, channel: _Channel) -> None:
        channel.step = record.id, record.version
        for older in channel.asking:
            rows = open_questions(older.post.rows, button_ids_of(record))
            if rows != older.post.rows:
                older.post, older.rows_due = replace(older.post, rows=rows), True

    def tidy(self, channel_id: int) -> None:
        """Take the dead buttons off the older messages."""
        channel = self._channel(channel_id)
        for older in channel.asking:
            self._catch_up(older)
        channel.asking = [older for older in channel.asking if older.post.rows]

    def _landed(self, message: Posted) -> None:
        message.calls -= 1
        self._catch_up(message)

    def _catch_up(self, message: Posted) -> None:
        if _is_behind(message) and not message.waiting and message.sent and message.editable:
            message.waiting = True
            self._background.spawn(self._edit(message, message.sent))

    async def _edit(self, message: Posted, sent: Sent) -> None:
        await self._limits.room_to_edit(sent, message.channel_id)
        message.waiting = False
        if not _is_behind(message):  # a press has come meanwhile
            return
        post, whole, message.all_due, message.rows_due = message.post, message.all_due, False, False
        message.calls += 1
        try:
            await (sent.rewrite(post) if whole else sent.set_rows(post.rows))
        except failures.FAILURES as error:
            if failures.code_of(error) != failures.NO_MESSAGE:
                failures.failed("Bringing a message up to date", message.channel_id, error)
            if whole and message.pictured and post.files:  # which may be the cause
                message.post, message.all_due = replace(message.post, files=[]), True
        finally:
            self._landed(message)


def _is_behind(message: Posted) -> bool:
    return (message.rows_due or message.all_due) and not message.calls


def _find(channel: _Channel, message_id: int) -> Posted | None:
    return next((each for each in (channel.newest, *channel.asking) if each and each.id == message_id), None)


def _is_about_a_fight(responder: Responder) -> bool:
    data: Any = responder.interaction.data
    press = Press.parse(data["custom_id"])
    return press is not None and press.fight_id != 0


def _may_edit(responder: Responder | None) -> bool:
    """Tell whether an edit is worth trying, since Discord bans an address for too many refusals."""
    return responder is None or not responder.shut_out
