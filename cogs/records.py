"""What is told of a whole fight: its log, its export and its recap."""

import asyncio

from bot.client.context import Context
from bot.render import log
from bot.render.export import export_json
from bot.render.post import File, Post
from bot.table.log import whole_log
from rules.combat.rights import check_gm
from rules.commands import End
from rules.view import witnessed

LOG_BYTES = 8 * 2**20  # under Discord's 10 MiB


async def send_log(ctx: Context) -> None:
    record = await ctx.last_fight()
    await ctx.take_time()
    gm = ctx.request.caller(record).gm
    logged, standing = await whole_log(ctx.table, record)
    entries = (
        log.Entry(
            s.version,
            s.at,
            s.kind == "play" and s.version not in standing,
            s.events if gm else witnessed(s.events),
        )
        for s in logged
    )
    text = await asyncio.to_thread(log.log_text, ctx.tr, record.fight.system, entries)
    file = File("fight.txt", text.encode()[-LOG_BYTES:].decode(errors="ignore").encode())
    await ctx.whisper(Post(tr=ctx.tr, content=ctx.tr("log-gm" if gm else "log-table"), files=[file]))


async def send_export(ctx: Context) -> None:
    record = await ctx.open_fight()
    check_gm(ctx.request.caller(record))
    file = File("fight.json", export_json(ctx.view(record), record.version))
    await ctx.whisper(Post(tr=ctx.tr, files=[file]))


async def end(ctx: Context, *, force: bool) -> None:
    await ctx.announcer.recap(await ctx.table.play(ctx.request, End(force=force)), ctx)
