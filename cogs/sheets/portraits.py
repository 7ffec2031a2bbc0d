"""`/sheet portrait`. Only an attachment is read, never an address that someone gives."""

from functools import partial

import discord

from bot.discord.context import Context, Upload, download
from bot.library.portraits import keep, of_sheet
from bot.render import post
from bot.render.post import Post
from bot.store import portraits
from bot.store.tables import CharacterRow
from rules import Refusal

MEGABYTES = 20


def square(data: bytes) -> bytes:
    """Crop a picture, in the worker, so that this process need not load Pillow."""
    from bot.pictures import cropping

    return cropping.square(data)


async def give(ctx: Context, character: CharacterRow, file: discord.Attachment | Upload) -> None:
    """Make an attachment a character's portrait."""
    if file.size > MEGABYTES * 2**20:
        raise Refusal("picture-heavy", limit=MEGABYTES)
    image = await ctx.in_worker(partial(square, await download(ctx, file)))
    await keep(ctx.table, ctx.request, character, image)
    await _tell(ctx, "portrait-kept", character, image)


async def show(ctx: Context, character: CharacterRow) -> None:
    image = await of_sheet(ctx.table, ctx.request.server_id, character.id)
    if image is None:
        raise Refusal("no-portrait", name=character.name)
    await _tell(ctx, "portrait-shown", character, image)


async def remove(ctx: Context, character: CharacterRow) -> None:
    servers, request = ctx.table.servers, ctx.request
    async with servers.locked(request) as settings:
        if character.id not in settings.portraits:
            raise Refusal("no-portrait", name=character.name)
        await servers.write(request.server_id, portraits.remove(character), deadline=request.deadline)
    await _tell(ctx, "portrait-removed", character, None)


async def _tell(ctx: Context, text: str, character: CharacterRow, image: bytes | None) -> None:
    line = ctx.tr(text, name=ctx.tr.name(character.name))
    await ctx.reply_privately(Post(tr=ctx.tr, lines=[line], portrait=post.portrait_file(image)))
