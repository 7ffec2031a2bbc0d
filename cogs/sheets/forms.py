"""Editing a saved sheet: by a line, or in a form that applies only what its user changed."""

from collections.abc import Mapping
from typing import cast

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.sheet_replies import save_and_reply
from bot.discord.slash import pressed, reopens
from bot.language import Translator
from bot.library import rights, sheets
from bot.render import statlines
from bot.render.forms import BOX, Form, TextBox
from bot.render.press import Press
from bot.render.sheet_text import item_lines, lines_of
from bot.store.forms import Contents
from bot.store.tables import CharacterRow
from rules import Refusal
from rules.commands import Edit
from rules.games import GAMES
from rules.sheets.building import Part, SheetDraft, blank_sheet
from rules.sheets.gauges import BareNumber
from rules.sheets.sheet import Sheet
from rules.sheets.statline import actions_and_items, as_weapons

_BOXES = ("own", "skills", "hand", "spare", "actions")


async def pressed_character(ctx: Context) -> CharacterRow:
    """Return the sheet whose id begins the button's argument, for its owner or one of its GMs."""
    (id,) = ctx.arguments(r"(\d{1,19})(?::.*)?")
    return await rights.reachable_character(ctx.table, ctx.request, int(id))


async def edit_by_line(
    ctx: Context, character: CharacterRow, command: Edit, *, assumed: bool = False
) -> None:
    """Apply a stat line to a sheet, and reply. `assumed`: its game is a guess, as the reply then says."""
    context = {**_naming(character, assumed), "part": command.part}
    ctx.typed = None if command.remove else Contents(str(Press("line")), {"stats": command.stats}, context)
    await save_and_reply(ctx, character, command, context)


async def open_form(ctx: Context, character: CharacterRow, *, assumed: bool = False) -> None:
    tr, system = ctx.tr.plain, character.system
    sheet = await sheets.present_sheet(ctx.table, character)
    own, skills, (hand, *spare), actions = lines_of(tr, system, sheet, creature=character.sheet_list.bestiary)
    # A form has five boxes, so notes share the first, and items that of the actions, whose keys they take.
    if sheet.notes:
        own += "\n" + statlines.notes_line(tr, sheet.notes, GAMES[system].sheets.keys)
    usable = [*actions, *item_lines(tr, system, sheet)]
    boxes = dict(zip(_BOXES, (own.strip(), skills, hand, "\n".join(spare), "\n".join(usable)), strict=True))
    if any(len(text) > BOX for text in boxes.values()):
        raise Refusal("form-too-small")
    context = _naming(character, assumed) | boxes
    await ctx.ask(_sheet_form(tr, context), boxes, context)


def _sheet_form(tr: Translator, context: Mapping[str, str]) -> Form:
    examples = {"own": tr(f"form-rest-{context['system']}"), "hand": tr(f"form-weapon-{context['system']}")}
    fields = [TextBox(box, tr(f"form-sheet-{box}"), examples.get(box, ""), long=True) for box in _BOXES]
    if actions_and_items(context["actions"], GAMES[context["system"]].sheets)["item"]:
        fields[-1] = fields[-1]._replace(label=tr("form-sheet-actions-items"))
    return Form(str(Press("sheet")), context["name"], fields)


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


def _read_boxes(
    character: CharacterRow,
    boxes: Mapping[str, str],
    shown: Sheet | None = None,
    bare_number: BareNumber | None = None,
) -> SheetDraft:
    rules, creature = GAMES[character.system].sheets, character.sheet_list.bestiary
    blank = blank_sheet(rules, character.name, creature=creature)
    # A kind is taken for a race only once the form is known to have changed it.
    draft = SheetDraft(
        rules, blank, is_a_creature=creature, owned=False, bare_number=bare_number, shown=shown
    )
    draft.write(as_weapons(boxes.get("hand", "")))
    draft.write(boxes.get("own", ""))
    draft.write(boxes.get("skills", ""))
    draft.write(boxes.get("spare", ""), "weapon")
    for part, text in actions_and_items(boxes.get("actions", ""), rules).items():
        draft.write(text, part)
    return draft


class SheetForms(commands.Cog):
    @reopens("line")
    async def line_form(self, ctx: Context) -> Form:
        field = TextBox("stats", ctx.tr("form-stats"), required=True, long=True)
        return Form(str(Press("line")), (await _context_of(ctx))["name"], [field])

    @reopens("sheet")
    async def sheet_form(self, ctx: Context) -> Form:
        return _sheet_form(ctx.tr.plain, await _context_of(ctx))

    @pressed("edit")
    async def edit(self, ctx: Context) -> None:
        await open_form(ctx, await pressed_character(ctx))

    @pressed("sheet")
    async def sheet_filled(self, ctx: Context) -> None:
        context = await _context_of(ctx)
        character = await _named_in(ctx, context)
        shown = _read_boxes(character, context).sheet
        typed = _read_boxes(character, ctx.fields, shown, ctx.bare_number)
        await save_and_reply(ctx, character, Edit(sheet=typed.finish(), shown=shown), context, typed)

    @pressed("line")
    async def line_filled(self, ctx: Context) -> None:
        context = await _context_of(ctx)
        edit = Edit(part=cast(Part, context["part"]), stats=ctx.fields["stats"], bare_number=ctx.bare_number)
        await save_and_reply(ctx, await _named_in(ctx, context), edit, context)
