"""The one error handler: it tells a user's mistake from a bug, and always answers."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot import delivery
from bot.call import Call, stamp_of
from bot.render.controls import STEP
from bot.render.order import status_line
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.refusals import MARK, explain, refusal_text
from bot.table.request import Redelivered
from rules import Refusal

log = logging.getLogger(__name__)


async def serve(call: Call, handler: Callable[[Call], Awaitable[None]]) -> None:
    """Every command, button and form goes through here."""
    try:
        with call.bot.serving(call.interaction.id):
            try:
                if call.bot.stopping:
                    raise Refusal("restarting")
                await call.identify()
                await handler(call)
            except Refusal as refusal:
                await call.whisper(await _refusal_post(call, refusal))
    except Redelivered:
        log.info("Interaction %d came twice", call.interaction.id)
    except delivery.FAILURES as error:
        delivery.failed("An answer", call.interaction.channel_id or 0, error)
    except Exception as error:
        await apologise(call, error)


async def apologise(call: Call, error: Exception) -> None:
    reference = secrets.token_hex(4)
    sitting = call.table.cache.get(call.interaction.channel_id or 0)
    where = f"fight={sitting.id:x} step={sitting.version}" if sitting else "no fight"
    log.error("Bug %s (%s)", reference, where, exc_info=error)
    await call.whisper(f"{MARK} {call.voice('apology', reference=reference)}")


async def _refusal_post(call: Call, refusal: Refusal) -> Post:
    """The refusal, with a button where one is the way forward."""
    voice = call.voice
    post = Post(voice=voice, content=refusal_text(voice, refusal))
    if refusal.code == "playing-elsewhere":
        leave = Press("leave", str(refusal.facts["character"]))
        post.rows = [[Button(str(leave), voice("button-leave"), "danger")]]
    elif refusal.code == "confirm-end":
        end = stamp_of(await call.last_fight())(STEP, "end", "force")
        post.content = f"⚠️ {explain(voice, refusal)}"
        post.rows = [[Button(end, voice("button-end-anyway"), "danger")]]
    elif call.press.fight_id and refusal.code not in ("busy", "storage", "restarting"):
        with suppress(Refusal):
            if sitting := await call.table.look(call.request.channel_id):
                controls = call.controls(sitting)
                post.content += f"\n{status_line(voice, controls.view)}"
                post.rows = controls.current()
    return post
