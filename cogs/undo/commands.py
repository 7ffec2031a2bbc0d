"""`/undo` and `/redo`, and the button that puts an undone edit back."""

from typing import Annotated

from discord.ext import commands

from bot.discord import sheet_replies
from bot.discord.autocomplete import Suggesting
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.slash import pressed, slash
from bot.library.rights import own_character
from bot.library.sheets import present_sheet
from bot.render.post import OPTIONS, Button, Post
from bot.render.press import Press
from cogs.undo import history, sheets
from rules import Refusal
from rules.commands import Edit
from rules.games import GAMES
from rules.sheets.merging import merge


async def undo_steps(ctx: Context, typed: str) -> range:
    record = await history.to_rewind(ctx.table, ctx.request)
    first = max(1, int(typed)) if typed.isascii() and typed.isdigit() else 1
    most = first + OPTIONS if ctx.request.caller(record).gm else 1
    return range(first, min(record.depth - record.floor, most) + 1)


UndoSteps = Annotated[int, Suggesting(undo_steps, "integer")]


async def _undo(ctx: Context, steps: int) -> None:
    played, owners = await history.undo(ctx.table, ctx.request, steps)
    await ctx.announce(played)
    if owners:
        # In a message of its own, since the turn's loses its buttons at the next step.
        tr, key = await ctx.table_language(), sheets.put_back_key(played.after.id, played.after.version)
        text = tr("edit-taken-back", people=" ".join(f"<@{owner}>" for owner in owners))
        button = Button(str(Press("put-back", key)), tr("button-put-back"), "primary")
        await ctx.reply_publicly(Post(tr=tr, content=text, rows=[[button]], notify=owners))


class History(commands.Cog):
    @slash("undo")
    async def undo(self, ctx: Context, steps: UndoSteps = 1) -> None:
        await _undo(ctx, steps)

    @pressed("undo")
    async def undo_pressed(self, ctx: Context) -> None:
        await _undo(ctx, 1)

    @pressed("put-back")
    async def put_back(self, ctx: Context) -> None:
        """Apply again the presser's own edits, among those that an undo took back."""
        try:
            kept = (await ctx.recall(ctx.press.argument)).context
        except Refusal as refusal:
            raise Refusal("nothing-to-put-back") if refusal.code == "stale-button" else refusal from None
        put_back = False
        for id in filter(str.isdigit, kept):
            character = await own_character(ctx.table, ctx.request, int(id))
            shown, edited = sheets.edit_kept(character, kept)
            present = await present_sheet(ctx.table, character)
            if merge(GAMES[character.system].sheets, shown, edited, present) != present:
                await sheet_replies.save_and_reply(ctx, character, Edit(sheet=edited, shown=shown), {})
                put_back = True
        if not put_back:
            raise Refusal("no-change")

    @slash("redo")
    async def redo(self, ctx: Context) -> None:
        await ctx.announce(await history.redo(ctx.table, ctx.request))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(History())
