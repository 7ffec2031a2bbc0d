"""What only its owner does to a sheet as a whole: rename it, copy it, give it a face or delete it."""

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.library import encounters, portraits, renaming, sheets
from bot.render.forms import Checkbox, Form, Input, TextBox, Upload
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.store import characters
from bot.store.tables import CharacterRow
from cogs.sheets import portraits as pictures
from cogs.sheets.editor.address import Address, pressed_own_character
from cogs.sheets.editor.pages import page
from cogs.sheets.editor.saving import saved_page, show
from rules.games import GAMES
from rules.text import fold, free_name


async def rename(ctx: Context, character: CharacterRow, name: str) -> None:
    played = await renaming.rename(ctx.table, ctx.request, character, name)
    await show(ctx, await saved_page(ctx, character.id, Address(character.id)), played)


async def ask_to_delete(ctx: Context, character: CharacterRow) -> None:
    tr = ctx.tr
    sheets.check_free(character)
    lines = [tr("confirm-delete", name=tr.name(character.name))]
    if needing := await encounters.needing(ctx.table, ctx.request, character):
        names = tr.list(map(tr.name, needing), most=15)
        lines.append(tr("encounters-need-it", names=names, count=len(needing)))
    confirm = Button(str(Press("delete", str(character.id))), tr("button-delete"), "danger")
    back = Address(character.id).button("editor", tr("editor-back"))
    await ctx.show_page(Post(tr=tr, content="\n".join(lines), rows=[[confirm, back]]))


class Keeping(commands.Cog):
    @reopens("renamed-sheet")
    async def rename_form(self, ctx: Context) -> Form:
        character = await pressed_own_character(ctx)
        name = TextBox("name", ctx.tr("form-name"), required=True)
        return Form(str(Press("renamed-sheet", str(character.id))), character.name, [name])

    @pressed("rename-sheet")
    async def ask_for_a_name(self, ctx: Context) -> None:
        form = await self.rename_form(ctx)
        await ctx.ask(form, {"name": form.title})

    @pressed("renamed-sheet")
    async def renamed(self, ctx: Context) -> None:
        await rename(ctx, await pressed_own_character(ctx), ctx.fields["name"])

    @pressed("copy-sheet")
    async def copy(self, ctx: Context) -> None:
        table, request, original = ctx.table, ctx.request, await pressed_own_character(ctx)
        saved = await characters.listed(table.db, original.sheet_list)
        name = free_name(original.name, {fold(each.name) for each in saved})
        copy = sheets.new_character(original.sheet_list, original.system, name, len(saved))
        sheet = GAMES[original.system].sheets.at_rest(await sheets.present_sheet(table, original))
        await sheets.save(table, request, copy, replace(sheet, name=name))
        await portraits.copy(table, request, original.id, copy)
        post = await saved_page(ctx, copy.id, Address(copy.id))
        post.content = ctx.tr("editor-copied", name=ctx.tr.name(original.name))
        await ctx.reply_privately(post)

    @pressed("portrait")
    async def ask_for_a_portrait(self, ctx: Context) -> None:
        tr, character = ctx.tr, await pressed_own_character(ctx)
        fields: list[Input] = [Upload("image", tr("editor-portrait"), tr("editor-portrait-hint"))]
        if await portraits.of_sheet(ctx.table, character.server_id, character.id):
            fields.append(Checkbox("remove", tr("editor-portrait-remove")))
        await ctx.ask(Form(str(Press("portrayed", str(character.id))), character.name, fields))

    @pressed("portrayed")
    async def portrayed(self, ctx: Context) -> None:
        character = await pressed_own_character(ctx)
        if ctx.uploads:
            await pictures.give(ctx, character, ctx.uploads[0])
        elif ctx.fields.get("remove"):
            await pictures.remove(ctx, character)
        else:
            await ctx.show_page(await page(ctx, character))

    @pressed("delete-sheet")
    async def delete(self, ctx: Context) -> None:
        await ask_to_delete(ctx, await pressed_own_character(ctx))

    @pressed("delete")
    async def delete_confirmed(self, ctx: Context) -> None:
        tr, character = ctx.tr, await pressed_own_character(ctx)
        await sheets.delete(ctx.table, character)
        await ctx.replace_message(Post(tr=tr, content=tr("deleted", name=tr.name(character.name))))
