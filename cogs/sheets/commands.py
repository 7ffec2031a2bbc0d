"""`/sheet`: one's own characters and creatures. Every answer is private."""

from typing import Annotated, Literal, TypedDict, Unpack

import discord
from discord.ext import commands

from bot.discord.autocomplete import Suggesting, containing, typed_option
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import System, saved_names
from bot.discord.slash import group, message_command, pressed, slash
from bot.library import rights, sheets
from bot.render.post import DESCRIPTION, Button, Post, paged
from bot.render.press import Press
from bot.spreadsheets.report import list_word
from bot.store import characters
from bot.store.tables import CharacterRow
from cogs.sheets import creating, files, keeping, portraits
from cogs.sheets.editor.buttons import EditorButtons
from cogs.sheets.editor.forms import EditorForms, open_first_step
from cogs.sheets.editor.pages import page as editor_page
from cogs.sheets.history import SheetHistory, history_post
from cogs.sheets.lines import SheetLines, edit_by_line
from rules import Refusal
from rules.commands import Edit
from rules.text import alphabetical, check_whole_name


async def own_sheets(ctx: Context, typed: str) -> list[str]:
    bestiary = bool(typed_option(ctx, "bestiary"))
    return await saved_names(ctx, typed, typed_option(ctx, "system"), bestiary=bestiary)


async def reachable_sheets(ctx: Context, typed: str) -> list[str]:
    """Suggest to a GM its players' characters, then to anyone their own sheets."""
    party = [] if typed_option(ctx, "bestiary") else await rights.players_characters(ctx.table, ctx.request)
    return containing([*(character.name for character in party), *await own_sheets(ctx, typed)], typed)


OwnSheet = Annotated[str, Suggesting(own_sheets)]

SheetName = Annotated[str, Suggesting(reachable_sheets)]


class Which(TypedDict, total=False):
    system: System
    bestiary: bool


async def _find(
    ctx: Context, name: str, system: System | None = None, bestiary: bool = False, *, own: bool = False
) -> CharacterRow:
    return await sheets.find(ctx.table, ctx.request, name or None, system, bestiary=bestiary, own=own)


async def _edit(ctx: Context, name: str, edit: Edit, **which: Unpack[Which]) -> None:
    await edit_by_line(ctx, await _find(ctx, name, **which), edit)


