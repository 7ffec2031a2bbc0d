"""The turn's Describe button, and its form."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed
from bot.client.tenancier import Tenancier
from bot.render.forms import Field, Form
from rules import limits
from rules.commands import Describe


async def describe_form(ctx: Context) -> Form:
    record, tr, subject = await ctx.open_fight(), ctx.tr, ctx.press.prompt.subject
    view = ctx.view(record)
    view.check_control(ctx.request.caller(record), subject)
    label = tr("form-description", limit=limits.DESCRIPTION)
    return Form(
        str(ctx.press._replace(verb="described", digest="")),
        tr("form-description-title", name=view.row(subject).combatant.name),
        [Field("note", label, tr("form-description-example"), required=True, long=True)],
    )


class Describing(commands.Cog):
    @pressed("describe")
    async def describe(self, ctx: Context) -> None:
        await ctx.ask(await describe_form(ctx))

    @pressed("described")
    async def described(self, ctx: Context) -> None:
        await ctx.play(Describe(actor=(ctx.press.prompt.subject,), note=ctx.fields.get("note", "")))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Describing())
