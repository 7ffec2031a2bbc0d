"""`/sheet`: one's own characters and creatures. Every answer is private."""

from typing import Annotated, Literal, TypedDict, Unpack

import discord
from discord.ext import commands

from bot.discord.autocomplete import Suggesting, containing, typed_option
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import System, saved_names
from bot.discord.slash import group, pressed, slash
from bot.library import encounters, rights, sheets
from bot.library.portraits import of_sheet
from bot.render.post import DESCRIPTION, Button, Post, paged, portrait_file
from bot.render.press import Press
from bot.render.sheet_text import effects_borne, sheet_post
from bot.spreadsheets.report import list_word
from bot.store import characters
from bot.store.tables import CharacterRow
from cogs.sheets import files, portraits
from cogs.sheets.forms import SheetForms, edit_by_line, open_form, pressed_character
from cogs.sheets.history import SheetHistory, history_post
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


async def _show(ctx: Context, character: CharacterRow) -> None:
    tr, (sheet, effects, _) = ctx.tr, await sheets.as_it_is(ctx.table, character)
    post = sheet_post(tr, character.system, sheet, creature=character.bestiary)
    post.lines += effects_borne(tr, effects)
    post.portrait = portrait_file(await of_sheet(ctx.table, ctx.request.server_id, character.id))
    verbs = ("edit", "history") if character.changes else ("edit",)
    post.rows = [[Button(str(Press(verb, str(character.id))), tr(f"button-{verb}")) for verb in verbs]]
    await ctx.reply_privately(post)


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

    @slash("set", sheet, shared=Which)
    async def set(self, ctx: Context, name: SheetName, stats: str = "", **which: Unpack[Which]) -> None:
        system, bestiary = which.get("system"), which.get("bestiary", False)
        character = await sheets.find_or_make(ctx.table, ctx.request, name, system, bestiary=bestiary)
        assumed = not (character.revision or system or await sheets.system_here(ctx.table, ctx.request))
        if stats:
            await edit_by_line(ctx, character, Edit(stats=stats), assumed=assumed)
        else:
            await open_form(ctx, character, assumed=assumed)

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
        await _show(ctx, await _find(ctx, name, **which))

    @pressed("show-sheet")
    async def show_pressed(self, ctx: Context) -> None:
        await _show(ctx, await pressed_character(ctx))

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
        character, tr = await _find(ctx, name, **which, own=True), ctx.tr
        check_whole_name(name, character.name)
        sheets.check_free(character)
        lines = [tr("confirm-delete", name=tr.name(character.name))]
        if needing := await encounters.needing(ctx.table, ctx.request, character):
            names = tr.list(map(tr.name, needing), most=15)
            lines.append(tr("encounters-need-it", names=names, count=len(needing)))
        confirm = Button(str(Press("delete", str(character.id))), tr("button-delete"), "danger")
        await ctx.reply_privately(Post(tr=tr, content="\n".join(lines), rows=[[confirm]]))

    @pressed("delete")
    async def delete_confirmed(self, ctx: Context) -> None:
        character, tr = (
            await rights.own_character(ctx.table, ctx.request, int(*ctx.arguments(r"(\d{1,19})"))),
            ctx.tr,
        )
        await sheets.delete(ctx.table, character)
        await ctx.replace_message(Post(tr=tr, content=tr("deleted", name=tr.name(character.name))))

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
    await bot.add_cog(Sheets())
    await bot.add_cog(SheetForms())
    await bot.add_cog(SheetHistory())
