"""The editor's buttons that need no form: turning a page, removing or drawing a piece, and sorting."""

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.slash import pressed
from bot.library import rights, sheets
from bot.render.sorting import token
from bot.store.tables import CharacterRow
from cogs.sheets.editor.address import Address, pressed_address, pressed_character
from cogs.sheets.editor.pages import page
from cogs.sheets.editor.saving import save
from cogs.sheets.editor.subject import PIECES, Piece, piece_named, pieces_of, with_pieces
from rules import Refusal
from rules.games import GAMES
from rules.sheets.equipment import take_in_hand
from rules.sheets.sheet import Sheet
from rules.sheets.sorting import question_in, without


async def _pressed_piece(ctx: Context) -> tuple[CharacterRow, Sheet, Piece]:
    character, address = await pressed_character(ctx), pressed_address(ctx)
    sheet = await sheets.present_sheet(ctx.table, character)
    if address.section in PIECES and (piece := piece_named(sheet, address.section, address.item)):
        return character, sheet, piece
    raise Refusal("stale-button")


async def _pressed_line(ctx: Context) -> tuple[CharacterRow, Sheet, str]:
    character, (wanted,) = await pressed_character(ctx), ctx.arguments(r"\d+:(\w+)")
    sheet = await sheets.present_sheet(ctx.table, character)
    for line in sheet.unsorted:
        if token(line) == wanted:
            return character, sheet, line
    raise Refusal("line-sorted")


class EditorButtons(commands.Cog):
    @pressed("edit", "show-sheet")
    async def open(self, ctx: Context) -> None:
        await ctx.reply_privately(await page(ctx, await pressed_character(ctx)))

    @pressed("editor")
    async def turn(self, ctx: Context) -> None:
        address = pressed_address(ctx)
        character = await rights.reachable_character(ctx.table, ctx.request, address.character)
        await ctx.show_page(await page(ctx, character, address))

    @pressed("remove-piece")
    async def remove(self, ctx: Context) -> None:
        (character, sheet, piece), part = await _pressed_piece(ctx), pressed_address(ctx).section
        kept = with_pieces(sheet, part, [each for each in pieces_of(sheet, part) if each is not piece])
        await save(ctx, character, sheet, kept, Address(character.id, part))

    @pressed("take-in-hand")
    async def take(self, ctx: Context) -> None:
        character, sheet, weapon = await _pressed_piece(ctx)
        if character.playing:
            raise Refusal("draw-on-your-turn")  # it has a price there
        slot = next((at for at, each in enumerate(sheet.weapons) if each is weapon), 0)
        await save(ctx, character, sheet, take_in_hand(sheet, slot), pressed_address(ctx))

    @pressed("sort")
    async def sort(self, ctx: Context) -> None:
        character = await pressed_character(ctx)
        await ctx.show_page(await page(ctx, character, Address(character.id, "sort")))

    @pressed("drop-line")
    async def drop(self, ctx: Context) -> None:
        character, sheet, line = await _pressed_line(ctx)
        await save(ctx, character, sheet, without(sheet, [line]), Address(character.id, "sort"))

    @pressed("drop-lines")
    async def drop_all(self, ctx: Context) -> None:
        character, (seen,) = await pressed_character(ctx), ctx.arguments(r"\d+:(\w+)")
        sheet = await sheets.present_sheet(ctx.table, character)
        if token(repr(sheet.unsorted)) != seen:
            raise Refusal("stale-button")
        await save(ctx, character, sheet, without(sheet, sheet.unsorted), Address(character.id))

    @pressed("apply-line")
    async def apply(self, ctx: Context) -> None:
        character, sheet, line = await _pressed_line(ctx)
        question = question_in(GAMES[character.system].sheets, sheet, line, creature=character.bestiary)
        if question is None:
            raise Refusal("stale-button")
        await save(ctx, character, sheet, question.if_it_holds, Address(character.id, "sort"))
