"""`tenancier demo`: the practice table in a browser, on loopback only."""

import asyncio
import re
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any
from unittest.mock import patch

import simcord.env
from simcord.preview import Preview, _actions, _markdown

from bot.demo.server import PracticeServer
from bot.demo.stage import LOCALES, Stage, set_stage
from bot.host_error import HostError
from bot.render.controls import OPEN, Controls
from bot.render.order import status_line
from bot.render.post import Button, Post
from bot.table.request import button_ids_of
from rules.view import View

_HIGHEST_PORT = 65535
_LAST_QUOTED_LINE = re.compile(r"^> .*\n(?=[^>\n])", re.MULTILINE)
_TYPED = ("autocomplete_command", "browse_candidates", "run_command", "send_message")


async def lay_the_table(stage: Stage, game: str) -> None:
    """Open the sample fight, then post the welcome and the buttons that begin it."""
    for person, command, options in stage.opening(game):
        await stage.do(person, command, **options)
    tr, record = stage.tr, await stage.record()
    welcome = Post(tr=tr, title=tr("demo-name"), lines=[tr("demo-not-discord"), tr("demo-how")])
    button_id = button_ids_of(record)
    newcomer = Button(button_id(OPEN, "join", "newcomer"), tr.plain("demo-newcomer-button"))
    welcome.rows = [[newcomer]]
    await stage.bot.poster.post(stage.channel.id, welcome)
    # The fight's own buttons are apart, since they go once it has begun.
    view = View(record.fight)
    gathering = Post(tr=tr, tail=[status_line(tr, view)], rows=Controls(tr.plain, view, button_id).main())
    await stage.bot.services.announcer.messages.post(record, gathering)


def _with_quotes_closed(text: str) -> str:
    return _LAST_QUOTED_LINE.sub(r"\g<0>\n", text)


def _is_a_timer(_state: object, callback: Any, _deadline: float) -> bool:
    return callback.when is not None


@asynccontextmanager
async def page_of(stage: Stage, port: int | None = None) -> AsyncIterator[Preview]:
    """Serve the stage as simcord's page, which is patched from the inside since it has no hooks."""
    viewers, locale = list(stage.people.values()), LOCALES[stage.tr.language]
    page = stage.env.preview(stage.channel, viewers=viewers, layout="channel", locale=locale)
    page._server = PracticeServer(stage, page, port or 0)
    quotes = _markdown._discord_multiline_quotes
    typed = {kind: replace(_actions.ACTION_SPECS[kind], revision_bound=False) for kind in _TYPED}
    with (
        # Before it answers, simcord would sit out any timer with under a minute left, such as a worker's.
        patch.object(simcord.env, "_callback_is_parked", _is_a_timer),
        # It would drop what was typed if the channel had changed since the page last looked.
        patch.object(_actions, "ACTION_SPECS", {**_actions.ACTION_SPECS, **typed}),
        # simcord would hold the page on the message that was the newest when it started.
        patch.object(page, "_initial_target", return_value=None),
        # Discord draws people's mentions in an embed too.
        patch.dict(_markdown._FIELD_POLICIES["embed_description"], mentions=True),
        # Markdown runs a quotation on into the next line, and Discord does not.
        patch.object(_markdown, "_discord_multiline_quotes", lambda text: _with_quotes_closed(quotes(text))),
    ):
        async with page:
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
