"""`/server check`: trying, in one channel, each thing that the bot relies on Discord for."""

import io
from collections.abc import Awaitable, Callable

import discord
from msgspec.structs import replace

from bot.discord.context import Context
from bot.messages import access, delivery, failures
from bot.messages.rate_limits import RateLimits
from bot.messages.sent import Sent, attachments_of
from bot.render.post import Button, File, Post
from bot.render.press import Press

PRESS = "check-a-press"
_NOTICES_LOOKED_AT = 10


def _picture() -> File:
    from PIL import Image  # here, so that a start does not load Pillow

    file = io.BytesIO()
    Image.new("RGB", (120, 24), "#8b1e2d").save(file, "PNG")
    return File("check.png", file.getvalue())


class Check:
    """Each trial adds a line to the report. One that needs an earlier one is left out if that has failed."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._tr = ctx, ctx.tr
        self._limits: RateLimits = ctx.interaction.client.rate_limits
        self._post = Post(tr=ctx.tr, content=ctx.tr("trial-under-way"))
        self._sent: Sent | None = None
        self._lines: list[str] = []

    async def run(self) -> Post:
        """Make every trial, and return the report. The interaction must have had its reply."""
        if obstacle := self._ctx.shut_out:
            self._lines.append(
                self._ctx.announcer.poster.warning(self._tr, self._ctx.request.server_id, obstacle)
            )
        elif await self._try("post", self._send, access.needed_to_post(self._ctx.interaction)):
            try:
                await self._try_the_message()
            finally:
                await self._try("clean-up", self._delete)
        if await self._try("follow-up", self._follow_up):
            await self._try("token", self._edit_by_token)
        press = Button(str(Press(PRESS)), self._tr("button-check-a-press"), "primary")
        lines = [*self._lines, self._rate_limit()]
        return Post(
            tr=self._tr, title=self._tr("trial-title"), lines=lines, files=[_picture()], rows=[[press]]
        )

    async def _try_the_message(self) -> None:
        pictured = replace(self._post, lines=["🔧"], files=[_picture()])
        if await self._try("edit", lambda: self._edit(replace(pictured, files=[])), "embed_links") and (
            await self._try("attach", lambda: self._edit(pictured), "attach_files")
        ):
            await self._try("keep", lambda: self._edit(replace(pictured, lines=["🔧🔧"])))
        if access.has_pins(self._ctx.interaction.channel):
            await self._try("pin", self._pin, "pin_messages")

    async def _try(self, name: str, trial: Callable[[], Awaitable[bool]], permission: str = "") -> bool:
        tr, what, code = self._tr, self._tr(f"trial-{name}"), 0
        is_allowed = not permission or getattr(self._ctx.interaction.app_permissions, permission)
        try:
            works, cause = await trial(), tr("trial-not-there")
        except failures.FAILURES as error:
            code = failures.code_of(error)
            answer = " ".join(
                str(part) for part in (getattr(error, "status", type(error).__name__), code) if part
            )
            works, cause = False, tr("trial-refused", answer=answer)
        if code == failures.NO_ACCESS:
            cause = tr("trial-let-me-in")
        elif code == failures.TOO_MANY_PINS:
            cause = tr("trial-no-room-for-pins")
        elif not is_allowed:  # Discord may also drop an embed without a word
            works, cause = False, tr("trial-grant", permission=tr(f"permission-{permission}"))
        self._lines.append(f"✅ {what}" if works else tr("trial-failed", what=what, cause=cause))
        return works

    @property
    def _message(self) -> Sent:
        assert self._sent is not None
        return self._sent

    async def _send(self) -> bool:
        self._sent = await self._ctx.announcer.poster.send(self._ctx.channel_id, self._post, embeds=False)
        return True

    async def _edit(self, post: Post) -> bool:
        await self._limits.room_to_edit(self._message, self._ctx.channel_id)
        await self._message.rewrite(post)
        return self._message.files == post.files

    async def _pin(self) -> bool:
        await self._message.pin(pinned=True)
        await self._message.pin(pinned=False)
        return True

    async def _delete(self) -> bool:
        """Delete the message and, where the bot may look for it, Discord's notice that it was pinned."""
        interaction, own = self._ctx.interaction, discord.Object(self._message.id)
        await self._message.delete()
        if interaction.app_permissions.read_message_history:
            channel = interaction.client.get_partial_messageable(self._ctx.channel_id)
            async for notice in channel.history(after=own, limit=_NOTICES_LOOKED_AT):
                is_ours = notice.reference and notice.reference.message_id == own.id
                if notice.type is discord.MessageType.pins_add and is_ours:
                    await notice.delete()
        return True

    async def _follow_up(self) -> bool:
        self._sent = await delivery.follow_up(self._ctx.interaction, self._post, private=True)
        return True

    async def _edit_by_token(self) -> bool:
        try:
            await self._message.rewrite(replace(self._post, content="🔧"))
            return self._message.has_a_token
        finally:
            await self._ctx.interaction.followup.delete_message(self._message.id)

    def _rate_limit(self) -> str:
        if bucket := self._limits.buckets.get(self._ctx.channel_id):
            return self._tr("trial-rate-limit", calls=bucket.limit, seconds=self._tr.decimal(bucket.window))
        return self._tr("trial-no-rate-limit")


async def check_a_press(ctx: Context) -> None:
    """Answer a press as a turn's message does, listing its picture again, and tell whether that kept it."""
    message, tr = ctx.interaction.message, ctx.tr
    assert message is not None
    kept = attachments_of(message)
    sent = ctx.announcer.poster.earlier(ctx.channel_id, message.id)
    await sent.set_rows([], answering=ctx.interaction)
    is_there = kept and attachments_of(await ctx.interaction.original_response())
    what = tr("trial-press")
    await ctx.reply_privately(
        f"✅ {what}" if is_there else tr("trial-failed", what=what, cause=tr("trial-not-there"))
    )
