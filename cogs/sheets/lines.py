"""Editing a saved sheet by a stat line, and the form in which a refused one is corrected."""

from collections.abc import Mapping
from typing import cast

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.sheet_replies import save_and_reply
from bot.discord.slash import pressed, reopens
from bot.library import rights, sheets
from bot.render.forms import Form, TextBox
from bot.render.press import Press
from bot.store.forms import Contents
from bot.store.tables import CharacterRow
from rules import Refusal
from rules.commands import Edit
from rules.sheets.sheet import Part


async def edit_by_line(
    ctx: Context, character: CharacterRow, command: Edit, *, assumed: bool = False
) -> None:
    """Apply a stat line to a sheet, and reply. `assumed`: its game is a guess, as the reply then says."""
    context = {**_naming(character, assumed), "part": command.part}
    ctx.typed = None if command.remove else Contents(str(Press("line")), {"stats": command.stats}, context)
    await save_and_reply(ctx, character, command, context)


def _naming(character: CharacterRow, assumed: bool) -> dict[str, str]:
    return {
        "system": character.system,
        "bestiary": str(int(character.sheet_list.bestiary)),
        "name": character.name,
        "id": str(character.id) if character.revision else "",
    } | ({"assumed": "1"} if assumed else {})


async def _context_of(ctx: Context) -> Mapping[str, str]:
    if context := await ctx.form_context():
        return context
    raise Refusal("stale-button")


async def _named_in(ctx: Context, context: Mapping[str, str]) -> CharacterRow:
    if id := context.get("id"):
        return await rights.reachable_character(ctx.table, ctx.request, int(id))
    name, system, bestiary = context["name"], context["system"], context["bestiary"] == "1"
    return await sheets.find_or_make(ctx.table, ctx.request, name, system, bestiary=bestiary)


class SheetLines(commands.Cog):
    @reopens("line")
    async def line_form(self, ctx: Context) -> Form:
        field = TextBox("stats", ctx.tr("form-stats"), required=True, long=True)
        return Form(str(Press("line")), (await _context_of(ctx))["name"], [field])

    @pressed("line")
    async def line_filled(self, ctx: Context) -> None:
        context = await _context_of(ctx)
        edit = Edit(part=cast(Part, context["part"]), stats=ctx.fields["stats"], bare_number=ctx.bare_number)
        await save_and_reply(ctx, await _named_in(ctx, context), edit, context)
