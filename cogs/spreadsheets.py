"""`/sheet import` and `/sheet export`. Files are read and written off the event loop."""

import discord

from bot.client import delivery
from bot.client.context import Context
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.spreadsheets import grid, roster_file
from bot.store import characters
from bot.table import imports, library
from rules import Refusal
from rules.games import DEFAULT_GAME


async def bring_in(
    ctx: Context,
    file: discord.Attachment,
    system: str | None,
    here: str | None,
    *,
    bestiary: bool,
    overwrite: bool,
) -> None:
    shelf = library.shelf_of(ctx.request, bestiary=bestiary)
    grid.check_size(file.size)
    await ctx.take_time()
    try:
        data = await file.read()
    except delivery.FAILURES:
        raise Refusal("file-unavailable") from None
    read = await ctx.background.off_the_loop(lambda: roster_file.read(data, system, here, creatures=bestiary))
    added, replaced = await imports.stock(ctx.table, shelf, read.sheets, overwrite=overwrite)

    tr = ctx.tr
    parts = {
        "added": added,
        "replaced": replaced,
        "skills": read.skills,
        "ignored": read.ignored,
        "skipped": read.skipped,
    }
    asks = bool(replaced) and not overwrite
    post = Post(tr=tr, lines=[tr("import-asks" if asks else "import-done")])
    for part, names in parts.items():
        if names:
            post.lines.append(
                tr(f"import-{part}", count=len(names), names=tr.list(map(tr.text, names), most=20))
            )
    if asks and ctx.permissions.attach_files:
        # The question carries the file itself, so the button needs nothing kept and outlives a restart.
        press = Press("import", f"{system or ''}:{here or ''}:{int(bestiary)}")
        post.files = [File("import.xlsx" if grid.is_workbook(data) else "import.csv", data)]
        post.rows = [[Button(str(press), tr("button-replace"), "danger")]]
    await (ctx.replace_message(post) if ctx.press.verb else ctx.whisper(post))


async def confirmed(ctx: Context) -> None:
    message = ctx.interaction.message
    if message is None or not message.attachments:
        raise Refusal("stale-button")
    system, here, bestiary = ctx.press.argument.split(":")
    await bring_in(
        ctx, message.attachments[0], system or None, here or None, bestiary=bestiary == "1", overwrite=True
    )


async def hand_out(ctx: Context, format: str, system: str | None, *, bestiary: bool) -> None:
    shelf = library.shelf_of(ctx.request, bestiary=bestiary)
    ctx.check_files()
    await ctx.take_time()
    saved = sorted(await characters.on_shelf(ctx.table.db, shelf, system), key=lambda c: c.name.casefold())
    sheets = [(character.system, await library.present_sheet(ctx.table, character)) for character in saved]
    system = system or await library.open_system(ctx.table, ctx.request) or DEFAULT_GAME
    tr = ctx.tr.plain

    def write() -> bytes:
        rows = roster_file.rows_of(tr, sheets or [roster_file.example(tr, system)])
        return grid.write_csv(rows, tr("csv-separator")) if format == "csv" else grid.write_workbook(rows)

    file = File(
        f"{tr('export-name', shelf='bestiary' if bestiary else 'characters')}.{format}",
        await ctx.background.off_the_loop(write),
    )
    await ctx.whisper(Post(tr=tr, content=tr("exported", count=len(sheets)), files=[file]))
