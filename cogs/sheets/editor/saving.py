"""Saving what the editor changed, and showing the page that follows."""

from collections.abc import Iterable

from bot.discord.context import Context
from bot.library import rights, sheets
from bot.render.post import Post
from bot.store.tables import CharacterRow
from bot.table.request import Played
from cogs.sheets.editor.address import Address
from cogs.sheets.editor.pages import page
from rules.commands import Edit
from rules.sheets.sheet import Sheet


async def save(
    ctx: Context,
    character: CharacterRow,
    shown: Sheet,
    changed: Sheet,
    then: Address,
    hints: Iterable[str] = (),
) -> None:
    """Apply the difference between two sheets to a saved one, or save a new one, then turn to a page."""
    played = None
    if not character.revision:
        await sheets.save(ctx.table, ctx.request, character, changed)
    elif changed != shown:
        played = (
            await sheets.edit(ctx.table, ctx.request, character, Edit(sheet=changed, shown=shown))
        ).played
    await show(ctx, await saved_page(ctx, character.id, then, hints), played)


async def saved_page(ctx: Context, character_id: int, address: Address, hints: Iterable[str] = ()) -> Post:
    """Return a page of a sheet that has just been written, with what was assumed on the way."""
    tr, character = ctx.tr, await rights.reachable_character(ctx.table, ctx.request, character_id)
    post = await page(ctx, character, address._replace(character=character.id))
    # The usual advice about a weapon's type names a key.
    told = [tr("editor-type-assumed" if hint.startswith("type-") else f"hint-{hint}") for hint in hints]
    post.tail = list(dict.fromkeys([*(each for each in told if each not in post.tail), *post.tail]))
    is_own = character.owner == ctx.request.user
    post.footer = tr(
        "sheet-saved", sheet_list="bestiary" if character.bestiary else "characters" if is_own else "party"
    )
    return post


async def show(ctx: Context, post: Post, played: Played | None) -> None:
    """Show a page, and the step that led to it if it was one of a fight."""
    if played and played.after.channel_id == ctx.request.channel_id:
        await ctx.announce(played, post)  # a new page, since the step's message would push the old one away
        return
    await ctx.show_page(post)
    if played:
        await ctx.announcer.announce(played)