async def _list(ctx: Context, page: int, system: str | None = None, bestiary: bool = False) -> Post:
    tr, sheet_list = ctx.tr, sheets.sheet_list_of(ctx.request, bestiary=bestiary)
    saved = await characters.listed(ctx.table.db, sheet_list, system)
    if not saved:
        nothing = Refusal("no-sheets", sheet_list=list_word(bestiary))
        raise Refusal("only-built-in", cause=nothing) if bestiary else nothing
    lines = [
        f"▫ {tr.name(c.name)} · {tr(f'game-{c.system}')}" + (f" · <#{c.channel_id}>" if c.playing else "")
        for c in sorted(saved, key=lambda c: alphabetical(c.name))
    ]
    pages = paged(lines, DESCRIPTION // 3)
    page %= len(pages)
    title = tr("sheets-title", sheet_list=list_word(bestiary), count=len(saved))
    following = (page + 1) % len(pages)
    press = Press("sheets", f"{system or ''}:{int(bestiary)}:{following}")
    turn = Button(str(press), tr("button-page", page=following + 1))
    tail = [tr("built-in-too")] if bestiary else []
    return Post(tr=tr, title=title, lines=pages[page], tail=tail, rows=[[turn]] if len(pages) > 1 else [])


class Sheets(commands.Cog):
    sheet = group("sheet")

    @slash("new", sheet, shared=Which)
    async def new(self, ctx: Context, **which: Unpack[Which]) -> None:
        await creating.offer_the_ways(ctx, which.get("system"), creature=which.get("bestiary", False))

    @slash("set", sheet, shared=Which)
    async def set(
        self, ctx: Context, name: SheetName, stats: str = "", rename: str = "", **which: Unpack[Which]
    ) -> None:
        if rename:
            if stats:
                raise Refusal("rename-and-stats")
            character = await _find(ctx, name, **which)
            check_whole_name(name, character.name)
            await keeping.rename(ctx, character, rename)
            return
        system, bestiary = which.get("system"), which.get("bestiary", False)
        character = await sheets.find_or_make(ctx.table, ctx.request, name, system, bestiary=bestiary)
        if stats:
            assumed = not (character.revision or system or await sheets.system_here(ctx.table, ctx.request))
            await edit_by_line(ctx, character, Edit(stats=stats), assumed=assumed)
        elif character.revision:
            await ctx.reply_privately(await editor_page(ctx, character))
        else:
            await open_first_step(ctx, character.system, creature=bestiary, name=character.name)

    @slash("weapon", sheet, shared=Which)
    async def weapon(
        self, ctx: Context, name: SheetName, stats: str, remove: bool = False, **which: Unpack[Which]
    ) -> None:
        await _edit(ctx, name, Edit(part="weapon", stats=stats, remove=remove), **which)

    @slash("action", sheet, shared=Which)
    async def action(
        self, ctx: Context, name: SheetName, stats: str, remove: bool = False, **which: Unpack[Which]
    ) -> None:
        await _edit(ctx, name, Edit(part="action", stats=stats, remove=remove), **which)

    @slash("item", sheet, shared=Which)
    async def item(
        self, ctx: Context, name: SheetName, stats: str, remove: bool = False, **which: Unpack[Which]
    ) -> None:
        await _edit(ctx, name, Edit(part="item", stats=stats, remove=remove), **which)

    @slash("portrait", sheet, shared=Which)
    async def portrait(
        self,
        ctx: Context,
        name: OwnSheet,
        image: discord.Attachment | None = None,
        remove: bool = False,
        **which: Unpack[Which],
    ) -> None:
        if image and remove:
            raise Refusal("portrait-and-remove")
        character = await _find(ctx, name, **which, own=True)
        if remove:
            check_whole_name(name, character.name)
        if image:
            await portraits.give(ctx, character, image)
        else:
            await (portraits.remove if remove else portraits.show)(ctx, character)

    @slash("show", sheet, shared=Which)
    async def show(self, ctx: Context, name: SheetName = "", **which: Unpack[Which]) -> None:
        await ctx.reply_privately(await editor_page(ctx, await _find(ctx, name, **which)))

    @slash("history", sheet, shared=Which)
    async def history(self, ctx: Context, name: SheetName = "", **which: Unpack[Which]) -> None:
        await ctx.reply_privately(await history_post(ctx, await _find(ctx, name, **which)))

    @slash("list", sheet, shared=Which)
    async def list(self, ctx: Context, **which: Unpack[Which]) -> None:
        await ctx.reply_privately(await _list(ctx, 0, **which))

    @pressed("sheets")
    async def list_page(self, ctx: Context) -> None:
        system, bestiary, page = ctx.arguments(r"(\w*):([01]):(\d+)")
        await ctx.replace_message(await _list(ctx, int(page), system or None, bestiary == "1"))

    @slash("delete", sheet, shared=Which)
    async def delete(self, ctx: Context, name: OwnSheet, **which: Unpack[Which]) -> None:
        character = await _find(ctx, name, **which, own=True)
        check_whole_name(name, character.name)
        await keeping.ask_to_delete(ctx, character)

    @slash("import", sheet, shared=Which)
    async def import_(
        self, ctx: Context, file: discord.Attachment, replace: bool = False, **which: Unpack[Which]
    ) -> None:
        here = await sheets.system_here(ctx.table, ctx.request)
        options = files.ImportOptions(which.get("system"), here, which.get("bestiary", False), replace)
        await files.import_file(ctx, file, options)

    @pressed("import")
    async def import_confirmed(self, ctx: Context) -> None:
        await files.import_attached(ctx)

    @pressed("shelve")
    async def import_moved(self, ctx: Context) -> None:
        await files.move_imported(ctx)

    @slash("export", sheet, shared=Which)
    async def export(
        self, ctx: Context, format: Literal["xlsx", "csv"] | None = None, **which: Unpack[Which]
    ) -> None:
        await files.export_file(ctx, format or "xlsx", **which)


async def setup(bot: Tenancier) -> None:
    cogs = (Sheets, SheetLines, SheetHistory, EditorButtons, EditorForms, creating.Creating, keeping.Keeping)
    for cog in cogs:
        await bot.add_cog(cog())
    bot.tree.add_command(message_command("make-a-sheet", creating.from_a_message))
