"""Opening a fight, and what its GM is told then."""

from typing import Literal

from bot.client.context import Context
from bot.render.house import inherited_lines
from bot.render.post import Post
from bot.table import opening


async def start(ctx: Context, system: str | None, pace: Literal["live", "post"] | None) -> None:
    record, first_of_its_game = await opening.start(ctx.table, ctx.request, system, pace)
    await ctx.trackers.post(ctx, record)
    welcome = [ctx.tr(f"first-fight-{record.fight.system}")] if first_of_its_game else []
    if lines := welcome + inherited_lines(ctx.tr, record.fight.house):
        await ctx.whisper(Post(tr=ctx.tr, lines=lines))
