"""`/help`."""

from typing import Annotated

from discord.ext import commands

from bot import manual
from bot.call import Call
from bot.client import Tenancier
from bot.render.post import Option, Post, Select
from bot.render.press import Press
from bot.slash import pressed, slash
from bot.table import opening
from cogs.suggestions import Suggesting, Suggestion, narrowed
from rules.games import GAMES
from rules.house import HouseRules


async def _topics(call: Call, typed: str) -> list[Suggestion]:
    return narrowed(((title, id) for id, title in manual.topics(call.voice, call.bot.tree).items()), typed)


async def _houses(call: Call) -> dict[str, HouseRules]:
    """Each game's house rules at this table, the game played here first."""
    if call.interaction.guild_id is None:
        return {name: game.house() for name, game in GAMES.items()}
    houses = {name: await opening.house_here(call.table, call.request, name) for name in GAMES}
    sitting = await call.table.look(call.request.channel_id)
    if sitting is None:
        return houses
    houses.pop(sitting.fight.system)
    return {sitting.fight.system: sitting.fight.house} | houses


async def _page(call: Call, topic: str) -> Post:
    voice = call.voice
    post = manual.page(voice, call.bot.tree, topic or "start", await _houses(call))
    pages = [Option(id, title) for id, title in manual.guides(voice).items()]
    post.rows = [Select(str(Press("help")), voice("select-topic"), pages)]
    return post


class Help(commands.Cog):
    @slash("help")
    async def help(self, call: Call, topic: Annotated[str, Suggesting(_topics)] = "") -> None:
        await call.whisper(await _page(call, topic))

    @pressed("help")
    async def turn_page(self, call: Call) -> None:
        await call.replace_message(await _page(call, call.values[0]))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Help())
