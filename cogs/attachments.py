"""Reading a file that came with a command."""

import discord

from bot.client import delivery
from bot.client.context import Context
from rules.refusal import Refusal


async def download(ctx: Context, file: discord.Attachment) -> bytes:
    await ctx.take_time()
    try:
        return await file.read()
    except delivery.FAILURES:
        raise Refusal("file-unavailable") from None
