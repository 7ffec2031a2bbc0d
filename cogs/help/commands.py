"""`/help`."""

from typing import Annotated

from discord.ext import commands

from bot.discord.autocomplete import BEFORE_A_NOTE, Labelled, Labelling
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.slash import pressed, slash
from bot.library import sheets
from bot.render.first_steps import first_steps
from bot.render.post import OPTIONS, Option, Post, Select
from bot.render.press import Press
from bot.table import channels
from cogs.help import answers, manual
from rules.games import GAMES
from rules.text import tidy


async def _topics(ctx: Context) -> list[Labelled]:
    return [Labelled(title, id) for id, title in manual.topics(ctx.tr, ctx.interaction.client.tree).items()]


async def _here(ctx: Context) -> answers.Here:
    if ctx.interaction.guild_id is None:
        return answers.Here({name: game.classes.house() for name, game in GAMES.items()}, has_a_game=False)
    houses = {name: await channels.house_here(ctx.table, ctx.request, name) for name in GAMES}
    system = await sheets.system_here(ctx.table, ctx.request)
    return answers.Here({system: houses[system]} | houses if system else houses, has_a_game=bool(system))


class _Topic(Labelling):
    async def suggest(self, ctx: Context, typed: str) -> list[tuple[str, str | int]]:
        """Suggest the search itself, the topics of that name, then the pages that speak of it."""
        named = await super().suggest(ctx, typed)
        found = answers.passages(ctx.tr, typed, await _here(ctx))
        if not found:
            return named
        words, count = tidy(typed), sum(len(passage.lines) for passage in found)
        search = Labelled(words, words, ctx.tr("help-lines-found", count=count))
        pages = [(passage.title, passage.page) for passage in found if passage.page]
        return list(dict.fromkeys([(search.label, search.value), *named, *pages]))


async def _page(ctx: Context, topic: str) -> Post:
    tr = ctx.tr
    typed = topic.partition(BEFORE_A_NOTE)[0] or "start"  # a client may send a search's label
    post = answers.answer(tr, ctx.interaction.client.tree, typed, await _here(ctx))
    if typed == "start" and ctx.interaction.guild_id:
        post.rows.append(first_steps(tr))
    pages = [Option(id, title) for id, title in manual.guides(tr).items()]
    for start in range(0, len(pages), OPTIONS):
        shown, heading = pages[start : start + OPTIONS], tr("select-topic")
        if len(pages) > OPTIONS:
            heading = tr(
                "menu-part", menu=heading, first=start + 1, last=start + len(shown), count=len(pages)
            )
        post.rows.append(Select(str(Press(answers.TURN_PAGE, str(start))), heading, shown))
    return post


class Help(commands.Cog):
    @slash("help", in_dms=True)
    async def help(self, ctx: Context, topic: Annotated[str, _Topic(_topics)] = "") -> None:
        await ctx.reply_privately(await _page(ctx, topic))

    @pressed(answers.TURN_PAGE)
    async def turn_page(self, ctx: Context) -> None:
        await ctx.replace_message(await _page(ctx, ctx.values[0] if ctx.values else ctx.press.argument))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Help())
