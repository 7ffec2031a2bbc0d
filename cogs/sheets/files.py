"""`/sheet import` and `/sheet export`. Files are read and written by the worker."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import discord

from bot.discord.context import Context, download
from bot.language import Translator
from bot.library.sheets import last_system, present_sheet, sheet_list_of, system_here
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.render.refusals import refusal_text
from bot.spreadsheets import exporting, importing
from bot.spreadsheets.formats import any_file
from bot.spreadsheets.report import faults_post, has_drawn_numbers, import_post, list_word
from bot.store import characters
from bot.store.forms import Contents
from bot.store.tables import CharacterRow
from cogs.sheets import saving
from rules import Refusal
from rules.games import DEFAULT_GAME, GAMES
from rules.sheets.sheet import Sheet
from rules.text import alphabetical


class ImportOptions(NamedTuple):
    """How to import a file. A button holds this, and its message the file, so both outlive a restart."""

    system: str | None
    here: str | None  # the game of the channel's fight
    bestiary: bool
    overwrite: bool
    despite_faults: bool = False

    @property
    def id(self) -> str:
        flags = (str(int(flag)) for flag in (self.bestiary, self.overwrite, self.despite_faults))
        return str(Press("import", ":".join((self.system or "", self.here or "", *flags))))

    @classmethod
    def of(cls, ctx: Context) -> "ImportOptions":
        game = f"({'|'.join(GAMES)}|)"
        system, here, *flags = ctx.arguments(f"{game}:{game}:([01]):([01]):([01])")
        return cls(system or None, here or None, *(flag == "1" for flag in flags))


async def import_file(ctx: Context, file: discord.Attachment, options: ImportOptions) -> None:
    """Save a file's sheets, or else ask what is needed first: a game, or leave to replace or to skip."""
    any_file.check_size(file.size)
    data = await download(ctx, file)
    try:
        read = await _read(ctx, data, options)
    except Refusal as refusal:
        if refusal.code != "which-system":
            raise
        games = [Button(options._replace(system=g).id, ctx.tr(f"game-{g}"), "primary") for g in GAMES]
        await _offer(ctx, Post(tr=ctx.tr, content=refusal_text(ctx.tr, refusal)), data, games)
        return
    is_refused = read.faults and not (options.despite_faults and read.sheets)
    await (_refuse if is_refused else _save)(ctx, read, data, options)


async def _read(ctx: Context, data: bytes, options: ImportOptions) -> importing.ImportedFile:
    """Read a file. Where neither it nor the channel tells its game, take the one that its owner last used."""
    read = partial(importing.read, data, options.system, creatures=options.bestiary)
    try:
        return await ctx.in_worker(partial(read, options.here))
    except Refusal as refusal:
        if refusal.code == "which-system" and (last := await last_system(ctx.table, ctx.request)):
            return await ctx.in_worker(partial(read, last))
        raise


async def _save(ctx: Context, read: importing.ImportedFile, data: bytes, options: ImportOptions) -> None:
    sheet_list = sheet_list_of(ctx.request, bestiary=options.bestiary)
    tr = ctx.tr
    saved = await saving.namesakes(ctx.table, sheet_list, [(each.system, each.sheet) for each in read.sheets])
    sheets, asks, post = await ctx.in_worker(partial(_merged, tr, read, saved, options))
    await saving.check_allowed(ctx.table, ctx.request, list(zip(saved, sheets, strict=True)))
    if asks:
        confirm = Button(options._replace(overwrite=True).id, tr("button-replace"), "danger")
        await _offer(ctx, post, data, [confirm])
        return
    await saving.save(ctx.table, ctx.request, sheet_list, list(zip(saved, sheets, strict=True)))
    pairs = zip(saved, read.sheets, strict=True)
    kinds = {str(c.id): "kind" if each.has_a_kind or c.revision else "" for c, each in pairs}
    post.rows = [[_move_button(ctx, await ctx.keep(Contents("shelve", {}, kinds)), not options.bestiary)]]
    await (ctx.replace_message(post) if ctx.press.verb else ctx.reply_privately(post))


