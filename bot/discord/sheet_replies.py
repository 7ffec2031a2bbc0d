"""Answering whoever wrote a sheet: how it was read goes to them alone, and the step to the table."""

from collections.abc import Mapping

from bot.discord.context import Context
from bot.language import Translator
from bot.library import sheets
from bot.render import sorting, statlines
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.render.sheet_text import needs_fixing, understood_post
from bot.store.tables import CharacterRow
from bot.table.request import Played
from rules.commands import Edit
from rules.sheets.building import SheetDraft
from rules.view import confidential


def reply_post(tr: Translator, system: str, character_id: int, draft: SheetDraft) -> Post:
    """Show a saved sheet as it was read, with the ways to edit it and to sort what is left."""
    post, sheet = understood_post(tr, system, draft), draft.sheet
    if question := sorting.first_question(system, sheet, creature=draft.is_a_creature):
        sorting.ask(post, system, character_id, question)
    edit = Button(
        str(Press("edit", str(character_id))), tr("button-fix" if needs_fixing(draft) else "button-edit")
    )
    post.rows.append([edit, sorting.sort_button(tr, character_id, sheet)] if sheet.unsorted else [edit])
    return post


async def announce_sheet(ctx: Context, played: Played, aside: Post | None) -> None:
    """Announce a typed sheet. One with secrets is answered privately, as a public reply shows its options."""
    if aside and played.written and played.written.has_secrets and not ctx.press.verb:
        await _aside_first(ctx, played, aside)
    else:
        await ctx.announce(played, aside)


async def announce_in_private(ctx: Context, played: Played, aside: Post) -> None:
    """Answer privately, then announce the step, for a command whose options are secret whatever it did."""
    await (ctx.announce(played, aside) if confidential(played.events) else _aside_first(ctx, played, aside))


async def _aside_first(ctx: Context, played: Played, aside: Post) -> None:
    await ctx.reply_privately(aside)
    await ctx.announce(played)


async def save_and_reply(
    ctx: Context,
    character: CharacterRow,
    command: Edit,
    context: Mapping[str, str],
) -> None:
    """Edit a saved sheet and show its author how it was read. If it is in a fight, announce that step."""
    draft, played = await sheets.edit(ctx.table, ctx.request, character, command)
    post = reply_post(ctx.tr, character.system, character.id, draft)
    if played and played.after.channel_id == ctx.request.channel_id:
        await announce_sheet(ctx, played, post)
        return
    post.tail[:0] = statlines.reading_notes(ctx.tr, draft.entries, draft.rules.check(draft.sheet))
    if "assumed" in context:
        post.tail.append(ctx.tr("system-assumed", game=ctx.tr(f"game-{character.system}")))
    if character.owner != ctx.request.user:
        post.tail.append(ctx.tr("sheet-of-a-player", owner=f"<@{character.owner}>"))
    post.footer = ctx.tr(
        "sheet-saved",
        sheet_list="bestiary"
        if character.bestiary
        else "characters"
        if character.owner == ctx.request.user
        else "party",
    )
    await ctx.reply_privately(post)
    if played:
        await ctx.announcer.announce(played)
