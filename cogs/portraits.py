"""`/sheet portrait`. Only an attachment is read, never an address that someone gives."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.client.context import Context
from bot.render import portrait
from bot.render.post import Post
from bot.store.characters import Character
from bot.table import portraits
from cogs.attachments import download
from rules import Refusal


async def give(ctx: Context, character: Character, file: discord.Attachment) -> None:
    portrait.check_size(file.size)
    data = await download(ctx, file)
    image = await ctx.in_worker(partial(portrait.square, data))
    await portraits.keep(ctx.table, replace(ctx.request, deadline=None), character, image)
    await _tell(ctx, "portrait-kept", character, image)


async def show(ctx: Context, character: Character) -> None:
    image = await portraits.of_sheet(ctx.table, ctx.request.server_id, character.id)
    if image is None:
        raise Refusal("no-portrait", name=character.name)
    await _tell(ctx, "portrait-shown", character, image)


async def remove(ctx: Context, character: Character) -> None:
    await portraits.remove(ctx.table, ctx.request, character)
    await _tell(ctx, "portrait-removed", character, None)


async def _tell(ctx: Context, text: str, character: Character, image: bytes | None) -> None:
    line = ctx.tr(text, name=ctx.tr.name(character.name))
    await ctx.whisper(Post(tr=ctx.tr, lines=[line], portrait=portrait.portrait_file(image)))
