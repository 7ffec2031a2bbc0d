"""Loot: a GM's private list of what the fallen foes had, of which what stays ticked goes to the stash."""

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.render.controls import STEP
from bot.render.forms import CHECKBOXES, INPUTS, Checkboxes, Form
from bot.render.post import Option
from bot.render.things import counted, details
from bot.table.request import button_ids_of
from rules import Refusal
from rules.combat.belongings import loot_of
from rules.combat.rights import check_gm
from rules.commands import Loot
from rules.games import GAMES


class Looting(commands.Cog):
    @reopens("looted")
    async def form(self, ctx: Context) -> Form:
        """List as much as a form holds. What is left is there for the next press."""
        tr, record = ctx.tr.plain, await ctx.last_fight()
        check_gm(ctx.request.caller(record))
        listed = loot_of(GAMES[record.system].sheets, record.fight)[: INPUTS * CHECKBOXES]
        if not record.fight.ended:
            raise Refusal("stale-button")
        if not listed:
            raise Refusal("no-loot")
        options = [Option(str(at), counted(t), details(tr, record.system, t)) for at, t in enumerate(listed)]
        groups = [
            Checkboxes(f"found-{at}", tr("loot-found"), options[at : at + CHECKBOXES], tr("loot-hint"))
            for at in range(0, len(options), CHECKBOXES)
        ]
        # It is good for this step alone, since it names things by their places in the list.
        return Form(button_ids_of(record)(STEP, "looted"), tr("button-loot"), groups)

    @pressed("loot")
    async def ask(self, ctx: Context) -> None:
        form = await self.form(ctx)
        groups = (field for field in form.fields if isinstance(field, Checkboxes))
        await ctx.ask(form, {each.id: "\n".join(option.value for option in each.options) for each in groups})

    @pressed("looted")
    async def loot(self, ctx: Context) -> None:
        await ctx.play(Loot(found=tuple(int(at) for ticked in ctx.fields.values() for at in ticked.split())))
