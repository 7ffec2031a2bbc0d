"""One short welcome when the bot joins a server, with the choice of the table's language."""

import discord
from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.slash import pressed
from bot.language import LANGUAGES, Translator, language_of
from bot.render.first_steps import first_steps
from bot.render.post import Button, Post
from bot.render.press import Press
from rules import Refusal


def welcome_post(language: str | None) -> Post:
    """Word the welcome in the server's language or, until it has one, in each."""
    readers = [Translator(each) for each in ([language] if language else LANGUAGES)]
    languages = [
        Button(
            str(Press("language", each)),
            readers[0](f"choice-{each}"),
            "success" if each == language else "secondary",
        )
        for each in LANGUAGES
    ]
    content = "\n\n".join(tr("welcome") for tr in readers)
    return Post(tr=readers[0], content=content, rows=[languages, first_steps(*readers)])


def _where_to_post(guild: discord.Guild) -> discord.TextChannel | None:
    """Choose the server's own channel for arrivals, or else the first that is open to the bot and to all."""

    def is_open(channel: discord.TextChannel) -> bool:
        own = channel.permissions_for(guild.me)
        return (
            own.view_channel
            and own.send_messages
            and channel.permissions_for(guild.default_role).view_channel
        )

    preferred = [guild.system_channel] if guild.system_channel else []
    return next(filter(is_open, (*preferred, *guild.text_channels)), None)


class Welcome(commands.Cog):
    def __init__(self, bot: Tenancier) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if channel := _where_to_post(guild):
            # Only a Community server can choose its locale, so English says nothing.
            french = "fr" if language_of(guild.preferred_locale) == "fr" else None
            language = (await self._bot.table.settings(guild.id)).language or french
            await self._bot.poster.post(channel.id, welcome_post(language))

    @pressed("language")
    async def choose_language(self, ctx: Context) -> None:
        """Set the server's language. The first choice is anyone's, as with the first fight."""
        (language,), server_id = ctx.arguments(f"({'|'.join(LANGUAGES)})"), ctx.request.server_id
        if (await ctx.table.settings(server_id)).language not in (None, language) and not ctx.manages_server:
            raise Refusal("manage-server")
        await ctx.table.servers.configure(server_id, language=language)
        await ctx.replace_message(welcome_post(language))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Welcome(bot))
