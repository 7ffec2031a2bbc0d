"""The Correct button, which reopens a refused form with all that was typed, and those that complete one."""

from contextlib import suppress
from typing import get_args

from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.errors import OUT_OF_SERVICE
from bot.discord.slash import ANY_OTHER, handler_for, pressed, refused
from bot.render.forms import BOX
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.refusals import explain, refusal_text
from bot.store.forms import Contents
from rules import Refusal
from rules.sheets.gauges import BareNumber

_NOT_THE_TEXTS_FAULT = ("stale-button", "no-fight", "gm-only", "direct-message", *OUT_OF_SERVICE)


async def _keep_what_was_typed(ctx: Context) -> str | None:
    """Store the refused form, or the form that stands for a command, and return its digest."""
    with suppress(Refusal):
        typed = ctx.typed or Contents(
            str(ctx.press._replace(digest="")), ctx.fields, await ctx.form_context()
        )
        if all(len(text) <= BOX for text in typed.boxes.values()):
            return await ctx.keep(typed)
    return None


async def _take_up(ctx: Context, digest: str) -> Contents:
    """Go on as a stored form's own press, so that its fight and its turn are checked again."""
    contents = await ctx.recall(digest)
    refused = Press.parse(contents.form)
    assert refused is not None
    ctx.press = refused._replace(digest=digest)
    await ctx.identify()
    return contents


class Corrections(commands.Cog):
    @refused(ANY_OTHER)
    async def offer_to_correct(self, ctx: Context, refusal: Refusal) -> Post | None:
        """Add **Correct** to the refusal of something typed, unless retyping could not help."""
        can_help = (ctx.is_a_form or ctx.typed) and refusal.code not in _NOT_THE_TEXTS_FAULT
        if not (can_help and (digest := await _keep_what_was_typed(ctx))):
            return None
        correct = Button(str(Press("correct", digest)), ctx.tr("button-correct"), "primary")
        return Post(tr=ctx.tr, content=refusal_text(ctx.tr, refusal), rows=[[correct]])

    @pressed("correct")
    async def correct(self, ctx: Context) -> None:
        id, boxes, context = await _take_up(ctx, ctx.press.argument)
        form = await handler_for(ctx.press.verb, ctx.interaction.client.forms)(ctx)
        await ctx.ask(form._replace(id=id), boxes, context)

    @refused("current-or-maximum")
    async def ask_what_was_meant(self, ctx: Context, refusal: Refusal) -> Post | None:
        if not (digest := await _keep_what_was_typed(ctx)):
            return None
        facts = {fact: str(refusal.facts[fact]) for fact in ("number", "maximum")}
        buttons = [
            Button(str(Press("bare-number", f"{digest}:{meant}")), ctx.tr(f"button-{meant}", **facts))
            for meant in get_args(BareNumber)
        ]
        return Post(tr=ctx.tr, content=f"❓ {explain(ctx.tr, refusal)}", rows=[buttons])

    @pressed("bare-number")
    async def bare_number(self, ctx: Context) -> None:
        """Send a form again, with the answer to whether its number is a current value or a maximum."""
        digest, _, meant = ctx.press.argument.partition(":")
        ctx.resent = (await _take_up(ctx, digest)).boxes
        ctx.bare_number = "current" if meant == "current" else "maximum"
        await ctx.interaction.client.route(ctx)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Corrections())
