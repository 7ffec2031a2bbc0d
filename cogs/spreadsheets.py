"""`/sheet import` and `/sheet export`. Files are read and written off the event loop."""

import discord

from bot import delivery
from bot.call import Call
from bot.files import grid, roster_file
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.store import characters
from bot.table import library
from rules import Refusal
from rules.games import DEFAULT_GAME


async def bring_in(
    call: Call,
    file: discord.Attachment,
    system: str | None,
    here: str | None,
    *,
    bestiary: bool,
    overwrite: bool,
) -> None:
    shelf = library.shelf_of(call.request, bestiary=bestiary)
    grid.check_size(file.size)
    await call.take_time()
    try:
        data = await file.read()
    except delivery.FAILURES:
        raise Refusal("file-unavailable") from None
    read = await call.bot.labour(lambda: roster_file.read(data, system, here, creatures=bestiary))
    added, replaced = await library.stock(call.table, shelf, read.sheets, overwrite=overwrite)

    voice = call.voice
    parts = {
        "added": added,
        "replaced": replaced,
        "skills": read.skills,
        "ignored": read.ignored,
        "skipped": read.skipped,
    }
    asks = bool(replaced) and not overwrite
    post = Post(voice=voice, lines=[voice("import-asks" if asks else "import-done")])
    for part, names in parts.items():
        if names:
            post.lines.append(
                voice(f"import-{part}", count=len(names), names=voice.list(map(voice.text, names), most=20))
            )
    if asks and call.permissions.attach_files:
        # The question carries the file itself, so the button needs nothing kept and outlives a restart.
        press = Press("import", f"{system or ''}:{here or ''}:{int(bestiary)}")
        post.files = [File("import.xlsx" if grid.is_workbook(data) else "import.csv", data)]
        post.rows = [[Button(str(press), voice("button-replace"), "danger")]]
    await (call.replace_message(post) if call.press.verb else call.whisper(post))


async def confirmed(call: Call) -> None:
    message = call.interaction.message
    if message is None or not message.attachments:
        raise Refusal("stale-button")
    system, here, bestiary = call.press.argument.split(":")
    await bring_in(
        call, message.attachments[0], system or None, here or None, bestiary=bestiary == "1", overwrite=True
    )


async def hand_out(call: Call, format: str, system: str | None, *, bestiary: bool) -> None:
    shelf = library.shelf_of(call.request, bestiary=bestiary)
    call.check_files()
    await call.take_time()
    saved = sorted(await characters.on_shelf(call.table.db, shelf, system), key=lambda c: c.name.casefold())
    sheets = [(character.system, await library.present_sheet(call.table, character)) for character in saved]
    system = system or await library.open_system(call.table, call.request) or DEFAULT_GAME
    voice = call.voice.plain

    def write() -> bytes:
        rows = roster_file.rows_of(voice, sheets or [roster_file.example(voice, system)])
        return grid.write_csv(rows, voice("csv-separator")) if format == "csv" else grid.write_workbook(rows)

    file = File(
        f"{voice('export-name', shelf='bestiary' if bestiary else 'characters')}.{format}",
        await call.bot.labour(write),
    )
    await call.whisper(Post(voice=voice, content=voice("exported", count=len(sheets)), files=[file]))
