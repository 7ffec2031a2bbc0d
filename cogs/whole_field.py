"""The GM's private view of the field."""

from bot.client import delivery
from bot.client.context import Context
from bot.render.field_text import field_lines
from bot.render.post import DESCRIPTION, Post
from rules import Refusal, limits
from rules.combat.rights import check_gm


async def show(ctx: Context) -> None:
    record = await ctx.open_fight()
    check_gm(ctx.request.caller(record))
    lines = field_lines(ctx.tr, ctx.view(record), DESCRIPTION, limits.COMBATANTS)
    if not lines:
        raise Refusal("no-field")
    post = Post(tr=ctx.tr, lines=lines, footer=ctx.tr("gm-only-view"))
    await ctx.whisper(post)
    if picture := await ctx.trackers.pictures.of(ctx.tr, record, gm=True):
        post.files = [picture]
        try:
            await ctx.interaction.edit_original_response(attachments=post.attachments(), **post.message())
        except delivery.FAILURES as error:
            delivery.failed("The field's picture", record.channel_id, error)
