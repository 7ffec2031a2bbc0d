"""The Correct button, which reopens a refused form with all that was typed, and those that complete one."""

from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.slash import ANY_OTHER, pressed
from bot.render.press import Press
from bot.store.forms import Contents


async def _take_up(ctx: Context, digest: str) -> Contents:
    """Go on as that form's own press, so that its fight and its turn are checked again."""
    contents = await ctx.recall(digest)
    refused = Press.parse(contents.form)
    assert refused is not None
    ctx.press = refused._replace(digest=digest)
    await ctx.identify()
    return contents


class Corrections(commands.Cog):
    @pressed("correct")
    async def correct(self, ctx: Context) -> None:
        id, boxes, context = await _take_up(ctx, ctx.press.argument)
        makers = ctx.interaction.client.forms
        form = await makers.get(ctx.press.verb, makers[ANY_OTHER])(ctx)
        await ctx.ask(form._replace(id=id), boxes, context)

    @pressed("bare-number")
    async def bare_number(self, ctx: Context) -> None:
        """Send a form again, with the answer to whether its number is a current value or a maximum."""
        digest, _, meant = ctx.press.argument.partition(":")
        ctx.resent = (await _take_up(ctx, digest)).boxes
        ctx.bare_number = "current" if meant == "current" else "maximum"
        await ctx.interaction.client.route(ctx)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Corrections())
