"""`/sheet history`: a sheet's last changes, and going back to before one of them."""

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.sheet_replies import save_and_reply
from bot.discord.slash import pressed
from bot.library import history, sheets
from bot.render.history import change_line, what_it_did
from bot.render.post import Button, Option, Post, Select
from bot.render.press import Press
from bot.store.tables import CharacterRow
from cogs.sheets.editor.address import pressed_character
from rules import Refusal
from rules.commands import Edit
from rules.games import GAMES

_PAGE = 10


async def history_post(ctx: Context, character: CharacterRow, page: int = 0) -> Post:
    tr, system, changes = ctx.tr, character.system, await history.of(ctx.table, character)
    pages = max(1, -(-len(changes) // _PAGE))
    page %= pages
    shown = changes[page * _PAGE :][:_PAGE]
    lines = [f"`{change.number}` {change_line(tr, system, change)}" for change in shown]
    post = Post(
        tr=tr, lines=[tr("history-title", name=tr.name(character.name)), *(lines or [tr("history-empty")])]
    )
    options = [
        Option(
            str(c.number),
            tr("history-before", number=c.number),
            what_it_did(tr.plain, system, c),
        )
        for c in shown
    ]
    post.rows = [Select(str(Press("restore-sheet", str(character.id))), tr("select-restore"), options)]
    if pages > 1:
        following = (page + 1) % pages
        post.rows.append(
            [
                Button(
                    str(Press("history", f"{character.id}:{following}")),
                    tr("button-page", page=following + 1),
                )
            ]
        )
    return post


class SheetHistory(commands.Cog):
    @pressed("history")
    async def page(self, ctx: Context) -> None:
        _, page = ctx.arguments(r"(\d+):?(\d*)")
        post = await history_post(ctx, await pressed_character(ctx), int(page or 0))
        await (ctx.replace_message(post) if page else ctx.reply_privately(post))

    @pressed("restore-sheet")
    async def restore(self, ctx: Context) -> None:
        """Go back to before a change. It is an edit like any other, under the same rules."""
        character, number = await pressed_character(ctx), int(ctx.values[0])
        since = [change for change in await history.of(ctx.table, character) if change.number >= number]
        if not since or since[-1].number != number:
            raise Refusal("stale-button")
        present = await sheets.present_sheet(ctx.table, character)
        # A GM would otherwise read notes that their owner has struck out.
        old = history.restored(present, since, with_notes=character.owner == ctx.request.user)
        if old == GAMES[character.system].sheets.at_rest(present):
            raise Refusal("nothing-to-restore")
        await save_and_reply(
            ctx, character, Edit(sheet=old, shown=GAMES[character.system].sheets.at_rest(present)), {}
        )
