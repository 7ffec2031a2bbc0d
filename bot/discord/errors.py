"""The one error handler: it tells a user's mistake from a bug, and always answers."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.discord.context import Context
from bot.messages import failures
from bot.render.mentions import speaker
from bot.render.order import status_line
from bot.render.post import Post
from bot.render.refusals import MARK, refusal_text
from bot.table.request import Redelivered
from rules import Refusal

log = logging.getLogger(__name__)

ANY_OTHER = "*"  # as a handler's verb or refusal code: those that no other handler has
OUT_OF_SERVICE = ("storage", "storage-unconfirmed", "restarting")  # no time is left to ask the database


async def serve(ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> None:
    """Run the handler of a command, button or form, and answer privately if it refuses or fails."""
    speaker.set(ctx.interaction.client.tree.mentions)
    try:
        with ctx.background.serving(ctx.interaction.id):
            try:
                if ctx.background.stopping:
                    raise Refusal("restarting")
                await ctx.arrive()
                await handler(ctx)
            except Refusal as refusal:
                await ctx.reply_privately(await _with_a_way_forward(ctx, refusal))
    except Redelivered:
        log.info("Interaction %d came twice", ctx.interaction.id)
    except failures.FAILURES as error:
        failures.failed("An answer", ctx.channel_id, error)
    except Exception as error:
        await apologise(ctx, error)


async def apologise(ctx: Context, error: Exception) -> None:
    """Log a bug, and give its user the reference under which it was logged."""
    reference = secrets.token_hex(4)
    record = ctx.table.cache.get(ctx.channel_id)
    where = f"fight={record.id:x} step={record.version}" if record else "no fight"
    log.error("Bug %s (%s)", reference, where, exc_info=error)
    await ctx.reply_privately(f"{MARK} {ctx.tr('apology', reference=reference)}")


def refusal_post(ctx: Context, refusal: Refusal) -> Post:
    """Word a refusal. After a form it repeats what was typed, which would otherwise be lost."""
    tr = ctx.tr
    post = Post(tr=tr, content=refusal_text(tr, refusal))
    if ctx.written:
        post.lines = [tr("you-typed"), *map(tr.text, ctx.written)]
    return post


async def _with_a_way_forward(ctx: Context, refusal: Refusal) -> Post:
    """Return a feature's own answer to the refusal, or else its text and, after a press, today's buttons."""
    client = ctx.interaction.client
    for code in (refusal.code, ANY_OTHER):
        own: Post | None = await client.refusals[code](ctx, refusal) if code in client.refusals else None
        if own:
            return own
    post = refusal_post(ctx, refusal)
    is_unknown = "custom_id" in (ctx.interaction.data or {}) and ctx.press.verb not in client.presses
    if (ctx.press.fight_id or is_unknown) and refusal.code not in ("busy", *OUT_OF_SERVICE):
        with suppress(Refusal):
            if record := await ctx.table.look(ctx.request.channel_id):
                controls = ctx.controls(record)
                post.content += f"\n{status_line(ctx.tr, controls.view)}"
                post.rows = controls.current()
    return post
