"""The Describe button, and its form."""

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.render.controls import OPEN
from bot.render.forms import Form, TextBox
from bot.store.fights import FightRecord
from bot.table import log
from bot.table.request import button_ids_of
from rules import Refusal, limits
from rules.commands import Describe
from rules.events import Acted

NARRATOR = 0  # in a form's id, in place of a combatant's


async def _speaker(ctx: Context, record: FightRecord) -> int:
    """Find the caller's combatant who plays, or else who last acted. Off their own turns, GMs narrate."""
    view, caller = ctx.view(record), ctx.request.caller(record)
    own = view.own(caller)
    if own and own[0] in view.active:
        return own[0].id
    if caller.gm:
        return NARRATOR
    if not own:
        raise Refusal("no-combatant")
    ids = [combatant.id for combatant in own]
    steps = await log.recent(ctx.table, record, limits.UNDO) if len(ids) > 1 else []
    actors = (event.who.id for step in steps for event in step.each(Acted) if event.who)
    return next((id for id in actors if id in ids), ids[0])


class Describing(commands.Cog):
    @reopens("described")
    async def describe_form(self, ctx: Context) -> Form:
        """Make the form, tied to the fight and not to a turn, which may pass while one writes."""
        record, tr = await ctx.open_fight(), ctx.tr
        speaker = int(ctx.press.argument) if ctx.press.argument else await _speaker(ctx, record)
        name = tr("narrator") if speaker == NARRATOR else ctx.view(record).row(speaker).combatant.name
        label = tr("form-description", limit=limits.DESCRIPTION)
        return Form(
            button_ids_of(record)(OPEN, "described", speaker),
            tr("form-description-title", name=name),
            [TextBox("note", label, tr("form-description-example"), required=True, long=True)],
        )

    @pressed("describe")
    async def describe(self, ctx: Context) -> None:
        await ctx.ask(await self.describe_form(ctx))

    @pressed("described")
    async def described(self, ctx: Context) -> None:
        speaker = int(ctx.press.argument)
        await ctx.play(
            Describe(actor=None if speaker == NARRATOR else (speaker,), note=ctx.fields.get("note", ""))
        )
