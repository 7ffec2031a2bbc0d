"""The Correct button, which reopens a refused form with all that was typed, and those that complete one."""

from collections.abc import Awaitable, Callable

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed
from bot.client.tenancier import Tenancier
from bot.render.forms import Form
from bot.render.press import Press
from bot.store.forms import Contents
from cogs import adding, describing, joining, questions, sheet_forms, turns

# By the verb that answers each. Any other is a question's.
_FORMS: dict[str, Callable[[Context], Awaitable[Form]]] = {
    "joined": joining.join_form,
    "added": adding.add_form,
    "fixed": adding.fix_form,
    "sheet": sheet_forms.sheet_form,
    "line": sheet_forms.line_form,
    "described": describing.describe_form,
    "worded": turns.words_form,
}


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
        form = await _FORMS.get(ctx.press.verb, questions.answer_form)(ctx)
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
