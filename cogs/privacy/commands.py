"""`/privacy`: what is stored about a person in every server, a file of it, and erasing it."""

from collections.abc import Iterator
from contextlib import contextmanager

from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import CONFIRM_WITHIN, Context
from bot.discord.slash import pressed, slash
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.store.servers import DAYS_KEPT
from cogs.privacy import personal_file, rows
from cogs.privacy.erasure import Erasure
from rules import Refusal


class Privacy(commands.Cog):
    def __init__(self) -> None:
        self._served: set[int] = set()

    @slash("privacy")
    async def privacy(self, ctx: Context) -> None:
        tr, held = ctx.tr, await rows.holdings(ctx.table.db, ctx.request.user)
        link = ctx.interaction.client.settings.privacy_url
        policy = [tr("privacy-policy", link=link)] if link else []
        if not held.servers:
            await ctx.reply_privately("\n".join((tr("privacy-nothing"), *policy)))
            return
        lines = [
            tr("privacy-held", count=held.servers),
            *(
                tr(f"privacy-{kind}", count=n)
                for kind, n in held._asdict().items()
                if n and kind != "servers"
            ),
            tr("privacy-removal", days=DAYS_KEPT),
            *policy,
        ]
        buttons = [
            Button(str(Press("my-file")), tr("button-my-file")),
            Button(str(Press("erase-me")), tr("button-erase-me"), "danger"),
        ]
        await ctx.reply_privately(Post(tr=tr, content="\n".join(lines), rows=[buttons]))

    @pressed("my-file")
    async def send_file(self, ctx: Context) -> None:
        tr, user, number = ctx.tr, ctx.request.user, 0
        with self._one_at_a_time(user):
            await ctx.defer_privately()
            async for data in personal_file.files(ctx.table.db, user, tr.language, ctx.in_worker):
                number += 1
                file = File(f"tenancier-{number}.json", data)
                await ctx.reply_privately(
                    Post(tr=tr, content=tr("privacy-file", number=number), files=[file])
                )

    @pressed("erase-me")
    async def ask_to_confirm(self, ctx: Context) -> None:
        tr = ctx.tr
        confirm = Button(
            str(Press("erase-me-now", str(ctx.table.now()))), tr("button-erase-me-now"), "danger"
        )
        buttons = [confirm, Button(str(Press("keep-me")), tr("button-keep-me"))]
        await ctx.reply_privately(Post(tr=tr, content=tr("privacy-confirm"), rows=[buttons]))

    @pressed("keep-me")
    async def keep(self, ctx: Context) -> None:
        await ctx.replace_message(Post(tr=ctx.tr, content=ctx.tr("privacy-kept")))

    @pressed("erase-me-now")
    async def erase(self, ctx: Context) -> None:
        tr, user, bot = ctx.tr, ctx.request.user, ctx.interaction.client.user
        assert bot is not None
        if ctx.table.now() - int(ctx.press.argument) > CONFIRM_WITHIN:
            raise Refusal("stale-button")
        with self._one_at_a_time(user):
            await ctx.replace_message(Post(tr=tr, content=tr("privacy-erasing")))
            try:
                async for played in Erasure(ctx.table, user, bot.id, ctx.in_worker).run():
                    ctx.background.spawn(ctx.announcer.announce(played))
            except Refusal as refusal:
                # Its own words would say that nothing has changed.
                raise Refusal("erasure-unfinished") from refusal
        await ctx.replace_message(Post(tr=tr, content=tr("privacy-erased")))

    @contextmanager
    def _one_at_a_time(self, user: int) -> Iterator[None]:
        if user in self._served:
            raise Refusal("privacy-under-way")
        self._served.add(user)
        try:
            yield
        finally:
            self._served.discard(user)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Privacy())
