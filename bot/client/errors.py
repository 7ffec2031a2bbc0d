"""The one error handler: it tells a user's mistake from a bug, and always answers."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.client import delivery
from bot.client.context import Context
from bot.client.stamps import stamp_of
from bot.render.controls import STEP
from bot.render.order import status_line
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.refusals import MARK, explain, refusal_text
from bot.table.request import Redelivered
from rules import Refusal

log = logging.getLogger(__name__)


async def serve(ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> None:
    """Every command, button and form goes through here."""
    try:
        with ctx.background.serving(ctx.interaction.id):
            try:
                if ctx.background.stopping:
                    raise Refusal("restarting")
                await ctx.identify()
                await handler(ctx)
            except Refusal as refusal:
                await ctx.whisper(await _refusal_post(ctx, refusal))
    except Redelivered:
        log.info("Interaction %d came twice", ctx.interaction.id)
    except delivery.FAILURES as error:
        delivery.failed("An answer", ctx.interaction.channel_id or 0, error)
    except Exception as error:
        await apologise(ctx, error)


async def apologise(ctx: Context, error: Exception) -> None:
    reference = secrets.token_hex(4)
    record = ctx.table.cache.get(ctx.interaction.channel_id or 0)
    where = f"fight={record.id:x} step={record.version}" if record else "no fight"
    log.error("Bug %s (%s)", reference, where, exc_info=error)
    await ctx.whisper(f"{MARK} {ctx.tr('apology', reference=reference)}")


async def _refusal_post(ctx: Context, refusal: Refusal) -> Post:
    """The refusal, with a button where one is the way forward."""
    tr = ctx.tr
    post = Post(tr=tr, content=refusal_text(tr, refusal))
    if refusal.code == "playing-elsewhere":
        leave = Press("leave", str(refusal.facts["character"]))
        post.rows = [[Button(str(leave), tr("button-leave"), "danger")]]
    elif refusal.code == "confirm-end":
        end = stamp_of(await ctx.last_fight())(STEP, "end", "force")
        post.content = f"⚠️ {explain(tr, refusal)}"
        post.rows = [[Button(end, tr("button-end-anyway"), "danger")]]
    elif ctx.press.fight_id and refusal.code not in ("busy", "storage", "restarting"):
        with suppress(Refusal):
            if record := await ctx.table.look(ctx.request.channel_id):
                controls = ctx.controls(record)
                post.content += f"\n{status_line(tr, controls.view)}"
                post.rows = controls.current()
    return post
