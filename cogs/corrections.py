"""The Correct button, which reopens a refused form with all that was typed."""

from collections.abc import Awaitable, Callable

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed
from bot.client.tenancier import Tenancier
from bot.render.forms import Form
from bot.render.press import Press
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


class Corrections(commands.Cog):
    @pressed("correct")
    async def correct(self, ctx: Context) -> None:
        digest = ctx.press.argument
        id, boxes, context = await ctx.recall(digest)
        refused = Press.parse(id)
        assert refused is not None
        # From here on this is that form's press, so its fight and its turn are checked again.
        ctx.press = refused._replace(digest=digest)
        await ctx.identify()
        form = await _FORMS.get(refused.verb, questions.answer_form)(ctx)
        await ctx.ask(form._replace(id=id), boxes, context)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Corrections())
