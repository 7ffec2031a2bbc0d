"""`tenancier demo`: the practice table in a browser, on loopback only."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from simcord.preview import Preview

from bot.client.stamps import stamp_of
from bot.demo.stage import LOCALES, Stage, set_stage
from bot.host_error import HostError
from bot.render.controls import Controls
from bot.render.post import Post
from rules.view import View

_HIGHEST_PORT = 65535


async def lay_the_table(stage: Stage, game: str) -> None:
    for person, command, options in stage.opening(game):
        await stage.do(person, command, **options)
    tr, record = stage.tr, await stage.record()
    welcome = Post(tr=tr, title=tr("demo-name"), lines=[tr("demo-not-discord"), tr("demo-welcome")])
    welcome.rows = Controls(tr.plain, View(record.fight), stamp_of(record)).main()
    await stage.bot.poster.post(stage.channel.id, welcome)


@asynccontextmanager
async def page_of(stage: Stage, **options: Any) -> AsyncIterator[Preview]:
    viewers, locale = list(stage.people.values()), LOCALES[stage.tr.language]
    async with stage.env.preview(
        stage.channel, viewers=viewers, layout="channel", locale=locale, **options
    ) as page:
        yield page


async def serve(game: str, language: str, seed: int | None, port: int | None, *, browser: bool) -> None:
    if not 0 <= (port or 0) <= _HIGHEST_PORT:
        raise HostError("setting", name="--port", cause=port)
    async with set_stage(language, seed) as stage:
        await lay_the_table(stage, game)
        async with page_of(stage, port=port) as page:
            print(stage.tr("demo-not-discord"), stage.tr("demo-address", link=page.url), sep="\n")
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await page.wait_closed()
