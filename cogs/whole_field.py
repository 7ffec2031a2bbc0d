"""The GM's private view of the field."""

from bot.client.context import Context
from bot.render.post import Post
from rules import Refusal
from rules.combat.rights import check_gm


async def show(ctx: Context) -> None:
    record = await ctx.open_fight()
    check_gm(ctx.request.caller(record))
    field = ctx.view(record).field
    if field is None:
        raise Refusal("no-field")
    await ctx.whisper(
        Post(tr=ctx.tr, lines=[f"`{token.position}` {ctx.tr.text(token.name)}" for token in field.tokens])
    )
