"""Opening a fight, and what its GM is told then."""

from typing import Literal

from bot.client.context import Context
from bot.render.encounters import entering_post
from bot.render.house import inherited_lines
from bot.render.party import absentees
from bot.render.post import Post
from bot.table import encounters, opening


async def start(
    ctx: Context,
    system: str | None,
    pace: Literal["live", "post"] | None,
    *,
    party: bool = False,
    encounter: str = "",
) -> None:
    table, request = ctx.table, ctx.request
    kept, foes = None, []
    if encounter:
        kept = await encounters.opened(
            table, request, await encounters.find(table, request, encounter, system), system
        )
        system, foes = kept.system, await encounters.own_commands(table, request, kept)
    played, first_of_its_game = await opening.start(table, request, system, pace, with_party=party, foes=foes)
    record = played.after
    if kept:
        # A public reply would show anyone the encounter's name, among the command's options.
        await ctx.whisper(entering_post(ctx.tr, kept.name, kept.encounter))
    await ctx.trackers.post(ctx, record, follow_up=kept is not None)
    welcome = [ctx.tr(f"first-fight-{record.fight.system}")] if first_of_its_game else []
    absent = absentees(ctx.tr, record.system, played.events) if party else []
    if lines := absent + welcome + inherited_lines(ctx.tr, record.fight.house):
        await ctx.whisper(Post(tr=ctx.tr, lines=lines))