def _merged(
    tr: Translator, read: importing.ImportedFile, saved: Sequence[CharacterRow], options: ImportOptions
) -> tuple[list[Sheet], bool, Post]:
    """Return the sheets to save, whether their owner must agree first, and what to tell them."""
    rows = [
        each.over(old.sheet, creature=options.bestiary) if old.revision else each.as_new()
        for each, old in zip(read.sheets, saved, strict=True)
    ]
    asks = not options.overwrite and any(row.before not in (None, row.after) for row in rows)
    post = import_post(tr, rows, read.notes, len(read.faults), bestiary=options.bestiary, asks=asks)
    return [row.after for row in rows], asks, post


async def _refuse(ctx: Context, read: importing.ImportedFile, data: bytes, options: ImportOptions) -> None:
    tr = ctx.tr
    post = await ctx.in_worker(partial(faults_post, tr, read.faults))
    buttons = []
    if has_drawn_numbers(read.faults):
        buttons.append(Button(options._replace(bestiary=True).id, tr("button-import-bestiary"), "primary"))
    if read.sheets:
        label = tr("button-import-good", count=len(read.sheets))
        buttons.append(Button(options._replace(despite_faults=True).id, label))
    await _offer(ctx, post, data, buttons)


async def _offer(ctx: Context, post: Post, data: bytes, buttons: list[Button]) -> None:
    if buttons:
        post.files.insert(0, File(f"import.{any_file.extension(data)}", data))
        post.rows = [buttons]
    await ctx.reply_privately(post)


async def import_attached(ctx: Context) -> None:
    """Import the file that the pressed button's message holds."""
    message = ctx.interaction.message
    if message is None or not message.attachments:
        raise Refusal("stale-button")
    await import_file(ctx, message.attachments[0], ImportOptions.of(ctx))


def _move_button(ctx: Context, digest: str, bestiary: bool) -> Button:
    press = Press("shelve", f"{digest}:{int(bestiary)}")
    return Button(str(press), ctx.tr("button-shelve", sheet_list=list_word(bestiary)))


async def move_imported(ctx: Context) -> None:
    """Move an import's sheets between their owner's characters and bestiary."""
    digest, flag = ctx.arguments(r"(\w+):([01])")
    to = sheet_list_of(ctx.request, bestiary=flag == "1")
    await ctx.defer_privately()
    kinds = (await ctx.recall(digest)).context
    moving = await saving.to_move(ctx.table, to, [*map(int, kinds)])
    with_a_kind = {int(id) for id, kind in kinds.items() if kind}
    sheets = await ctx.in_worker(partial(saving.as_moved, moving, with_a_kind))
    await saving.save(ctx.table, ctx.request, to, list(zip(moving, sheets, strict=True)))
    text = ctx.tr("import-moved", count=len(moving), sheet_list=list_word(to.bestiary))
    back = _move_button(ctx, digest, not to.bestiary)
    await ctx.replace_message(Post(tr=ctx.tr, content=text, rows=[[back]]))


async def export_file(ctx: Context, format: str, system: str | None = None, bestiary: bool = False) -> None:
    sheet_list = sheet_list_of(ctx.request, bestiary=bestiary)
    await ctx.defer_privately()
    saved = await characters.in_list(ctx.table.db, sheet_list, system)
    saved.sort(key=lambda character: alphabetical(character.name))
    in_play = {each.id: await present_sheet(ctx.table, each) for each in saved if each.playing}
    game = system or await system_here(ctx.table, ctx.request) or DEFAULT_GAME
    tr = ctx.tr.plain
    name = tr("export-name", sheet_list=list_word(bestiary))
    file = File(f"{name}.{format}", await ctx.in_worker(partial(_exported, tr, saved, in_play, game, format)))
    await ctx.reply_privately(Post(tr=tr, content=tr("exported", count=len(saved)), files=[file]))


def _exported(
    tr: Translator, saved: Sequence[CharacterRow], in_play: Mapping[int, Sheet], game: str, format: str
) -> bytes:
    sheets = [(each.system, in_play.get(each.id) or each.sheet) for each in saved]
    return exporting.write(tr, sheets or [exporting.example(tr, game)], format)
