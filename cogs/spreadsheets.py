"""`/sheet import` and `/sheet export`. Files are read and written by the worker."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import discord

from bot.client.context import Context
from bot.language import Translator
from bot.render.imports import StockedSheet, faults_post, has_ranges, shelf_word, stocked_post
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.render.refusals import refusal_text
from bot.spreadsheets import exporting, importing
from bot.spreadsheets.formats import any_file
from bot.store import characters
from bot.store.characters import Character
from bot.store.forms import Contents
from bot.table import imports, library
from cogs.attachments import download
from rules import Refusal
from rules.games import DEFAULT_GAME, GAMES
from rules.sheets.sheet import Sheet
from rules.text import alphabetical


class Wish(NamedTuple):
    """How to import a file. A button holds this, and its message the file, so both outlive a restart."""

    system: str | None
    here: str | None  # the game of the channel's fight
    bestiary: bool
    overwrite: bool = True  # as for the oldest buttons, which stop before this field
    despite_faults: bool = False

    @property
    def id(self) -> str:
        flags = (str(int(flag)) for flag in (self.bestiary, self.overwrite, self.despite_faults))
        return str(Press("import", ":".join((self.system or "", self.here or "", *flags))))

    @classmethod
    def of(cls, press: Press) -> "Wish":
        system, here, *flags = press.argument.split(":")
        return cls(system or None, here or None, *(flag == "1" for flag in flags))


async def bring_in(ctx: Context, file: discord.Attachment, wish: Wish) -> None:
    any_file.check_size(file.size)
    data = await download(ctx, file)
    try:
        read = await _read(ctx, data, wish)
    except Refusal as refusal:
        if refusal.code != "which-system":
            raise
        games = [Button(wish._replace(system=name).id, ctx.tr(f"game-{name}"), "primary") for name in GAMES]
        await _offer(ctx, Post(tr=ctx.tr, content=refusal_text(ctx.tr, refusal)), data, games)
        return
    is_refused = read.faults and not (wish.despite_faults and read.sheets)
    await (_refuse if is_refused else _save)(ctx, read, data, wish)


async def _read(ctx: Context, data: bytes, wish: Wish) -> importing.Read:
    """Where neither the file nor the channel tells its game, it is the one that its owner last used."""
    read = partial(importing.read, data, wish.system, creatures=wish.bestiary)
    try:
        return await ctx.in_worker(partial(read, wish.here))
    except Refusal as refusal:
        if refusal.code == "which-system" and (last := await library.last_system(ctx.table, ctx.request)):
            return await ctx.in_worker(partial(read, last))
        raise


async def _save(ctx: Context, read: importing.Read, data: bytes, wish: Wish) -> None:
    shelf = library.shelf_of(ctx.request, bestiary=wish.bestiary)
    tr = ctx.tr
    saved = await imports.namesakes(ctx.table, shelf, [(each.system, each.sheet) for each in read.sheets])
    sheets, asks, post = await ctx.in_worker(partial(_merged, tr, read, saved, wish))
    if asks:
        confirm = Button(wish._replace(overwrite=True).id, tr("button-replace"), "danger")
        await _offer(ctx, post, data, [confirm])
        return
    await imports.save(ctx.table, shelf, list(zip(saved, sheets, strict=True)))
    pairs = zip(saved, read.sheets, strict=True)
    kinds = {str(c.id): "kind" if each.has_a_kind or c.revision else "" for c, each in pairs}
    post.rows = [[_move_button(ctx, await ctx.keep(Contents("shelve", {}, kinds)), not wish.bestiary)]]
    await (ctx.replace_message(post) if ctx.press.verb else ctx.whisper(post))


def _merged(
    tr: Translator, read: importing.Read, saved: Sequence[Character], wish: Wish
) -> tuple[list[Sheet], bool, Post]:
    """Return the sheets to save, whether their owner must agree first, and what to tell them."""
    rows = [
        StockedSheet(each.system, old.sheet, each.over(old.sheet, creature=wish.bestiary))
        if old.revision
        else StockedSheet(each.system, None, each.sheet)
        for each, old in zip(read.sheets, saved, strict=True)
    ]
    asks = not wish.overwrite and any(row.before not in (None, row.after) for row in rows)
    post = stocked_post(tr, rows, read.notes, len(read.faults), bestiary=wish.bestiary, asks=asks)
    return [row.after for row in rows], asks, post


async def _refuse(ctx: Context, read: importing.Read, data: bytes, wish: Wish) -> None:
    tr = ctx.tr
    post = await ctx.in_worker(partial(faults_post, tr, read.faults))
    buttons = []
    if has_ranges(read.faults):
        buttons.append(Button(wish._replace(bestiary=True).id, tr("button-import-bestiary"), "primary"))
    if read.sheets:
        label = tr("button-import-good", count=len(read.sheets))
        buttons.append(Button(wish._replace(despite_faults=True).id, label))
    await _offer(ctx, post, data, buttons)


async def _offer(ctx: Context, post: Post, data: bytes, buttons: list[Button]) -> None:
    if buttons:
        post.files.insert(0, File(f"import.{any_file.extension(data)}", data))
        post.rows = [buttons]
    await ctx.whisper(post)


async def confirmed(ctx: Context) -> None:
    message = ctx.interaction.message
    if message is None or not message.attachments:
        raise Refusal("stale-button")
    await bring_in(ctx, message.attachments[0], Wish.of(ctx.press))


def _move_button(ctx: Context, digest: str, bestiary: bool) -> Button:
    press = Press("shelve", f"{digest}:{int(bestiary)}")
    return Button(str(press), ctx.tr("button-shelve", shelf=shelf_word(bestiary)))


async def move(ctx: Context) -> None:
    digest, flag = ctx.press.argument.split(":")
    to = library.shelf_of(ctx.request, bestiary=flag == "1")
    await ctx.take_time()
    kinds = (await ctx.recall(digest)).context
    moving = await imports.to_move(ctx.table, to, [*map(int, kinds)])
    with_a_kind = {int(id) for id, kind in kinds.items() if kind}
    sheets = await ctx.in_worker(partial(imports.as_moved, moving, with_a_kind))
    await imports.save(ctx.table, to, list(zip(moving, sheets, strict=True)))
    text = ctx.tr("import-moved", count=len(moving), shelf=shelf_word(to.bestiary))
    back = _move_button(ctx, digest, not to.bestiary)
    await ctx.replace_message(Post(tr=ctx.tr, content=text, rows=[[back]]))


async def hand_out(ctx: Context, format: str, system: str | None, *, bestiary: bool) -> None:
    shelf = library.shelf_of(ctx.request, bestiary=bestiary)
    await ctx.take_time()
    saved = sorted(await characters.on_shelf(ctx.table.db, shelf, system), key=lambda c: alphabetical(c.name))
    in_play = {each.id: await library.present_sheet(ctx.table, each) for each in saved if each.playing}
    game = system or await library.open_system(ctx.table, ctx.request) or DEFAULT_GAME
    tr = ctx.tr.plain
    name = tr("export-name", shelf=shelf_word(bestiary))
    file = File(f"{name}.{format}", await ctx.in_worker(partial(_exported, tr, saved, in_play, game, format)))
    await ctx.whisper(Post(tr=tr, content=tr("exported", count=len(saved)), files=[file]))


def _exported(
    tr: Translator, saved: Sequence[Character], in_play: Mapping[int, Sheet], game: str, format: str
) -> bytes:
    sheets = [(each.system, in_play.get(each.id) or each.sheet) for each in saved]
    return exporting.write(tr, sheets or [exporting.example(tr, game)], format)
