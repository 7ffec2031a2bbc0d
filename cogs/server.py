"""`/server`, for those who have Manage Server."""

from typing import Literal

import discord
from discord.ext import commands

from bot.call import Call
from bot.client import Tenancier
from bot.render.post import Button, Post
from bot.render.press import Press
from bot.slash import group, pressed, slash
from rules import Refusal

CONFIRM_WITHIN = 600  # seconds


def _managed(call: Call) -> int:
    server_id = call.request.server_id
    if not call.manages_server:
        raise Refusal("manage-server")
    return server_id


class Server(commands.Cog):
    server = group("server")

    @slash("language", server)
    async def language(self, call: Call, language: Literal["en", "fr"]) -> None:
        await call.table.configure(_managed(call), language=language)
        await call.whisper(call.voice("language-set", language=call.voice(f"choice-{language}")))

    @slash("role", server)
    async def role(self, call: Call, role: discord.Role | None = None) -> None:
        await call.table.configure(_managed(call), gm_role=role.id if role else None)
        await call.whisper(call.voice("role-set", role=role.mention) if role else call.voice("role-cleared"))

    @slash("erase", server)
    async def erase(self, call: Call) -> None:
        _managed(call)
        confirm = Button(str(Press("erase", str(call.table.now()))), call.voice("button-erase"), "danger")
        await call.whisper(Post(voice=call.voice, content=call.voice("confirm-erase"), rows=[[confirm]]))

    @pressed("erase")
    async def erase_confirmed(self, call: Call) -> None:
        server_id = _managed(call)
        if call.table.now() - int(call.press.argument) > CONFIRM_WITHIN:
            raise Refusal("stale-button")
        await call.take_time()
        await call.table.erase(server_id)
        await call.replace_message(Post(voice=call.voice, content=call.voice("erased")))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Server())
