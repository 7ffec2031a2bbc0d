"""The one error handler: it tells a user's mistake from a bug, and always answers."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import get_args

import discord

from bot.discord.context import Context
from bot.messages import delivery
from bot.render.controls import STEP
from bot.render.forms import BOX
from bot.render.mentions import speaker
from bot.render.order import status_line
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.refusals import MARK, explain, refusal_text
from bot.store.forms import Contents
from bot.table.request import Redelivered, button_ids_of
from rules import Refusal
from rules.sheets.gauges import BareNumber

log = logging.getLogger(__name__)

_OUT_OF_SERVICE = ("storage", "storage-unconfirmed", "restarting")  # no time is left to ask the database
_NOT_THE_TEXTS_FAULT = ("stale-button", "no-fight", "gm-only", "direct-message", *_OUT_OF_SERVICE)


async def serve(ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> None:
    """Every command, button and form goes through here."""
    speaker.set(ctx.interaction.client.tree.mentions)
    try:
        with ctx.background.serving(ctx.interaction.id):
            try:
                if ctx.background.stopping:
                    raise Refusal("restarting")
                await ctx.arrive()
                await handler(ctx)
            except Refusal as refusal:
                await ctx.reply_privately(await _refusal_post(ctx, refusal))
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
    await ctx.reply_privately(f"{MARK} {ctx.tr('apology', reference=reference)}")


async def _refusal_post(ctx: Context, refusal: Refusal) -> Post:
    """The refusal, with a button where one is the way forward."""
    tr = ctx.tr
    post = Post(tr=tr, content=refusal_text(tr, refusal))
    can_reopen = ctx.press.fight_id or ctx.press.verb in ctx.interaction.client.forms
    is_a_form = ctx.interaction.type is discord.InteractionType.modal_submit and can_reopen
    if refusal.code == "playing-elsewhere":
        leave = Press("leave", str(refusal.facts["character"]))
        post.rows = [[Button(str(leave), tr("button-leave"), "danger")]]
    elif refusal.code == "confirm-end":
        end = button_ids_of(await ctx.last_fight())(STEP, "end", "force")
        post.content = f"⚠️ {explain(tr, refusal)}"
        post.rows = [[Button(end, tr("button-end-anyway"), "danger")]]
    elif refusal.code == "current-or-maximum" and (digest := await _keep_what_was_typed(ctx)):
        post.content = f"❓ {explain(tr, refusal)}"
        number, maximum = (str(refusal.facts[fact]) for fact in ("number", "maximum"))
        labels = {m: tr(f"button-{m}", number=number, maximum=maximum) for m in get_args(BareNumber)}
        post.rows = [[Button(str(Press("bare-number", f"{digest}:{m}")), text) for m, text in labels.items()]]
        return post
    elif (is_a_form or ctx.typed) and (correct := await _correct_button(ctx, refusal)):
        post.rows = [[correct]]
        return post
    elif ctx.press.fight_id and refusal.code not in ("busy", *_OUT_OF_SERVICE):
        with suppress(Refusal):
            if record := await ctx.table.look(ctx.request.channel_id):
                controls = ctx.controls(record)
                post.content += f"\n{status_line(tr, controls.view)}"
                post.rows = controls.current()
    if is_a_form and any(ctx.fields.values()):
        post.lines = [
            tr("you-typed"),
            *(tr.text(line) for box in ctx.fields.values() for line in box.splitlines()),
        ]
    return post


async def _correct_button(ctx: Context, refusal: Refusal) -> Button | None:
    """It reopens the form with all that was typed, unless retyping could not help."""
    if refusal.code in _NOT_THE_TEXTS_FAULT or not (digest := await _keep_what_was_typed(ctx)):
        return None
    return Button(str(Press("correct", digest)), ctx.tr("button-correct"), "primary")


async def _keep_what_was_typed(ctx: Context) -> str | None:
    """Store the refused form, or the form that stands for a command, and return its digest."""
    with suppress(Refusal):
        typed = ctx.typed or Contents(
            str(ctx.press._replace(digest="")), ctx.fields, await ctx.form_context()
        )
        if all(len(text) <= BOX for text in typed.boxes.values()):
            return await ctx.keep(typed)
    return None
