"""`/undo` and `/redo`."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed, slash
from bot.client.tenancier import Tenancier
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.table import history, library, rewinding
from cogs import sheet_forms
from cogs.options import UndoSteps
from rules import Refusal
from rules.commands import Edit


async def _undo(ctx: Context, steps: int) -> None:
    played, owners = await history.undo(ctx.table, ctx.request, steps)
    await ctx.announce(played)
    if owners:
        # In a message of its own, since the turn's loses its buttons at the next step.
        tr, key = await ctx.table_language(), rewinding.put_back_key(played.after.id, played.after.version)
        text = tr("edit-taken-back", people=" ".join(f"<@{owner}>" for owner in owners))
        button = Button(str(Press("put-back", key)), tr("button-put-back"), "primary")
        await ctx.say(Post(tr=tr, content=text, rows=[[button]], notify=owners), follow_up=True)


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
        for id in filter(str.isdigit, kept):
            character = await library.by_id(ctx.table, ctx.request, int(id))
            shown, edited = rewinding.edit_kept(character, kept)
            await sheet_forms.save(ctx, character, Edit(sheet=edited, shown=shown), {})

    @slash("redo")
    async def redo(self, ctx: Context) -> None:
        await ctx.announce(await history.redo(ctx.table, ctx.request))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(History())
